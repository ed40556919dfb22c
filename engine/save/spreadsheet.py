"""A party from a spreadsheet: a heading row with “Name” in it, and a hero in each row below."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.character import Ability, Sheet, Skill, validate_sheet
from engine.limits import MOST_CHARACTERS
from engine.resource import Resource, ResourceKind, validate_resources
from engine.save.columns import (
    NAMES,
    Column,
    Use,
    column_of,
    is_blank,
    is_known,
    key_of,
    percent,
    whole_number,
)
from engine.save.fault import Fault, at, brief
from engine.save.grid import Row, rows_of, turned
from engine.save.text import text_of
from engine.table.roster import Hero

SUMS = ("total", "totals", "sum", "average", "grandtotal")
KINDS = {
    "followers": ResourceKind.FOLLOWERS,
    "allies": ResourceKind.FOLLOWERS,
    "magicpoints": ResourceKind.MAGIC,
    "runepoints": ResourceKind.RUNE,
}


@dataclass(frozen=True)
class Layout:
    """`notes` tell of whatever was passed over or assumed."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    notes: tuple[str, ...]


def _is_name(heading: str) -> bool:
    return len(heading) < 40 and key_of(heading) in NAMES


def _merit(row: Row) -> int:
    """How much a row looks like the headings."""
    known = sum(is_known(cell) for cell in row.cells if len(cell) < 40)
    return 3 * known + (2 + (len(row.cells) > 1)) * any(map(_is_name, row.cells))


def lay_out(raw: bytes | str, uses: Mapping[int, Use] | None = None) -> Layout:
    """`uses` settles doubtful columns, by index."""
    rows = rows_of(text_of(raw), _merit)
    if not rows:
        raise Fault("It is empty.")
    notes = []
    if max(map(_merit, columns := turned(rows))) > max(*map(_merit, rows), 5):
        rows = _turned_below_title(rows, max(columns, key=_merit))
        notes.append("The headings run down the side, so each column was read as a hero.")
    top = max(rows, key=_merit)
    if not _merit(top):
        return _names_alone(rows)
    start = rows.index(top)
    notes += [f"Passed over {row.place}, above the headings: “{_shown(row)}”." for row in rows[:start]]
    name = _name_column(top)
    body = []
    for row in rows[start + 1 :]:
        if _is_aside(row, top, name):
            notes.append(f"Passed over {row.place}, which is not a hero: “{_shown(row)}”.")
        else:
            body.append(row)
    if not body:
        raise Fault("There are headings, but no heroes under them.")
    return Layout(_columns(top, body, name, uses or {}), tuple(body), tuple(notes))


def _turned_below_title(rows: list[Row], headings: Row) -> list[Row]:
    first = next((n for n, cell in enumerate(headings.cells) if _is_name(cell) or is_known(cell)), 0)
    named = _is_name(headings.cells[first])
    return turned(rows[first if named else max(first - 1, 0) :])


def _shown(row: Row) -> str:
    return brief(", ".join(filter(None, row.cells)))


def _is_aside(row: Row, top: Row, name: int) -> bool:
    filled = [cell for cell in row.cells if cell]
    remark = len(filled) == 1 and filled[0].startswith(("#", "//"))
    repeated = list(map(key_of, row.cells)) == list(map(key_of, top.cells))
    summed = len(filled) > 1 and key_of(filled[0]) in SUMS and row.cell(name) in ("", filled[0])
    return remark or repeated or summed


def _names_alone(rows: Sequence[Row]) -> Layout:
    if any(len(row.cells) > 1 for row in rows):
        raise Fault(
            "No row has a “Name” heading, so it is unclear what the columns hold. Add a row of headings."
        )
    note = "There are no headings, so each line was read as a name."
    return Layout((Column(0, "Name", Use.NAME),), tuple(rows), (note,))


def _name_column(top: Row) -> int:
    keys = [key_of(cell) for cell in top.cells]
    for name in NAMES:
        if keys.count(name) > 1:
            raise Fault(f"Two columns are headed “{top.cells[keys.index(name)]}”. Rename one.", top.place)
        if name in keys:
            return keys.index(name)
    if not keys[0]:
        return next(index for index, key in enumerate(keys) if key) - 1
    raise Fault("None of these headings is “Name”, so it is unclear which column holds the names.", top.place)


def _columns(top: Row, body: Sequence[Row], name: int, uses: Mapping[int, Use]) -> tuple[Column, ...]:
    for row in body:
        if len(row.cells) > len(top.cells):
            cause = (
                f"“{brief(row.cells[-1])}” has no heading above it. Add one, or if a cell of this row has "
                "the separator in it, put that cell in quotation marks."
            )
            raise Fault(cause, row.place)
    columns = [Column(name, top.cell(name) or "Name", Use.NAME)]
    for index, heading in enumerate(top.cells):
        cells = [row.cell(index) for row in body]
        if index == name or all(map(is_blank, cells)):
            continue
        column = column_of(index, heading, cells)
        if not heading:
            column = Column(index, f"column {index + 1}", Use.NOTHING)
        columns.append(replace(column, use=uses.get(index, column.use)) if column.doubt else column)
    seen: dict[tuple[Use, str], Column] = {}
    for column in columns:
        twin = seen.setdefault((column.use, column.name.casefold()), column)
        if twin is not column and column.use is not Use.NOTHING:
            cause = f"“{brief(twin.heading)}” and “{brief(column.heading)}” mean the same. Remove one."
            raise Fault(cause, top.place)
    return tuple(columns)


def heroes_of(layout: Layout) -> tuple[Hero, ...]:
    if len(layout.rows) > MOST_CHARACTERS:
        raise Fault(f"It has {len(layout.rows)} heroes; a campaign holds at most {MOST_CHARACTERS}.")
    return tuple(_hero(row, layout.columns) for row in layout.rows)


def _hero(row: Row, columns: Sequence[Column]) -> Hero:
    fields: dict[str, Any] = {}
    skills, abilities, resources = [], [], []
    for column in columns[1:]:
        if is_blank(cell := row.cell(column.index)):
            continue
        with at(f"{row.place}, under “{brief(column.heading)}”"):
            if column.use is Use.SHEET:
                fields[column.name] = whole_number(cell)
            elif column.use is Use.SKILL:
                skills.append(Skill(column.name, whole_number(cell)))
            elif column.use is Use.ABILITY:
                abilities.append(Ability(column.name, percent(cell)))
            elif column.use is Use.RESOURCE:
                kind = KINDS.get(key_of(column.name), ResourceKind.PLAIN)
                resources.append(Resource(column.name, whole_number(cell), kind=kind))
    sheet = Sheet(row.cell(columns[0].index), skills=tuple(skills), abilities=tuple(abilities), **fields)
    with at(row.place):
        validate_sheet(sheet)
        validate_resources(resources)
    return Hero(sheet, tuple(resources))
