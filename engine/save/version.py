"""The version of the saved format, in files and in the browser's storage alike."""

from engine.refusal import Refusal

VERSION = 1


class Newer(Refusal):
    def __init__(self, version: int) -> None:
        super().__init__(
            f"It was saved by a newer version of Margins (format {version}; this one reads up to {VERSION}). "
            "Update Margins to open it."
        )
