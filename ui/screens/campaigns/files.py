"""Choosing a file, and naming one."""

import re

from htpy import Node, input, label, span

from ui.page.actions import FileReader, reads_file
from ui.widgets.icons import icon


def file_button(title: str, reader: FileReader, **attrs: bool) -> Node:
    """Takes a file of any extension, and gives it to `reader(tap, content, name)`."""
    return label(".button.file")[icon("scroll"), span[title], input(reads_file(reader), type="file", **attrs)]


def file_name(title: str, ending: str) -> str:
    """A name that any system can save a file under."""
    safe = re.sub(r'[\x00-\x1f\\/:*?"<>|.\u202a-\u202e\u2066-\u2069\ud800-\udfff]+', " ", title)
    return f"{' '.join(safe.split())[:60].strip() or 'Margins'}{ending}"
