"""Dice that show their pips."""

from collections.abc import Iterable
from functools import lru_cache

from htpy import Element, span
from markupsafe import Markup

from engine.dice import Die
from ui.widgets import rendered


@lru_cache(maxsize=256)
def die(sides: int, face: int, look: str = "") -> Markup:
    """`look` colours an effect die: "blank", "lesser" or "greater"."""
    shape = f"d6 pips-{face}" if sides == 6 else f"d{sides} numbered"
    return rendered(
        span(class_=["die", shape, look], role="img", aria_label=f"d{sides} showing {face}")[
            None if sides == 6 else str(face)
        ]
    )


def dice_row(dice: Iterable[Die]) -> Element:
    """Dice side by side."""
    return span(".dice")[[die(rolled.sides, rolled.face) for rolled in dice]]


def die_shape(sides: int) -> Markup:
    """A die that has not been rolled, with its name on it."""
    return rendered(span(class_=["die", f"d{sides}", "numbered"], aria_hidden="true")[f"d{sides}"])
