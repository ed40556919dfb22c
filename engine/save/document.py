"""A whole campaign as one JSON file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from engine.limits import LONGEST_TEXT, named, within
from engine.save.codec import decode, encode
from engine.save.fault import Fault, at, brief, expected
from engine.save.migration import migrated_step, table_from
from engine.save.record import LARGEST_UNPACKED, pack, unpack
from engine.save.text import LARGEST_FILE, parse_json
from engine.save.validity import validate_table
from engine.save.values import validate_lengths, validate_values
from engine.save.version import VERSION, version_of
from engine.table import Table
from engine.table.journal import Entry

CAMPAIGN, SHARE, STORAGE = "margins-campaign", "margins-share", "margins-storage"
# Half the limit leaves room for the file to be indented again, or saved in another encoding.
LARGEST_PLAIN = LARGEST_FILE // 2
STEPS_IN_A_PACK = 500
MOST_PARTS = 500_000
LATEST_TIME = 32_503_680_000


@dataclass(frozen=True)
class Contents:
    """`journal` yields each step as data, and raises a `Fault` when it comes to a bad one."""

    name: str
    table: Table
    journal: Iterator[Any]


@dataclass(frozen=True)
class _Step:
    at: int
    entries: tuple[Entry, ...]


def written(data: object, indent: int | None = None) -> str:
    """Data as JSON text, with every script left readable."""
    separators = (",", ": ") if indent else (",", ":")
    return json.dumps(data, ensure_ascii=False, indent=indent, separators=separators)


def as_bytes(text: str) -> bytes:
    """UTF-8, with half an emoji written as its escape."""
    return text.encode(errors="backslashreplace")


def write_campaign(name: str, table: Table, journal: Iterable[Any]) -> bytes:
    """The table is indented for reading. The journal has a line a step. Either is packed if it is huge."""
    about = {"format": CAMPAIGN, "version": VERSION, "name": name, "table": encode(table)}
    start = as_bytes(written(about, indent=1))
    if len(start) > LARGEST_PLAIN:
        start = as_bytes(written(about | {"table": {"packed": pack(about["table"])}}, indent=1))
    lines = [as_bytes(_line(step)) for step in journal]
    if len(start) + sum(len(line) + 2 for line in lines) > LARGEST_PLAIN:
        steps = map(json.loads, lines)
        packs = iter(lambda: list(islice(steps, STEPS_IN_A_PACK)), [])
        lines = [as_bytes(written({"packed": pack(some)})) for some in packs]
    return start[:-1].rstrip() + b',\n "journal": [\n' + b",\n".join(lines) + b"\n ]\n}\n"


def _line(step: Any) -> str:
    line = written(step)
    return line if len(line) <= LONGEST_TEXT else written(_clipped(step))


def _clipped(data: Any) -> Any:
    """An entry may list several names, each as long as a text can be."""
    if isinstance(data, dict):
        return {key: _clipped(item) for key, item in data.items()}
    if isinstance(data, list):
        return [_clipped(item) for item in data]
    return brief(data, LONGEST_TEXT) if isinstance(data, str) else data


def open_document(text: str) -> dict[str, Any]:
    """A Margins file of any format, and of this version or an older one. Raises a `Fault`, or `Newer`."""
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("format") not in (CAMPAIGN, SHARE, STORAGE):
        raise Fault(f"It is JSON, but not a Margins file, which has “format”: “{CAMPAIGN}” at its top.")
    version_of(document)
    return document


def validate_fields(document: dict[str, Any], *names: str) -> None:
    """Raises a `Fault` unless the file has just these fields, besides its format and version."""
    for name in names:
        if name not in document:
            raise Fault("This is missing.", name)
    if unknown := document.keys() - {"format", "version", *names}:
        raise Fault(f"Margins knows no field called “{brief(min(unknown))}” at the top of a file.")


def read_campaign(document: dict[str, Any]) -> Contents:
    """What an opened campaign file holds, brought up to this version. Raises a `Fault`."""
    validate_fields(document, "name", "table", "journal")
    version = version_of(document)
    with at("name"):
        name = decode(document["name"], str)
        named(name, "A campaign")
    with at("table"):
        data = document["table"]
        if _is_packed(data):
            data = parse_json(unpack(decode(data["packed"], str)))
        validate_lengths(data, MOST_PARTS)
        table = table_from(data, version)
        validate_table(table)
    if not isinstance(document["journal"], list):
        raise Fault(expected("a list", document["journal"]).cause, "journal")
    return Contents(name, table, _steps(document["journal"], version))


def _is_packed(data: object) -> bool:
    return isinstance(data, dict) and data.keys() == {"packed"}


def _steps(journal: list[Any], version: int) -> Iterator[Any]:
    room = LARGEST_UNPACKED
    for index, item in enumerate(journal):
        place = f"journal[{index}]"
        if not _is_packed(item):
            yield _checked(item, version, place)
            continue
        with at(f"{place}.packed"):
            text = unpack(decode(item["packed"], str), room)
            room -= len(text)
            if not isinstance(steps := parse_json(text), list):
                raise expected("a list", steps)
        for inner, step in enumerate(steps):
            yield _checked(step, version, f"{place}.packed[{inner}]")


def _checked(data: Any, version: int, place: str) -> Any:
    with at(place):
        validate_lengths(data, MOST_PARTS)
        data = migrated_step(data, version)
        step = decode(data, _Step)
        within(step.at, 0, LATEST_TIME, "The time")
        if not step.entries:
            raise Fault("A step needs at least one entry.", "entries")
        validate_values(step.entries, "entries")
    return data
