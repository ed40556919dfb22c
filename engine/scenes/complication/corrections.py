"""What may be done out of turn: yielding, leaving, and the referee's corrections."""

from dataclasses import dataclass, replace

from engine.ids import CharacterId, StageId
from engine.limits import HIGHEST_AMOUNT, within
from engine.reflex.dealing import leave_play
from engine.refusal import Refusal
from engine.scenes.complication import facts
from engine.scenes.complication.course import Approach
from engine.scenes.complication.ending import declare
from engine.scenes.complication.entrance import require_racing, withdraw
from engine.scenes.complication.race import Complication, Ending, Standing, put_race, race_on
from engine.scenes.complication.validity import validate_course
from engine.table.command import Correction, DiceWanted, OwnMove, Task
from engine.table.step import Step


@dataclass(frozen=True)
class Yield(Correction, OwnMove, Task, tag="complication.Yield"):
    """Give up and lose the whole total, at any moment unless it is forced."""

    who: CharacterId

    def play(self, step: Step) -> None:
        if step.table.live(Complication).race.forced:
            raise Refusal("Nobody can yield while the complication is forced.")
        require_racing(step, self.who)
        withdraw(step, self.who, Standing.YIELDED)


def forget(step: Step, who: CharacterId) -> None:
    """Drop every trace of someone, as if they had never taken part."""
    race = race_on(step.table)
    cut = race.cut and replace(race.cut, yielded=tuple(other for other in race.cut.yielded if other != who))
    put_race(
        step,
        replace(
            race,
            racers=tuple(racer for racer in race.racers if racer.who != who),
            cut=cut if cut and cut.pole != who else None,
            finished=tuple(other for other in race.finished if other != who),
            winners=tuple(other for other in race.winners if other != who),
            opening=tuple(held for held in race.opening if held.holding.owner != who),
        ),
    )
    leave_play(step, who)


@dataclass(frozen=True)
class Leave(Correction):
    """The referee takes someone out of the scene altogether, forced or not."""

    who: CharacterId

    def play(self, step: Step) -> None:
        step.table.live(Complication).race.racer(self.who)
        step.table.require_nothing_waiting()
        step.note(facts.Left(who=step.label(self.who)))
        forget(step, self.who)


@dataclass(frozen=True)
class CorrectRacer(Correction):
    """Write down the total and side of someone still in the running.

    Whoever only moves to a side that shares a total takes up that total.
    """

    who: CharacterId
    total: int
    side: int

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        racer = require_racing(step, self.who)
        within(self.total, 0, HIGHEST_AMOUNT, "The total", "total")
        within(self.side, 0, len(race.course.sides) - 1, "The side", "side")
        joined = race.shared_total(self.side) if self.total == racer.total else None
        total = self.total if joined is None else joined
        put_race(step, race.with_racer(self.who, side=self.side).with_total(self.who, total))
        step.note(
            facts.RacerCorrected(
                who=step.label(self.who),
                total=total,
                side=race.course.sides[self.side].name,
                timed=race.course.duration is not None,
            )
        )


@dataclass(frozen=True)
class CorrectFinish(Correction):
    """Move the threshold or the end of the duration, and the count of forced exchanges."""

    length: int
    forced: int = 0

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        if race.course.duration is None:
            course = replace(race.course, threshold=self.length, forced=self.forced)
        else:
            course = replace(race.course, duration=self.length)
        validate_course(course)
        put_race(step, replace(race, course=course))
        step.note(
            facts.FinishMoved(length=self.length, timed=course.duration is not None, forced=course.forced)
        )


@dataclass(frozen=True)
class CorrectApproaches(Correction):
    """For when a player thinks of another way."""

    approaches: tuple[Approach, ...]

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        if step.table.agenda and isinstance(step.table.agenda[0], DiceWanted):
            raise Refusal("Finish the roll that is waiting first.", "approaches")
        course = replace(race.course, approaches=self.approaches)
        validate_course(course)
        put_race(step, replace(race, course=course))
        step.note(facts.ApproachesCorrected(skills=", ".join(a.skill[:100] for a in self.approaches)))


@dataclass(frozen=True)
class CorrectStage(Correction):
    """Put another stage in place of the one being run, or of the one that is next."""

    stage: StageId

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        step.table.require_nothing_waiting("stage")
        stage = race.course.stage(self.stage)
        if stage.ends:
            raise Refusal(
                f"“{stage.name}” is an ending. End the scene instead, and name the winner.", "stage"
            )
        put_race(step, replace(race, route=(*race.route[:-1], self.stage)))
        step.note(facts.StageCorrected(name=stage.name))


@dataclass(frozen=True)
class EndComplication(Correction):
    """End it now, or correct who won one that has ended. Without `winners`, any who finished first wins."""

    winners: tuple[CharacterId, ...] | None = None

    def play(self, step: Step) -> None:
        race = race_on(step.table)
        winners = race.first_home if self.winners is None else self.winners
        declare(step, Ending.REFEREE, tuple(race.racer(who).who for who in winners))
