"""The page without the browser: taps go in, HTML comes out.

app = App(autosave)
app.tap(plays(Reveal()))
html = app.html()
"""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from engine.play import Played, view_of
from engine.refusal import Refusal
from engine.save.codec import decode
from engine.table import Table
from engine.table.command import Command
from engine.table.view import View
from engine.table.viewer import TABLET, Viewer
from ui import frame, words
from ui.actions import Target, path_of, resolve
from ui.form import Form
from ui.page import Dialog, Page
from ui.rehearsal import Rehearsal
from ui.storage.autosave import Autosave

TABLE = "ui.screens.table:screen"
TROUBLE = "ui.screens.trouble:screen"
FAULT = "Something went wrong, so that tap did nothing. The table is as it was."


class Layer:
    """A screen or dialog that is open."""

    def __init__(self, target: Target, args: Mapping[str, Any] | None = None) -> None:
        self.path, self.args, self.form = path_of(target), dict(args or {}), Form()


class App:
    """`report` is told of any exception that is not a refusal; by default it is raised again."""

    def __init__(self, autosave: Autosave, report: Callable[[Exception], None] | None = None) -> None:
        self.autosave = autosave
        self.screens = [Layer(TABLE), *self._last_place()]
        self.dialog: Layer | None = None
        self.secret_open = False
        self.by_hand = False
        self.theme = autosave.recall("theme") or "system"
        self.toast = ""
        self.announcement = ""
        self._report = report
        self._view: tuple[Table, View] | None = None
        self._rehearsal = Rehearsal()

    @property
    def table(self) -> Table:
        return self.autosave.table

    @property
    def form(self) -> Form:
        return (self.dialog or self.screens[-1]).form

    @property
    def at_table(self) -> bool:
        return len(self.screens) == 1

    def view(self, viewer: Viewer = TABLET) -> View:
        if viewer != TABLET:
            return view_of(self.table, viewer)
        if self._view is None or self._view[0] is not self.table:
            self._view = self.table, self._rehearsal.view_of(self.table)
        return self._view[1]

    def tap(self, action: Mapping[str, str]) -> None:
        self.toast, self.form.error = "", None
        if "data-play" in action:
            self.guard(
                lambda: self.play(decode(json.loads(action["data-play"]), Command), "data-stay" in action)
            )
        else:
            self.guard(lambda: resolve(action["data-do"])(self, **json.loads(action.get("data-args", "{}"))))

    def type(self, name: str, value: str) -> None:
        self.form.typed[name] = value

    def guard(self, handle: Callable[[], object]) -> None:
        """Run a handler, turning a refusal or a fault into a message."""
        try:
            handle()
        except Refusal as refusal:
            self.form.error, self.announcement = refusal, refusal.message
        except Exception as error:
            self._fault(error)
            self.say(FAULT)

    def play(self, command: Command, stay: bool = False) -> Played:
        """Play and save one step. A new scene or question brings the table forward."""
        before = self.table
        played = self._rehearsal.play(before, command, self.by_hand)
        self.autosave.record(played)
        after = played.table
        self.announcement = " ".join(filter(None, map(words.sentence, played.entries)))
        if not command.any_time or after.agenda[:1] != before.agenda[:1] or after.scene is None:
            self.screens[0].form = Form()
        if not stay:
            self.close()
        asked = bool(after.agenda) and after.agenda[:1] != before.agenda[:1]
        opened = type(after.scene) is not type(before.scene) or after.paused != before.paused
        if asked or opened or played.entries[0].kind == "scene-started":
            self.to_table()
        self.by_hand = self.by_hand and not any(entry.check or entry.dice for entry in played.entries)
        return played

    def rehearse(self) -> Iterator[None]:
        """Work for an idle moment, after which a tap on the primary button is quicker."""
        if self.at_table and not self.dialog and (choices := self.view().choices):
            yield from self._rehearsal.steps(
                self.table, choices[0], self.by_hand, lambda view: resolve(TABLE)(Page(view, Form(), self))
            )

    def undo(self) -> None:
        if record := self.autosave.to_undo:
            self.autosave.undo()
            warning = " Those cards have been seen." if words.shows_cards(record.entries) else ""
            self._travelled(f"Undone: {words.step_name(record.entries)}.{warning}")

    def redo(self) -> None:
        if record := self.autosave.to_redo:
            self.autosave.redo()
            self._travelled(f"Redone: {words.step_name(record.entries)}.")

    def _travelled(self, message: str) -> None:
        self.screens[0].form = Form()
        self.close()
        self.say(message)

    def say(self, message: str) -> None:
        self.toast = self.announcement = message

    def open(self, dialog: Target, /, **args: Any) -> None:
        self.dialog = Layer(dialog, args)

    def close(self) -> None:
        self.dialog = None

    def go(self, screen: Target, /, **args: Any) -> None:
        layer = Layer(screen, args)
        others = [other for other in self.screens if (other.path, other.args) != (layer.path, layer.args)]
        self._show([*others, layer])

    def back(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def to_table(self) -> None:
        self._show(self.screens[:1])

    def _show(self, screens: list[Layer]) -> None:
        self.close()
        if screens != self.screens:
            self.screens = screens
            self.autosave.remember("place", json.dumps([[layer.path, layer.args] for layer in screens[1:]]))

    def _last_place(self) -> list[Layer]:
        try:
            layers = [Layer(path, args) for path, args in json.loads(self.autosave.recall("place") or "[]")]
            return [layer for layer in layers if callable(resolve(layer.path))]
        except (ValueError, TypeError, LookupError, ImportError, AttributeError):
            return []

    def html(self) -> str:
        """The whole page. A dialog or screen that can no longer be drawn gives way to what is under it."""
        while True:
            try:
                return self._html(self.screens[-1], self.dialog)
            except Exception as error:
                if not isinstance(error, Refusal):
                    self._fault(error)
                    self.say("That could not be shown. The table is as it was.")
                if self.dialog:
                    self.close()
                elif not self.at_table:
                    self.back()
                else:
                    return self._html(Layer(TROUBLE), None)

    def public_html(self) -> str:
        """The table as everyone may see it, with nothing open."""
        return frame.draw(self, self._drawn(Layer(TABLE)), None, Form(), at_table=True, toast="")

    def _html(self, screen_layer: Layer, dialog_layer: Layer | None) -> str:
        screen = self._drawn(screen_layer)
        dialog: Dialog | None = self._drawn(dialog_layer) if dialog_layer else None
        self.secret_open = bool(dialog and dialog.secret)
        return frame.draw(
            self, screen, dialog, (dialog_layer or screen_layer).form, self.at_table, self.toast
        )

    def _drawn(self, layer: Layer) -> Any:
        draw = resolve(layer.path)
        viewer = draw.viewer(**layer.args) if hasattr(draw, "viewer") else TABLET
        layer.form.error_placed = False
        return draw(Page(self.view(viewer), layer.form, self), **layer.args)

    def _fault(self, error: Exception) -> None:
        if self._report is None:
            raise error
        self._report(error)
