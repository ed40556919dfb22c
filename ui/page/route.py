"""A route stands for a function that is not imported until it is needed, and has its signature."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from ui.page.page import Dialog, Page, Screen

G = TypeVar("G")
P = ParamSpec("P")
R = TypeVar("R")


class Route(Generic[G, P, R]):
    """It is called as its function is, with what it is given first, of type `G`."""

    def __init__(self, signature: Callable[P, None]) -> None:
        self.name = self.__qualname__ = signature.__name__
        self.__module__, self.__doc__ = signature.__module__, signature.__doc__
        self.signature = signature
        self.bound: Callable[Concatenate[G, P], R] | None = None

    def bind(self, function: Callable[Concatenate[G, P], R]) -> None:
        """Say which function this stands for. `ui.shell.bindings` does."""
        self.bound = function

    def __call__(self, given: G, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if self.bound is None:
            raise LookupError(f"The route {self.name} is not bound.")
        return self.bound(given, *args, **kwargs)


AnyRoute = Route[Any, ..., Any]
SCREENS: dict[str, AnyRoute] = {}


def screen(signature: Callable[P, None]) -> Route[Page, P, Screen]:
    """Declare a screen. Its name is stored, to come back to after a reload."""
    route: Route[Page, P, Screen] = Route(signature)
    SCREENS[route.name] = route
    return route


def dialog(signature: Callable[P, None]) -> Route[Page, P, Dialog]:
    """Declare a dialog."""
    return Route(signature)
