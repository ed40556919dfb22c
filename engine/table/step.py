"""One command as it is played out. Nothing of it is kept if the command is refused."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from engine.character import Character
from engine.check import Check
from engine.dice import Call, Die, RealDie, below, validate_faces
from engine.ids import CharacterId
from engine.table.command import Question, Task
from engine.table.journal import UNTOLD, Entry, Fact
from engine.table.table import Table

Q = TypeVar("Q", bound=Question)


class NeedDice(Exception):
    """Raised out of a task that must wait for real dice."""

    def __init__(
        self, call: Call, roller: str, about: str, sides: tuple[int, ...], against: str = ""
    ) -> None:
        super().__init__(about)
        self.call, self.roller, self.about, self.sides, self.against = call, roller, about, sides, against


class Step:
    """`script` has faces for the next dice, whoever rolls. `typed` are the real dice that the task in hand
    has yet to use, and `used` those that it has."""

    def __init__(self, table: Table, script: Sequence[int] = (), by_hand: bool = False) -> None:
        self.table = table
        self.entries: list[Entry] = []
        self.queued: list[Task] = []
        self.script = tuple(script)
        self.typed: list[RealDie] = []
        self.used: list[RealDie] = []
        self.rolled = False
        self.by_hand = by_hand or table.settings.real_dice

    def update(self, **fields: Any) -> None:
        """Change these fields of the table."""
        self.table = replace(self.table, **fields)

    def character(self, who: CharacterId) -> Character:
        """Someone as they are now, or a refusal if they have left."""
        return self.table.roster[who]

    def label(self, who: CharacterId) -> str:
        """What the journal calls someone."""
        return self.table.roster[who].label

    def put(self, character: Character) -> None:
        """Write a character back, with nothing journalled."""
        self.update(roster=self.table.roster.put(character))

    def new_id(self) -> int:
        """An id that no character or group has ever had."""
        self.update(last_id=self.table.last_id + 1)
        return self.table.last_id

    def note(self, fact: Fact, check: Check | None = None, dice: Sequence[Die] = ()) -> None:
        """Journal something. The first entry of a step also names it for undo."""
        self.entries.append(fact.entry(check, tuple(dice)))

    @contextmanager
    def secretly(self, told: Fact | None = None, when: bool = True) -> Iterator[None]:
        """What is noted within is for the referee alone. The table reads `told` in its place, or nothing."""
        first = len(self.entries)
        yield
        public = told.entry() if told else UNTOLD
        for place in range(first, len(self.entries) if when else first):
            entry = self.entries[place]
            self.entries[place], public = replace(public, secret=entry.secret or entry), UNTOLD

    def then(self, *tasks: Task) -> None:
        """Queue tasks to follow this one, in order, ahead of anything that was already waiting."""
        self.queued.extend(tasks)

    def answer(self, kind: type[Q]) -> Q:
        """Take the open question off the agenda."""
        question = self.table.question(kind)
        self.update(agenda=self.table.agenda[1:])
        return question

    def draw(self, stream: str) -> Random:
        """A stream's next generator, which is then used up."""
        random, chance = self.table.chance.draw(stream)
        self.update(chance=chance)
        return random

    def app_roll(self, who: CharacterId | None, sides: Sequence[int]) -> tuple[int, ...]:
        """Faces from the roller's own stream, even at a table with real dice."""
        random = self.draw(str(who or "world"))
        return tuple(below(random, die) + 1 for die in sides)

    def roll(
        self, call: Call, sides: Sequence[int], about: str, roller: str = "", against: str = ""
    ) -> tuple[int, ...]:
        """Faces for these dice: any that were typed for this call, then the script's, else the app's."""
        self.rolled = True
        if not (self.by_hand or self.script):
            return self.app_roll(call.who, sides)
        faces = [self._typed(call, die) for die in sides]
        wanted = [die for die, face in zip(sides, faces, strict=True) if face is None]
        given, self.script = self.script[: len(wanted)], self.script[len(wanted) :]
        validate_faces(given, wanted[: len(given)])
        self.used += (RealDie(call, die, face) for die, face in zip(wanted, given, strict=False))
        if missing := tuple(wanted[len(given) :]):
            raise NeedDice(
                call, roller or (self.label(call.who) if call.who else "The referee"), about, missing, against
            )
        rest = iter(given)
        return tuple(face or next(rest) for face in faces)

    def _typed(self, call: Call, sides: int) -> int | None:
        for place, die in enumerate(self.typed):
            if (die.call, die.sides) == (call, sides):
                self.used.append(self.typed.pop(place))
                return die.face
        return None
