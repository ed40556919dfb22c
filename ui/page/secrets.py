"""The ways to show more than everyone may see: a covered part of a page, or a whole screen or dialog."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from htpy import Node, button, div, span

from engine.ids import CharacterId, OwnerId, SeatId
from engine.table.viewer import REFEREE, TABLET, Viewer, player
from ui.page.actions import does
from ui.page.page import Dialog, Page
from ui.page.tap import Tap
from ui.widgets import rendered
from ui.widgets.actions import Target
from ui.widgets.icons import icon

F = TypeVar("F", bound=Target)
H = TypeVar("H", bound=Callable[[Page, SeatId], Dialog])

_for_referee: set[Target] = set()
_for_holder: set[Target] = set()


def covered(page: Page, label: str, draw: Callable[[Page], Node], key: str = "") -> Node:
    """What `draw` makes of the referee's page, if anything. Players and displays get nothing.

    A shared screen gets a button called "Referee: `label`", and the secret only while that is held open.
    `key` tells apart covers that have one label.
    """
    if page.viewer.sees_secrets:
        return _marked(draw(page))
    if page.covered is None:
        return None
    key = key or label
    lifted = key in page.covered.lifted
    toggle = button(".uncover", does(lift, key=key), type="button", aria_expanded=str(lifted).lower())
    inside = _marked(draw(page.covered.page()) or "Nothing.") if lifted else None
    return div(".covered")[toggle[icon("eye"), span[f"Referee: {label}"]], inside]


def covered_fields(page: Page, label: str, draw: Callable[[Page], Node], key: str = "") -> Node:
    """The same for fields. While they are covered, a handler reads them as they were, so nothing is lost."""
    if page.covered and (key or label) not in page.covered.lifted:
        form, placed = page.form, page.form.error_placed
        rendered(draw(page.covered.page()))
        if form.error_placed and not placed:
            refused = span(".error", role="alert")["Something under this cover needs correcting."]
            return [covered(page, label, draw, key), refused]
    return covered(page, label, draw, key)


def has_secret(page: Page, test: Callable[[Page], object]) -> bool:
    """Whether this device could show the referee something, for leaving out a cover over nothing."""
    if page.viewer.sees_secrets:
        return bool(test(page))
    return page.covered is not None and bool(test(page.covered.page()))


def _marked(secret: Node) -> Node:
    return div(".secret", data_secret=True)[secret] if secret else None


def lift(tap: Tap, key: str) -> None:
    """Hold a secret open, or cover it again."""
    tap.referee_view()
    tap.covers.lifted ^= {key}


def look_button(page: Page, label: str) -> Node:
    """On a shared screen, a button called "Referee: `label`" that uncovers every secret for a moment."""
    if page.covered is None and not page.in_public:
        return None
    return button(".uncover", does(look), type="button")[icon("eye"), span[f"Referee: {label}"]]


def look(tap: Tap, on: bool = True) -> None:
    """Show the referee's view on a shared screen, or cover it again."""
    tap.referee_view()
    tap.covers.looking = on


def for_referee(draw: F) -> F:
    """Draw this from the referee's view, which has every secret but the hands."""
    _for_referee.add(draw)
    return draw


def for_holder(draw: H) -> H:
    """Draw this from the view of whoever holds the hand of its one argument, a seat."""
    _for_holder.add(draw)
    return draw


def drawn_for(draw: Target, args: Mapping[str, object]) -> Viewer:
    """Whose view a screen or dialog is drawn from. The tablet's is the public one."""
    if draw in _for_holder:
        return player(*(CharacterId(OwnerId(seat)) for seat in args.values() if isinstance(seat, int)))
    return REFEREE if draw in _for_referee else TABLET
