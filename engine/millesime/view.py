"""What a viewer may know: everything but what is behind the other screens."""

from engine.millesime.cellar import Cellar
from engine.millesime.components import ROUNDS, Hand, Row, WineId
from engine.millesime.restaurant import Restaurant
from engine.millesime.state import Offer, Phase, Player, State
from engine.values import Seat, Value, Viewer, seat_of, sees_secrets


class PlayerView(Value, frozen=True):
    score: int
    transfers: int
    cognac: bool
    has_bid: bool
    bid: Offer | None
    tiles: Hand | None
    jokers: int | None
    tiles_played: tuple[WineId, ...]
    jokers_played: int


class View(Value, frozen=True, omit_defaults=True):
    you: Seat | None
    phase: Phase
    round: int
    turn: Seat | None
    order: tuple[Seat, ...]
    pool: tuple[WineId, ...]
    cellar: Cellar
    tables: Restaurant
    chef: Row
    players: tuple[PlayerView, ...]
    totals: tuple[int, ...]
    history: tuple[tuple[int, ...], ...]
    rounds: int = ROUNDS


def view(state: State, viewer: Viewer) -> View:
    bids_shown = state.phase != "bid"
    players = [
        _player(player, sees_secrets(viewer, seat), bids_shown) for seat, player in enumerate(state.players)
    ]
    return View(
        you=seat_of(viewer),
        phase=state.phase,
        round=state.round,
        turn=state.turn,
        order=state.order,
        pool=state.pool,
        cellar=state.cellar,
        tables=state.tables,
        chef=state.chef,
        players=tuple(players),
        totals=state.totals,
        history=state.history,
        rounds=state.rounds,
    )


def _player(player: Player, behind_screen: bool, bids_shown: bool) -> PlayerView:
    return PlayerView(
        score=player.score,
        transfers=player.transfers,
        cognac=player.cognac,
        has_bid=player.bid is not None,
        bid=player.bid if behind_screen or bids_shown else None,
        tiles=player.tiles if behind_screen else None,
        jokers=player.jokers if behind_screen else None,
        tiles_played=player.tiles_played,
        jokers_played=player.jokers_played,
    )
