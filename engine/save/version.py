"""The version of the saved format, and the way up from older ones."""

from collections.abc import Callable
from typing import Any

from engine.refusal import Refusal
from engine.save.fault import Fault, expected

VERSION = 1

# By version, a function from a file of that version, as JSON data, to a file of the next.
# docs/save-format.md says what else a new version needs.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


class Newer(Refusal):
    def __init__(self, version: int) -> None:
        super().__init__(
            f"It was saved by a newer version of Margins (format {version}; this one reads up to {VERSION}). "
            "Update Margins to open it."
        )


def migrated(document: dict[str, Any]) -> dict[str, Any]:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Fault(expected("a whole number from 1", version).cause, "version")
    if version > VERSION:
        raise Newer(version)
    for older in range(version, VERSION):
        document = MIGRATIONS[older](document)
    return document
