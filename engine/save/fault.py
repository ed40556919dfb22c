"""What is wrong with saved data, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import Refusal


class Fault(Refusal):
    """`place` is a path into the JSON, such as `table.roster.characters[2].hits`."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"At {place}: {cause}" if place else cause)
        self.cause, self.place = cause, place


def joined(outer: str, inner: str) -> str:
    return outer + inner if not outer or not inner or inner.startswith("[") else f"{outer}.{inner}"


@contextmanager
def at(place: str) -> Iterator[None]:
    """Any refusal inside becomes a fault at this place."""
    try:
        yield
    except Fault as fault:
        raise Fault(fault.cause, joined(place, fault.place)) from None
    except Refusal as refusal:
        raise Fault(refusal.message, place) from None


def brief(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def described(data: object) -> str:
    match data:
        case None:
            return "null"
        case bool():
            return str(data).lower()
        case str():
            return f"the text “{brief(data)}”"
        case list():
            return "a list"
        case dict():
            return "an object"
    return brief(str(data))


def expected(wanted: str, data: object) -> Fault:
    return Fault(f"Expected {wanted}, but found {described(data)}.")
