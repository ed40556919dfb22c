"""What may be done out of turn: yielding, joining, leaving, and the referee's corrections."""

from dataclasses import dataclass, replace

from engine.limits import HIGHEST_AMOUNT, within
from engine.party.characters import labels
from engine.reflex.dealing import lack_of_room, leave_play
from engine.refusal import Refusal
from engine.scenes.complication.course import Approach
from engine.scenes.complication.entrance import enter, reinforce, require_racing, withdraw
from engine.scenes.complication.race import Complication, Ending, Standing, declare, put_race, race_on
from engine.scenes.complication.validity import validate_course
from engine.scenes.lifecycle import HEROES, OPPONENTS, validate_cast_size
from engine.table.command import Correction, DiceWanted, Task
from engine.table.roster import Opponents, validate_opponents
from engine.table.step import Step


@dataclass(frozen=True)
class Yield(Correction, Task, tag="complication.Yield"):
    who: int

    def play(self, step: Step) -> None:
        if step.table.live(Complication).race.forced:
            raise Refusal("Nobody can yield while the complication is forced.")
        require_racing(step, self.who)
        withdraw(step, self.who, Standing.YIELDED)


@dataclass(frozen=True)
class Join(Correction):
    """Bring characters in, or let back those who yielded. With no `side` each takes its usual one."""

    who: tuple[int, ...]
    side: int | None = None

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        if not self.who:
            raise Refusal("Choose who joins.", "cast")
        within(self.side or 0, 0, len(race.course.sides) - 1, "The side", "side")
        step.note("joined", who=labels([step.character(who) for who in self.who]))
        for who in self.who:
            character, before = step.character(who), race.find(who)
            if character.is_out or step.table.cards.find(who):
                raise Refusal(
                    f"{character.label} is {'out' if character.is_out else 'already in play'}.", "cast"
                )
            usual = before.side if before else HEROES if character.is_hero else OPPONENTS
            enter(step, who, usual if self.side is None else self.side)


@dataclass(frozen=True)
class Reinforce(Correction):
    opponents: Opponents

    def play(self, step: Step) -> None:
        validate_opponents(self.opponents)
        validate_cast_size(len(step.table.live(Complication).race.racers) + self.opponents.count)
        if reason := lack_of_room(step.table.cards, None):
            raise Refusal(reason, "cast")
        reinforce(step, self.opponents)


def forget(step: Step, who: int) -> None:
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

    who: int

    def play(self, step: Step) -> None:
        step.table.live(Complication).race.racer(self.who)
        step.table.require_nothing_waiting()
        step.note("left", who=step.label(self.who))
        forget(step, self.who)


@dataclass(frozen=True)
class CorrectRacer(Correction):
    who: int
    total: int
    side: int

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        require_racing(step, self.who)
        within(self.total, 0, HIGHEST_AMOUNT, "The total", "total")
        within(self.side, 0, len(race.course.sides) - 1, "The side", "side")
        put_race(step, race.with_racer(self.who, total=self.total, side=self.side))
        step.note(
            "racer-corrected",
            who=step.label(self.who),
            total=self.total,
            side=race.course.sides[self.side].name,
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
        step.note("finish-moved", length=self.length, timed=course.duration is not None, forced=course.forced)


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
        step.note("approaches-corrected", skills=", ".join(a.skill[:100] for a in self.approaches))


@dataclass(frozen=True)
class CorrectStage(Correction):
    """Put another stage in place of the one being run, or of the one that is next."""

    stage: int

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        step.table.require_nothing_waiting("stage")
        if not 0 <= self.stage < len(race.course.stages):
            raise Refusal("This complication has no such stage.", "stage")
        put_race(step, replace(race, route=(*race.route[:-1], self.stage)))
        step.note("stage-corrected", name=race.course.stages[self.stage].name)


@dataclass(frozen=True)
class Amend(Correction):
    """Several corrections as one step, made all together or not at all."""

    corrections: tuple[Correction, ...]

    def play(self, step: Step) -> None:
        for correction in self.corrections:
            correction.play(step)


@dataclass(frozen=True)
class EndComplication(Correction):
    """End it now, or correct who won one that has ended. Without `winners`, any who finished first wins."""

    winners: tuple[int, ...] | None = None

    def play(self, step: Step) -> None:
        race = race_on(step.table)
        winners = race.finished[:1] if self.winners is None else self.winners
        declare(step, Ending.REFEREE, tuple(race.racer(who).who for who in winners))
