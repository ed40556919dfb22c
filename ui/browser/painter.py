"""Puts the app's HTML in the page, and looks after focus, announcements and what waits for the paint."""

import json
from collections.abc import Iterator
from typing import Any

import js
from pyodide.ffi import to_js

from engine.table import Table
from ui.app import App, Layer
from ui.browser.codes import draw_code
from ui.browser.timer import Timer
from ui.odds import slots

SECRET_MS = 20_000
TOAST_MS = 7_000
# The frame is drawn on other threads, which need the cores first.
SETTLE_MS = 20
PRESS_MS = 150


def _bring_into_view(element: Any) -> None:
    element.scrollIntoView(js.JSON.parse('{"block": "nearest", "inline": "nearest"}'))


class Painter:
    def __init__(self, app: App) -> None:
        self.app = app
        self._root = js.document.getElementById("app")
        self._live = js.document.getElementById("live")
        self._screen: Layer = app.screens[-1]
        self._dialog: Layer | None = None
        self._opener: Any = None
        self._published: Table | None = None
        self._public = ""
        self._rehearsing: Iterator[None] = iter(())
        self._secret_timer = Timer(self.cover_secrets)
        self._toast_timer = Timer(self._drop_toast)
        self._idle = Timer(self._catch_up)

    def paint(self) -> None:
        app, had_focus = self.app, js.document.activeElement
        html = app.html()
        self._public = html if app.at_table and not (app.dialog or app.toast or app.form.error) else ""
        js.margins.draw(self._root, to_js(html.encode(errors="replace")))
        self._mark_page()
        self._place_focus(had_focus)
        if app.secret_open:
            draw_code()
        if app.announcement:
            self._live.textContent, app.announcement = app.announcement, ""
            self._show_refusal()
        if app.toast:
            self._toast_timer.after(TOAST_MS)
        self._rehearsing = app.rehearse()
        self._idle.after_paint(SETTLE_MS)

    def expect_tap(self) -> None:
        """A finger is down, so idle work stands back for the tap that follows."""
        self._idle.after(PRESS_MS)

    def cover_secrets(self) -> None:
        if self.app.secret_open:
            self.app.close()
            self.paint()

    def publish(self) -> None:
        """Store the public page, for a return visit and the display window."""
        app = self.app
        if self._published is not app.table:
            self._published = app.table
            app.guard(lambda: app.autosave.remember("screen", self._public or app.public_html()))

    def _drop_toast(self) -> None:
        self.app.toast = ""
        if toast := js.document.querySelector("#toast:not(.error)"):
            toast.remove()

    def _mark_page(self) -> None:
        root, scene = js.document.documentElement, self.app.table.scene
        root.setAttribute("data-scene", scene.kind if scene else "none")
        root.toggleAttribute("data-over", bool(scene and scene.over))
        root.setAttribute("data-step", str(self.app.autosave.step))
        if self.app.theme == "system":
            root.removeAttribute("data-theme")
        else:
            root.setAttribute("data-theme", self.app.theme)

    def _place_focus(self, had_focus: Any) -> None:
        app, find = self.app, js.document.querySelector
        if app.screens[-1] is not self._screen:
            self._screen = app.screens[-1]
            find("#board").scrollTop = 0
        if app.dialog is not self._dialog:
            opened, self._dialog = self._dialog is None, app.dialog
            if app.dialog:
                self._opener = had_focus if opened else self._opener
                self._secret_timer.after(SECRET_MS)
                find("#dialog-body").scrollTop = 0
                (find("#dialog [autofocus]") or find("#dialog")).focus()
            elif self._opener and self._opener.isConnected:
                self._opener.focus()
        if app.form.new_row:
            field, app.form.new_row = find(f"[name^={json.dumps(app.form.new_row)}]"), ""
            if field:
                field.focus()
        active = js.document.activeElement
        if had_focus.tagName != "BODY" and (active.tagName == "BODY" or getattr(active, "disabled", False)):
            find("[data-primary]").focus()
        elif active.matches("input[type=text], textarea") and active.value != app.form.raw(active.name):
            # Morphing spares the field in use, but a handler has cleared or changed this one.
            active.value = app.form.raw(active.name)

    def _show_refusal(self) -> None:
        if self.app.form.error and (error := js.document.querySelector(".error[id^=error-]")):
            _bring_into_view(error)
            if field := js.document.querySelector("[aria-invalid]"):
                field.focus()

    def _catch_up(self) -> None:
        """What waits until the tap is on screen, a piece at a time: the cached page, a rehearsal, odds."""
        if self._published is not self.app.table:
            self.publish()
            if current := js.document.querySelector("#board [aria-current=true]"):
                _bring_into_view(current)
            self._idle.after(0)
        elif not next(self._rehearsing, True):
            self._idle.after(0)
        elif slots.has_work():
            if slots.work():
                self.paint()
            else:
                self._idle.soon()
