"""Tables: their headings, and their rows rewritten so that each value has its label."""

import re
from collections.abc import Sequence

from engine.sheets.reading import Part
from engine.sheets.text.headings import Column, Section, column_of, section_of
from engine.sheets.text.phrases import SCORES
from engine.sheets.text.tokens import VALUES, Kind, tokens_of
from engine.sheets.vocabulary import is_body_part, key_of, meaning_of

_LONGEST_HEADINGS = 300


def cells_of(text: str) -> list[str]:
    """A row's cells, parted by tabs, or else by semicolons or commas."""
    mark = next((mark for mark in "\t;," if mark in text), "\t")
    return [cell.strip() for cell in text.split(mark)]


def headings_of(text: str) -> list[str]:
    """The headings of a table's columns, if the row is that."""
    if len(text) > _LONGEST_HEADINGS or re.search(r"(?<![\w#])[0-9](?![dD]20)", text) or ": " in text:
        return []
    cells = cells_of(text)
    parted = len(cells) > 1
    if not parted:
        cells = _labels(text.replace(" %", " % ").split())
    known = sum(bool(column_of(cell) or _is_field(cell)) for cell in cells)
    if known < 2 or known < len(cells) * (0.5 if "\t" in text else 0.75):
        return []
    scores = sum(map(_is_score, cells))
    columns = {column_of(cell) for cell in cells}
    is_list = key_of(cells[0]) in ("skill", "skills") or Column.NAME in columns or Column.DAMAGE in columns
    is_label = not parted and len(cells) == 2 and "%" not in cells and not scores and section_of(text)
    return cells if (scores > 1 or is_list or (parted and known == len(cells))) and not is_label else []


def is_headings(text: str) -> bool:
    """Whether the row heads a table."""
    return bool(headings_of(text))


def _labels(words: list[str]) -> list[str]:
    """Words, but with those of one label, such as Hit Points, kept together."""
    labels: list[str] = []
    for word in words:
        both = f"{labels[-1]} {word}" if labels else ""
        if both and key_of(word) and (_is_field(both) or key_of(both) == "hitlocation" or word[0] == "("):
            labels[-1] = both
        else:
            labels.append(word)
    return labels


def _is_field(label: str) -> bool:
    return meaning_of(label) is not None


def _is_score(label: str) -> bool:
    meaning = meaning_of(label)
    return meaning is not None and meaning.part in (*SCORES, Part.SKILL, Part.RESOURCE)


def heads_scores(headings: Sequence[str]) -> bool:
    """Whether each column is a field of the sheet, as with STR, CON and SIZ, and not a list's."""
    first = key_of(headings[0])
    if first in ("weapon", "weapons", "attack", "spell", "location", "hitlocation", "skill", "d20", "1d20"):
        return False
    columns = {column_of(heading) for heading in headings}
    if Column.ROLL in columns or (Column.DAMAGE in columns and sum(map(_is_score, headings)) < 3):
        return False
    return any(map(_is_score, headings))


def scores_under(headings: Sequence[str], text: str) -> tuple[str, list[str]] | None:
    """A row's name, if it has one, and each of its values after the heading above it."""
    named = column_of(headings[0]) is Column.NAME or not _is_field(headings[0])
    fields, cells = headings[named:], cells_of(text)
    if len(cells) == 1:
        tokens = [token for token in tokens_of(text) if token.kind is not Kind.ASIDE]
        values = tokens[-len(fields) :]
        if len(values) < len(fields) or any(value.kind not in (*VALUES, Kind.DASH) for value in values):
            return None
        cells = [text[: values[0].start].strip(" :"), *(value.text for value in values)]
        if re.search("[0-9] [0-9]", cells[0]):
            return None
    numbers = sum(cell[:1].isdigit() for cell in cells)
    if len(cells) - len(fields) not in (0, 1) or 2 * numbers < sum(map(_is_score, fields)):
        return None
    name = cells[0] if len(cells) > len(fields) else ""
    pairs = zip(fields, cells[-len(fields) :], strict=True)
    return name, [f"{field.rstrip(':')}: {cell}" for field, cell in pairs if cell.strip("- ")]


def section_under(headings: Sequence[str], above: Section) -> Section:
    """What a table lists, going by its headings, or else by the section that it stands in."""
    columns = [column_of(heading) for heading in headings]
    if Column.DAMAGE in columns:
        return Section(Part.WEAPON)
    named = section_of(headings[0]) or Section()
    if named.part is Part.SPELL and above.part is Part.RUNE_SPELL:
        return above
    if named.part is Part.ABILITY and above.part is Part.ABILITY:
        return Section(Part.ABILITY, named.heading or above.heading)
    return named if named.part else above


def relabelled(headings: Sequence[str], text: str) -> list[str]:
    """A row of cells as it would be written in a list. Lists side by side give an entry each."""
    cells = cells_of(text)
    if not 1 < len(cells) <= len(headings) or ("\t" not in text and len(cells) != len(headings)):
        return []
    names = [place for place, heading in enumerate(headings) if column_of(heading) is Column.NAME]
    if not names or (names[0] and column_of(headings[0]) is not Column.ROLL):
        names = [place for place, heading in enumerate(headings) if heading.lower() == headings[0].lower()]
    is_list = "\t" not in text and any(re.search(r":|[^\W\d] [0-9]+%?$", cell) for cell in cells)
    if is_list or any(re.search(r"[^\W\d]", cell) for cell in cells[: names[0]]):
        return []
    entries = []
    for name, end in zip(names, [*names[1:], len(headings)], strict=True):
        if name < len(cells) and cells[name]:
            under = zip(headings[name + 1 : end], cells[name + 1 : end], strict=False)
            entries.append(
                _entry(
                    cells[name], headings, [(heading, cell) for heading, cell in under if cell.strip("- ")]
                )
            )
    return entries


def _entry(name: str, headings: Sequence[str], cells: Sequence[tuple[str, str]]) -> str:
    by_kind = {column_of(heading): cell for heading, cell in reversed(cells)}
    if is_body_part(name):
        turned = "/".join(reversed(by_kind.get(Column.HITS_AND_ARMOUR, "").split("/")))
        apart = Column.ARMOUR in by_kind and f"{by_kind[Column.ARMOUR]}/{by_kind.get(Column.HITS, '0')}"
        return f"{name} {by_kind.get(Column.ARMOUR_AND_HITS) or turned or apart or '0/0'}"
    chance = by_kind.get(Column.TOTAL) or by_kind.get(Column.CHANCE, "")
    damage = by_kind.get(Column.DAMAGE, "")
    if meaning_of(name) and not damage:
        return f"{name}: {chance or ' '.join(cell for _, cell in cells)}"
    is_weapon = any(column_of(heading) is Column.DAMAGE for heading in headings)
    if not (chance or is_weapon):
        chance = by_kind.get(Column.COST) or "".join(cell for _, cell in cells[:1])
    used = (chance, damage)
    rest = ", ".join(f"{heading} {cell}" for heading, cell in cells if not any(cell is one for one in used))
    sign = "%" * (chance.isdecimal() and (is_weapon or "%" in headings))
    return f"{name} {chance}{sign} {damage}" + (f" (and {rest})" if rest else "")
