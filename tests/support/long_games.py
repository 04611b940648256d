"""Games that are far longer than any that people play."""

from engine import record
from engine.garcon.actions import Say
from engine.match import Match, Move
from tests.released import RECORDS


def long_record(moves):
    """A released game of Garçon!, filled up to so many moves with nonsense names in its last recital."""
    short = record.read((RECORDS / "garcon.json").read_bytes())
    played = short.match.moves
    at, recital = [(at, match) for at, match in enumerate(short.positions()) if match.view(0).recital][-1]
    nonsense = [Move(recital.waiting_for[0], Say((None,)))] * (moves - len(played))
    match = Match.begin(short.match.game, short.match.setup)
    for move in (*played[:at], *nonsense, *played[at:]):
        match = match.redo(move)
    return record.Record(match, short.seats)
