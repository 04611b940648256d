"""The `hard` bot: it looks some turns ahead, through several guesses at the bag and the pile."""

from itertools import islice

from msgspec.structs import replace

from engine.bots import Mind
from engine.chance import Chance
from engine.da_luigi.actions import AnyAction, SeatGuest, Welcome
from engine.da_luigi.bots.shopping import purchases, step_endings
from engine.da_luigi.cards import CARDS
from engine.da_luigi.components import ROWS, STALLS
from engine.da_luigi.events import TurnedUp
from engine.da_luigi.sample import unseen_cards, unseen_cubes
from engine.da_luigi.state import Market, sold
from engine.da_luigi.view import View
from engine.values import Value
from scripts.review.released.arrivals import best_seat, welcome_worths, welcomed
from scripts.review.released.position import Position, Worths, lead, position_of

CANDIDATES = 4  # moves of its own that it looks into
MARGIN = 1.5  # points: a move that looks worse than the best by more is not looked into
GUESSES = 6
# By the number of seats: the purchases tried in each of the turns that follow.
BREADTH = {2: (2, 2, 1), 3: (1, 1, 2), 4: (1, 1, 1, 1)}
SPREAD = 16  # cards that stand for the pile in those turns
CUBE_PRICE = 0.7  # points, to tell generous guests from stingy ones


class Guess(Value, frozen=True):
    """What the bag and the pile may hold."""

    refills: Market
    pile: tuple[str, ...]


def best_action(mind: Mind[View], chance: Chance) -> AnyAction:
    view, position, unseen = mind.view, position_of(mind.view), _never_turned_up(mind)
    if view.arriving is not None and view.shares is not None:
        draws = min(view.pile, sum(view.shares) - 1)
        seat, _ = best_seat(position.passed(draws), view.turn, unseen, view.arriving, view.shares, draws)
        return SeatGuest(seat)

    moves = _buys(position, CANDIDATES) if view.phase == "turn" else _steps(position, view)
    rated = {move: lead(after.worths(), view.turn) for move, after in moves.items()}
    if view.phase == "turn" and view.pile:
        rated[Welcome()] = lead(welcome_worths(position, unseen), view.turn)
    candidates, spread = _shortlist(rated), _spread_of(unseen)

    for _ in range(GUESSES):
        if len(candidates) == 1 or mind.out_of_time():
            break
        guess = _guess(view, unseen, chance)
        for move in candidates:
            after = moves[move] if move in moves else welcomed(position, spread, guess.pile)
            foreseen = _foresee(after, guess, spread, BREADTH[position.seats])
            # Only what looking ahead adds is counted, so that lucky guests do not flatter a welcome.
            rated[move] += (lead(foreseen, view.turn) - lead(after.worths(), view.turn)) / GUESSES
    return max(candidates, key=rated.__getitem__)


def _foresee(position: Position, guess: Guess, cards: tuple[str, ...], breadth: tuple[int, ...]) -> Worths:
    """Everybody plays for their own lead. A welcome ends the line, at its expected worth."""
    if not breadth or position.last_turns == 0:
        return position.worths()
    rows = zip(position.market, guess.refills, strict=True)
    position = replace(position, market=tuple(row if any(row) else refill for row, refill in rows))
    lines = [_foresee(after, guess, cards, breadth[1:]) for after in _buys(position, breadth[0]).values()]
    if position.pile:
        lines.append(welcome_worths(position, cards))
    if not lines:
        return _foresee(position.passed(), guess, cards, breadth[1:])
    return max(lines, key=lambda worths: lead(worths, position.turn))


def _buys(position: Position, count: int) -> dict[AnyAction, Position]:
    """The purchases that look best, each with the turn that follows it."""
    taste = position.passed().taste(position.turn)
    endings = purchases(taste, position.outlines[position.turn], position.market, position.full)
    best = sorted(endings, key=lambda buy: -endings[buy][0])[:count]
    return {buy: position.shopped(endings[buy][1], sold(position.market, buy.row, buy.stall)) for buy in best}


def _steps(position: Position, view: View) -> dict[AnyAction, Position]:
    endings = step_endings(position.passed().taste(position.turn), view)
    return {step: position.shopped(outline, position.market) for step, (_, outline) in endings.items()}


def _shortlist(rated: dict[AnyAction, float]) -> list[AnyAction]:
    ranked = sorted(rated, key=rated.__getitem__, reverse=True)[:CANDIDATES]
    return [move for move in ranked if rated[move] >= rated[ranked[0]] - MARGIN]


def _never_turned_up(mind: Mind[View]) -> tuple[str, ...]:
    """It remembers the cards that are now face down in its rivals' restaurants."""
    seen = {event.guest for event in mind.events if isinstance(event, TurnedUp)}
    return tuple(card for card in unseen_cards(mind.view) if card not in seen)


def _spread_of(cards: tuple[str, ...]) -> tuple[str, ...]:
    """A few cards, evenly spaced from the stingiest to the most generous."""
    ranked = sorted(cards, key=lambda card: CARDS[card].points - CUBE_PRICE * len(CARDS[card].wants))
    return tuple(ranked[(2 * index + 1) * len(ranked) // (2 * SPREAD)] for index in range(SPREAD))


def _guess(view: View, unseen: tuple[str, ...], chance: Chance) -> Guess:
    cubes = iter(chance.shuffled(unseen_cubes(view)))
    refills = tuple(tuple(tuple(islice(cubes, row)) for _ in STALLS) for row in ROWS)
    return Guess(refills, chance.shuffled(unseen))
