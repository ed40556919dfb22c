"""Whatever was pasted, as characters: cells, a workbook's text, stat blocks, or a bare list of names."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.limits import MOST_CHARACTERS
from engine.refusal import Refusal
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.spreadsheet.grid import Grid, grid_of, validate_length
from engine.sheets.spreadsheet.headings import is_of_characters, merit, table_in
from engine.sheets.spreadsheet.read import Spreadsheet, read_table
from engine.sheets.spreadsheet.workbook import worksheets_in
from engine.sheets.text.read import TOO_MANY, read_text

LONGEST_NAME = 60
MOST_WORDS_IN_A_NAME = 6
NO_HEADINGS = "No row has headings, so it is unclear what the columns hold. Add a row such as “Name, Hits”."


class Layout(StrEnum):
    """How characters are set out in some text."""

    ROWS = "a character in each row"
    COLUMNS = "a character in each column"
    TEXT = "stat blocks"


class Choices(NamedTuple):
    """What the user has settled: what columns are, by heading, and which worksheets to read after all."""

    layout: Layout | None = None
    columns: tuple[tuple[str, Part | None], ...] = ()
    worksheets: tuple[str, ...] = ()


class Pasted(NamedTuple):
    """`notes` tell what was passed over. `doubtful` are worksheets that may not be of characters."""

    readings: tuple[Reading, ...]
    layout: Layout
    spreadsheets: tuple[Spreadsheet, ...] = ()
    notes: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()

    @property
    def is_names_alone(self) -> bool:
        """Whether it is only some short lines, which could be anything."""
        return not self.spreadsheets and all(len(reading) == 1 for reading in self.readings)


def read_pasted(text: str, choices: Choices | None = None) -> Pasted:
    """Every character in the text. Refused if there is none, or if it is past a limit."""
    validate_length(text)
    choices, worksheets = choices or Choices(), worksheets_in(text)
    if not worksheets:
        raise Refusal("It is empty.")
    pasted = _read(worksheets[0][1], choices) if len(worksheets) == 1 else _workbook(worksheets, choices)
    if len(pasted.readings) > MOST_CHARACTERS:
        raise Refusal(TOO_MANY)
    return pasted


def _read(text: str, choices: Choices) -> Pasted:
    if choices.layout is Layout.TEXT:
        return Pasted(read_text(text), Layout.TEXT)
    grid = grid_of(text, merit)
    across = None if choices.layout is None else choices.layout is Layout.COLUMNS
    table = table_in(grid.rows, across) if grid.rows else None
    if table and (choices.layout or is_of_characters(table)):
        if grid.fault:
            raise Refusal(grid.fault)
        if (
            table.body
            or choices.layout
            or not any(map(str.isdecimal, re.sub("(?i)3d6", "", "".join(table.top.cells))))
        ):
            sheet = read_table(table, dict(choices.columns), grid.spaced)
            return Pasted(
                sheet.readings, Layout.COLUMNS if table.turned else Layout.ROWS, (sheet,), sheet.notes
            )
    if choices.layout:
        raise Refusal("No headings and names were found that way. Read it another way.")
    try:
        return Pasted(read_text(text), Layout.TEXT)
    except Refusal:
        if names := _names_alone(grid):
            return Pasted(names, Layout.ROWS)
        if not grid.rows and not grid.fault:
            raise Refusal("It is empty.") from None
        if len(grid.rows) > 1 and all(row.cell(1)[:1].isdecimal() for row in grid.rows):
            raise Refusal(NO_HEADINGS) from None
        raise


def _names_alone(grid: Grid) -> tuple[Reading, ...]:
    names = [row.filled[0] for row in grid.rows]
    if (
        len(names) < 2
        or grid.fault
        or any(len(row.filled) > 1 for row in grid.rows)
        or not all(map(_could_be_a_name, names))
    ):
        return ()
    guess = "There are no scores, so each line is taken as a name."
    return tuple((Line(Part.NAME, "Name", name, guess=guess),) for name in names)


def _could_be_a_name(text: str) -> bool:
    """A phrase such as “Nothing to see here” is not one: a name starts and ends with a capital."""
    words = text.split()
    short = len(text) <= LONGEST_NAME and len(words) <= MOST_WORDS_IN_A_NAME
    marks = re.search(r"[\d:;<>{}=/\n]|[!?]$|\w{3}\.$", text)
    return (
        short
        and not marks
        and all(word[0].isalpha() and not word[0].islower() for word in (words[0], words[-1]))
    )


def _workbook(worksheets: Sequence[tuple[str, str]], choices: Choices) -> Pasted:
    found: list[tuple[str, Pasted]] = []
    notes, refusals = [], []
    for title, text in worksheets:
        try:
            found.append((title, _read(text, choices)))
        except Refusal as refusal:
            refusals.append(refusal)
            notes.append(
                f"Passed over the worksheet “{title}”. {refusal.message.partition('. ')[0].rstrip('.')}."
            )
    if not found:
        raise refusals[0]
    doubtful = [title for title, pasted in found if _is_doubtful(pasted)]
    doubtful = doubtful if len(doubtful) < len(found) else doubtful[1:]
    found = [
        (title, pasted) for title, pasted in found if title not in doubtful or title in choices.worksheets
    ]
    notes += [f"{title}: {note}" for title, pasted in found for note in pasted.notes]
    sheets = tuple(sheet for _, pasted in found for sheet in pasted.spreadsheets)
    readings = _joined([pasted.readings for _, pasted in found])
    return Pasted(readings, found[0][1].layout, sheets, tuple(notes), tuple(doubtful))


def _is_doubtful(pasted: Pasted) -> bool:
    """A table of loot or of sessions has neither a heading for names nor one that a sheet would have."""
    unsure = any(sheet.table.unsure and merit(sheet.table.top) < 6 for sheet in pasted.spreadsheets)
    return unsure or pasted.is_names_alone


def _joined(worksheets: Sequence[Sequence[Reading]]) -> tuple[Reading, ...]:
    """Someone who has scores on one worksheet and skills on the next is one character."""
    joined: list[Reading] = []
    places: dict[str, int] = {}
    for readings in worksheets:
        earlier = dict(places)
        for reading in readings:
            name = next(
                (line.value.casefold() for line in reading if line.part is Part.NAME and not line.guess), ""
            )
            if name and (place := earlier.pop(name, None)) is not None:
                joined[place] += tuple(line for line in reading if line.part is not Part.NAME)
            else:
                places.setdefault(name, len(joined))
                joined.append(reading)
    return tuple(joined)
