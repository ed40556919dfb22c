"""Rows and cells from a spreadsheet's text, whatever separates them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from engine.limits import LONGEST_TEXT, MOST_CHARACTERS
from engine.save.fault import Fault

SEPARATORS = "\t;,|"
MOST_COLUMNS = MOST_CHARACTERS + 1
MOST_ROWS = 2 * MOST_CHARACTERS
LARGEST_SHEET = 2_000_000
SAMPLE = 20_000


@dataclass(frozen=True)
class Row:
    """`place` is for messages, as in “row 4”."""

    place: str
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def plain(text: str) -> str:
    """For comparing: no case, no odd spaces, and ordinary letters and digits."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("_", " ").casefold().split())


def validate_length(text: str) -> None:
    if len(text) > LARGEST_SHEET:
        raise Fault(f"It has more than {LARGEST_SHEET:,} characters, which is far more than any party.")
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise Fault("There is a NUL character, so this is not plain text.", f"line {line}")


def rows_of(text: str, merit: Callable[[Row], int]) -> list[Row]:
    """The rows that are not empty, split by the separator that gives the heading row of most merit."""
    validate_length(text)
    if declared := re.match(r'"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1])
    sample = text[:SAMPLE]
    spaced = re.sub(r" {2,}", "\t", sample)

    def worth(text: str, separator: str) -> tuple[int, int]:
        rows = _split(text, separator, strict=False)
        return max(map(merit, rows), default=0), text.count(separator)

    separator = max(SEPARATORS, key=lambda separator: worth(sample, separator))
    if worth(spaced, "\t")[0] > worth(sample, separator)[0]:
        return _aligned(text)
    return _split(text, separator)


def _aligned(text: str) -> list[Row]:
    """Columns lined up with spaces. An empty cell cannot be seen there, so every row must be full."""
    rows = _split(re.sub(r" {2,}", "\t", re.sub(r"(?m)^ +", "", text)), "\t")
    widest = max(len(row.cells) for row in rows)
    for row in rows:
        if 1 < len(row.cells) < widest:
            cause = "The columns are lined up with spaces, so it is unclear which cell is empty. Use commas."
            raise Fault(cause, row.place)
    return rows


def _split(text: str, separator: str, strict: bool = True) -> list[Row]:
    reader = csv.reader(io.StringIO(text + "\n"), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    try:
        for number, cells in enumerate(reader, 1):
            if strict:
                _check(cells, separator, f"row {number}")
            cleaned = [_cleaned(cell) for cell in cells]
            while cleaned and not cleaned[-1]:
                cleaned.pop()
            if any(cell.strip("-:=") for cell in cleaned):
                rows.append(Row(f"row {number}", tuple(cleaned)))
            if strict and (len(rows) > MOST_ROWS or len(cleaned) > MOST_COLUMNS):
                raise Fault(
                    f"It is too large: a campaign holds at most {MOST_CHARACTERS} heroes and opponents."
                )
    except csv.Error:
        cause = f"A cell has more than {LONGEST_TEXT:,} characters, or a quotation mark is never closed."
        raise Fault(cause, f"line {reader.line_num}") from None
    return rows


def _check(cells: list[str], separator: str, place: str) -> None:
    for cell in cells:
        if len(cell) > LONGEST_TEXT:
            raise Fault(f"A cell has {len(cell):,} characters; the most is {LONGEST_TEXT:,}.", place)
    if cells and cells[-1].endswith("\n") and separator in cells[-1]:
        raise Fault("A quotation mark is opened and never closed.", place)


def _cleaned(cell: str) -> str:
    cell = " ".join(cell.strip("\ufeff\u200b").split())
    forced = re.fullmatch(r'="(.*)"|\'([-+=@0-9].*)', cell)
    return forced[forced.lastindex or 0] if forced else cell


def turned(rows: list[Row]) -> list[Row]:
    """Columns as rows, for a sheet with a hero in each column."""
    columns = range(max(len(row.cells) for row in rows))
    found = (Row(f"column {index + 1}", tuple(row.cell(index) for row in rows)) for index in columns)
    return [row for row in found if any(row.cells)]
