"""What is in the box, read as the user has chosen and corrected."""

import re
from binascii import crc32
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from engine.refusal import Refusal
from engine.save.text import parse_json, text_of
from engine.sheets.foundry import export_in, read_actors
from engine.sheets.pasted import Choices, Layout, Pasted, read_pasted
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.spreadsheet.read import heading_at
from engine.sheets.written import Written, written
from ui.forms.form import Form

TEXT, LAYOUT, NAMES = "text", "layout", "names"
LEAVE_OUT = "-"
WORDS_ALONE = (Part.NOTE, Part.NOT_UNDERSTOOD, Part.GEAR)


class Shown(NamedTuple):
    """One line, as it was `read` and as it is `now`, which is None if it is left out."""

    key: str
    read: Line
    now: Line | None
    problem: str = ""


class Found(NamedTuple):
    """One character. Its `key`, like a line's, outlasts edits elsewhere in the text."""

    key: str
    lines: list[Shown]
    written: Written


def key_for(*texts: object) -> str:
    """A short name for a field that is about these."""
    return f"{crc32(ascii(texts).encode()):x}"


@lru_cache(maxsize=4)
def read(text: str, choices: Choices | None = None) -> Pasted | Refusal:
    """The characters in some text, or why there are none."""
    try:
        text = text_of(text)
        if export := export_in(text):
            return Pasted(read_actors(parse_json(export)), Layout.TEXT)
        return read_pasted(text, choices)
    except Refusal as refusal:
        return refusal


def pasted_in(form: Form) -> Pasted:
    """What is in the box, or a refusal."""
    text, layout = form.raw(TEXT), form.typed.get(LAYOUT)
    choices = Choices(Layout(layout)) if layout else None
    if not isinstance(pasted := read(text, choices), Refusal) and (
        settled := _settled(form, pasted, choices)
    ):
        pasted = read(text, settled)
    if isinstance(pasted, Refusal):
        raise Refusal(pasted.message, TEXT)
    return pasted


def _settled(form: Form, pasted: Pasted, choices: Choices | None) -> Choices | None:
    tables = [sheet.table for sheet in pasted.spreadsheets]
    headings = [
        heading_at(table, at)
        for table in tables
        for at in range(max(len(r.cells) for r in (table.top, *table.body)))
    ]
    chosen = {heading: form.typed.get(f"column.{key_for(heading)}") for heading in headings}
    columns = {heading: None if part == LEAVE_OUT else Part(part) for heading, part in chosen.items() if part}
    if form.typed.get(NAMES) in headings:
        columns[form.typed[NAMES]] = Part.NAME
    worksheets = tuple(title for title in pasted.doubtful if form.typed.get(f"worksheet.{key_for(title)}"))
    if not (columns or worksheets):
        return None
    return Choices(choices and choices.layout, tuple(columns.items()), worksheets)


def found_in(form: Form, pasted: Pasted) -> list[Found]:
    """Each character, with the corrections that have been typed."""
    corrected = {name.split(".")[1] for name in form.typed if name.startswith("fix.")}
    names: Counter[str] = Counter()
    found = []
    for reading in pasted.readings:
        names[name := reading[0].value] += 1
        key = key_for(name, names[name])
        lines = [
            line._replace(now=_corrected(form, line)) if line.key in corrected else line
            for line in _keyed(key, reading)
        ]
        used = [place for place, line in enumerate(lines) if line.now]
        made = _written(tuple(line.now for line in lines if line.now))
        for place, problem in made.problems.items():
            lines[used[place]] = lines[used[place]]._replace(problem=problem)
        found.append(Found(key, lines, made))
    return found


_written = lru_cache(maxsize=512)(written)


def _keyed(character: str, reading: Reading) -> tuple[Shown, ...]:
    seen: Counter[tuple[object, ...]] = Counter()
    lines = []
    for line in reading:
        seen[about := line[:3]] += 1
        lines.append(Shown(key_for(character, about, seen[about]), line, line))
    return tuple(lines)


def as_first_shown(line: Line, part: str) -> tuple[str, str]:
    """The label and value to correct. Words that are to be read as a score are parted at their number."""
    if (
        not line.label
        and part not in WORDS_ALONE
        and (found := re.match(r"(\D+?)[\s:=]*(\d\S*)", line.value))
    ):
        return found[1].strip(), found[2].rstrip(".,;")
    return line.label, line.value


def _corrected(form: Form, line: Shown) -> Line | None:
    at = f"fix.{line.key}."
    if (part := form.show(at + "part", line.read.part)) == LEAVE_OUT:
        return None
    label, value = as_first_shown(line.read, part)
    label, value = form.show(at + "label", label), form.show(at + "value", value)
    return line.read._replace(part=Part(part), label=label, value=value, guess="")
