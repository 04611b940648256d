"""The dining room: five columns of four tables (M2), and what an order scores there (M11)."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from engine.millesime.components import COLUMNS, ROWS, Column, Row, Rows
from engine.values import Seat, Value, with_item


class Table(Value, frozen=True):
    bottles: tuple[int, ...]  # per seat
    blocked: bool = False

    @property
    def free(self) -> int:
        """A table has a place for each player, and none once it is blocked."""
        return 0 if self.blocked else len(self.bottles) - sum(self.bottles)


Restaurant: TypeAlias = tuple[tuple[Table, ...], ...]  # by column, then by row


class Score(Value, frozen=True):
    in_column: int
    in_row: int
    points: int


def empty_restaurant(seats: int) -> Restaurant:
    return ((Table((0,) * seats),) * len(ROWS),) * len(COLUMNS)


def table_at(tables: Restaurant, column: Column, row: Row) -> Table:
    return tables[column - 1][row - 1]


def in_column(tables: Restaurant, seat: Seat, column: Column) -> int:
    return _bottles(tables[column - 1])[seat]


@lru_cache(maxsize=1024)
def bottles_by_row(tables: Restaurant) -> tuple[tuple[int, ...], ...]:
    """By row, then by seat."""
    return tuple(map(_bottles, zip(*tables, strict=True)))


def in_row(tables: Restaurant, seat: Seat, row: Row) -> int:
    return bottles_by_row(tables)[row - 1][seat]


def per_row(tables: Restaurant, seat: Seat) -> float:
    """The seat's bottles in the average row."""
    return sum(row[seat] for row in bottles_by_row(tables)) / len(ROWS)


def room_for_orders(tables: Restaurant, column: Column) -> int:
    """M13: each order needs two free places."""
    return _free_places(tables[column - 1]) // 2


def placings(tables: Restaurant, column: Column) -> tuple[Rows, ...]:
    """M10: the ways to put an order's bottles on one table, or on two."""
    return _placings(tables[column - 1])


@lru_cache(maxsize=1024)
def open_tables(tables: Restaurant) -> tuple[tuple[Column, Row], ...]:
    """Those that are neither full nor blocked."""
    return tuple((column, row) for column in COLUMNS for row in ROWS if table_at(tables, column, row).free)


def order_score(tables: Restaurant, seat: Seat, column: Column, rows: Rows, chef: Row) -> Score:
    """M11: your bottles in the column × your bottles in the chef's row, the new ones included."""
    down = in_column(tables, seat, column) + len(rows)
    across = in_row(tables, seat, chef) + rows.count(chef)
    return Score(down, across, down * across)


def with_order(tables: Restaurant, seat: Seat, column: Column, rows: Rows) -> Restaurant:
    for row in rows:
        bottles = table_at(tables, column, row).bottles
        tables = _with_table(tables, column, row, Table(with_item(bottles, seat, bottles[seat] + 1)))
    return tables


def with_block(tables: Restaurant, column: Column, row: Row) -> Restaurant:
    return _with_table(tables, column, row, Table(table_at(tables, column, row).bottles, blocked=True))


def _with_table(tables: Restaurant, column: Column, row: Row, table: Table) -> Restaurant:
    return with_item(tables, column - 1, with_item(tables[column - 1], row - 1, table))


@lru_cache(maxsize=4096)
def _bottles(line: tuple[Table, ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(table.bottles for table in line), strict=True)))


@lru_cache(maxsize=4096)
def _free_places(line: tuple[Table, ...]) -> int:
    return sum(table.free for table in line)


@lru_cache(maxsize=4096)
def _placings(line: tuple[Table, ...]) -> tuple[Rows, ...]:
    pairs = combinations_with_replacement(ROWS, 2)
    return tuple(rows for rows in pairs if all(line[row - 1].free >= rows.count(row) for row in rows))
