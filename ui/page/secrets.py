"""Screens that show more than everyone may see. They are refused to a viewer who may not see it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from engine.ids import CharacterId, OwnerId, SeatId
from engine.table.viewer import REFEREE, TABLET, Viewer, player
from ui.page.page import Dialog, Page
from ui.widgets.actions import Target

F = TypeVar("F", bound=Target)
H = TypeVar("H", bound=Callable[[Page, SeatId], Dialog])

_for_referee: set[Target] = set()
_for_holder: set[Target] = set()


def for_referee(draw: F) -> F:
    """Draw this from the referee's view, which has the library and the hidden risk."""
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
