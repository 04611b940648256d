"""Entries as the first release wrote them do what they did then, where today's commands do otherwise."""

import json

from app.tables import claims, entries
from app.tables.commands.opening import Open
from engine import registry
from engine.options import settle


def folded(*commands):
    """A table of Zoë (0) and Michał (1), after these pairs of sender and stored command."""
    game = registry.games()["garcon"]
    table = Open("WATCH", game.id, game.rules, settle(game.options, {}), "Zoë", "00").table()
    for by, command in ((-1, {"do": "join", "name": "Michał", "sit": True, "key": "01"}), *commands):
        entry = entries.decode(json.dumps({"format": 1, "at": 0, "by": by, "command": command}))
        table = entries.fold(table, entry)
    return table


CLAIM = (-1, {"do": "claim_seat", "member": 0, "key": "02"})
PASS = (-1, {"do": "pass_hosting", "absent": 0, "heir": 1})


def test_hosting_that_passed_then_does_not_return():
    table = folded(PASS)
    assert (table.host, table.absent_hosts) == (1, ())


def test_a_claim_approved_then_stays_final():
    table = folded(PASS, CLAIM, (1, {"do": "answer_claim", "word": "0002", "approve": True}))
    assert table.keys == {"01": 1, "02": 0} and table.former_device("00") is None


def test_a_claim_left_open_then_never_succeeds_by_itself_and_goes_with_the_seat():
    table = folded((1, {"do": "leave"}), CLAIM)
    assert claims.succeeds_at(table, table.claims[0], frozenset()) is None
    assert not folded(CLAIM, (0, {"do": "leave"})).claims


def test_a_spectators_reaction_during_a_game_then_stays_among_spectators():
    lines = folded(
        (0, {"do": "start", "first_seat": 0, "seed": "00" * 16, "whim": "00" * 16}),
        (-1, {"do": "join", "name": "Fan", "sit": False, "key": "02"}),
        (2, {"do": "react", "reaction": "gasp"}),
    ).lines
    assert [line.text for line in lines.among_spectators] == ["gasp"] and not lines.reactions
