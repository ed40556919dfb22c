"""The three things that move a table on: commands, the tasks that follow from them, and questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from engine.tagged import Tagged

if TYPE_CHECKING:
    from engine.step import Step
    from engine.table import Table


class Task(Tagged):
    """A piece of play. One that is queued and no longer applies raises a refusal, and lapses."""

    def play(self, step: "Step") -> None:
        raise NotImplementedError


class Command(Task):
    """What someone at the table asks for. With `any_time` it may cut in while a question is open."""

    any_time: ClassVar[bool] = False


class Correction(Command):
    """The referee's last word, and whatever else need not wait."""

    any_time = True


class Answer(Command):
    """Closes the open question, which it takes with `step.answer`."""


class Question(Task):
    """Waits at the head of the agenda, so it survives a reload. Everyone may see it."""

    def choices(self, table: "Table") -> Sequence[Command]:
        """The possible answers, the sensible default first."""
        raise NotImplementedError

    def lapsed(self, table: "Table") -> bool:
        return False


@dataclass(frozen=True)
class DiceWanted(Task):
    """A task that stopped for real dice. It starts again from the top, with all that has been `typed`."""

    task: Task
    who: int | None
    roller: str
    purpose: str
    sides: tuple[int, ...]
    typed: tuple[int, ...] = ()
