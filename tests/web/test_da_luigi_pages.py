"""Da Luigi's templates, without a browser."""

import html
import json
import re
from collections import Counter

import pytest
from markupsafe import Markup
from msgspec.structs import replace

from app.web.render.refusals import MESSAGES
from app.web.render.regions import draw, whole
from app.web.render.scene import NO_INPUT, PendingInput, scene_of
from app.web.render.table_info import Player
from app.web.render.templates import Templates
from engine.bots import Hint
from engine.chance import Chance
from engine.da_luigi import GAME, HINTS, REFUSALS, events
from engine.da_luigi.actions import Buy, Discard, Done, Push, SeatGuest, Serve, Swap, Welcome
from engine.match import Match, Setup
from engine.values import Event, Onlooker
from tests.engine.da_luigi.positions import outcome, seen, table
from tests.engine.da_luigi.random_games import random_game, random_states

ENGLISH = Templates()["en"]
PLAYERS = tuple(Player(seat, f"<x-{seat}>", "<") for seat in range(4))
GAMES = [("basic", 2), ("full", 3), ("full", 4)]
SWAP = Swap(("dessert", "dessert"), "wine", 60)


def board(match, viewer, pending=NO_INPUT, live=True):
    scene = scene_of(match, viewer, PLAYERS, live=live, seen=max(0, len(match.events) - 15), pending=pending)
    if match.result:
        result = ENGLISH.of_game(GAME, "result")
        return result.verdict(scene) + result.scores(scene)
    return whole(draw(ENGLISH.of_game(GAME, "board").board, scene))


def taps(page):
    return [json.loads(html.unescape(sends)) for sends in re.findall(r"data-send='(.*?)'", page)]


def at(state):
    return Match(GAME, Setup({}, len(state.restaurants), 0, ""), state)


def report(event):
    return ENGLISH.of_game(GAME, "log").report(event, PLAYERS)


@pytest.mark.parametrize(("edition", "seats"), GAMES)
def test_every_position_draws_for_every_viewer_and_only_one_of_them_can_tap(edition, seats):
    for match in random_game(edition, seats, "pages"):
        viewers = [(viewer, True) for viewer in (*range(seats), *Onlooker)] + [(match.state.turn, False)]
        for viewer, live in viewers:
            page = board(match, viewer, live=live)
            assert max(Counter(re.findall(r' id="(.*?)"', page)).values(), default=1) == 1
            assert "<x-" not in page
            assert bool(taps(page)) == (live and viewer in match.waiting_for)


@pytest.mark.parametrize(("edition", "seats"), GAMES)
def test_whatever_is_tapped_leads_to_a_move_that_the_rules_accept(edition, seats):
    chance = Chance("taps")
    for match in random_game(edition, seats, "taps"):
        seat, pending = match.state.turn, NO_INPUT
        while match.waiting_for:
            tapped = chance.choice(taps(board(match, seat, pending)))
            actions = tuple(map(GAME.parse, tapped.get("actions", ())))
            if tapped["do"] == "play":
                assert match.play_draft(seat, actions).step == match.step + len(actions)
                break
            picking = tapped["do"] == "pick"
            pending = (
                pending.toggled(tapped["group"], tapped["value"], tapped["most"])
                if picking
                else PendingInput(0, actions)
            )


@pytest.mark.parametrize("junk", ["", "-1", "99", "٠", "<x-0>"])
def test_junk_picks_change_nothing(junk):
    match = at(table("60:g70 | store dessert dessert pasta pasta", edition="full"))
    drafted = PendingInput(0, (Buy(1, 1),))
    swapping = drafted.toggled("guest", "60", 1)
    assert board(match, 0, drafted.toggled("guest", junk, 1)) == board(match, 0, drafted)
    assert board(match, 0, swapping.toggled("pay", junk, 4)) == board(match, 0, swapping)
    assert board(match, 0, NO_INPUT.toggled("guest", "60", 1)) == board(match, 0)


def test_a_draft_that_empties_a_row_shows_nothing_of_the_refill():
    salads, wines = (at(table("60:A", bag=f"{good} " * 9)) for good in ("salad", "wine"))
    turn = (Buy(3, 1), Push(60), Push(50))
    assert board(salads, 0, PendingInput(0, turn)) == board(wines, 0, PendingInput(0, turn))
    assert board(salads.play_draft(0, turn), 0) != board(wines.play_draft(0, turn), 0)


def test_neither_board_nor_log_tells_what_a_rival_has_earned():
    poor, rich = (at(table("60:A", f"| served {card}")) for card in ("g10", "g22"))
    assert board(poor, 0) == board(rich, 0)
    assert board(poor, 1) != board(rich, 1)
    cashed_in = events.CashedIn(1, (), "g10", 20)
    assert (
        Markup(report(cashed_in)).striptags() == Markup(report(replace(cashed_in, guest="g22"))).striptags()
    )


def test_every_event_is_told_in_the_log_or_shown_by_the_board():
    *_, match = random_game("full", 4, "pages")
    rare = (events.Skipped(0), events.Discarded(0, ("wine",)), events.BagRefilled(9))
    told = {type(event) for event in (*match.events, *rare) if re.search(r"<span>\s*\S", report(event))}
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, Event)}
    shown = {events.TurnBegan, events.Pushed, events.Served, events.TurnedUp}
    assert told == kinds - shown - {Event, events.Discarding}


def words_of(markup):
    return Markup(markup).striptags()


def log_after(state, *actions):
    return words_of(" ".join(map(report, outcome(state, *actions).events)))


@pytest.mark.parametrize(
    ("own", "card", "told", "untold"),
    [
        ("10:A", "g03", "loses a guest and gets a lemon", "bouquet"),
        ("10:A | bouquets 1", "g03", "loses a guest, and with that a bouquet", "lemon"),
        ("", "g41", "brings <x-0> a lemon", "bouquet"),
        ("| bouquets 1", "g41", "costs <x-0> a bouquet", "lemon"),
        ("", "g04", "brings <x-0> a bouquet", "lemon"),
        ("| lemons 1", "g04", "bouquet rids <x-0> of a lemon", "brings"),
    ],
)
def test_the_log_tells_when_a_lemon_and_a_bouquet_cancel(own, card, told, untold):
    log = log_after(table(own, pile=f"{card} g70", edition="full"), Welcome(), SeatGuest(0))
    assert told in log
    assert untold not in log


def test_the_log_gives_no_line_to_a_special_that_the_next_line_tells():
    assert [report(events.SpecialUsed(0, "g09", each)).strip() for each in ("cubes", "friend")] == ["", ""]


def test_a_row_goes_by_its_price_for_the_board_numbers_none():
    assert "New at the market (2 clocks)" in log_after(table("60:A"), Buy(3, 1), Push(60), Push(50))
    hint = ENGLISH.of_game(GAME, "hints").hint(Hint(Buy(1, 1), "stocks_up", 0), seen(table("60:A")), PLAYERS)
    assert "the stall with water (free)" in hint


def test_a_walk_out_and_a_special_are_told_during_the_welcome_and_after_it():
    match = at(table("", "10:A", "", pile="g04 g70 g71 g72 g56", edition="full"))
    for action in (Welcome(), SeatGuest(1), SeatGuest(2)):
        match = match.play(0, action)
        dock = words_of(board(match, 1).partition('id="dock"')[2].partition('id="specials"')[0])
        assert ("A bouquet" in dock, "1 walks out" in dock) == (action != Welcome(),) * 2
    assert match.state.phase == "turn"


@pytest.mark.parametrize(("tokens", "score"), [("lemons 7", "−3 points"), ("bouquets 2", "6 points")])
def test_the_sign_counts_lemons_and_bouquets_into_the_points(tokens, score):
    assert f"<b>{score}</b>" in board(at(table(f"60:A | served g09 | {tokens}")), 0)


@pytest.mark.parametrize("edition", ["basic", "full"])
def test_only_the_full_edition_counts_bouquets_in_the_result(edition):
    over = at(table("60:A", pile="", last_turns=1, edition=edition)).play(0, Buy(1, 1))
    assert "0 lemons" in board(over, 0)
    assert ("0 bouquets" in board(over, 0)) == (edition == "full")


def test_guests_grow_restless_and_then_fume_and_cheer_up_when_a_draft_serves_them():
    match = at(table("60:A 40:B 30:C 20:E 10:g11(water)", ""))

    def moods(pending):
        return re.findall(r'data-mood="(\w+)"', board(match, 0, pending))

    assert moods(NO_INPUT) == ["restless", "restless", "fuming"]
    assert moods(PendingInput(0, (Buy(1, 1),))) == ["restless", "restless", "happy"]


def test_a_chain_steps_on_one_by_one_and_a_gap_starts_it_afresh():
    page = board(at(table("60:A 50:B 40:C 20:E 10:F", "")), 1)
    assert re.findall(r'data-delay="(\d+)"', page) == ["0", "2", "4", "0", "2"]


def test_a_hint_serves_the_contested_good_that_the_page_asks_about():
    views = [GAME.view(state, state.turn) for state in random_states(12) if state.phase == "serve"]
    views = [view for view in views if len({serve.good for serve in GAME.legal(view)}) > 1]
    assert views
    for view in views:
        assert GAME.hint(view).action.good == GAME.aids.plan(view, ()).contested


def test_a_hint_to_swap_nothing_names_a_discard_while_the_store_is_too_full():
    scene = scene_of(at(table("60:C | store" + " pasta" * 11, edition="full")), 0, PLAYERS, live=True)
    view = scene.preview((Buy(1, 1),)).view
    assert "Discard “pasta”" in ENGLISH.of_game(GAME, "hints").hint(Hint(Done(), "keep_cubes"), view, PLAYERS)
    assert ENGLISH.of_game(GAME, "pointers").control(scene, view, Done()).strip().startswith("discard-")


def test_every_hint_is_a_sentence_of_its_own():
    moves = {
        Buy(1, 1): "cashes_in serves_cubes stocks_up",
        Welcome(): "no_guests room_for_guests poor_market",
        Push(60): "served_anyway can_wait smallest_loss",
        Serve("wine", 60): "completes_order best_use",
        SWAP: "completes_order best_use",
        Done(): "keep_cubes",
        Discard("wine"): "spare_cube",
        SeatGuest(1): "served_at_once worth_keeping rival_loses_guest better_elsewhere",
    }
    hints = [Hint(action, why, 2) for action, whys in moves.items() for why in whys.split()]
    assert {hint.why for hint in hints} == set(HINTS)
    words = ENGLISH.of_game(GAME, "hints").hint
    sentences = {words(hint, seen(table("60:A")), PLAYERS).striptags() for hint in hints}
    assert len(sentences) == len(hints)
    assert all(sentence.endswith(".") for sentence in sentences)


@pytest.mark.parametrize("code", REFUSALS)
def test_every_refusal_has_words(code):
    assert code in MESSAGES or ENGLISH.of_game(GAME, "words").refusal(code).strip()


def test_every_prompt_has_its_rule():
    pages = "".join(board(match, 0) for match in random_game("full", 4, "pages"))
    topics = " ".join(re.findall(r'data-topics="(.*?)"', ENGLISH.of_game(GAME, "rules").rules()))
    assert {*re.findall(r'data-topic="(.*?)"', pages), "discard"} == set(topics.split())
