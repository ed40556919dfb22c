"""Keeping prepared scenes and reusable opponents. The library is secret, so the journal names none of it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from engine.adventure import facts
from engine.refusal import Refusal
from engine.scenes.lifecycle import validate_plan
from engine.table.command import Correction
from engine.table.roster import Opponents, validate_opponents
from engine.table.scene import Plan
from engine.table.step import Step

T = TypeVar("T")


def item_at(kept: tuple[T, ...], place: int) -> T:
    """What is kept at a place, or a refusal if it has gone."""
    if not 0 <= place < len(kept):
        raise Refusal("That is no longer in the library.")
    return kept[place]


def _spliced(kept: tuple[T, ...], place: int | None, *items: T) -> tuple[T, ...]:
    if place is None:
        return (*kept, *items)
    item_at(kept, place)
    return (*kept[:place], *items, *kept[place + 1 :])


@dataclass(frozen=True)
class SavePlan(Correction):
    """Replace the prepared scene at `place`, or with none add one."""

    plan: Plan
    place: int | None = None

    def play(self, step: Step) -> None:
        validate_plan(self.plan)
        library = step.table.library
        step.update(library=replace(library, scenes=_spliced(library.scenes, self.place, self.plan)))
        step.note(facts.PlanSaved(new=self.place is None))


@dataclass(frozen=True)
class RemovePlan(Correction):
    """Later scenes move up a place."""

    place: int

    def play(self, step: Step) -> None:
        library = step.table.library
        step.update(library=replace(library, scenes=_spliced(library.scenes, self.place)))
        step.note(facts.PlanRemoved())


@dataclass(frozen=True)
class SaveOpponents(Correction):
    """Replace the opponents at `place`, or with none add them."""

    opponents: Opponents
    place: int | None = None

    def play(self, step: Step) -> None:
        validate_opponents(self.opponents)
        library = step.table.library
        kept = _spliced(library.opponents, self.place, self.opponents)
        step.update(library=replace(library, opponents=kept))
        step.note(facts.OpponentsSaved(new=self.place is None))


@dataclass(frozen=True)
class RemoveOpponents(Correction):
    """Groups that were made from them stay in the campaign."""

    place: int

    def play(self, step: Step) -> None:
        library = step.table.library
        step.update(library=replace(library, opponents=_spliced(library.opponents, self.place)))
        step.note(facts.OpponentsRemoved())
