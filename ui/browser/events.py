"""One delegated listener for each kind of event."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from ui.browser.painter import Painter
from ui.page.actions import CLOSE, REDO, UNDO
from ui.shell.session import Session

SECOND_TAP_MS = 300
ACTION_ATTRIBUTES = ("data-play", "data-stay", "data-do", "data-args")
ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
TYPED_IN = "input[type=text], input[type=search], textarea"


class _Listener:
    def __init__(self, session: Session, painter: Painter) -> None:
        self.session, self.painter = session, painter
        self.by_finger = False
        self.step_taken_at = float("-inf")

    def pointerdown(self, event: Any) -> None:
        self.by_finger = event.pointerType != "mouse"
        self.painter.expect_tap()

    def click(self, event: Any) -> None:
        control = event.target.closest("#app [data-play], #app [data-do]")
        if not control:
            return
        action = {
            name: control.getAttribute(name) for name in ACTION_ATTRIBUTES if control.hasAttribute(name)
        }
        repeats = "data-stay" in action or control.id in ("undo", "redo")
        finger = self.by_finger and event.detail > 0
        if finger and not repeats and event.timeStamp - self.step_taken_at < SECOND_TAP_MS:
            return
        step = self.session.journal.step
        self.tap(action)
        if finger and not repeats and self.session.journal.step != step:
            self.step_taken_at = event.timeStamp

    def tap(self, action: dict[str, str]) -> None:
        self.session.tap(action)
        self.painter.paint()

    def input(self, event: Any) -> None:
        field = event.target
        if not field.matches("#app [name]:not([type=file])"):
            return
        self.session.type(
            field.name, field.value if field.type != "checkbox" else "on" if field.checked else ""
        )
        if field.hasAttribute("data-live") or not field.matches(TYPED_IN):
            self.painter.paint()

    def keydown(self, event: Any) -> None:
        # Autofill sends a keydown that has no key.
        key, target = str(getattr(event, "key", "")).lower(), event.target
        if key == "escape" and self.session.dialog:
            self.tap(CLOSE)
        elif key in ("z", "y") and (event.ctrlKey or event.metaKey) and not target.matches(TYPED_IN):
            event.preventDefault()
            self.tap(REDO if key == "y" or event.shiftKey else UNDO)
        elif key in ARROWS and target.matches(".zone [data-area]"):
            event.preventDefault()
            _focus_next_area(target, *ARROWS[key])
        elif key == "enter" and not event.isComposing and (button := _button_for_enter(event)):
            event.preventDefault()
            button.click()

    def visibilitychange(self, _: Any) -> None:
        if js.document.hidden:
            self.painter.cover_secrets()
            self.painter.publish()


def _focus_next_area(area: Any, across: int, down: int) -> None:
    """A map is a single stop for the Tab key, so arrow keys move about it."""
    column, row = area.getAttribute("data-area")
    name = f"{chr(ord(column) + across)}{int(row) + down}"
    if found := area.closest(".zone").querySelector(f'[data-area="{name}"]'):
        found.focus()


def _button_for_enter(event: Any) -> Any:
    """Enter presses the primary button, unless it means something else where the focus is."""
    target, primary = event.target, js.document.querySelector("[data-primary]")
    if event.ctrlKey or event.metaKey:
        return primary
    if target.matches("button, a, select, textarea, summary, [role=button], [type=file], [type=search]"):
        return None
    row = target.closest(".fields")
    return (row and row.querySelector("[data-enter]")) or primary


def listen(session: Session, painter: Painter) -> None:
    """Hand the page's taps, typing and keys to a session."""
    listener = _Listener(session, painter)
    for kind in ("pointerdown", "click", "input", "keydown", "visibilitychange"):
        js.document.addEventListener(kind, create_proxy(getattr(listener, kind)))
