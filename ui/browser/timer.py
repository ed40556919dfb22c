"""A callback that can be set for later any number of times, and leaks nothing."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy


class Timer:
    def __init__(self, callback: Callable[[], object]) -> None:
        self._timeout = self._frame = self._lag = 0
        self._fire = create_proxy(callback)
        self._on_frame = create_proxy(lambda _: self.after(self._lag))

    def after(self, milliseconds: int) -> None:
        self.cancel()
        self._timeout = js.setTimeout(self._fire, milliseconds)

    def after_paint(self, milliseconds: int) -> None:
        self.cancel()
        self._lag = milliseconds
        if js.document.hidden:
            self.after(0)
        else:
            self._frame = js.requestAnimationFrame(self._on_frame)

    def cancel(self) -> None:
        js.clearTimeout(self._timeout)
        js.cancelAnimationFrame(self._frame)
