"""The scratch pad on which one command is played out. Nothing on it is kept if the command is refused."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from engine.character import Character
from engine.check import Check
from engine.dice import Die, below
from engine.limits import within
from engine.refusal import Refusal
from engine.table.command import Question, Task
from engine.table.journal import Entry
from engine.table.table import Table

Q = TypeVar("Q", bound=Question)


class NeedDice(Exception):
    def __init__(self, who: int | None, roller: str, purpose: str, sides: tuple[int, ...]) -> None:
        super().__init__(purpose)
        self.who, self.roller, self.purpose, self.sides = who, roller, purpose, sides


class Step:
    def __init__(self, table: Table, typed: Sequence[int] = (), by_hand: bool = False) -> None:
        self.table = table
        self.entries: list[Entry] = []
        self.queued: list[Task] = []
        self.typed = tuple(typed)
        self.by_hand = by_hand or table.settings.real_dice

    def update(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def character(self, who: int) -> Character:
        return self.table.roster[who]

    def label(self, who: int) -> str:
        return self.table.roster[who].label

    def put(self, character: Character) -> None:
        self.update(roster=self.table.roster.put(character))

    def new_id(self) -> int:
        self.update(last_id=self.table.last_id + 1)
        return self.table.last_id

    def note(
        self, kind: str, /, check: Check | None = None, dice: Sequence[Die] = (), **facts: str | int
    ) -> None:
        """Journal something. The first entry of a step also names it for undo."""
        plain = {name: int(fact) if isinstance(fact, int) else str(fact) for name, fact in facts.items()}
        self.entries.append(Entry(kind, plain, check, tuple(dice)))

    def then(self, *tasks: Task) -> None:
        """Queue tasks to follow this one, in order, ahead of anything that was already waiting."""
        self.queued.extend(tasks)

    def answer(self, kind: type[Q]) -> Q:
        agenda = self.table.agenda
        if not agenda or not isinstance(question := agenda[0], kind):
            raise Refusal("That question is no longer open.")
        self.update(agenda=agenda[1:])
        return question

    def draw(self, stream: str) -> Random:
        random, chance = self.table.chance.draw(stream)
        self.update(chance=chance)
        return random

    def app_roll(self, who: int | None, sides: Sequence[int]) -> tuple[int, ...]:
        random = self.draw(str(who or "world"))
        return tuple(below(random, die) + 1 for die in sides)

    def roll(self, who: int | None, sides: Sequence[int], purpose: str, roller: str = "") -> tuple[int, ...]:
        """Faces for these dice: typed ones if there are any, else the app's. `who` is None for the world."""
        if len(self.typed) >= len(sides):
            faces, self.typed = self.typed[: len(sides)], self.typed[len(sides) :]
            validate_faces(faces, sides)
            return faces
        if self.by_hand or self.typed:
            raise NeedDice(who, roller or (self.label(who) if who else "The referee"), purpose, tuple(sides))
        return self.app_roll(who, sides)


def validate_faces(faces: Sequence[int], sides: Sequence[int]) -> None:
    if len(faces) != len(sides):
        raise Refusal(f"This roll needs {len(sides)} dice, not {len(faces)}.", "die0")
    for index, (face, die) in enumerate(zip(faces, sides, strict=True)):
        within(face, 1, die, f"A d{die}", f"die{index}")
