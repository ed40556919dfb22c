"""Rows and cells from a spreadsheet's text, whatever separates them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.limits import LONGEST_TEXT, MOST_CHARACTERS
from engine.refusal import Refusal
from engine.sheets.text.read import TOO_MANY

SEPARATORS = "\t;,|"
MOST_COLUMNS = MOST_CHARACTERS + 1
MOST_ROWS = 2 * MOST_CHARACTERS
MOST_CELLS = 50_000
LARGEST_SHEET = 2_000_000
SAMPLE = 20_000
SAMPLE_ROWS = 40


class Row(NamedTuple):
    """`place` is for messages, as in “row 4”."""

    place: str
    cells: tuple[str, ...]

    def cell(self, at: int) -> str:
        """One cell, which is empty past the end of the row."""
        return self.cells[at] if at < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]


class Grid(NamedTuple):
    """`spaced` columns are lined up with spaces, which hide an empty cell.

    `fault` says why the rows stop short. It matters only if the text turns out to be a spreadsheet.
    """

    rows: list[Row]
    spaced: bool = False
    fault: str = ""


def plain(text: str) -> str:
    """For comparing: no case, no odd spaces, and ordinary letters and digits."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("_", " ").casefold().split())


def validate_length(text: str) -> None:
    """Refuse what is too long, or is not text at all."""
    if len(text) > LARGEST_SHEET:
        raise Refusal(f"It has more than {LARGEST_SHEET:,} characters, which is far more than any party.")
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise Refusal(f"At line {line}: There is a NUL character, so this is not plain text.")


def grid_of(text: str, merit: Callable[[Row], int]) -> Grid:
    """The rows that are not empty, split by the separator that gives the heading row of most merit."""
    if declared := re.match(r'"?sep=([^"\n])"?[^\n]*', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1])
    sample = text[:SAMPLE]

    def worth(text: str, separator: str) -> tuple[int, int, int]:
        """Of two as good, the one that gives even rows: a decimal comma is only in some."""
        rows = _split(text, separator, SAMPLE_ROWS).rows
        widths = [len(row.cells) for row in rows]
        top = max(rows, key=lambda row: (merit(row), len(row.cells) > 1), default=Row("", ()))
        even = widths.count(len(top.cells)) if len(top.cells) > 1 else 0
        return merit(top), even, text.count(separator)

    worths = {separator: worth(sample, separator) for separator in SEPARATORS if separator in sample}
    separator = max(worths, key=worths.__getitem__, default="\t")
    if "  " in sample and worth(_tabbed(sample), "\t")[0] > worth(sample, separator)[0]:
        return _split(_tabbed(text), "\t")._replace(spaced=True)
    return _split(text, separator)


def _tabbed(text: str) -> str:
    return re.sub(r" {2,}", "\t", re.sub(r"(?m)^ +", "", text))


def _split(text: str, separator: str, most: int = MOST_ROWS) -> Grid:
    reader = csv.reader(io.StringIO(text + "\n"), delimiter=separator, skipinitialspace=separator != " ")
    rows: list[Row] = []
    count = 0
    try:
        for number, cells in enumerate(reader, 1):
            if fault := _fault(cells, separator):
                return Grid(rows, fault=f"At row {number}: {fault}")
            cleaned = [cell and _cleaned(cell) for cell in cells]
            while cleaned and not cleaned[-1]:
                cleaned.pop()
            if any(cell.strip("-:=") for cell in cleaned):
                rows.append(Row(f"row {number}", tuple(cleaned)))
                count += len(cleaned)
            if len(rows) > most or len(cleaned) > MOST_COLUMNS:
                return Grid(rows, fault=TOO_MANY)
            if count > MOST_CELLS:
                return Grid(
                    rows, fault=f"It has more than {MOST_CELLS:,} cells, the most that Margins reads."
                )
    except csv.Error:
        cause = f"A cell has more than {LONGEST_TEXT:,} characters, or a quotation mark is never closed."
        return Grid(rows, fault=f"At line {reader.line_num}: {cause}")
    return Grid(rows)


def _fault(cells: list[str], separator: str) -> str:
    if cells and cells[-1].endswith("\n") and separator in cells[-1] and cells[-1].count("\n") > 1:
        return "A quotation mark is opened and never closed."
    longest = max(map(len, cells), default=0)
    return (
        f"A cell has {longest:,} characters; the most is {LONGEST_TEXT:,}." if longest > LONGEST_TEXT else ""
    )


def _cleaned(cell: str) -> str:
    """Line breaks stay, since they part the items of a list."""
    lines = (" ".join(line.split()) for line in cell.strip("\ufeff\u200b").split("\n"))
    cell = "\n".join(filter(None, lines))
    forced = cell[:1] in "='*" and re.fullmatch(r'="(.*)"|\'([-+=@0-9].*)|\*\*([^*]+)\*\*', cell)
    return forced[forced.lastindex or 0] if forced else cell


def turned(rows: Sequence[Row]) -> list[Row]:
    """Columns as rows, for a sheet with a character in each column."""
    columns = range(max(len(row.cells) for row in rows))
    found = (Row(f"column {at + 1}", tuple(row.cell(at) for row in rows)) for at in columns)
    return [row for row in found if any(row.cells)]
