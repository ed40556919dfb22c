"""The stored journal. Recent steps have a key each, with the way back; older ones are packed into volumes."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from engine.save.codec import decode
from engine.save.fault import Fault
from engine.save.record import Record, pack, unpack
from engine.save.version import VERSION, version_of
from engine.table import facts
from engine.table.journal import Entry
from ui.storage.folder import Damaged, Folder
from ui.storage.store import StoreError

UNDO_STEPS = 100
VOLUME = 50
REMEMBERED = 128
LOST = {"at": 0, "entries": [{"kind": "lost"}]}


def _version(data: dict[str, Any]) -> int:
    """Format 1 did not write its version in these keys."""
    return version_of({"version": 1} | data)


def _up_to_date(step: Any, version: int) -> Any:
    if version == VERSION:
        return step
    from engine.save.migration import migrated_step

    return migrated_step(step, version)


class History:
    """`step` steps have been played. Those up to `floor` cannot be undone; those after `step` can be redone.

    A step's key has a serial number that is never used again, so a new step never overwrites an undone one.
    Each key stays in the format that wrote it and is migrated as it is read, so an upgrade needs no room for
    a second journal. `upgraded` is the step at which there was one.
    """

    def __init__(self, folder: Folder) -> None:
        self.step = self.floor = 0
        self.upgraded: int | None = None
        self.damaged = self.damage_known = False
        self._folder = folder
        self._volumes = self._last_serial = 0
        self._serials: list[int] = []
        self._records: dict[int, Record] = {}
        self._open_volume: tuple[int, int, list[Any]] = (-1, VERSION, [])

    def load(self, head: Any) -> None:
        """Take the counts from a head. Raises `Damaged` if they cannot all be true."""
        self.step, self.floor, self._volumes = head["step"], head["floor"], head["volumes"]
        self._last_serial, self.upgraded = head["serial"], head.get("upgraded")
        self._serials = [serial for first, last in head["steps"] for serial in range(first, last + 1)]
        if not self._packed <= self.floor <= self.step <= self.top:
            raise Damaged

    def describe(self) -> dict[str, Any]:
        """What the head must say of the history."""
        runs: list[list[int]] = []
        for serial in self._serials:
            if runs and runs[-1][1] == serial - 1:
                runs[-1][1] = serial
            else:
                runs.append([serial, serial])
        counts = {"step": self.step, "floor": self.floor, "volumes": self._volumes}
        if self.upgraded is not None:
            counts["upgraded"] = self.upgraded
        return counts | {"serial": self._last_serial, "steps": runs}

    @property
    def _packed(self) -> int:
        return self._volumes * VOLUME

    @property
    def top(self) -> int:
        """The last step that redo can reach."""
        return self._packed + len(self._serials)

    def add(self, data: dict[str, Any], record: Record | None = None) -> None:
        """Add a step in place of any that were undone."""
        for key in self._forget_undone():
            self._folder.drop(key)
        self._last_serial += 1
        self._serials.append(self._last_serial)
        self._write(f"step.{self._last_serial}", data)
        self.step += 1
        if record:
            self._remember(record)
        if self.step - self._packed >= UNDO_STEPS + VOLUME:
            self._pack_oldest()

    def begin_with(self, journal: Iterable[Any]) -> None:
        """Start an empty history from steps that cannot be undone."""
        steps: list[Any] = []
        for step in journal:
            steps.append(step)
            if len(steps) == VOLUME:
                self._add_volume(steps)
                steps = []
        self.step = self._packed
        for step in steps:
            self.add(step)
        self.floor = self.step

    def end_undo(self) -> list[str]:
        """Stop undo and redo here, their differences being of an older format. Returns the unused keys."""
        self.floor = self.upgraded = self.step
        return self._forget_undone()

    def _forget_undone(self) -> list[str]:
        keys = []
        while self.top > self.step:
            self._records.pop(self.top, None)
            keys.append(f"step.{self._serials.pop()}")
        return keys

    def keep_copy(self) -> None:
        """Have every key in memory."""
        for volume in range(self._volumes):
            self._folder.keep_copy(f"journal.{volume}")
        for serial in self._serials:
            self._folder.keep_copy(f"step.{serial}")

    def write_again(self) -> None:
        """Have every key written from memory. Any not there is written as lost, and sets `damaged`."""
        for volume in range(self._volumes):
            if not self._folder.write_again(key := f"journal.{volume}"):
                self._write(key, {"packed": pack([LOST] * VOLUME)})
                self.damaged = True
        for number, serial in enumerate(tuple(self._serials), self._packed + 1):
            if self._folder.write_again(key := f"step.{serial}"):
                continue
            if number > self.step:
                del self._serials[number - self._packed - 1 :]
                break
            self._write(key, LOST)
            self.floor, self.damaged = max(self.floor, number), True

    def _write(self, key: str, data: dict[str, Any]) -> None:
        self._folder.add(key, {"version": VERSION} | data)

    def change(self, number: int, way: str) -> Any:
        """The difference that takes a step `back` or plays it `again`."""
        return self._loose(number).get(way)

    def set_way_forward(self, again: Any) -> None:
        """Add to the last step played how to play it again. It takes a new key, since none is overwritten."""
        step, place = self._loose(self.step), self.step - self._packed - 1
        self._folder.drop(f"step.{self._serials[place]}")
        self._last_serial += 1
        self._serials[place] = self._last_serial
        self._write(f"step.{self._last_serial}", step | {"again": again})

    def record(self, number: int) -> Record:
        """One step, by its number from 1. One that cannot be read says that it is lost."""
        if number not in self._records:
            try:
                data = self._told(number)
                self._remember(Record(number, data["at"], decode(data["entries"], tuple[Entry, ...])))
            except (StoreError, Fault) as error:
                self.damaged |= isinstance(error, Fault)
                return Record(number, 0, (facts.Lost().entry(),))
        return self._records[number]

    def journal(self) -> Iterator[Any]:
        """Every step played, oldest first, as data."""
        for number in range(1, self.step + 1):
            try:
                yield self._told(number)
            except StoreError:
                yield LOST

    def _remember(self, record: Record) -> None:
        if len(self._records) >= REMEMBERED:
            del self._records[next(iter(self._records))]
        self._records[record.number] = record

    def _loose(self, number: int) -> Any:
        return self._folder.read(f"step.{self._serials[number - self._packed - 1]}")

    def _told(self, number: int) -> Any:
        try:
            if number > self._packed:
                step = self._loose(number)
                return _up_to_date({"at": step["at"], "entries": step["entries"]}, _version(step))
            volume, place = divmod(number - 1, VOLUME)
            if self._open_volume[0] != volume:
                data = self._folder.read(f"journal.{volume}")
                self._open_volume = volume, _version(data), json.loads(unpack(data["packed"]))
            _, version, steps = self._open_volume
            return _up_to_date(steps[place], version)
        except (Damaged, ValueError):
            self.damaged = True
            return LOST

    def _pack_oldest(self) -> None:
        try:
            steps = [self._told(self._packed + place + 1) for place in range(VOLUME)]
        except StoreError:
            return
        self._add_volume(steps)
        for serial in self._serials[:VOLUME]:
            self._folder.drop(f"step.{serial}")
        del self._serials[:VOLUME]
        self.floor = max(self.floor, self._packed)

    def _add_volume(self, steps: list[Any]) -> None:
        self._write(f"journal.{self._volumes}", {"packed": pack(steps)})
        self._volumes += 1
