"""Hands an .xlsx workbook to the library that reads it, which is loaded when the first is chosen."""

import json
from collections.abc import Callable

import js
from pyodide.ffi import to_js

from engine.refusal import Refusal
from engine.sheets.spreadsheet.workbook import UNREADABLE, unpacked, workbook_text


def read_workbook(raw: bytes, then: Callable[[str | Refusal], None]) -> None:
    """Call `then` with the workbook's cells as text, or with the reason why they cannot be read."""

    def take(cells: str) -> None:
        try:
            text = workbook_text(json.loads(cells))
        except Refusal as refusal:
            return then(refusal)
        return then(text)

    try:
        js.margins.workbook(to_js(unpacked(raw))).then(take, lambda _: then(Refusal(UNREADABLE)))
    except Refusal as refusal:
        then(refusal)
