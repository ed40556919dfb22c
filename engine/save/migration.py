"""The one chain of migrations. Files, links and stored campaigns all come up to this version through it."""

from collections.abc import Callable
from typing import Any, Protocol

from engine.refusal import Refusal
from engine.save.codec import decode
from engine.save.fault import Fault, at, brief, expected
from engine.save.version import VERSION
from engine.table import Table


class Migration(Protocol):
    """From one format to the next. All but `finished` take and give JSON data."""

    def table(self, data: Any, /) -> Any:
        """A whole table."""

    def entry(self, data: Any, /) -> Any:
        """One entry of the journal."""

    def plan(self, data: Any, /) -> Any:
        """A shared scene."""

    def hero(self, data: Any, /) -> Any:
        """A shared hero."""

    def opponents(self, data: Any, /) -> Any:
        """Shared opponents."""

    def finished(self, migrated: Table, /) -> Table:
        """What is left to do once a migrated table has been decoded."""


def _chain(version: int) -> list[Migration]:
    if version == VERSION:
        return []
    from engine.save import format1

    migrations: list[Migration] = [format1]
    return migrations[version - 1 :]


def migrated(data: Any, version: int, part: Callable[[Migration], Callable[[Any], Any]]) -> Any:
    """Data of that version as data of this one. `part` picks the function for its kind. Raises a `Fault`."""
    for migration in _chain(version):
        if not isinstance(data, dict):
            raise expected("an object", data)
        try:
            data = part(migration)(data)
        except Refusal:
            raise
        except Exception as error:  # A migration trusts its data, so what it trips over is at fault.
            raise _fault_in(data, error) from error
    return data


def _fault_in(data: Any, error: Exception) -> Fault:
    from engine.save.format1_data import misshapen

    if fault := misshapen(data):
        return fault
    if isinstance(error, KeyError):
        return Fault(f"Something in it needs “{brief(str(error.args[0]))}”, which is missing.")
    return Fault("Its parts do not fit together, so it cannot be brought up to this version.")


def table_from(data: Any, version: int) -> Table:
    """The table that this data of that version stands for. Raises a `Fault`."""
    table = decode(migrated(data, version, lambda migration: migration.table), Table)
    for migration in _chain(version):
        try:
            table = migration.finished(table)
        except Refusal:
            raise
        except Exception as error:
            raise _fault_in(data, error) from error
    return table


def migrated_step(step: Any, version: int) -> Any:
    """A step of the journal as data of this version. One with no list of entries is left to the decoder."""
    if version == VERSION or not isinstance(step, dict) or not isinstance(step.get("entries"), list):
        return step
    entries = []
    for index, entry in enumerate(step["entries"]):
        with at(f"entries[{index}]"):
            entries.append(migrated(entry, version, lambda migration: migration.entry))
    return step | {"entries": entries}
