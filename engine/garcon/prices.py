"""Prices as people write them, and prices for dishes that have none."""

from collections.abc import Iterator, Sequence
from itertools import count

import regex

DEAREST = 999_999_99  # in cents

_CURRENCY = (
    r"(?:\p{L}{0,2}\p{Sc}|(?:eur|euros?|usd|gbp|chf|pln|sek|nok|dkk|czk|huf|jpy|cny|inr|mxn|dollars?|"
    r"zł|zl|kr|kč|ft|s?fr|lei|лв|руб|грн|元|円|원|rs)\.?)"
)
_PRICE = regex.compile(
    rf"{_CURRENCY}? ?"
    # A mark between thousands must be a space, an apostrophe, or followed by the other mark before the cents.
    r"(?<whole>\d{1,9}|\d{1,3}(?:[ '’٬]\d{3})+|\d{1,3}(?:,\d{3})+(?=\.)|\d{1,3}(?:\.\d{3})+(?=,)|(?=[.,]\d))"
    rf"(?:[.,٫\p{{Sc}}](?<cents>\d\d?)|[.,][-–—]{{1,2}})? ?{_CURRENCY}?",
    regex.IGNORECASE,
)
_THOUSANDS_OR_CENTS = regex.compile(rf"{_CURRENCY}? ?\d{{1,3}}[.,]\d{{3}} ?{_CURRENCY}?", regex.IGNORECASE)


def cents_in(text: str) -> int | None:
    found = _PRICE.fullmatch(text)
    if found is None:
        return None
    whole = "".join(filter(str.isdecimal, found["whole"]))
    return int(whole or 0) * 100 + int((found["cents"] or "").ljust(2, "0"))


def is_ambiguous(text: str) -> bool:
    """As "1,500" is: in one country it is a thousand times what it is in the next."""
    return bool(_THOUSANDS_OR_CENTS.fullmatch(text))


def written(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def filled_in(prices: Sequence[int | None]) -> Iterator[int]:
    """Each missing price is the next step of 0.50 from 1.50 that no other dish costs."""
    free = (price for price in count(150, 50) if price not in prices)
    return (next(free) if price is None else price for price in prices)
