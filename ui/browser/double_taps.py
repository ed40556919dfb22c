"""Telling the second half of a double tap or double click from a new tap."""

from math import dist
from typing import NamedTuple

SECOND_TAP_MS = 300
SECOND_CLICK_MS = 500
SAME_PLACE_PX = 40


class Press(NamedTuple):
    """`clicks` is the browser's count of a mouse's quick clicks, and is 0 for a key.

    `repeats` names a control that is meant to be pressed in a run, such as a stepper or Undo.
    """

    time: float
    point: tuple[float, float]
    by_finger: bool
    clicks: int
    repeats: str = ""
    primary: bool = False


def is_second_half(press: Press, last: Press | None, took_step: bool) -> bool:
    """Whether to ignore a press, given the last one that was obeyed and whether that took a step."""
    if last is None or not press.clicks or (press.repeats and press.repeats == last.repeats):
        return False
    since = press.time - last.time
    if not press.by_finger:
        # Someone may click briskly through a scene, so the primary button is soon ready again.
        return press.clicks > 1 and since < (
            SECOND_TAP_MS if press.primary and last.primary else SECOND_CLICK_MS
        )
    in_place = dist(press.point, last.point) < SAME_PLACE_PX
    return since < SECOND_TAP_MS and (in_place or (took_step and not (press.repeats or last.repeats)))
