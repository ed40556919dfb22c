"""How big things may get. Commands and imports share these, so whatever is built can be read back."""

from collections.abc import Iterable

from engine.refusal import Refusal

MOST_CHARACTERS = 500
MOST_PARTICIPANTS = 60
MOST_STAGES = 50
LONGEST_TEXT = 10_000
HIGHEST_SCORE = 99
HIGHEST_POINTS = 999
HIGHEST_AMOUNT = 1_000_000_000


def within(number: int, low: int, high: int, what: str, field: str = "") -> None:
    """Refuse a number outside these bounds, which are both allowed."""
    if not low <= number <= high:
        raise Refusal(f"{what} must be from {low:,} to {high:,}, not {number:,}.", field)


def short_enough(text: str, what: str, field: str = "") -> None:
    """Refuse a text that is past the limit."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"{what} has {len(text):,} characters; the most is {LONGEST_TEXT:,}.", field)


def named(name: str, what: str, field: str = "name") -> None:
    """Refuse a name that is blank or too long."""
    if not name.strip():
        raise Refusal(f"{what} needs a name.", field)
    short_enough(name, "That name", field)


def distinct(names: Iterable[str], what: str, field: str = "") -> None:
    """Refuse two names that differ only in case, or not at all."""
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise Refusal(f"There are two {what} called “{name}”.", field)
        seen.add(name.casefold())
