"""Choices made in advance, at a table."""

import pytest

from app.tables import deadlines
from app.tables.commands import planning
from app.tables.commands.hosting import ChangeSettings, Pause, Resume
from benchmarks import hand_offs
from tests.support.party import refusal
from tests.support.slow import bid

WISHES = {"round": 1, "wines": ["pomerol", "saumur", "chablis"]}
NO_PLAN = {"wishes": None, "bid": None, "never_transfer": False}


def plan(party, seat, **choices):
    answer = party.post("plan", seat, **choices)
    assert answer.status_code == 200, answer.text
    return answer.json()["plan"]


def all_bid(party):
    """The turn order is then 0, 1, 2."""
    for seat, tiles in enumerate([("chablis", "medoc"), ("saumur", "saumur"), ("cidre", "muscadet")]):
        bid(party, seat, *tiles)


def test_a_plan_is_played_with_the_move_that_lets_it_and_is_then_used_up(slow):
    party = slow().start()
    plan(party, 0, wishes=WISHES, never_transfer=True)
    all_bid(party)
    cellar = party.get()["view"]["cellar"]
    assert (cellar["saumur"], cellar["chablis"]) == ([1, 0, 0], [1, 0, 0])
    plan(party, 0, bid={"round": 2, "tiles": ["pomerol", "pomerol"], "jokers": -1})
    assert party.act(1, "take", tiles=["cidre", "medoc"])["waiting_for"] == [1]
    party.play_until(lambda table: table["view"]["round"] == 2)
    own = party.get(0)
    assert own["view"]["players"][0]["bid"] == {"tiles": ["pomerol", "pomerol"], "jokers": -1}
    assert (own["waiting_for"], own["plan"]) == ([1, 2], NO_PLAN | {"never_transfer": True})


def test_a_plan_changes_nothing_that_anyone_else_is_sent(slow):
    party = slow().start()
    bid(party, 0)
    with party.page(1) as rival, party.page() as spectator:
        before = (party.get(1), party.get())
        rival.until("is watching")
        rival.sync(), spectator.sync()
        plan(party, 0, wishes=WISHES, bid={"round": 2, "tiles": ["pomerol"]}, never_transfer=True)
        assert (rival.sync(), spectator.sync()) == ("", "")
        assert (party.get(1), party.get()) == before
    assert before[0]["plan"] == NO_PLAN and "plan" not in before[1]


def test_a_choice_that_was_withdrawn_is_not_played(slow):
    party = slow().start()
    plan(party, 0, wishes=WISHES)
    assert plan(party, 0, wishes=None) == NO_PLAN
    all_bid(party)
    assert party.get()["waiting_for"] == [0]


@pytest.mark.parametrize(
    ("choices", "answer"),
    [
        ({"wishes": WISHES | {"round": 2}}, (409, "plan_does_not_fit")),
        ({"wishes": WISHES | {"wines": ["medoc", "medoc"]}}, (409, "plan_does_not_fit")),
        ({"bid": {"round": 2, "tiles": ["medoc", "medoc"]}}, (409, "plan_does_not_fit")),
        ({"wishes": WISHES | {"wines": ["cola"]}}, (422, "malformed")),
        ({"always_win": True}, (422, "malformed")),
    ],
)
def test_a_choice_that_does_not_fit_is_refused_and_the_plan_stays(slow, choices, answer):
    party = slow().start()
    bid(party, 0)
    before = plan(party, 0, wishes=WISHES)
    assert refusal(party.post("plan", 0, **choices)) == answer
    assert party.get(0)["plan"] == before


def test_a_pause_holds_a_plan_back(slow):
    party = slow().start()
    all_bid(party)
    party.play_until(lambda table: table["view"]["phase"] == "transfer")
    party.command(0, Pause())
    plan(party, 0, never_transfer=True)
    assert party.get()["waiting_for"] == [0]
    party.command(0, Resume())
    assert deadlines.awaited_people(party.table) == (1,)


def test_a_live_table_has_no_plans(slow):
    party = slow().start()
    plan(party, 0, wishes=WISHES)
    party.command(0, ChangeSettings({"pace": "live"}))
    assert refusal(party.post("plan", 0, never_transfer=True)) == (409, "no_plans")
    with party.page(0) as page:
        assert "Plan ahead" not in page.first and "plan.css" not in page.first
    party.command(0, ChangeSettings({"pace": "days"}))
    assert party.get(0)["plan"] == NO_PLAN


def test_a_shared_device_shows_no_plan(slow):
    party = slow(players=2)
    with party.page(0) as page:
        page.do("add_to_device", name="Ola")
        party.start()
        page.sync()
        assert page.do("take_device")[0] == "done"
        assert 'id="seal"' in "".join(page.frames) and 'id="plan"' not in "".join(page.frames)


def test_past_the_limit_a_plan_can_only_be_withdrawn(slow, monkeypatch):
    monkeypatch.setattr(planning, "MOST_PLAN_CHANGES", 1)
    party = slow().start()
    plan(party, 0, wishes=WISHES)
    assert refusal(party.post("plan", 0, never_transfer=True)) == (429, "too_many_plans")
    assert plan(party, 0, wishes=None) == NO_PLAN
    assert refusal(party.post("plan", 0, wishes=None)) == (429, "too_many_plans")


@pytest.mark.parametrize("seed", ["0", "1", "2"])
def test_plans_bring_three_players_to_55_hand_offs_or_fewer(seed):
    assert hand_offs.count(seed, ()) > 70
    assert hand_offs.count(seed, (hand_offs.wishes, hand_offs.never_transfer)) <= 55
    assert hand_offs.count(seed, (hand_offs.wishes, hand_offs.next_bid)) <= 55
