"""Finding the table in some rows: its headings, its names, and whether it is a table of characters at all."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.sheets.reading import Part
from engine.sheets.spreadsheet.cells import is_blank, number_in
from engine.sheets.spreadsheet.columns import LONGEST_HEADING, is_known, keys
from engine.sheets.spreadsheet.grid import Row, turned
from engine.sheets.vocabulary import key_of, meaning_of

HEADINGS_WITHIN = 60
# The best first: beside “Character”, “Name” is the player's.
NAMES = (
    keys("charactername heroname pcname npcname charname"),
    keys("""character characters hero heroes pc npc char adventurer investigator personnage personaje
        personaggio personagem charakter postać персонаж"""),
    keys(
        "name names nom nombre nome naam navn namn nimi imię jméno név имя όνομα 名前 姓名 名字 이름 שם الاسم"
    ),
)
# These head the tables within a stat block.
NOT_NAMES = keys("""weapon weapons attack attacks location hitlocation skill skills spell spells stat stats
    characteristic characteristics char attribute attributes ability abilities passion passions rune runes
    d20 1d20 combatstyle""")
NOT_CHARACTERS = keys(
    "value values score scores rating points chance roll rolls average base total current max"
)
_LABELLED = re.compile(r"([^\W\d]{2,20}(?: [^\W\d]{2,20})?)[ :=*]{1,4}\d")
_RATED = re.compile(r"\d ?%|\b\d{1,2}[dD]\d")


class Table(NamedTuple):
    """`name` is the column of names, which may be `unsure`. It is `turned` if characters were in columns."""

    above: Sequence[Row]
    top: Row
    body: Sequence[Row]
    name: int
    unsure: bool
    turned: bool


def _name_rank(heading: str) -> int | None:
    """The lower, the more surely it heads the characters' names."""
    if not 0 < len(heading) < LONGEST_HEADING:
        return None
    key = key_of(heading)
    rank = next((rank for rank, names in enumerate(NAMES) if key in names), None)
    words = set(map(key_of, re.split(r"[ _(]", heading)))
    if rank is None and words & NAMES[-1] and len(words) < 5 and not re.search(r"[:=\d]", heading):
        return None if words & (NOT_NAMES | {"player", "players"}) else len(NAMES)
    return rank


def merit(row: Row) -> int:
    """How much a row looks like the headings."""
    cells = row.cells[:HEADINGS_WITHIN]
    named = any(_name_rank(cell) is not None for cell in cells)
    return 3 * sum(map(is_known, cells)) + (2 + (len(cells) > 1)) * named


def _is_words(cell: str) -> bool:
    return not is_blank(cell) and any(map(str.isalpha, cell[:40])) and not re.fullmatch(r"\d[^ ]{0,9}", cell)


def table_in(rows: Sequence[Row], across: bool | None = None) -> Table | None:
    """None if no row has headings and no column has names. `across` says that characters are in columns."""
    first = rows[:HEADINGS_WITHIN]
    side = max(turned([Row("", row.cells[:3]) for row in first]), key=merit, default=Row("", ()))
    if across is None:
        across = merit(side) > max(*map(merit, first), 5)
    if not across:
        return _table(rows, (), False)
    start = next((at for at, cell in enumerate(side.cells) if merit(Row("", (cell,)))), 0)
    if not any(_name_rank(cell) is not None for cell in side.cells):
        start = next((at for at, row in enumerate(first[:start]) if any(row.cells[1:])), max(start - 1, 0))
    return _table(turned(rows[start:]), rows[:start], True)


def _table(rows: Sequence[Row], title: Sequence[Row], is_turned: bool) -> Table | None:
    first = rows[:HEADINGS_WITHIN]
    top = max(first, key=merit)
    if not merit(top):
        widest = max(len(row.filled) for row in first)
        top = next(row for row in first if len(row.filled) >= max(widest - 1, min(widest, 2)))
        if not all(map(_is_words, top.filled)):
            return None
    start = rows.index(top)
    above, body = (*title, *rows[:start]), rows[start + 1 :]
    ranked = [(rank, at) for at, cell in enumerate(top.cells) if (rank := _name_rank(cell)) is not None]
    ranked = [found for found in ranked if any(row.cell(found[1]) for row in body)] or ranked
    if ranked:
        return Table(above, top, body, min(ranked)[1], False, is_turned)
    for at, heading in enumerate(top.cells):
        if 2 * sum(_is_words(row.cell(at)) for row in body) > len(body):
            return Table(above, top, body, at, bool(heading) or not merit(top), is_turned)
    return None


def _scores_in(text: str) -> int:
    """How many things in some text are written as a stat block's are: “STR 14”, “60%”, “1D8”."""
    labels = _LABELLED.findall(text)
    found = (meaning_of(label) or meaning_of(label.rpartition(" ")[2]) for label in labels)
    return len(_RATED.findall(text)) + sum(bool(one and one.part is not Part.NOTE) for one in found)


def is_of_characters(table: Table) -> bool:
    """Whether it has a row for each character, and is not prose, or a table within a stat block."""
    top, body, names = table.top, table.body, [row.cell(table.name) for row in table.body]
    if is_known(top.cell(table.name)) and table.unsure:
        return False
    above = "\n".join(" ".join(row.cells) for row in table.above)
    rows_of_numbers = any(sum(number_in(cell) is not None for cell in row.cells) > 2 for row in table.above)
    if _scores_in(above) > 1 or (rows_of_numbers and any(merit(row) > 5 for row in table.above)):
        return False
    loose = [" ".join(row.filled) for row in body if len(row.filled) == 1]
    if _scores_in("\n".join((*names, *loose, *(cell for cell in top.cells if not is_known(cell))))):
        return _scores_in("\n".join((*top.cells, *loose))) == 0 and len(body) > 3 > _scores_in(
            "\n".join(names)
        )
    if 2 * sum(key_of(name) in NOT_CHARACTERS or is_known(name) for name in names) > len(names):
        return False
    if table.turned:
        several_blocks = sum(_name_rank(cell) == len(NAMES) - 1 for cell in top.cells) > 1
        return not several_blocks and bool(names) and 2 * sum(map(_is_words, names)) > len(names)
    if not table.unsure:
        return True
    if key_of(top.cell(table.name)) in NOT_NAMES:
        return False
    numeric = (sum(row.cell(at)[:1].isdecimal() for row in body) for at in range(len(top.cells)))
    even = 2 * sum(1 < len(row.cells) <= len(top.cells) for row in body) > len(body)
    labelled = sum(meaning_of(cell) is not None for cell in top.cells) > 1
    return even and (labelled or any(2 * count >= len(body) for count in numeric))
