"""Arrow keys move the focus from area to area of a map, which is a single stop for the Tab key."""

from typing import Any

import js
from pyodide.ffi import create_proxy

STEPS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def _keydown(event: Any) -> None:
    step = STEPS.get(str(getattr(event, "key", "")))
    if step is None or not event.target.matches(".zone [data-area]"):
        return
    event.preventDefault()
    column, row = event.target.getAttribute("data-area")
    name = f"{chr(ord(column) + step[0])}{int(row) + step[1]}"
    if area := event.target.closest(".zone").querySelector(f'[data-area="{name}"]'):
        area.focus()


def listen() -> None:
    js.document.addEventListener("keydown", create_proxy(_keydown))
