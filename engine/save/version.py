"""The version of the saved format."""

from typing import Any

from engine.refusal import Refusal
from engine.save.fault import Fault, expected

# docs/save-format.md says what a new version needs.
VERSION = 2


class Newer(Refusal):
    """What was saved by a later release than this one."""

    def __init__(self, version: int) -> None:
        super().__init__(
            f"It was saved by a newer version of Margins (format {version}; this one reads up to {VERSION}). "
            "Update Margins to open it."
        )


def version_of(document: dict[str, Any]) -> int:
    """The version that a file or a stored head names. Raises `Newer`, or a `Fault` if it names none."""
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Fault(expected("a whole number from 1", version).cause, "version")
    if version > VERSION:
        raise Newer(version)
    return version
