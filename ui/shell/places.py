"""Where one viewer is: a stack of screens with the table at the bottom, and perhaps a dialog."""

import json
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from engine.refusal import Refusal
from engine.save.codec import encode
from engine.table.viewer import TABLET, Role, Viewer
from ui.forms.form import Form
from ui.page import Dialog, Page, Place, Screen, routes
from ui.page.actions import args_for
from ui.page.route import SCREENS, Route
from ui.page.secrets import drawn_for
from ui.page.sources import Notes
from ui.shell.bindings import function_of
from ui.widgets.actions import decoded

P = ParamSpec("P")
NOTE = "place"


class Places:
    """Only the tablet's screens are remembered, to come back to after a reload."""

    def __init__(self, viewer: Viewer, notes: Notes) -> None:
        self.viewer, self.notes = viewer, notes
        self.screens = [Place(routes.table, {}), *(self._recalled() if viewer == TABLET else ())]
        self.dialog: Place | None = None

    @property
    def screen(self) -> Place:
        """The screen in front."""
        return self.screens[-1]

    @property
    def form(self) -> Form:
        """The form of the dialog, or else of the screen."""
        return (self.dialog or self.screen).form

    @property
    def at_table(self) -> bool:
        """Whether the screen in front is the table."""
        return len(self.screens) == 1

    def require_sight_of(self, wanted: Viewer) -> None:
        """Refuse a view that is not for this viewer. Whoever is at the tablet may ask for any."""
        mine = self.viewer
        if TABLET in (wanted, mine):
            return
        if wanted.role is Role.REFEREE and mine.role is not Role.REFEREE:
            raise Refusal("That is for the referee’s eyes.")
        if not set(wanted.heroes) <= set(mine.heroes):
            raise Refusal("That hand is someone else’s.")

    def open(
        self, dialog: Callable[Concatenate[Page, P], Dialog], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Open a dialog over the screen, in place of any other."""
        self.dialog = self._allowed(Place(dialog, args_for(dialog, args, kwargs)))

    def close(self) -> None:
        """Close the dialog."""
        self.dialog = None

    def go(self, screen: Route[Page, P, Screen], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Go to a screen, with an empty form."""
        self.return_to(Place(screen, args_for(screen, args, kwargs)))

    def return_to(self, screen: Place) -> None:
        """Go to a screen that was left, with all that was typed into it."""
        others = [
            other for other in self.screens if (other.target, other.args) != (screen.target, screen.args)
        ]
        self._show([*others, self._allowed(screen)])

    def back(self) -> None:
        """Go back one screen."""
        self._show(self.screens[:-1] or self.screens)

    def to_table(self) -> None:
        """Go back to the table."""
        self._show(self.screens[:1])

    def _allowed(self, place: Place) -> Place:
        self.require_sight_of(drawn_for(function_of(place.target), place.args))
        return place

    def _show(self, screens: list[Place]) -> None:
        self.close()
        changed, self.screens = screens != self.screens, screens
        if changed and self.viewer == TABLET:
            written = [[place.target.__qualname__, encode(place.args)] for place in screens[1:]]
            self.notes.remember(NOTE, json.dumps(written))

    def _recalled(self) -> list[Place]:
        """A note that another release wrote, or that is damaged, leads to the table."""
        try:
            written = json.loads(self.notes.recall(NOTE) or "[]")
            return [Place(SCREENS[name], decoded(SCREENS[name].signature, args)) for name, args in written]
        except (ValueError, TypeError, LookupError, AttributeError, Refusal):
            return []
