"""Real games at the most players, stopped at the fullest position of each phase for each kind of viewer."""

from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from engine import registry
from engine.chance import Chance
from tests.support.browser import LONG_NAMES
from tests.support.party import Party

NAMES = (*LONG_NAMES, "Bartholomäus Wehrle")


def any_move(match, chance):
    """A seat and its action as it is sent, or None to let the timer run out."""
    if not match.waiting_for:
        return None
    seat = chance.choice(match.waiting_for)
    return seat, msgspec.to_builtins(chance.choice(match.game.legal(match.view(seat))))


def garcon_move(match, chance):
    """Trays grow long. One with an even number of cards is recited in full, and any other by half."""
    state = match.state
    if state.phase == "turn":
        return state.turn, {"type": "challenge" if len(state.tray) > 6 and not chance.below(5) else "order"}
    if not state.recital:
        return any_move(match, chance)
    unnamed = match.view(state.recital.holders[0]).tray.unnamed
    if len(state.tray) % 2 and len(unnamed) <= len(state.tray) // 2 + 1:
        return None
    reciter = chance.choice(match.view(None).recital.reciters)
    return reciter, {"type": "name", "text": state.menu.name(unnamed[0])}


@dataclass
class Walk:
    game: str
    options: dict = field(default_factory=dict)
    move: Callable = any_move
    phases: tuple = ()  # only these, where another walk has the rest
    seed: str = "seed"


_RECITALS = ("challenge", "solo")
WALKS = {
    "garcon-typed": Walk("garcon", {}, garcon_move),
    "garcon-spoken": Walk("garcon", {"naming": "spoken"}, garcon_move, _RECITALS),
    "garcon-pictures": Walk("garcon", {"naming": "pictures"}, garcon_move, _RECITALS),
    "da_luigi": Walk("da-luigi", {"edition": "full"}),
    "millesime": Walk("millesime"),
}


def walk_of(game):
    return next(walk for walk in WALKS.values() if walk.game == game)


def start(server, walk):
    server.reseed(walk.seed)
    seats = registry.games()[walk.game].max_seats
    return Party(server, walk.game, seats, names=NAMES, **walk.options).start()


def rehearse(match, walk):
    """Yields each position of the walk with the move that follows it. The last position is the result."""
    chance = Chance(walk.seed, "moves")
    while match.result is None:
        move = walk.move(match, chance)
        yield match, move
        match = match.play(move[0], match.parse(move[1])) if move else match.time_up()
    yield match, None


def make(party, match, move):
    """Makes a rehearsed move at the real table."""
    if move:
        answer = party.send(*move, step=party.table.step)
        assert answer.status_code == 200, answer.text
    else:
        party.server.clock.advance(match.timer)
        party.server.call(party.server.site.rooms.loaded[party.code].settle())


def stops(party, walk):
    """Plays the game, and yields `(name, seat)` at each page worth a look. No seat is the big screen."""
    positions = list(rehearse(party.table.match, walk))
    fullest = {}
    for at, (match, _) in enumerate(positions):
        for seat in (*range(match.setup.seats), None):
            view = match.view(seat)
            if not walk.phases or view.phase in walk.phases:
                name, size = _name(match, seat, view), len(msgspec.json.encode(view))
                if size > fullest.get(name, (0,))[0]:
                    fullest[name] = (size, at, seat)
    last = max(at for _, at, _ in fullest.values())
    for at, (match, move) in enumerate(positions):
        yield from ((name, seat) for name, (_, where, seat) in fullest.items() if where == at)
        if at == last:
            return
        make(party, match, move)


def _name(match, seat, view):
    """The phase, and the kinds of move that the viewer has in it."""
    phase = "result" if match.result else view.phase
    if seat is None:
        return f"{phase}-tv"
    if match.result:
        return "result-host" if seat == 0 else "result-guest"
    kinds = sorted({type(action).__name__.lower() for action in match.game.legal(view)})
    return "-".join([phase, *(kinds or ["waiting"])])
