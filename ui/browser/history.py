"""The browser's Back and Forward buttons.

The history has an entry for each open screen and dialog, all at the same address. An entry's state is its
depth, so only the table's entry, at 0, has another page behind it.
"""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.browser.timer import Timer
from ui.shell.session import Session

ARRIVAL_MS = 2_000


class History:
    """`follow` is called after each paint."""

    def __init__(self, session: Session, redraw: Callable[[], None]) -> None:
        self._session, self._redraw = session, redraw
        self._depth = state if type(state := js.history.state) is int else 0
        self._travelling = False
        self._ahead: list[Callable[[], None]] = []
        self._left_at: object = None
        self._overdue = Timer(self._stay)
        js.history.replaceState(self._depth, "")
        js.addEventListener("popstate", create_proxy(self._arrive))

    def follow(self) -> None:
        """Bring the history to the app's depth."""
        wanted = self._session.depth
        if self._travelling:
            return
        if wanted < self._depth:
            self._travelling = True
            self._overdue.after(ARRIVAL_MS)
            js.history.go(wanted - self._depth)
        while self._depth < wanted:
            self._depth += 1
            js.history.pushState(self._depth, "")

    def _stay(self) -> None:
        """Browsers keep only so many entries, and ignore a journey past the oldest."""
        self._travelling, self._depth = False, self._session.depth
        js.history.replaceState(self._depth, "")

    def _arrive(self, event: Any) -> None:
        ours, self._travelling = self._travelling, False
        self._overdue.cancel()
        if type(event.state) is not int:
            # A link with a fragment has made an entry of its own. The redraw for it will follow.
            self._depth += 1
            js.history.replaceState(self._depth, "")
            return
        moved, self._depth = event.state - self._depth, event.state
        if ours:
            self.follow()
            return
        self._session.guard(lambda: self._move(moved))
        self._redraw()

    def _move(self, steps: int) -> None:
        """Forward opens only what Back has just closed, and never a secret."""
        session = self._session
        if self._left_at != (session.front, session.journal.step):
            self._ahead.clear()
        for _ in range(min(-steps, session.depth)):
            self._ahead.append(session.step_back())
            if session.secret_open:
                self._ahead.clear()
        for _ in range(min(steps, len(self._ahead))):
            self._ahead.pop()()
        self._left_at = session.front, session.journal.step
