"""Tables at which everything happens that this release can store. Each scene gives its parties."""

from app.rooms.codes import key_of, new_token
from app.rooms.practice import open_practice
from app.tables import absence, guidance
from app.tables.commands import (
    card_sets,
    chat,
    claiming,
    devices,
    guiding,
    hosting,
    naming,
    planning,
    playing,
    practice,
    seating,
    slow,
    system,
)
from engine import registry
from engine.chance import Chance
from engine.guide import Note
from engine.match import Match, Setup
from engine.options import settle
from tests.support.absence import Devices
from tests.support.card_sets import upload
from tests.support.devices import Device
from tests.support.party import NAMES, Party
from tests.support.server import eventually
from tests.support.slow import DAY
from tests.support.subscribers import Subscribers
from tests.support.tablet import Tablet


def long_silence(server, service):
    party = Subscribers(server, service, "da-luigi").start()
    server.clock.advance(absence.SILENCE / 1000)
    eventually(lambda: party.table.silent)
    party.get(1)
    eventually(lambda: party.table.host == 1)
    party.command(1, playing.StandIn(0))
    party.command(0, slow.ComeBack())
    yield party


def deadlines_and_plans(server, service):
    party = Subscribers(server, service, "millesime", settings={"pace": "days", "turn_seconds": DAY}).start()
    party.command(1, planning.ChangePlan({"never_transfer": True}))
    server.clock.advance(DAY * 0.8)
    eventually(lambda: party.table.timer.reminded)
    server.clock.advance(DAY * 0.2)
    eventually(lambda: party.table.missed)
    yield party


def lobby(server, _service):
    party = Party(server, "garcon", 4)
    party.tokens.append(new_token())
    for seat, command in (
        (0, card_sets.ChooseBuiltInSet("children")),
        (0, hosting.ChooseGame("millesime")),
        (0, hosting.SetOptions({"rounds": 2})),
        (0, hosting.SetFirst(1)),
        (0, hosting.ChangeSettings({"hints": True, "turn_seconds": 60, "bot_pace": "quick"})),
        (0, naming.NameTable("Chez Zoë")),
        (1, seating.Rename("Misiek")),
        (0, seating.Unseat(2)),
        (2, seating.Sit()),
        (2, seating.Leave()),
        (0, seating.Remove(3)),
        (0, seating.Reseat(1, 0)),
        (1, chat.Say("Dzień dobry 🍷")),
        (1, chat.React("laugh")),
        (1, devices.OfferSeat(key_of(party.code, "link"))),
        (4, devices.MoveSeat(key_of(party.code, "link"))),
        (0, hosting.Start()),
        (0, hosting.Pause()),
        (0, hosting.Resume()),
        (0, system.RestartTimer(1)),
        (0, hosting.ToLobby(1)),
        (0, hosting.MakeHost(1)),
    ):
        party.command(seat, command)
    yield party


def finished_games(server, _service):
    """With sets and house rules. The second game of each begins at a checkpoint."""
    for game, options in (
        ("garcon", {"garcons": 4, "bills": "open", "naming": "pictures", "reading_seconds": 1}),
        ("da-luigi", {"guests": 5, "scores": "open"}),
        ("millesime", {"rounds": 3, "black_bottle": "without"}),
    ):
        own = game != "millesime" and server.http.post("/api/sets", **upload(game, "Chez nous")).json()["id"]
        party = Party(server, game, 3, set=own, **options).start()
        party.play_until()
        party.command(1, playing.Ready())
        step = party.start().get()["step"]
        party.play_until(lambda table, step=step: table["step"] > step + 5 and table["waiting_for"])
        yield party


def move_in_advance(server, _service):
    party = Party(server, "millesime").start()
    table = party.play_until(lambda table: table["view"]["phase"] == "draft")
    party.command(0, playing.Premove(table["step"]))
    yield party


def absent_host(server, _service):
    party = Party(server, "da-luigi", 3).start()
    party.tokens += [new_token(), new_token()]
    with Devices(party) as pages:
        pages.only(1, 2)
        pages.pass_hosting(1)
        party.command(1, playing.StandIn(0))
        for claimant, answers in ((4, [(1, False)]), (3, [(1, True), (2, True)])):
            [claim] = party.command(claimant, claiming.ClaimSeat(0)).claims
            for seat, approve in answers:
                party.command(seat, claiming.AnswerClaim(claim.word, approve))
        party.command(4, claiming.WithdrawClaim())
        pages.open(3)
        eventually(lambda: party.table.host == 0 and not party.table.members[0].stand_in)
        party.post("take-back").raise_for_status()
    yield party


def shared_device_in_a_recital(server, _service):
    party = Tablet(server, "garcon", people=2, reading_seconds=0).party.start()
    party.tokens.pop()
    with party.page(0) as page:
        for action in ("order", "challenge"):
            page.sync()
            assert page.do("play", actions=[{"type": action}])[0] == "done"
        page.sync()
        assert page.do("take_device", sender=party.table.match.state.recital.holders[0])[0] == "done"
    yield party


def guided_game(server, _service):
    party = Party(server, "garcon", 1)
    party.code = Device(server, party.tokens[0]).post("/", game="garcon", learn="yes").url.path[3:]
    with party.page(0):
        while party.table.status == "playing" and party.table.step < 6:
            part, table = guidance.due(party.table), party.table
            if isinstance(part, Note):
                party.command(0, guiding.ReadOn(guidance.place(table)))
            elif part.seat == 0:
                party.act(0, part.actions[0].type)
            else:
                eventually(lambda table=table: server.clock.advance(1) or party.table.step > table.step)
    party.command(0, guiding.LeaveGuide())
    _finish_alone(party)
    party.command(0, guiding.FullGame())
    yield party


def alone_with_a_bot(server, _service):
    party = Party(server, "millesime", 1, settings={"bot_pace": "instant"}, rounds=2)
    party.command(0, seating.AddBot("easy"))
    party.command(0, hosting.Start())
    party.send(0, party.get(0)["legal"][0]).raise_for_status()
    party.command(0, practice.TakeBack())
    for again in (practice.SameDeal(), practice.NextLevel(level="normal")):
        _finish_alone(party)
        party.command(0, again)
    party.command(0, hosting.Pause())
    yield party


def tried_from_a_review(server, _service):
    party, game = Party(server, "millesime", 1), registry.games()["millesime"]
    position = Match.begin(game, Setup(settle(game.options, {}), 2, 0, "tried"))
    position = position.play(1, game.hint(position.view(1)).action)
    advice = game.hint(position.view(0)).action
    opening = open_practice(server.site.rooms, position, 0, NAMES, party.tokens[0], advice=advice)
    party.code = server.call(opening).code
    yield party


def linked_devices(server, _service):
    """A phone and a laptop become one person. A tablet is linked too, and signed out."""
    party, shared = Party(server, "da-luigi").start(), Tablet(server, "da-luigi", people=2).party
    shared.tokens.pop()
    phone, laptop = Device(server, party.tokens[0], [party.code]), Device(server)
    tablet = Device(server, shared.tokens[0], [shared.code])
    phone.link(laptop)
    phone.link(tablet)
    phone.sign_out(tablet)
    party.tokens.append(laptop.secret)
    yield from (party, shared)


def _finish_alone(party):
    chance = Chance("alone")
    while (table := party.get(0))["status"] == "playing":
        if 0 in table["waiting_for"]:
            party.send(0, chance.choice(table["legal"]), step=table["step"])
        else:
            party.server.clock.advance(5)


# Those that let days pass come first, so that no other table's timers run out.
SCENES = (
    long_silence, deadlines_and_plans, lobby, finished_games, move_in_advance, absent_host, guided_game,
    alone_with_a_bot, tried_from_a_review, linked_devices, shared_device_in_a_recital,
)  # fmt: skip
