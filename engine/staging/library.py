"""Keeping prepared scenes and reusable opponents. The library is secret, so the journal names none of it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from engine.command import Correction
from engine.refusal import Refusal
from engine.roster import Opponents, check_opponents
from engine.scene import Plan
from engine.staging.curtain import check_plan
from engine.step import Step

T = TypeVar("T")


def shelved(shelf: tuple[T, ...], place: int) -> T:
    if not 0 <= place < len(shelf):
        raise Refusal("That is no longer in the library.")
    return shelf[place]


def _spliced(shelf: tuple[T, ...], place: int | None, *items: T) -> tuple[T, ...]:
    if place is None:
        return (*shelf, *items)
    shelved(shelf, place)
    return (*shelf[:place], *items, *shelf[place + 1 :])


@dataclass(frozen=True)
class SavePlan(Correction):
    """Replace the prepared scene at `place`, or with none add one."""

    plan: Plan
    place: int | None = None

    def play(self, step: Step) -> None:
        check_plan(self.plan)
        library = step.table.library
        step.update(library=replace(library, scenes=_spliced(library.scenes, self.place, self.plan)))
        step.note("plan-saved", new=self.place is None)


@dataclass(frozen=True)
class RemovePlan(Correction):
    place: int

    def play(self, step: Step) -> None:
        library = step.table.library
        step.update(library=replace(library, scenes=_spliced(library.scenes, self.place)))
        step.note("plan-removed")


@dataclass(frozen=True)
class SaveOpponents(Correction):
    """Replace the opponents at `place`, or with none add them."""

    opponents: Opponents
    place: int | None = None

    def play(self, step: Step) -> None:
        check_opponents(self.opponents)
        library = step.table.library
        shelf = _spliced(library.opponents, self.place, self.opponents)
        step.update(library=replace(library, opponents=shelf))
        step.note("opponents-saved", new=self.place is None)


@dataclass(frozen=True)
class RemoveOpponents(Correction):
    place: int

    def play(self, step: Step) -> None:
        library = step.table.library
        step.update(library=replace(library, opponents=_spliced(library.opponents, self.place)))
        step.note("opponents-removed")
