"""Times of the wall clock, in words. They are given in milliseconds."""

from datetime import UTC, datetime, timedelta

from babel.dates import format_date, format_timedelta

_MINUTE = 60_000


def iso_time(moment: int) -> str:
    return _datetime(moment).isoformat(timespec="seconds")


def date(moment: int, language: str) -> str:
    """In UTC, since only a browser knows its time zone: see `js/local-times.js`."""
    return format_date(_datetime(moment), "medium", locale=language)


def ago(age: int, language: str) -> str:
    past = -timedelta(milliseconds=max(age, _MINUTE))
    return format_timedelta(past, threshold=1, add_direction=True, format="short", locale=language)


def _datetime(moment: int) -> datetime:
    return datetime.fromtimestamp(moment / 1000, UTC)
