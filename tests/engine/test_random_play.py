"""What every registered game must pass, at every number of players and with every option.

A game brings `tests/engine/<its folder>/audit.py`:

- `check_pieces(state)` asserts that every piece is accounted for; it gets any house rules by keyword;
- `disguise(state, viewer, chance)` changes all that the viewer may not know, and nothing else;
- `candidates(state)` lists well-formed actions as JSON, legal or not, free text and reversed pairs aside;
- `free_text(state, chance)`, if it has any, makes up one such action;
- `random_set(seats, chance)`, if it takes sets of cards, makes one up that is enough for so many seats.
"""

from importlib import import_module
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from engine import registry
from engine.bots import LEVELS, Mind
from engine.card_sets import STANDARD
from engine.chance import Chance
from engine.errors import IllegalAction
from engine.match import Match, Setup
from engine.options import Choice, settle
from engine.values import Onlooker

LONGEST_GAME = 5000
RANDOM_SETS = 5


def tables():
    for game in registry.VERSIONS:
        usual = [option for option in game.options if not option.house_rule]
        values = [o.choices if isinstance(o, Choice) else (o.min, o.max) for o in usual]
        for seats, chosen in product(range(game.min_seats, game.max_seats + 1), product(*values)):
            name = "-".join(map(str, (game.id, seats, *chosen)))
            options = {option.id: value for option, value in zip(usual, chosen, strict=True)}
            yield pytest.param(game, Setup(options, seats, None, Chance("", name).seed()), id=name)
        yield from tables_with_house_rules(game)
        yield from tables_with_sets(game)


def tables_with_house_rules(game):
    """Each house rule alone, and all of them together, with the other options and the seats drawn by lot."""
    rules = {o.id: o.choices[-1] if isinstance(o, Choice) else o.min for o in game.options if o.house_rule}
    for chosen in [*({id: value} for id, value in rules.items()), rules] if rules else ():
        name = "-".join((game.id, *(f"{id}={value}" for id, value in chosen.items())))
        yield pytest.param(game, drawn_setup(game, chosen, Chance("", name)), id=name)


def tables_with_sets(game):
    if game.card_sets is None:
        return
    for which in [*(id for id in game.card_sets.built_in if id != STANDARD), *range(RANDOM_SETS)]:
        chance = Chance("sets", game.id, which)
        setup = drawn_setup(game, {}, chance)
        cards = game.card_sets.built_in.get(which) or audit_of(game).random_set(setup.seats, chance)
        yield pytest.param(game, replace(setup, cards=cards), id=f"{game.id}-set-{which}")


def drawn_setup(game, chosen, chance):
    usual = (o for o in game.options if isinstance(o, Choice) and not o.house_rule)
    options = settle(game.options, {o.id: chance.choice(o.choices) for o in usual} | chosen)
    return Setup(options, chance.choice(range(game.min_seats, game.max_seats + 1)), None, chance.seed())


def audit_of(game):
    return import_module(f"tests.engine.{game.id.replace('-', '_')}.audit")


def random_positions(game, setup):
    chance = Chance(setup.seed, "test")
    free_text = getattr(audit_of(game), "free_text", None)
    match = Match.begin(game, setup)
    for _ in range(LONGEST_GAME):
        yield match
        if match.result:
            return
        able = [seat for seat in range(setup.seats) if game.legal(match.view(seat))]
        assert set(match.waiting_for) <= set(able)
        if match.timer and (not able or chance.below(12) == 0):
            match = match.time_up()
        elif free_text and (said := free_text(match.state, chance)):
            match = match.play(chance.choice(match.waiting_for), match.parse(said))
        else:
            seat = chance.choice(able)
            action = chance.choice(game.legal(match.view(seat)))
            match = match.play(seat, match.parse(msgspec.to_builtins(action)))
    pytest.fail("the game does not end")


def accepted(match, seat, action):
    try:
        match.play(seat, match.resolve(action))
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize(("game", "setup"), list(tables()))
class TestRandomPlay:
    def test_it_ends_with_all_its_pieces_and_replays(self, game, setup):
        house_rules = {
            o.id: setup.options[o.id] for o in game.options if o.house_rule and o.id in setup.options
        }
        for match in random_positions(game, setup):
            audit_of(game).check_pieces(match.state, **house_rules)
        assert match.waiting_for == ()
        assert match.timer is None
        assert len(match.result.scores) == setup.seats

        again = Match.begin(game, setup)
        for move in match.moves:
            stored = msgspec.json.decode(msgspec.json.encode(move.action))
            again = again.play(move.seat, game.restore(stored)) if stored else again.time_up()
        assert again == match

    def test_it_accepts_exactly_what_is_legal(self, game, setup):
        chance = Chance(setup.seed, "spot checks")
        for match in random_positions(game, setup):
            assert not game.legal(match.view(Onlooker.SPECTATOR))
            if chance.below(5):
                continue
            candidates = {msgspec.convert(json, game.sent) for json in audit_of(game).candidates(match.state)}
            for seat in range(setup.seats):
                legal = game.legal(match.view(seat))
                assert len(set(legal)) == len(legal)
                assert {action for action in candidates if accepted(match, seat, action)} == set(legal)

    def test_it_leaks_nothing(self, game, setup):
        chance = Chance(setup.seed, "disguises")
        for match in random_positions(game, setup):
            viewer = chance.choice([*range(setup.seats), Onlooker.SPECTATOR])
            view = match.view(viewer)
            disguised = audit_of(game).disguise(match.state, viewer, chance)
            assert msgspec.json.encode(game.view(disguised, viewer)) == msgspec.json.encode(view)
            assert game.waiting_for(disguised) == match.waiting_for
            assert game.view(game.sample(view, chance), viewer) == view

    def test_bots_and_hints_play_by_the_rules_from_the_view_alone(self, game, setup):
        chance = Chance(setup.seed, "bots")
        for match in random_positions(game, setup):
            if not match.waiting_for or chance.below(15):
                continue
            seat, level = chance.choice(match.waiting_for), chance.choice(LEVELS)
            disguised = audit_of(game).disguise(match.state, seat, chance)
            plan = game.bot(Mind(match.view(seat), match.events, level, "whim"))
            assert accepted(match, seat, plan.action)
            assert game.bot(Mind(game.view(disguised, seat), match.events, level, "whim")) == plan
            if hint := game.hint(match.view(seat)):
                assert hint.action in game.legal(match.view(seat))
