"""Between exchanges, conditions change."""

from dataclasses import dataclass, replace

from engine.reflex.cards import in_phase
from engine.reflex.dealing import deal
from engine.scenes.complication.course import Conditions
from engine.scenes.complication.entrance import reinforce
from engine.scenes.complication.race import Complication, put_race, race_on
from engine.scenes.complication.validity import validate_conditions
from engine.table.command import Command, Correction
from engine.table.seating import Phase
from engine.table.step import Step


def announce_conditions(step: Step) -> None:
    scene = step.table.current(Complication)
    exchange = scene.race.completed + 1
    coming = next((conditions for conditions in scene.prepared if conditions.exchange == exchange), None)
    put_race(step, replace(scene.race, coming=coming))


def apply_conditions(step: Step, conditions: Conditions) -> None:
    race = race_on(step.table)
    course = race.course
    modifiers = course.modifiers if conditions.modifiers is None else conditions.modifiers
    consequences = course.consequences if conditions.consequences is None else conditions.consequences
    put_race(
        step,
        replace(race, course=replace(course, modifiers=modifiers, consequences=consequences), coming=None),
    )
    step.note("conditions", text=conditions.text)
    for opponents in conditions.reinforcements:
        reinforce(step, opponents)


@dataclass(frozen=True)
class ChangeConditions(Correction):
    """Between exchanges this rewrites what is coming. At any other time it takes hold at once."""

    conditions: Conditions

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        validate_conditions(self.conditions)
        if step.table.cards.phase is Phase.BETWEEN:
            put_race(step, replace(race, coming=self.conditions))
            step.note("conditions-written")
        else:
            apply_conditions(step, self.conditions)


@dataclass(frozen=True)
class NextExchange(Command):
    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        in_phase(step.table, Phase.BETWEEN, "This exchange is not over yet.")
        step.note("next-exchange")
        put_race(step, replace(race, cut=None))
        if race.coming:
            apply_conditions(step, race.coming)
        deal(step)
