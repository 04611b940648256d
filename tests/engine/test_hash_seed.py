"""The order of a set differs between processes. No game, replay or bot may depend on it."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import msgspec

from engine import registry
from engine.arena import bot, play_out, random_play
from engine.match import Setup
from engine.options import Choice, settle
from engine.record import Record
from engine.values import Onlooker


def fingerprint(game):
    """Of a game among bots, and of every position in its replay."""
    options = settle(game.options, {o.id: o.choices[-1] for o in game.options if isinstance(o, Choice)})
    contenders = [bot(game, "easy"), bot(game, "normal"), random_play(game)]
    played = play_out(game, Setup(options, len(contenders), None, "hash"), contenders)
    positions = [
        (match.state, match.view(Onlooker.ALL_SEEING), game.legal(match.view(0)), match.result)
        for match in Record(played, ()).positions()
    ]
    return sha256(msgspec.json.encode((played.moves, played.events, positions))).hexdigest()


def fingerprints_under(hash_seed):
    return subprocess.check_output(
        [sys.executable, "-m", "tests.engine.test_hash_seed"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    ).split()


def test_games_and_their_replays_are_the_same_under_another_hash_seed():
    assert fingerprints_under("1") == fingerprints_under("2") == [*map(fingerprint, registry.VERSIONS)]


if __name__ == "__main__":
    print(*map(fingerprint, registry.VERSIONS))
