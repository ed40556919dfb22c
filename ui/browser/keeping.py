"""The browser's side of keeping campaigns: other tabs, waking, chosen files, links and eviction."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from engine.refusal import Refusal
from ui.actions import resolve
from ui.app import App
from ui.browser.files import BrowserDevice
from ui.screens.keeping.device import plug_in
from ui.storage.autosave import CURRENT
from ui.storage.folder import HEAD

RETRY_MS = 3_000
RECEIVE = "ui.screens.keeping.imports:receive"


class _Watcher:
    def __init__(self, app: App, redraw: Callable[[], None]) -> None:
        self.app, self.redraw = app, redraw
        self.device = BrowserDevice(app.say)
        self.asked_to_persist = False

    def storage(self, event: Any) -> None:
        key, prefix = event.key, js.margins.prefix
        ours = isinstance(key, str) and key.startswith(prefix)
        if ours and (key == prefix + CURRENT or key.endswith("/" + HEAD)):
            self.wake()

    def wake(self, _: Any = None) -> None:
        if js.document.hidden:
            return
        autosave = self.app.autosave
        before = autosave.campaign, autosave.unsaved, autosave.unopened
        if autosave.catch_up():
            self.app.close()
        autosave.retry()
        if before != (autosave.campaign, autosave.unsaved, autosave.unopened):
            self.redraw()

    def retry(self) -> None:
        if self.app.autosave.at_risk:
            self.wake()

    def beforeunload(self, event: Any) -> None:
        self.app.autosave.retry()
        if self.app.autosave.would_lose_play:
            event.preventDefault()

    def hashchange(self, _: Any = None) -> None:
        if (fragment := js.location.hash).startswith("#share="):
            js.history.replaceState(None, "", js.location.pathname + js.location.search)
            self._hand_to(RECEIVE, fragment, "The link")

    def change(self, event: Any) -> None:
        field = event.target
        if not field.matches("input[data-file]") or not field.files.length:
            return
        from engine.save.text import validate_size

        file, reader = field.files.item(0), field.getAttribute("data-file")
        try:
            validate_size(file.size)
        except Refusal as refusal:
            self._hand_to(reader, refusal, file.name)
        else:
            file.arrayBuffer().then(
                lambda buffer: self._hand_to(reader, buffer.to_bytes(), file.name),
                lambda _: self._hand_to(reader, Refusal("The browser could not read it."), file.name),
            )
        field.value = ""

    def _hand_to(self, reader: str, content: object, name: str) -> None:
        self.app.toast, self.app.form.error = "", None
        self.app.guard(lambda: resolve(reader)(self.app, content, name))
        self.redraw()

    def click(self, _: Any = None) -> None:
        """Some browsers put the question to the user, so it waits until there is something to keep."""
        if self.asked_to_persist or not self.app.autosave.step:
            return
        self.asked_to_persist = True
        manager = getattr(js.navigator, "storage", None)
        if hasattr(manager, "persist") and manager:
            manager.persist().then(
                lambda granted: setattr(self.device, "persistent", granted), lambda _: None
            )


def attach(app: App, redraw: Callable[[], None]) -> None:
    watcher = _Watcher(app, redraw)
    plug_in(app, watcher.device)
    for kind in ("storage", "beforeunload", "hashchange", "change", "click"):
        js.addEventListener(kind, create_proxy(getattr(watcher, kind)))
    for kind in ("visibilitychange", "pageshow", "focus"):
        js.addEventListener(kind, create_proxy(watcher.wake))
    js.setInterval(create_proxy(watcher.retry), RETRY_MS)
    watcher.click()
    watcher.hashchange()
