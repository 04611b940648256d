"""On a shared device, only a bid is made in private."""

from msgspec.structs import replace

from engine.millesime.components import FULL_HAND, JOKERS, hand_without
from engine.millesime.view import View
from engine.sharing import Sharing
from engine.values import Seat, with_item


def _as_seat(view: View, seat: Seat) -> View:
    """What is behind a screen follows from the bids that everyone has seen."""
    player = view.players[seat]
    tiles, jokers = hand_without(FULL_HAND, player.tiles_played), JOKERS - player.jokers_played
    players = with_item(view.players, seat, replace(player, tiles=tiles, jokers=jokers))
    return replace(view, you=seat, players=players)


def _next_bidder(view: View, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    if view.phase != "bid":
        return ()
    return tuple(seat for seat in seats if not view.players[seat].has_bid)[:1]


SHARING: Sharing[View] = Sharing(as_seat=_as_seat, private_for=_next_bidder)
