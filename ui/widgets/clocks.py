"""A clock, as a circle of segments."""

from functools import lru_cache
from math import cos, pi, sin

from htpy import circle, path, svg
from markupsafe import Markup

from ui.widgets import rendered

RADIUS = 19


@lru_cache(maxsize=64)
def clock_face(filled: int, size: int) -> Markup:
    """Filled clockwise from the top. The text beside it gives the count."""

    def point(segment: int) -> str:
        angle = 2 * pi * segment / size
        return f"{RADIUS * sin(angle):.1f} {-RADIUS * cos(angle):.1f}"

    segments = [
        path(class_={"filled": at < filled}, d=f"M0 0L{point(at)}A{RADIUS} {RADIUS} 0 0 1 {point(at + 1)}z")
        for at in range(size)
    ]
    whole = circle(class_={"filled": bool(filled)}, r=RADIUS)
    return rendered(
        svg(".clock-face", viewBox="-20 -20 40 40", aria_hidden="true")[segments if size > 1 else whole]
    )
