"""The pages of Millésime, without a browser."""

import json
import re
from html import unescape

import pytest
from markupsafe import Markup

from app.web.render.languages import LANGUAGES
from app.web.render.refusals import MESSAGES, explain
from app.web.render.regions import draw, whole
from app.web.render.scene import PendingInput, scene_of
from app.web.render.table_info import Player
from app.web.render.templates import Templates
from engine.bots import Hint
from engine.chance import Chance
from engine.match import Match, Setup
from engine.millesime import GAME, HINTS, REFUSALS
from engine.millesime.actions import Bid, Chef, Cognac, Done, Serve, Take, Transfer
from engine.millesime.plan import PLANNING
from engine.review import Reason, Remark
from engine.values import Event, Onlooker
from tests.engine.millesime.table import A, B, new_game, play, position
from tests.support.party import Party
from tests.support.server import eventually

TEMPLATES = Templates()
ENGLISH = TEMPLATES["en"]
PLAYERS = tuple(Player(seat, name, name[0]) for seat, name in enumerate(("Zoë", '<u>"Léa', "Ola", "Jonas")))
GROUPS = ("tiles", "jokers", "lots", "bottle", "tables", "block", "black-bottle")
JUNK = ("", "-99", "<u>", "0", "3", "7", "(1, 1)", "(1, 2)", "(1, 3)", "(5, 4)", "(9, 9)")
JUNK += ("('medoc', 0)", "('medoc', 1)", "('medoc', 2)", "(0, 'medoc')", "(7, 'cidre')")


def random_game(seats):
    match, chance = Match.begin(GAME, Setup({}, seats, 0, "seed")), Chance("moves", seats)
    while match.result is None:
        yield match
        seat = chance.choice(match.waiting_for)
        legal = GAME.legal(match.view(seat))
        kind = chance.choice(list(dict.fromkeys(map(type, legal))))
        match = match.play(seat, chance.choice([action for action in legal if isinstance(action, kind)]))
    yield match


def board(match, viewer, **how):
    macro = ENGLISH.macros("room/result").final if match.result else ENGLISH.of_game(GAME, "board").board
    html = whole(draw(macro, scene_of(match, viewer, PLAYERS, **how)))
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert "<u>" not in html
    return html


def taps(html):
    return [json.loads(unescape(sent)) for sent in re.findall(r"data-send='([^']+)'", html)]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_position_draws_for_every_viewer_and_only_live_players_get_buttons(seats):
    for match in random_game(seats):
        for seat in range(seats):
            assert taps(board(match, seat, live=True)) or seat not in match.waiting_for
        for viewer in (A, Onlooker.SPECTATOR, Onlooker.ALL_SEEING):
            assert not taps(board(match, viewer))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_player_who_taps_at_random_is_never_refused_and_never_stuck(seats):
    match, pending, chance = new_game(seats), PendingInput(), Chance("taps", seats)
    while match.result is None:
        seat = match.waiting_for[0]
        offered = taps(board(match, seat, live=True, pending=pending))
        tap = chance.choice([tap for tap in offered if tap["do"] != "lodge"])
        actions = tuple(map(GAME.parse, tap.get("actions", ())))
        if tap["do"] == "pick":
            pending = pending.toggled(tap["group"], tap["value"], tap["most"])
        elif tap["do"] == "draft":
            pending = PendingInput(draft=actions)
        else:
            match, pending = match.play_draft(seat, actions), PendingInput()
    assert {"transferred", "blocked", "served"} <= {event.type for event in match.events}


def test_junk_picks_never_break_a_board():
    chance = Chance("junk")
    for match in random_game(3):
        pending = PendingInput()
        for _ in range(20):
            pending = pending.toggled(chance.choice(GROUPS[:-1] * 9 + GROUPS), chance.choice(JUNK), 8)
        for seat in match.waiting_for:
            assert 'id="prompt"' in board(match, seat, live=True, pending=pending)


def test_a_draft_that_no_button_offers_is_ignored():
    match = position("serve", cellar={"pomerol": "A", "medoc": "A"})
    pending = PendingInput(draft=(Serve(3, (1, 1)), Chef(2)))
    assert board(match, A, live=True, pending=pending) == board(match, A, live=True)


def test_only_a_replay_with_everything_shown_has_a_sealed_bid_face_up():
    high, low = (
        play(new_game(), B, Bid((wine, wine), jokers)) for wine, jokers in (("medoc", 3), ("cidre", 0))
    )
    for viewer in (A, Onlooker.SPECTATOR):
        assert board(high, viewer, live=True) == board(low, viewer, live=True)
    assert board(high, Onlooker.ALL_SEEING).count("wine-tile medoc") == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_hint_and_refusal_has_words_of_its_own(language):
    edition = TEMPLATES[language]
    *_, over = random_game(2)
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ == "engine.millesime.events"}
    assert {type(event) for event in over.events} == kinds
    report = edition.of_game(GAME, "log").report
    silent = {event.type for event in over.events if not report(event, PLAYERS).striptags()}
    assert silent == {"sealed", "passed"}  # these would tell nothing

    pair, transfer = ("cidre", "medoc"), Transfer(B, "cidre", "medoc")
    moves = {"bid": Bid(pair, -1), "take": Take(pair), "block": Cognac(1, 2), "serve": Serve(1, (1, 2))}
    moves |= {"transfer": transfer, "keep": transfer, "nothing": transfer, "chef": Chef(2)}
    hints = [Hint(moves[code.partition("_")[0]], code, 6) for code in HINTS]
    sentences = {edition.of_game(GAME, "hints").hint(hint, over.view(A), PLAYERS).strip() for hint in hints}
    assert len(sentences - {""}) == len(HINTS)

    assert len({explain(edition, code, GAME) for code in REFUSALS}) == len(REFUSALS)
    assert explain(edition, "table_full", GAME) != edition.translations.gettext(MESSAGES["table_full"])


def seen(html, id):
    """The words that show in the element with this id."""
    element = re.search(rf'<(\w+) id="{id}".*?</\1>', html, re.DOTALL)[0]
    return Markup(re.sub(r'<span class="sr">.*?</span>', "", element, flags=re.DOTALL)).striptags()


def test_rows_have_the_numbers_that_the_log_and_the_hints_use():
    for phase in ("serve", "chef"):
        html = board(position(phase, cellar={"pomerol": "A", "medoc": "A"}), A, live=True)
        assert [seen(html, f"stop-{row}").split()[0] for row in (1, 2, 3, 4)] == ["1", "2", "3", "4"]


def test_the_stepper_says_jokers_and_a_shown_bid_is_a_whole_sum():
    assert seen(board(new_game(2), A, live=True), "jokers") == "Jokers"
    match = play(play(new_game(2), A, Bid(("chablis", "sancerre"), -1)), B, Bid(("cidre", "cidre"), 0))
    assert "3+3−2=4" in seen(board(match, B), "bid-0")


def test_transfer_jokers_are_counted_apart_from_the_black_bottle():
    html = board(position("transfer", players={A: {"transfers": 5}}), A)
    token = re.search(r'<span class="transfers".*?</span>', html, re.DOTALL)[0]
    assert Markup(token).striptags() == "5"
    assert "bottle" not in token


def test_the_board_tells_you_who_moved_your_bottle_even_after_you_passed():
    match = position("transfer", cellar={"pomerol": "B"})
    match = play(play(match, A, Transfer(B, "pomerol", "cidre"), Done()), B, Done())
    news = seen(board(match, B, live=True), "news")
    assert news == "Since your last turn Zoë moves your bottle from Pomerol to Cidre."
    assert "Pomerol → Cidre" in seen(board(match, Onlooker.SPECTATOR), "news")


@pytest.mark.parametrize("live", [True, False])
def test_your_own_board_speaks_to_you_and_not_of_you(live):
    for match in random_game(2):
        if match.result is None and match.state.round in (1, 10):
            html = board(match, A, live=live)
            assert not any("Zoë" in seen(html, id) for id in ("prompt", "news", "dock"))


def test_the_result_marks_each_score_and_each_line_of_the_chart_with_its_place():
    *_, over = random_game(3)
    html, places = board(over, A), [str(place) for place in over.result.places]
    assert re.findall(r'<li data-place="(\d)"', html) == sorted(places)
    assert re.findall(r'<svg [^>]*data-place="(\d)"', html) == places


def test_each_prompt_has_its_section_of_the_rules():
    rules = ENGLISH.of_game(GAME, "rules").rules()
    topics = set(" ".join(re.findall(r'data-topics="([^"]*)"', rules)).split())
    assert {"bid", "draft", "transfer", "serve", "chef", "block"} <= topics
    assert " id=" not in rules
    assert "<button" not in rules


def test_others_learn_only_that_a_bid_is_sealed_and_nothing_of_a_change(server):
    party = Party(server, "millesime", 3).start()
    with party.page(0) as zoe, party.page(1) as rival, party.page() as spectator:
        room = server.site.rooms.loaded[party.code]
        eventually(lambda: room.snapshot.watchers)  # a spectator is announced a moment later
        for page in (zoe, rival, spectator):
            page.sync()
        assert (
            zoe.do("play", actions=[{"type": "bid", "tiles": ["medoc", "medoc"], "jokers": 3}])[0] == "done"
        )
        for page in (rival, spectator):
            told = page.sync()
            assert "sealed" in told
            assert "Médoc" not in told
            assert "+6" not in told

        zoe.do("pick", group="jokers", value="-1", most=1)
        assert (
            zoe.do("play", actions=[{"type": "bid", "tiles": ["cidre", "cidre"], "jokers": -1}])[0] == "done"
        )
        assert party.get(0)["view"]["players"][0]["bid"] == {"tiles": ["cidre", "cidre"], "jokers": -1}
        assert (rival.sync(), spectator.sync()) == ("", "")


def in_the_draft(server):
    """Seat 0 takes first, then seats 1 and 2."""
    party = Party(server, "millesime", 3).start()
    for seat, wine in enumerate(("pomerol", "chablis", "cidre")):
        party.act(seat, "bid", tiles=[wine, wine], jokers=0)
    return party


def finish_the_draft(party):
    party.act(0, "take", tiles=["pomerol", "pomerol"])
    return party.act(1, "take", tiles=["chablis", "chablis"])["view"]


def test_a_round_in_which_all_pass_in_advance_costs_no_waiting(server):
    party = in_the_draft(server)
    for seat in range(3):
        with party.page(seat) as page:
            assert {"do": "lodge", "on": True} in taps(page.first)
            page.do("lodge", on=True)
    view = finish_the_draft(party)
    assert (view["round"], view["phase"]) == (2, "bid")


def test_a_pass_in_advance_is_private_and_can_be_taken_back(server):
    party = in_the_draft(server)
    with party.page(0) as zoe, party.page(1) as rival:
        rival.sync()
        zoe.do("lodge", on=True)
        assert {"do": "lodge", "on": False} in taps(zoe.frames[-1])
        zoe.do("lodge", on=False)
        assert rival.sync() == ""
    view = finish_the_draft(party)
    assert (view["phase"], view["turn"]) == ("transfer", 0)


def test_every_tap_on_the_plan_sheet_gives_a_plan_that_fits():
    chance, plan = Chance("plans"), PLANNING.empty
    for match in list(random_game(3))[:-1:3]:
        view = match.view(A)
        plan = PLANNING.fitted(view, plan)
        for _ in range(2):
            offered = [tap for tap in taps(board(match, A, live=True, plan=plan)) if tap["do"] == "plan"]
            plan = chance.choice([PLANNING.changed(view, plan, tap["choices"]) for tap in offered])


@pytest.mark.parametrize(("more", "ending"), [(0, "about 9 points."), (2, "goes on with 2 transfers.")])
def test_a_turning_point_tells_the_further_transfers_of_the_better_go(more, ending):
    *_, over = random_game(2)
    better = (*[Transfer(A, "cidre", "medoc")] * (1 + more), Done())
    remark = Remark(0, A, better, (Done(),), 9, Reason("completes_order"))
    words = TEMPLATES["en"].of_game(GAME, "review").turning_point(remark, over.view(A), PLAYERS, A)
    assert words.striptags().endswith(ending)
