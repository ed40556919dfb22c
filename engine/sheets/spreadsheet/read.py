"""Characters from a table that has one in each row. No odd cell, row or column blocks the rest."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.limits import MOST_CHARACTERS
from engine.numerals import plain_digits
from engine.refusal import Refusal
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.spreadsheet.cells import Column, is_blank, is_dice, lines_of, number_in
from engine.sheets.spreadsheet.columns import columns_of, keys
from engine.sheets.spreadsheet.grid import Row, plain
from engine.sheets.spreadsheet.headings import Table
from engine.sheets.sums import in_percent, missing_points
from engine.sheets.vocabulary import key_of
from engine.sheets.written import UNNAMED

SUMS = keys("""total totals subtotal sum sums average averages avg mean median summe gesamt durchschnitt
    moyenne somme totale totaal promedio итого 合計""")
BESIDE_A_SUM = keys("party grand group team the of all sub score scores")
UNEVEN = "This row does not match the headings, so its cells may be out of step."
SPACED = "The columns are lined up with spaces, so it is unclear which cell is empty."


class Spreadsheet(NamedTuple):
    """`notes` tell of whatever was passed over or assumed. `columns` are all but that of the names."""

    readings: tuple[Reading, ...]
    notes: tuple[str, ...]
    columns: tuple[Column, ...]
    table: Table


def heading_at(table: Table, at: int) -> str:
    """A column's heading, or else its place."""
    return (
        " ".join(plain_digits(table.top.cell(at)).split()).rstrip(":")
        or f"{'Row' if table.turned else 'Column'} {at + 1}"
    )


def read_table(table: Table, chosen: Mapping[str, Part | None], spaced: bool = False) -> Spreadsheet:
    """`chosen` says what some columns are, by their headings. One of them may be the names."""
    width = max(len(row.cells) for row in (table.top, *table.body))
    headings = {at: heading_at(table, at) for at in range(width)}
    name = next((at for at, heading in headings.items() if chosen.get(heading) is Part.NAME), None)
    table = table if name is None else table._replace(name=name, unsure=False)
    notes = [f"Passed over {row.place}, above the headings: “{_shown(row)}”." for row in table.above]
    body: list[Row] = []
    for row in table.body:
        if _is_aside(row, table, body):
            notes.append(f"Passed over {row.place}, which is not a character: “{_shown(row)}”.")
        else:
            body.append(row)
    if not body:
        raise Refusal("There are headings, but no characters under them.")
    if len(body) > MOST_CHARACTERS:
        raise Refusal(f"It has {len(body)} characters; a campaign holds at most {MOST_CHARACTERS}.")
    filled = {at: [cell for row in body if not is_blank(cell := row.cell(at))] for at in headings}
    filled = {at: cells for at, cells in filled.items() if cells and at != table.name}
    columns = [
        column
        if table.top.cell(column.at) or column.heading in chosen
        else Column(column.at, column.heading, Part.NOTE, column.heading, "It has no heading.")
        for column in columns_of({at: headings[at] for at in filled}, filled, chosen)
    ]
    readings = tuple(_reading(row, table, columns, _unevenness(row, table, spaced)) for row in body)
    return Spreadsheet(readings, tuple(notes), tuple(columns), table)


def _shown(row: Row) -> str:
    text = " ".join(", ".join(row.filled).split())
    return text if len(text) <= 40 else text[:39] + "…"


def _is_aside(row: Row, table: Table, before: Sequence[Row]) -> bool:
    """Whether it is a remark, the headings again, or a sum of the rows `before`."""
    filled, name = row.filled, row.cell(table.name)
    if len(filled) == 1 and (filled[0].startswith(("#", "//")) or not name):
        return True
    if len(filled) == 1 and len(table.top.filled) > 1 and re.search(r": |\d{4}|(?: [^ ]+){7}", name):
        return True
    if key_of(name) == key_of(table.top.cell(table.name)) and (
        list(map(key_of, row.cells)) == list(map(key_of, table.top.cells))
    ):
        return True
    words = set(map(key_of, plain(name or filled[0]).split())) - {""}
    if len(filled) > 1 and words & SUMS and words <= SUMS | BESIDE_A_SUM:
        return True
    if not (name or before) and not any(cell[:1].isdecimal() for cell in filled):
        return True  # Units, under the headings.
    return not name and len(before) > 1 and all(_sums_up(row, before))


def _sums_up(row: Row, before: Sequence[Row]) -> Iterator[bool]:
    for at, cell in enumerate(row.cells):
        if (number := number_in(cell)) is not None:
            total = sum(number_in(other.cell(at)) or 0 for other in before)
            yield number == total or abs(number * len(before) - total) < len(before) / 2


def _unevenness(row: Row, table: Table, spaced: bool) -> str:
    if spaced and 1 < len(row.cells) < len(table.top.cells):
        return SPACED
    return UNEVEN if len(row.cells) > len(table.top.cells) else ""


def _reading(row: Row, table: Table, columns: Sequence[Column], uneven: str) -> Reading:
    name = " ".join(row.cell(table.name).split())
    guess = "The names are taken from the first column of words." if table.unsure else ""
    lines = [Line(Part.NAME, "Name", name or UNNAMED, guess=guess if name else f"No name is in {row.place}.")]
    cells = {column: cell for column in columns if not is_blank(cell := row.cell(column.at))}
    weapons = _weapons(cells)
    for column, cell in cells.items():
        lines += lines_of(column, cell)
    lines = in_percent([*lines, *weapons])
    lines += missing_points(lines)
    return tuple(line._replace(guess=uneven) for line in lines) if uneven else tuple(lines)


def _weapons(cells: dict[Column, str]) -> list[Line]:
    """Takes out each weapon's name that has its dice in a later column, as under “Weapon” and “Damage”."""
    lines, named = [], None
    for column, cell in list(cells.items()):
        if column.part is Part.WEAPON and column.listed and not re.search(r"[\d,;]", cell):
            named = column
        elif named and column.part is Part.WEAPON and is_dice(cell):
            lines.append(Line(Part.WEAPON, cells.pop(named), cells.pop(column)))
            named = None
    return lines
