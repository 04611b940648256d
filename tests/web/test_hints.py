"""Hints are followed by the page's own buttons, from whatever has been half chosen."""

import re
from collections import defaultdict
from contextlib import ExitStack

import pytest
from msgspec import to_builtins

from app.rooms.practice import open_practice
from app.tables.commands.hosting import ChangeSettings
from engine import registry
from engine.arena import play_out, random_play
from engine.chance import Chance
from engine.match import Match, Setup
from engine.options import settle
from tests.engine.da_luigi.positions import table
from tests.support.coached import coached
from tests.support.da_luigi import party_at
from tests.support.party import NAMES, Party

# Short games, and the kinds of control that their hints must come to.
GAMES = {
    "garcon": ({"garcons": 2, "reading_seconds": 0}, 3, "order challenge dish deal give to hand"),
    "da-luigi": (
        {"edition": "full", "guests": 6},
        2,
        "stall welcome seat guest pay swap undo commit",
    ),
    "millesime": ({"rounds": 5}, 2, "tile joker seal lot take bottle bin done table serve stop block undo"),
}
MOST_TAPS = 24  # for one hint: a bid can take 14 jokers back and forth


def follow_hint(page, chance=None):
    """Gives the controls that it lit. With a `chance`, something else may be picked on the way."""
    assert page.socket.do("hint")[0] == "hint"
    lit = []
    while page.words:
        lit.append(page.lit)
        assert len(lit) <= MOST_TAPS, (page.words, lit)
        assert_words_fit_control(page)
        assert page.tap(page.lit) == "done", lit
        if chance and page.words and len(lit) < 4 and chance.below(2) and (picks := page.buttons("pick")):
            page.tap(chance.choice(picks))
    assert not page.lit
    return lit


def assert_words_fit_control(page):
    words, label = page.words.lower(), page.text(page.lit).lower()
    if page.lit.startswith("guest-"):
        assert re.search(r"at (\d0)", words)[1] in label
        assert ("push" in words, "give" in words) == ("push" in label, "serve" in label)
    if page.lit == "done":
        assert label in words
    if page.lit == "commit":
        assert "Ready." in page.text("prompt")
    if page.lit.startswith("stall-"):
        assert "Tap a stall" in page.text("prompt")


def recite(party, page, seat):
    """No hint knows a covered card. Alone, the player has them all; a team gives up."""
    assert page.socket.do("hint")[0] == "hint"
    assert page.element(page.lit).tag == "input"
    state = party.table.match.state
    name = {"type": "name", "text": state.menu.name(state.unnamed[0])}
    assert (
        page.socket.do("play", actions=[name if state.phase == "solo" else {"type": "give_up"}])[0] == "done"
    )
    assert not page.words
    return ["dish"]


@pytest.mark.parametrize("game", GAMES)
def test_hints_lead_through_a_whole_game_whatever_was_tapped_meanwhile(server, game):
    options, players, kinds = GAMES[game]
    party, chance, lit = Party(server, game, players, **options).start(), Chance("hints", game), []
    party.command(0, ChangeSettings({"hints": True}))
    with ExitStack() as stack:
        pages = [stack.enter_context(coached(server, f"/t/{party.code}", token)) for token in party.tokens]
        while waiting := party.table.match.waiting_for:
            page = pages[waiting[0]]
            page.socket.sync()
            if game == "garcon" and party.table.match.state.recital:
                lit += recite(party, page, waiting[0])
                continue
            for _ in range(chance.choice((0, 0, 1, 3))):
                if buttons := page.buttons("pick", "draft"):
                    page.tap(chance.choice(buttons))
            lit += follow_hint(page, chance)
    assert party.table.status == "finished"
    assert not set(kinds.split()) - {control.partition("-")[0] for control in lit}


@pytest.mark.parametrize("game", ["da-luigi", "millesime"])
def test_any_move_that_a_review_advises_is_the_first_hint_and_can_be_followed(server, game):
    rules, examples = registry.games()[game], defaultdict(list)
    for seed in "abc":
        setup = Setup(settle(rules.options, GAMES[game][0]), 2, 0, seed)
        position = Match.begin(rules, setup)
        for move in play_out(rules, setup, [random_play(rules)] * 2).moves:
            if not rules.with_forced_steps(position.view(move.seat), ()):
                examples[move.action.type].append((position, move))
            position = position.redo(move)
    assert len(examples) >= 7
    chosen = [case for cases in examples.values() for case in Chance("advice").shuffled(cases)[:2]]
    for position, move in chosen:
        room = server.call(
            open_practice(server.site.rooms, position, move.seat, NAMES, "mine", advice=move.action)
        )
        with coached(server, f"/t/{room.code}", "mine") as page:
            page.socket.do("hint")
            assert page.words.strip().startswith("As the review says")
            while len(room.table.match.moves) == len(position.moves):
                follow_hint(page)
            assert room.table.match.moves[len(position.moves)] == move
            page.socket.do("hint")
            assert "review" not in page.words


def test_hints_lead_out_of_a_store_that_is_too_full(server):
    """Whoever follows hints never hoards, so this player buys free cubes and declines every swap."""
    party, lit = Party(server, "da-luigi", edition="full").start(), []
    party.command(0, ChangeSettings({"hints": True}))
    while (match := party.table.match).state.phase != "discard":
        legal = match.game.legal(match.view(seat := match.waiting_for[0]))
        party.send(seat, to_builtins(legal[-1] if match.state.phase == "swap" else legal[0]))
    with coached(server, f"/t/{party.code}", party.tokens[match.waiting_for[0]]) as page:
        while party.table.match is match:
            lit += follow_hint(page)
    assert [control.partition("-")[0] for control in lit] == ["discard", "commit"]


def test_one_hint_leads_through_all_the_steps_of_a_purchase(server, monkeypatch):
    party = party_at(server, monkeypatch, table("60:g75 50:g58"))
    party.command(0, ChangeSettings({"hints": True}))
    with coached(server, f"/t/{party.code}", party.tokens[0]) as page:
        page.socket.do("hint")
        page.tap("stall-3-1")  # two clocks, and two guests to choose from for each
        pushes = 0
        while page.lit:
            pushes += "Push" in page.words
            page.tap(page.lit)
        assert pushes == 2
        assert "Ready." in page.text("prompt")


def test_a_hint_is_for_its_own_page_alone(server):
    party = Party(server, "da-luigi").start()
    party.command(0, ChangeSettings({"hints": True}))
    with party.page(0) as asking, party.page(1) as rival, party.page() as spectator:
        asking.do("hint")
        assert "data-lights" in asking.frames[-1]
        assert "data-lights" not in rival.sync() + spectator.sync()
