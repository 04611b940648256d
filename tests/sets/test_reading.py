"""A file as people really save it gives the same set as a clean one, or every reason why not."""

import csv
import io
import zipfile

import pytest

from app.sets.download import as_csv
from app.sets.editing import as_text
from app.sets.library import built_in, sets_of
from app.sets.reading import read
from engine.chance import Chance
from tests.sets.files import CLEAN, HEADINGS, MENU, comma, table, workbook
from tests.support.card_sets import SPANISH, menu_with, random_menu, random_pile

MENUS, PILES = sets_of("garcon"), sets_of("da-luigi")
NO_PICTURES = [(name, f"{comma(price)} €", also) for name, price, _, also in MENU]

WHOLE = {
    "semicolons and decimal commas": table(
        [HEADINGS, *((n, comma(p), *r) for n, p, *r in MENU)], ";", "\r\n"
    ),
    "old Mac line ends": table([HEADINGS, *MENU], "|", "\r"),
    "a stated separator": "sep=:\n" + table([HEADINGS, *MENU], ":"),
    "no headings": table(MENU),
    "no headings, another order": table((row[::-1] for row in MENU), "\t"),
    "Polish headings in another order": table(
        [("Inne nazwy", "Obrazek", "Cena (zł)", "NAZWA"), *(row[::-1] for row in MENU)]
    ),
    "a column of numbers": table([("N°", *HEADINGS), *((f"{n}", *row) for n, row in enumerate(MENU, 1))]),
    "a title and empty rows": table(
        [("Carte", "", "", ""), (), HEADINGS, *MENU[:5], ("", ""), *MENU[5:], ()]
    ),
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": table([HEADINGS, *MENU], "\t", "\r\n").encode("utf-16"),
    "a workbook": workbook(
        [["Read me"]], [["Carte"], [], HEADINGS, *((n, float(p), *r) for n, p, *r in MENU)]
    ),
}


def cards(source, sets=MENUS, language="fr"):
    reading = read(sets, source, language)
    assert reading.cards, reading.problems
    return reading.cards.cards


def problems(source, sets=MENUS):
    return [(problem.line, problem.code) for problem in read(sets, source, "fr").problems]


@pytest.mark.parametrize("form", WHOLE)
def test_every_usual_form_gives_the_same_cards(form):
    source = WHOLE[form]
    assert cards(source if isinstance(source, bytes) else source.encode()) == cards(CLEAN) == tuple(MENU)


@pytest.mark.parametrize(("code_page", "end"), [("cp1252", "\r\n"), ("cp1252", "\r"), ("mac_roman", "\r")])
def test_a_french_excel_file_gives_its_title_as_the_name(code_page, end):
    text = table([("Carte de la semaine", "", ""), ("Nom", "Prix", "Synonymes"), *NO_PICTURES], ";", end)
    made = read(MENUS, text.encode(code_page), "en", stated=False).cards
    assert made.name == "Carte de la semaine"
    assert made.cards == tuple((name, price, "", also) for name, price, _, also in MENU)


@pytest.mark.parametrize(
    "line",
    ["{n}. {picture} {name}  {price}", "• {name} {picture} – {price} €,", "{n}) {picture}{name}....€{price}"],
)
def test_a_list_from_a_document_is_read_with_its_prices_and_pictures(line):
    lines = (line.format(n=n, name=it[0], price=comma(it[1]), picture=it[2]) for n, it in enumerate(MENU, 1))
    assert cards("Menu du jour\n" + "\n".join(lines)) == tuple((*row[:3], "") for row in MENU)


@pytest.mark.parametrize("between", ["\n", "\n\n", ", ", "\t"])
def test_bare_words_get_prices_that_all_differ(between):
    made = cards(between.join(SPANISH.split()), language="es")
    assert [card[0] for card in made] == SPANISH.split() and len({card[1] for card in made}) == 12


@pytest.mark.parametrize("between", [", ", "\t", " - ", " – ", " = ", "=", ": ", "- "])
def test_a_pair_of_words_is_a_card_and_its_other_name(between):
    english = "apple banana orange cheese chicken rice egg milk water fish carrot ice-cream"
    pairs = list(zip(SPANISH.split(), english.split(), strict=True))
    made = cards("\n".join(f"{n}. {between.join(pair)}" for n, pair in enumerate(pairs, 1)), language="es")
    assert [(card[0], card[3]) for card in made] == pairs


PAIRS = [(word, word[::-1]) for word in SPANISH.split()]


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("La comida - Year 4\n\n", "{1} - {2}"),
        ("La comida - Year 4\n", "{0}. {1} - {2}"),
        ("Spanish\tEnglish\n", "{1}\t{2}"),
        ("Week 3\n\nEspañol;Inglés\n", "{1};{2}"),
    ],
)
def test_what_stands_above_a_lessons_pairs_is_no_card_and_is_told(top, line):
    reading = read(MENUS, top + "\n".join(line.format(n, *pair) for n, pair in enumerate(PAIRS, 1)), "es")
    assert [(card[0], card[3]) for card in reading.cards.cards] == PAIRS
    assert len(reading.titles + reading.headings) == len(list(filter(None, top.split("\n"))))


def test_an_empty_line_after_the_first_few_pairs_makes_no_title_of_them():
    lines = [" - ".join(pair) for pair in PAIRS]
    assert [(card[0], card[3]) for card in cards("\n".join([*lines[:3], "", *lines[3:]]))] == PAIRS


def test_a_lesson_may_teach_the_names_of_languages():
    pairs = [("inglés", "English"), ("alemán", "German"), *PAIRS]
    assert [(card[0], card[3]) for card in cards("\n".join(map(", ".join, pairs)))] == pairs


def test_a_line_that_is_there_twice_is_one_problem():
    problems = read(MENUS, "\n".join(map(" - ".join, [*PAIRS, PAIRS[0]])), "es").problems
    assert [(problem.line, problem.code) for problem in problems] == [(13, "repeated")]


def test_a_copy_is_edited_as_a_plain_list_where_that_says_all():
    pairs = "".join(f"{word} - {other}\n" for word, other in PAIRS)
    words = "".join(f"{word}\n" for word, _ in PAIRS)
    for typed in (pairs, words):
        assert as_text(MENUS, read(MENUS, typed, "es").cards, "en") == typed
    priced, pile = read(MENUS, CLEAN, "fr").cards, random_pile(Chance("pile"))
    assert as_text(MENUS, priced, "en") == as_csv(MENUS, priced, "en")
    assert as_text(PILES, pile, "en") == as_csv(PILES, pile, "en")


def test_a_dash_in_a_few_names_or_before_a_price_makes_no_pair():
    few = ["Steak - rare", *SPANISH.split()]
    assert [card[0] for card in cards("\n".join(few))] == few
    kinds = [f"Pizza: {word}" for word in SPANISH.split()]
    assert [card[0] for card in cards("\n".join(kinds))] == kinds
    halves = [f"{word} - half" for word in SPANISH.split()]
    assert [card[0] for card in cards("\n".join(f"{name} 4.50" for name in halves))] == halves


def restaurant(top, headings, gap=""):
    """The dishes of `MENU` in three sections."""
    dishes = [f"{name} ..... £{price}" for name, price, *_ in MENU]
    sections = (line for at, it in enumerate(headings) for line in (gap + it, *dishes[4 * at : 4 * at + 4]))
    return top + "\n".join(sections)


@pytest.mark.parametrize("top", ["", "Trattoria Roma\n", "Trattoria Roma\nSince May\n\n"])
@pytest.mark.parametrize(
    ("headings", "gap"),
    [
        (("STARTERS", "FROM THE GRILL", "TO FINISH"), ""),
        (("Nibbles", "Big plates", "Afters"), "\n"),
        (("Vorspeisen", "Les plats", "Desery"), ""),
        (("Nibbles:", "## Big plates", "--- Afters ---"), ""),
    ],
)
def test_a_restaurants_title_and_headings_are_no_cards_and_are_told(top, headings, gap):
    reading = read(MENUS, restaurant(top, headings, gap), "en")
    assert [card[:2] for card in reading.cards.cards] == [row[:2] for row in MENU]
    assert reading.cards.name == top.partition("\n")[0]
    assert [line.cells[0] for line in reading.titles] == top.strip().splitlines()
    assert tuple(line.cells[0] for line in reading.headings) == headings


def test_headings_are_left_out_of_a_table_too_and_are_told_if_too_few_cards_remain():
    rows = [HEADINGS, ("STARTERS", "", "", ""), *MENU[:6], (), ("Mains", "", "", ""), *MENU[6:]]
    assert cards(table(rows)) == tuple(MENU)
    short = read(MENUS, table(rows[:-1]), "fr")
    assert [it.code for it in short.problems] == ["too_few"] and len(short.headings) == 2


def test_a_dish_without_a_price_is_no_heading():
    priced = [f"{word} {number}.50" for number, word in enumerate(SPANISH.split())]
    assert len(cards("\n".join([*priced[:6], "Catch of the day", "BLT", *priced[6:]]))) == 14
    assert len(cards("\n".join(["Catch of the day", *priced[1:]]))) == 12
    assert len(cards("\n".join(["DRINKS", *SPANISH.split(), "Tea 2.50"]))) == 14
    assert len(cards(CLEAN + "\nCatch of the day,,,")) == 13
    assert read(MENUS, "\n".join(["Casa Pepe", *priced]), "es").cards.name == "Casa Pepe"


def test_words_are_not_taken_for_headings_or_prices():
    words = ["Formula 1", "name", "price", *SPANISH.split()]
    assert [card[0] for card in cards("\n".join(words))] == words
    rooms = [f"Room {number}" for number in range(1, 13)]
    assert [card[0] for card in cards("\n".join(rooms))] == rooms


@pytest.mark.parametrize(
    ("language", "word", "code_page"),
    [
        ("es", "niño", "cp1252"),
        ("es", "niño", "mac_roman"),
        ("pl", "koń", "cp1250"),
        ("ru", "хлеб", "cp1251"),
    ],
)
def test_the_language_settles_a_doubtful_code_page(language, word, code_page):
    text = "\n".join([word, *(word + letter * 3 for letter in "bcdfghjklmp")])
    assert cards(text.encode(code_page), language=language)[0][0] == word


def test_guests_are_read_without_headings_in_any_order():
    pile = random_pile(Chance("pile"))
    assert cards(table((card[::-1] for card in pile.cards), ";"), PILES) == pile.cards


def test_every_cause_is_told_at_once_with_its_line():
    faults = 'crepe,5.00,,\nBaguette,cheap,,\n,3.00,,\nTisane,2.50,,café\n"Thé,1\nPain,1,,,x\n'
    assert problems(CLEAN + faults) == [
        (14, "repeated"), (15, "bad_price"), (16, "no_name"), (17, "name_of_another"),
        (18, "stray_quote"), (19, "extra_cell"),
    ]  # fmt: skip


def test_nothing_is_dropped_in_silence():
    assert problems(table([(*HEADINGS, "notes"), *((*row, "x") for row in MENU)])) == [(1, "unknown_column")]
    assert problems("name,price\n" + "\n".join(f"{word},7,50" for word in SPANISH.split()))[0] == (
        2,
        "extra_cell",
    )
    assert problems(CLEAN + "Total,100.50,,") == [(14, "total_row")]
    assert problems(workbook(MENU, MENU)) == [(None, "several_sheets")]
    assert problems(workbook([*MENU, ("Pain", "=1+1")])) == [(13, "bad_price")]


def test_what_is_no_list_or_too_much_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 20_000_000)
    for source, code in (
        (packed.getvalue(), "workbook_too_large"),
        (workbook([*MENU, *[()] * 3000, ("far down",)]), "workbook_too_large"),
        (workbook(MENU)[:-100], "not_a_list"),
        (bytes(range(256)) * 4, "not_a_list"),
        (b"a\n" * 3000, "too_many_lines"),
        (b"", "too_few"),
    ):
        assert problems(source) == [(None, code)]


@pytest.mark.parametrize("language", ["en", "de", "fr", "pl"])
def test_a_built_in_set_comes_back_unchanged(language):
    for kept in built_in().values():
        sets = sets_of(kept.cards.game)
        assert (
            read(sets, as_csv(sets, kept.cards, language).encode(), language).cards.built_in
            == kept.cards.built_in
        )


def test_any_set_comes_back_unchanged_and_no_cell_is_a_formula():
    odd = menu_with("=SUM(A1)||🍕|+one, @two", "-moins", "'=quoted", 'a "b"; =c', "1. uno", "name", "sep=x")
    for made in (odd, *(make(Chance(f"{n}")) for n in range(5) for make in (random_menu, random_pile))):
        sets = sets_of(made.game)
        text = as_csv(sets, made, "en")
        assert read(sets, text.encode("utf-8-sig"), made.language).cards == made
        assert not [
            cell for row in csv.reader(io.StringIO(text)) for cell in row if cell[:1] in tuple("=+-@")
        ]
