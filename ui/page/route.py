"""A route stands for a function that is not imported until it is needed, and has its signature."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from ui.page.page import Dialog, Page, Screen

G = TypeVar("G")
P = ParamSpec("P")
R = TypeVar("R")


class Lasts(IntEnum):
    """How long a draft is kept: until play moves on, until the scene ends, or until it is used."""

    MOMENT = 0
    SCENE = 1
    CAMPAIGN = 2


class Route(Generic[G, P, R]):
    """It is called as its function is, with what it is given first, of type `G`."""

    def __init__(self, signature: Callable[P, None]) -> None:
        self.name = self.__qualname__ = signature.__name__
        self.__module__, self.__doc__ = signature.__module__, signature.__doc__
        self.signature = signature
        self.bound: Callable[Concatenate[G, P], R] | None = None
        self.lasts = Lasts.MOMENT
        ROUTES[self.name] = self

    def bind(self, function: Callable[Concatenate[G, P], R]) -> None:
        """Say which function this stands for. `ui.shell.bindings` does."""
        self.bound = function

    def __call__(self, given: G, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if self.bound is None:
            raise LookupError(f"The route {self.name} is not bound.")
        return self.bound(given, *args, **kwargs)


AnyRoute = Route[Any, ..., Any]
ROUTES: dict[str, AnyRoute] = {}
SCREENS: dict[str, AnyRoute] = {}


def screen(signature: Callable[P, None]) -> Route[Page, P, Screen]:
    """Declare a screen. Its name is stored, to come back to after a reload."""
    route: Route[Page, P, Screen] = Route(signature)
    SCREENS[route.name] = route
    route.lasts = Lasts.CAMPAIGN
    return route


def dialog(signature: Callable[P, None]) -> Route[Page, P, Dialog]:
    """Declare a dialog about one moment, such as a turn or a roll. Its draft goes when play moves on."""
    return Route(signature)


def scene_dialog(signature: Callable[P, None]) -> Route[Page, P, Dialog]:
    """Declare a dialog whose draft lasts as long as the scene."""
    route = dialog(signature)
    route.lasts = Lasts.SCENE
    return route


def lasting_dialog(signature: Callable[P, None]) -> Route[Page, P, Dialog]:
    """Declare a dialog whose draft lasts until it is used or discarded."""
    route = dialog(signature)
    route.lasts = Lasts.CAMPAIGN
    return route
