"""Python runs this as it starts. It unpacks the rest of the standard library, and later the app."""

# pathlib is among what is still packed.
# ruff: noqa: PTH107, PTH123

import gc
import os
import sys
from zipimport import zipimporter

from _zstd import ZstdDecompressor


def put_on_path(packed: bytes, path: str) -> None:
    """Unpack a zip to this path, ahead of all other places to import from."""
    with open(path, "wb") as file:
        file.write(ZstdDecompressor().decompress(packed))
    sys.path.insert(0, path)


def install(packed: str) -> None:
    """Replace a downloaded NAME.zst by NAME.zip, and import from that."""
    with open(packed, "rb") as file:
        put_on_path(file.read(), packed.replace(".zst", ".zip"))
    os.remove(packed)


gc.disable()  # Starting makes little garbage. The app switches this on again.
put_on_path(zipimporter(__file__.rpartition("/")[0]).get_data("library.zst"), "/lib/library.zip")
