"""Matches and drafts, on a game of cards in which a careless draft would tell the next one."""

from dataclasses import replace as game_with

import pytest
from msgspec.structs import replace

from engine.bots import Plan
from engine.draft import preview
from engine.errors import IllegalAction, require
from engine.game import Game, Rehearsal
from engine.match import Match, Move, Setup
from engine.values import Action, Event, Outcome, Result, Value, without

GOAL = 3


class Cards(Value, frozen=True):
    """Play cards from the hand; `Draw` ends the turn. The pile is the secret, and the view lacks it."""

    hand: str
    pile: str = ""
    played: int = 0


class Play(Action, frozen=True):
    card: str


class Draw(Action, frozen=True):
    pass


class Played(Event, frozen=True):
    card: str


def rehearse(state, seat, action):
    if action == Draw():
        return Rehearsal(state, (), complete=True)
    require(action.card in state.hand, "not_held")
    state = replace(state, hand="".join(without(tuple(state.hand), action.card)), played=state.played + 1)
    return Rehearsal(state, (Played(action.card),), complete=False)


def apply(state, seat, action):
    if action == Draw():
        return Outcome(replace(state, hand=state.hand + state.pile[0], pile=state.pile[1:]))
    tried = rehearse(state, seat, action)
    return Outcome(tried.state, tried.events)


GAME = Game(
    id="cards",
    rules=1,
    min_seats=1,
    max_seats=1,
    components={},
    sent=Play | Draw,
    resolved=Play | Draw,
    setup=lambda options, seats, first, seed: Cards("abc", pile=seed),
    waiting_for=lambda state: (0,),
    apply=apply,
    result=lambda state: Result.ranked((state.played,)) if state.played == GOAL else None,
    view=lambda state, viewer: Cards(state.hand, played=state.played),
    legal=lambda view: [*map(Play, view.hand), Draw()],
    sample=lambda view, chance: replace(view, pile="?"),
    bot=lambda mind: Plan(Draw()),
    rehearse=rehearse,
)


def begin(pile="x", game=GAME):
    return Match.begin(game, Setup({}, 1, 0, pile))


def refusal(match, *actions):
    with pytest.raises(IllegalAction) as refused:
        match.play_draft(0, actions)
    return refused.value.code


def test_a_draft_is_its_actions_one_by_one():
    match = begin().play_draft(0, [Play("a"), Draw()])
    assert match == begin().play(0, Play("a")).play(0, Draw())
    assert (match.state.hand, match.step, match.events) == ("bcx", 2, (Played("a"),))


def test_a_draft_with_one_bad_action_plays_none():
    match = begin()
    assert refusal(match, Play("a"), Play("a")) == "not_held"
    assert match == begin()


@pytest.mark.parametrize("guess", "xy")
def test_a_refused_draft_cannot_probe_a_draw(guess):
    assert begin("x").play(0, Draw()).play(0, Play("x")).state.played == 1
    assert refusal(begin("x"), Draw(), Play(guess)) == "draft_too_long"


def test_a_preview_shows_what_may_follow_and_stops_short_of_the_draw():
    half = preview(GAME, begin().view(0), 0, [Play("a"), Play("c")])
    assert (half.events, half.legal) == ((Played("a"), Played("c")), (Play("b"), Draw()))
    whole = preview(GAME, begin().view(0), 0, [Play("a"), Draw()])
    assert (half.complete, whole.complete, whole.view.hand, whole.legal) == (False, True, "bc", ())


def test_a_game_without_drafts_takes_one_action_at_a_time():
    match = begin(game=game_with(GAME, rehearse=None))
    assert refusal(match, Play("a"), Play("b")) == "not_in_a_draft"
    assert match.play_draft(0, [Play("a")]).state.hand == "bc"


def test_nothing_is_played_after_the_result():
    match = begin().play_draft(0, [*map(Play, "abc")])
    assert match.result.scores == (GOAL,)
    assert refusal(match, Draw()) == "game_over"


def test_time_is_up_only_while_a_timer_runs_and_that_replays():
    timed = game_with(
        GAME,
        timer=lambda state: 5 if state.pile else None,
        time_up=lambda state: apply(state, 0, Draw()),
    )
    match = begin(game=timed).time_up()
    assert (match.state.hand, match.moves) == ("abcx", (Move(),))
    assert begin(game=timed).redo(Move()) == match
    with pytest.raises(IllegalAction, match="no_timer"):
        match.time_up()
