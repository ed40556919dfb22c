"""The samples and the manual, read the same way from a checkout and from the page's zip.

for name in names("docs/manual"):
    text = read(f"docs/manual/{name}")
"""

import sys
from pathlib import Path
from zipimport import zipimporter

_ROOT = Path(__file__).parents[2]
_LOADER = sys.modules[__name__].__loader__
_INDEX = "bundled.txt"  # The build lists the zip's data files here.


def read(path: str) -> str:
    """The text of a file, by its path from the repository's root. Raises `FileNotFoundError`."""
    if not isinstance(_LOADER, zipimporter):
        return (_ROOT / path).read_text(encoding="utf-8")
    try:
        return _LOADER.get_data(path).decode().replace("\r\n", "\n")
    except OSError:
        raise FileNotFoundError(path) from None


def names(folder: str) -> list[str]:
    """The names of the files directly in a folder, sorted, with their extensions."""
    if isinstance(_LOADER, zipimporter):
        paths = [Path(line) for line in read(_INDEX).splitlines()]
        return sorted(path.name for path in paths if path.parent == Path(folder))
    return sorted(path.name for path in (_ROOT / folder).glob("[!.]*") if path.is_file())
