"""The cellar: bottles on their wines, the orders they make (M8), and the price of moving one (M7)."""

from typing import TypeAlias

from engine.millesime.components import COLUMNS, WINE, WINES_OF, Column, PerWine, WineId
from engine.millesime.restaurant import Restaurant, room_for_orders
from engine.values import Seat, with_item

Cellar: TypeAlias = PerWine[tuple[int, ...]]  # bottles per seat

OWN_PRICE = 1
RIVAL_PRICE = 2


def empty_cellar(seats: int) -> Cellar:
    return PerWine(dict.fromkeys(WINE, (0,) * seats))


def with_bottles(cellar: Cellar, seat: Seat, wines: tuple[WineId, ...], change: int = 1) -> Cellar:
    for wine in wines:
        cellar = cellar.having(wine, with_item(cellar[wine], seat, cellar[wine][seat] + change))
    return cellar


def with_transfer(cellar: Cellar, owner: Seat, source: WineId, target: WineId) -> Cellar:
    return with_bottles(with_bottles(cellar, owner, (source,), -1), owner, (target,))


def price(seat: Seat, owner: Seat) -> int:
    return OWN_PRICE if owner == seat else RIVAL_PRICE


def movable(cellar: Cellar, seat: Seat, transfers: int) -> list[tuple[Seat, WineId]]:
    """The bottles that `seat` can pay to move, each as its owner and its wine."""
    return [
        (owner, wine)
        for wine, bottles in cellar.items()
        if any(bottles)
        for owner, count in enumerate(bottles)
        if count and price(seat, owner) <= transfers
    ]


def orders_in(cellar: Cellar, seat: Seat, column: Column) -> int:
    first, second = WINES_OF[column]
    return min(cellar[first][seat], cellar[second][seat])


def order_columns(cellar: Cellar, seat: Seat) -> list[Column]:
    return [column for column, (a, b) in WINES_OF.items() if cellar[a][seat] and cellar[b][seat]]


def servable(cellar: Cellar, tables: Restaurant, seat: Seat) -> list[Column]:
    """The columns where `seat` has an order with room for it (M13)."""
    return [column for column in order_columns(cellar, seat) if room_for_orders(tables, column)]


def orders_gained(before: Cellar, after: Cellar, tables: Restaurant, seat: Seat) -> int:
    """How many more orders with room `seat` has after a change in the cellar."""

    def with_room(cellar: Cellar) -> int:
        return sum(
            min(orders_in(cellar, seat, column), room_for_orders(tables, column)) for column in COLUMNS
        )

    return with_room(after) - with_room(before)
