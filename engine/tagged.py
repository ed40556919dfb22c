"""Open families of values (commands, scenes, consequences) that are saved under a tag."""

from contextlib import suppress
from importlib import import_module
from typing import ClassVar

_BY_TAG: dict[str, type["Tagged"]] = {}


class Tagged:
    """The tag is the package and the class, as in `complication.Attempt`. It is part of the saved format."""

    tag: ClassVar[str]

    def __init_subclass__(cls) -> None:
        root, package, *_ = (*cls.__module__.split("."), "")
        cls.tag = f"{package}.{cls.__name__}"
        if root == "engine":
            _BY_TAG[cls.tag] = cls


def tagged(tag: str) -> type[Tagged] | None:
    """The class with this tag. A package's `rules` module is imported when one of its tags is first met."""
    package = tag.partition(".")[0]
    if tag not in _BY_TAG and package.isascii() and package.isidentifier():
        # A plain module is imported on the way to finding that it has no `rules`.
        with suppress(ModuleNotFoundError):
            import_module(f"engine.{package}.rules")
    return _BY_TAG.get(tag)
