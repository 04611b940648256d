"""Sets of cards, from the bytes of a text file or a workbook."""

import csv
import io
import zipfile
from functools import cache
from xml.sax.saxutils import escape

import msgspec

from app.sets.download import as_csv
from app.sets.reading import read
from engine import registry
from engine.card_sets import STANDARD
from engine.match import Match, Setup
from engine.options import settle
from tests.fuzz.mutations import mutated_bytes, mutated_text
from tests.support.card_sets import SPANISH

_ENCODINGS = ("utf-8", "utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp1250", "mac-roman")
_SCHEMAS = "http://schemas.openxmlformats.org"
_SHEETS = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"


def fuzz(random):
    game = random.choice([game for game in registry.games().values() if game.card_sets])
    sets, language = game.card_sets, random.choice(["en", "de", "fr", "pl", "es"])
    rows = [list(row) for row in random.choice(_tables(game.id))[random.choice([0, 0, 1]) :]]
    for row in random.sample(rows, random.choice([0, 1, 1, 2])):
        column = random.randrange(len(row))
        row[column] = mutated_text(random, row[column])
    data = _workbook(random, rows) if random.random() < 0.25 else _text_file(random, rows)

    reading = read(sets, data, language, stated=random.random() < 0.5)
    assert (reading.cards is None) == bool(reading.problems)
    msgspec.json.encode(reading)  # all of it can be shown and stored
    if (cards := reading.cards) is None:
        return "refused"
    assert sets.is_sound(cards), cards
    again = read(sets, as_csv(sets, cards, language).encode("utf-8-sig"), cards.language, cards.name)
    assert again.cards == cards, again.problems or set(cards.cards) ^ set(again.cards.cards)
    options = settle(game.options, {})
    if sets.suffices(cards, options, game.min_seats):
        match = Match.begin(game, Setup(options, game.min_seats, 0, "seed", cards))
        assert game.legal(match.view(match.waiting_for[0]))
    return "accepted"


@cache
def _tables(game_id):
    """Each begins with a line of headings."""
    sets = registry.games()[game_id].card_sets
    tables = [list(csv.reader(io.StringIO(as_csv(sets, sets.built_in[STANDARD], it)))) for it in ("fr", "pl")]
    if game_id != "garcon":
        return tables
    words = SPANISH.split()
    priced = [[word, f"{number},50 €", "🍕"] for number, word in enumerate(words)]
    return [
        *(table[:16] for table in tables),
        [["name"], *zip(words)],
        [["Gericht", "Preis", "Bild"], *priced],
    ]


def _text_file(random, rows):
    file = io.StringIO()
    delimiter, line_end = random.choice(",;\t|"), random.choice(["\n", "\r\n", "\r"])
    csv.writer(file, delimiter=delimiter, lineterminator=line_end, escapechar="\\").writerows(rows)
    text = mutated_text(random, file.getvalue()) if random.random() < 0.3 else file.getvalue()
    data = text.encode(random.choice(_ENCODINGS), "replace")
    return mutated_bytes(random, data) if random.random() < 0.15 else data


def _workbook(random, rows):
    def cell(text):
        if text.isascii() and text.isdigit():
            return f"<c><v>{text}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'

    def relation(kind, target):
        one = f'<Relationship Id="r1" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{one}</Relationships>'

    lines = "".join(f'<row r="{at}">{"".join(map(cell, row))}</row>' for at, row in enumerate(rows, 1))
    main = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{main}"/></Types>',
        "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns="{_SHEETS}" xmlns:r="{_RELATIONS}">'
        '<sheets><sheet name="Cards" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{_SHEETS}">'
        f"<sheetData>{lines}</sheetData></worksheet>",
    }
    if random.random() < 0.5:
        name = random.choice(list(parts))
        parts[name] = mutated_text(random, parts[name])
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(zipfile.ZipInfo(name), xml.encode(errors="replace"), zipfile.ZIP_DEFLATED)
    return mutated_bytes(random, file.getvalue()) if random.random() < 0.2 else file.getvalue()
