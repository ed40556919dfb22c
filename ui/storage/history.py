"""The stored journal. Recent steps have a key each, with the way back; older ones are packed into volumes."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from engine.save.codec import decode
from engine.save.record import Record, pack, unpack
from engine.table.journal import Entry
from ui.storage.folder import Damaged, Folder
from ui.storage.store import StoreError

UNDO_STEPS = 100
VOLUME = 50
REMEMBERED = 128
LOST = {"at": 0, "entries": [{"kind": "lost"}]}


class History:
    """`step` steps have been played. Those up to `floor` cannot be undone; those after `step` can be redone.

    A step's key has a serial number that is never used again, so a new step never overwrites an undone one.
    """

    def __init__(self, folder: Folder) -> None:
        self.step = self.floor = 0
        self.damaged = self.damage_known = False
        self._folder = folder
        self._volumes = self._last_serial = 0
        self._serials: list[int] = []
        self._records: dict[int, Record] = {}
        self._open_volume: tuple[int, list[Any]] = (-1, [])

    def load(self, head: Any) -> None:
        self.step, self.floor, self._volumes = head["step"], head["floor"], head["volumes"]
        self._last_serial = head["serial"]
        self._serials = [serial for first, last in head["steps"] for serial in range(first, last + 1)]
        if not self._packed <= self.floor <= self.step <= self.top:
            raise Damaged

    def describe(self) -> dict[str, Any]:
        runs: list[list[int]] = []
        for serial in self._serials:
            if runs and runs[-1][1] == serial - 1:
                runs[-1][1] = serial
            else:
                runs.append([serial, serial])
        counts = {"step": self.step, "floor": self.floor, "volumes": self._volumes}
        return counts | {"serial": self._last_serial, "steps": runs}

    @property
    def _packed(self) -> int:
        return self._volumes * VOLUME

    @property
    def top(self) -> int:
        return self._packed + len(self._serials)

    def add(self, data: dict[str, Any], record: Record | None = None) -> None:
        while self.top > self.step:
            self._records.pop(self.top, None)
            self._folder.drop(f"step.{self._serials.pop()}")
        self._last_serial += 1
        self._serials.append(self._last_serial)
        self._folder.add(f"step.{self._last_serial}", data)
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

    def change(self, number: int, way: str) -> Any:
        """The difference that takes a step `back` or plays it `again`."""
        return self._loose(number)[way]

    def record(self, number: int) -> Record:
        if number not in self._records:
            try:
                data = self._told(number)
                self._remember(Record(number, data["at"], decode(data["entries"], tuple[Entry, ...])))
            except StoreError:
                return Record(number, 0, (Entry("lost"),))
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
                return {"at": step["at"], "entries": step["entries"]}
            volume, place = divmod(number - 1, VOLUME)
            if self._open_volume[0] != volume:
                packed = self._folder.read(f"journal.{volume}")["packed"]
                self._open_volume = volume, json.loads(unpack(packed))
            return self._open_volume[1][place]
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
        self._folder.add(f"journal.{self._volumes}", {"packed": pack(steps)})
        self._volumes += 1
