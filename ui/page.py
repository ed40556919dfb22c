"""What a screen or dialog is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from htpy import Node

from engine.table.view import View
from engine.table.viewer import REFEREE, Viewer
from ui.actions import Action
from ui.form import Form

if TYPE_CHECKING:
    from ui.app import App

F = TypeVar("F", bound=Callable[..., Any])


class Page(NamedTuple):
    """Draw from `view` alone. `app` is for screens about the journal and storage, and for the frame."""

    view: View
    form: Form
    app: "App"


class Primary(NamedTuple):
    label: str
    action: Action


@dataclass(frozen=True)
class Screen:
    """`body` scrolls. `dock` stays in view, beside the primary button. `status` sits in the top bar."""

    title: str
    body: Node
    primary: Primary
    dock: Node = None
    subtitle: str = ""
    status: Node = None


@dataclass(frozen=True)
class Dialog:
    """With no `primary`, the button closes it. A `secret` one closes by itself, soon and when hidden."""

    title: str
    body: Node
    primary: Primary | None = None
    wide: bool = False
    secret: bool = False


def seen_by(viewer: Callable[..., Viewer]) -> Callable[[F], F]:
    """Draw for the viewer that this makes from the screen's arguments, and not for everyone."""

    def mark(draw: F) -> F:
        draw.viewer = viewer  # type: ignore[attr-defined]
        return draw

    return mark


def for_referee(draw: F) -> F:
    return seen_by(lambda **_: REFEREE)(draw)
