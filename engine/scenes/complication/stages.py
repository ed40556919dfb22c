"""Stages: the pole, the cut and the choice of the way on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.ids import CharacterId, StageId
from engine.refusal import Refusal
from engine.scenes.complication import facts
from engine.scenes.complication.course import Stage
from engine.scenes.complication.entrance import withdraw
from engine.scenes.complication.race import (
    Complication,
    Cut,
    Race,
    Racer,
    Standing,
    ending_of,
    put_race,
    race_on,
)
from engine.table import Table
from engine.table.command import Answer, Command, Question
from engine.table.roster import Roster
from engine.table.seating import Reflex
from engine.table.step import Step


def pole_of(race: Race, reflex: Reflex, roster: Roster) -> Racer | None:
    """The highest total still racing. The better card settles a tie."""
    racing = [racer for racer in race.racing if not roster[racer.who].is_out]
    best = max((racer.total for racer in racing), default=0)
    level = reflex.ranked(roster, (racer.who for racer in racing if racer.total == best))
    return race.racer(level[0]) if level else None


def with_present_pole(table: Table) -> Race:
    """The race while a fork waits: a yield or a correction may have passed the pole to another."""
    race = race_on(table)
    pole = pole_of(race, table.cards, table.roster)
    if pole is None:
        return race
    cut = race.cut or Cut(pole.who, pole.total)
    return replace(race, cut=replace(cut, pole=pole.who, total=pole.total))


def trailing(racers: Sequence[Racer], pole: Racer) -> tuple[Racer, ...]:
    """Those who yield when a stage ends: under half the pole's total, unless they joined during it."""
    return tuple(racer for racer in racers if 2 * racer.total < pole.total and not racer.newcomer)


def make_cut(step: Step) -> None:
    """Name the pole as a stage ends. Unless it is still forced, those who trail yield."""
    race = race_on(step.table)
    if race.stage and (pole := pole_of(race, step.table.cards, step.table.roster)):
        cut = () if race.forced else tuple(racer.who for racer in trailing(race.racing, pole))
        step.note(facts.Pole(who=step.label(pole.who), total=pole.total, cut=len(cut), skipped=race.forced))
        put_race(step, replace(race, cut=Cut(pole.who, pole.total, cut, race.forced)))
        for who in cut:
            withdraw(step, who, Standing.YIELDED)


def find_the_way_on(step: Step) -> None:
    """The pole chooses between several exits, and a stage with none repeats."""
    race = race_on(step.table)
    if race.stage is None:
        return
    exits = race.stage.exits or (race.route[-1],)
    if race.cut and len(exits) > 1:
        step.then(Fork(exits))
    else:
        _take_exit(step, exits[0])


def _take_exit(step: Step, stage: StageId) -> None:
    race = race_on(step.table)
    put_race(step, replace(race, route=(*race.route, stage)))
    step.note(facts.Stage(name=race.course.stage(stage).name))


@dataclass(frozen=True)
class Fork(Question, tag="complication.Fork"):
    """Whoever has the pole when it is answered chooses the next stage."""

    exits: tuple[StageId, ...]

    def choices(self, table: Table) -> list[Command]:
        return [TakeExit(stage) for stage in self.exits]

    def lapsed(self, table: Table) -> bool:
        scene = table.scene
        if not isinstance(scene, Complication) or scene.over or ending_of(scene.race):
            return True
        if pole_of(scene.race, table.cards, table.roster) is None:
            return True
        return scene.race.stage is None or not self.exits or self.exits != scene.race.stage.exits


@dataclass(frozen=True)
class TakeExit(Answer):
    """The pole's answer to a `Fork`."""

    stage: StageId

    def actors(self, table: Table) -> Collection[CharacterId]:
        pole = pole_of(race_on(table), table.cards, table.roster)
        return (pole.who,) if pole else ()

    def play(self, step: Step) -> None:
        fork = step.answer(Fork)
        if self.stage not in fork.exits:
            raise Refusal("There is no way from here to that stage.")
        race = with_present_pole(step.table)
        assert race.cut is not None
        put_race(step, race)
        step.note(facts.Route(who=step.label(race.cut.pole)))
        _take_exit(step, self.stage)


def reachable(stages: Sequence[Stage]) -> list[StageId]:
    """Stages in the order met when every exit is followed from the first."""
    exits = {stage.id: stage.exits for stage in stages}
    found = list(exits)[:1]
    for stage in found:
        found += [to for to in dict.fromkeys(exits[stage]) if to not in found and to in exits]
    return found


def stage_warnings(stages: Sequence[Stage]) -> list[str]:
    """For the editor: stages that bring nothing new, and stages that cannot be reached."""
    met, warnings = reachable(stages), []
    for stage in stages:
        brings = (stage.modifiers, stage.approaches, stage.consequences)
        before = [other for other in stages if other is not stage and stage.id in other.exits]
        if stage.id not in met:
            warnings.append(f"“{stage.name}” cannot be reached from the first stage.")
        if not any(brings) and stage is not stages[0]:
            warnings.append(
                f"“{stage.name}” brings nothing new: give it a modifier, approach or consequence."
            )
        elif same := [o for o in before if (o.modifiers, o.approaches, o.consequences) == brings]:
            warnings.append(f"“{stage.name}” brings nothing new after “{same[0].name}”.")
    return warnings
