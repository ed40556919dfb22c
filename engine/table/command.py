"""The three things that move a table on: commands, the tasks that follow from them, and questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from engine.tagged import Tagged

if TYPE_CHECKING:
    from engine.table.step import Step
    from engine.table.table import Table


COMMANDS: dict[str, type["Command"]] = {}


def command_name(kind: type["Command"]) -> str:
    """What a button calls a command that has no tag. It is never stored, so it follows the code."""
    return f"{kind.__module__.removeprefix('engine.')}:{kind.__name__}"


class Task(Tagged):
    """A piece of play that can wait in the agenda. If it no longer applies it refuses, and lapses."""

    def play(self, step: "Step") -> None:
        raise NotImplementedError


class Command:
    """What someone at the table asks for. With `any_time` it may cut in while a question is open.

    One that rolls dice may have to wait for real ones, so it is a `Task` as well, and has a tag.
    """

    any_time: ClassVar[bool] = False

    def __init_subclass__(cls, **options: str) -> None:
        super().__init_subclass__(**options)
        COMMANDS[command_name(cls)] = cls

    def play(self, step: "Step") -> None:
        """Carry it out, or raise a `Refusal`."""
        raise NotImplementedError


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
class DiceWanted(Task, tag="command.DiceWanted"):
    """A task that stopped for real dice. It starts again from the top, with all that has been `typed`."""

    task: Task
    who: int | None
    roller: str
    purpose: str
    sides: tuple[int, ...]
    typed: tuple[int, ...] = ()
