"""Stages: the pole, the cut and the choice of the way on."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.ids import CharacterId, StageId
from engine.refusal import Refusal
from engine.scenes.complication import facts
from engine.scenes.complication.ending import end, ending_of
from engine.scenes.complication.entrance import withdraw
from engine.scenes.complication.race import (
    Complication,
    Cut,
    Ending,
    Race,
    Racer,
    Standing,
    put_race,
    race_on,
)
from engine.table import Table
from engine.table.command import Answer, Command, Question
from engine.table.roster import Roster
from engine.table.seating import Reflex
from engine.table.step import Step


def pole_of(race: Race, reflex: Reflex, roster: Roster, against: CharacterId | None = None) -> Racer | None:
    """The highest total still racing, of all or of those `against` someone. The better card settles a tie."""
    racing = [racer for racer in race.racing if not roster[racer.who].is_out]
    if against is not None:
        racing = [racer for racer in racing if race.are_rivals(against, racer.who)]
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


def trailing(race: Race, pole: Racer) -> tuple[Racer, ...]:
    """Those who yield when a stage ends: under half the pole's total, unless they joined during it."""
    behind = (racer for racer in race.racing if 2 * racer.total < pole.total)
    return tuple(racer for racer in behind if not all(mate.newcomer for mate in race.team(racer)))


def make_cut(step: Step) -> None:
    """Name the pole as a stage ends. Unless it is still forced, those who trail yield."""
    race = race_on(step.table)
    if race.stage and (pole := pole_of(race, step.table.cards, step.table.roster)):
        cut = () if race.forced else tuple(racer.who for racer in trailing(race, pole))
        side = race.course.sides[pole.side].name if race.course.shares(pole.side) else ""
        step.note(
            facts.Pole(
                who=step.label(pole.who), total=pole.total, cut=len(cut), skipped=race.forced, side=side
            )
        )
        put_race(step, replace(race, cut=Cut(pole.who, pole.total, cut, race.forced)))
        for who in cut:
            withdraw(step, who, Standing.YIELDED)


def ways_on(race: Race, total: int | None) -> list[StageId]:
    """The exits open to a pole with this total, or with None to nobody. With none, the stage repeats.

    The usual choice comes first: an ending, or else the stage that has been run least, so as not to circle.
    """
    assert race.stage is not None
    may_end = total is not None and not race.forced
    exits = map(race.course.stage, race.stage.exits)
    ways = [to for to in exits if to.least_total <= (total or 0) and (may_end or not to.ends)]
    ways.sort(key=lambda to: (not to.ends, race.route.count(to.id)))
    return [to.id for to in ways] or [race.stage.id]


def find_the_way_on(step: Step) -> None:
    """The pole chooses between several exits, and a stage with none repeats."""
    race = race_on(step.table)
    if race.stage is None:
        return
    ways = ways_on(race, race.cut.total if race.cut else None)
    if race.cut and len(ways) > 1:
        step.then(Fork(race.stage.exits))
    else:
        _take_exit(step, ways[0])


def _take_exit(step: Step, stage: StageId) -> None:
    race = race_on(step.table)
    put_race(step, replace(race, route=(*race.route, stage)))
    entered = race.course.stage(stage)
    if entered.ends and race.cut:
        step.note(facts.WayOut(who=step.label(race.cut.pole), name=entered.name))
        end(step, Ending.EXIT, [racer.who for racer in race.team(race.racer(race.cut.pole))])
    else:
        step.note(facts.Stage(name=entered.name))


@dataclass(frozen=True)
class Fork(Question, tag="complication.Fork"):
    """Whoever has the pole when it is answered chooses the next stage."""

    exits: tuple[StageId, ...]

    def choices(self, table: Table) -> list[Command]:
        race = with_present_pole(table)
        return [TakeExit(stage) for stage in ways_on(race, race.cut.total if race.cut else None)]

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
        race = with_present_pole(step.table)
        assert race.cut is not None
        if self.stage not in ways_on(race, race.cut.total):
            if self.stage not in fork.exits:
                raise Refusal("There is no way from here to that stage.")
            least = race.course.stage(self.stage).least_total
            if race.cut.total < least:
                raise Refusal(f"That way needs a total of {least}, and the pole has {race.cut.total}.")
            raise Refusal("No exit ends the complication while it is forced.")
        put_race(step, race)
        step.note(facts.Route(who=step.label(race.cut.pole)))
        _take_exit(step, self.stage)
