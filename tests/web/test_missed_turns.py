"""“Since you left”: which turns a seat is shown, and that they hold no secret."""

from app.tables.commands.hosting import Start
from app.tables.commands.playing import StandIn
from app.tables.commands.practice import TakeBack
from tests.support.absence import let_calls_lapse
from tests.support.markup import element, text_of
from tests.support.party import Party
from tests.support.server import eventually
from tests.support.tablet import Tablet

DAYS = {"pace": "days"}


def missed(party, seat, shown=0):
    cookie = {} if seat is None else {"cookie": f"seat={party.tokens[seat]}"}
    return party.server.http.get(f"/t/{party.code}/missed?shown={shown}", headers=cookie)


def captions(answer):
    moments = answer.text.split("<template data-moment>")[1:]
    return [text_of(element(moment, "caption")) for moment in moments]


def bid_and_take(party):
    """Zoë bids first and least, and leaves. The other two bid and take."""
    party.act(0, "bid", tiles=["cidre", "cidre"], jokers=0)
    party.act(1, "bid", tiles=["pomerol", "pomerol"], jokers=0)
    revealed = party.act(2, "bid", tiles=["medoc", "medoc"], jokers=0)["step"]
    party.act(1, "take", tiles=["cidre", "medoc"])
    party.act(2, "take", tiles=["cidre", "medoc"])
    return revealed


def test_a_seat_is_shown_the_turns_since_its_own_move_or_since_its_device_last_looked(server):
    party = Party(server, "millesime", 3, settings=DAYS).start()
    revealed = bid_and_take(party)
    opening, bids, *takes = captions(missed(party, 0))
    assert opening.startswith("3 turns since you left.")
    assert "Zoë bids 2: Cidre and Cidre." in bids
    assert [take.split(" takes ")[0] for take in takes] == ["Michał", "Léa"]
    assert captions(missed(party, 0, shown=revealed))[1:] == takes
    assert captions(missed(party, 1))[1:] == takes[1:]
    for seat, shown in ((2, 0), (0, party.get()["step"]), (0, 10**30), (None, 0)):
        assert missed(party, seat, shown).status_code == 204


def test_a_sealed_bid_and_what_lies_behind_other_screens_stay_secret(server):
    party = Party(server, "millesime", 3, settings=DAYS).start()
    party.act(1, "bid", tiles=["saumur", "saumur"], jokers=5)
    assert missed(party, 0).status_code == 204  # the bids are no turn until they are shown
    bid_and_take(party)
    shown = missed(party, 0).text
    assert shown.count("Your tiles") == 1
    assert "Behind the screens" not in shown
    assert "jokers" not in captions(missed(party, 0))[1]  # of the bid that was replaced


def test_da_luigi_shows_only_ones_own_points(server):
    party = Party(server, "da-luigi", 3, settings=DAYS).start(first_seat=1)
    party.play_until(lambda table: table["waiting_for"] == [0])
    shown = missed(party, 0)
    assert len(captions(shown)) == 3
    assert [seat for seat in "012" if "point" in element(shown.text, f"tally-{seat}")] == ["0"]


def test_what_a_bot_played_for_a_seat_was_missed_too_and_only_the_latest_turns_are_shown(server, monkeypatch):
    monkeypatch.setattr("app.web.pages.missed.MOST_TURNS", 2)
    party = Party(server, "millesime", 3, settings={"bot_pace": "instant"}).start()
    let_calls_lapse(party, still_here=set())
    party.command(1, StandIn(0))
    while party.get()["view"]["round"] < 2:
        seat = eventually(lambda: max(party.get()["waiting_for"]))
        party.send(seat, party.get(seat)["legal"][-1])
    opening, *turns = captions(missed(party, 0))
    assert len(turns) == 2
    assert "Only the latest are shown." in opening


def test_a_shared_device_is_shown_what_a_spectator_would_have_seen(server):
    with Tablet(server, "da-luigi", people=2, phones=1) as tablet:
        party = tablet.party.start(first_seat=2)
        party.play_until(lambda table: table["waiting_for"] != [2])
        shown = missed(party, 0)
    assert len(captions(shown)) == 2
    assert not any("point" in element(shown.text, f"tally-{seat}") for seat in range(3))


def test_turns_that_were_taken_back_are_not_shown_nor_those_before_them(server):
    party = Party(server, "da-luigi", 1, settings={"bot_pace": "instant"})
    party.post("bots", level="easy")
    party.command(0, Start(1))

    eventually(lambda: party.get()["waiting_for"] == [0])
    assert len(captions(missed(party, 0))) == 2
    party.send(0, party.get(0)["legal"][0])
    party.command(0, TakeBack())
    assert missed(party, 0).status_code == 204
    while missed(party, 0).status_code == 204:
        party.send(0, party.get(0)["legal"][0])
        eventually(lambda: party.get()["waiting_for"] == [0])
    assert len(captions(missed(party, 0))) == 2


def test_garcon_never_shows_its_orders_again(server):
    party = Party(server, "garcon", 3, reading_seconds=0).start(first_seat=1)
    party.act(1, "order")
    assert missed(party, 0).status_code == 204
    assert (
        "data-missed"
        not in server.http.get(f"/t/{party.code}", headers={"cookie": f"seat={party.tokens[0]}"}).text
    )
