"""Sending a refusal to the field that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import Refusal


@contextmanager
def prefixed(prefix: str) -> Iterator[None]:
    """Send the engine's refusal to the field that has this prefix before the engine's name for it."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.message, prefix + refusal.field) from None
