"""A complication in play: who stands where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.character import Character
from engine.check import Aim, Modifier
from engine.limits import HIGHEST_AMOUNT
from engine.party.rolls import aim_of
from engine.refusal import Refusal
from engine.resource import Holding
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.course import Approach, Conditions, Course, Stage
from engine.scenes.lifecycle import finish
from engine.table import Table
from engine.table.scene import Kind, Scene
from engine.table.step import Step


class Standing(StrEnum):
    RACING = "racing"
    SAFE = "safe"
    YIELDED = "yielded"
    OUT = "out"


class Ending(StrEnum):
    THRESHOLD = "threshold"
    NOBODY_LEFT = "nobody left"
    LAST_SIDE = "last side"
    DURATION = "duration"
    RUN_OUT = "run out"
    REFEREE = "referee"


@dataclass(frozen=True)
class Racer:
    """A `newcomer` joined since the last cut. One who is out is `spared` this round's harm if they fell in it
    or are sheltered."""

    who: int
    side: int
    total: int = 0
    standing: Standing = Standing.RACING
    newcomer: bool = False
    spared: bool = False


@dataclass(frozen=True)
class Held:
    """What a holding held when its owner came in, for counting the cost."""

    holding: Holding
    amount: int


@dataclass(frozen=True)
class Cut:
    pole: int
    total: int
    yielded: tuple[int, ...] = ()
    skipped: bool = False


@dataclass(frozen=True)
class Race:
    """Nothing here is secret. `course` carries the conditions in force, `coming` those of the next deal.

    `completed` counts exchanges. `route` lists the stages so far. `finished` is in order of arrival.
    `record` is the best total yet among those racing, set after `record_at` exchanges.
    """

    course: Course
    racers: tuple[Racer, ...] = ()
    completed: int = 0
    route: tuple[int, ...] = ()
    cut: Cut | None = None
    coming: Conditions | None = None
    finished: tuple[int, ...] = ()
    opening: tuple[Held, ...] = ()
    record: int = 0
    record_at: int = 0
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    def find(self, who: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.who == who), None)

    def racer(self, who: int) -> Racer:
        if racer := self.find(who):
            return racer
        raise Refusal("That character is not in this complication.")

    def with_racer(self, who: int, **changes: Any) -> "Race":
        return replace(self, racers=tuple(replace(r, **changes) if r.who == who else r for r in self.racers))

    def standing(self, *standings: Standing) -> tuple[Racer, ...]:
        return tuple(racer for racer in self.racers if racer.standing in standings)

    @property
    def racing(self) -> tuple[Racer, ...]:
        return self.standing(Standing.RACING)

    @property
    def forced_left(self) -> int:
        """Forced exchanges still to play, counting the one under way."""
        return max((self.course.duration or self.course.forced) - self.completed, 0)

    @property
    def forced(self) -> bool:
        return self.forced_left > 0

    @property
    def stage(self) -> Stage | None:
        return self.course.stages[self.route[-1]] if self.route else None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.course.modifiers + (self.stage.modifiers if self.stage else ())

    def approaches(self, side: int) -> tuple[Approach, ...]:
        own = self.course.sides[side].approaches or self.course.approaches
        return own + (self.stage.approaches if self.stage else ())

    def consequences(self, side: int) -> tuple[Consequence, ...]:
        own = self.course.sides[side].consequences or self.course.consequences
        return own + (self.stage.consequences if self.stage else ())

    def aims(self, character: Character) -> tuple[Aim, ...]:
        """A character's check on each approach open to them."""
        return tuple(self._aim(character, approach) for approach in self._open_to(character))

    def aim(self, character: Character, approach: int) -> Aim:
        approaches = self._open_to(character)
        if not 0 <= approach < len(approaches):
            raise Refusal(f"That approach is not open to {character.label}.")
        return self._aim(character, approaches[approach])

    def _open_to(self, character: Character) -> tuple[Approach, ...]:
        return self.approaches(self.racer(character.id).side)

    def _aim(self, character: Character, approach: Approach) -> Aim:
        return aim_of(character, approach.skill, approach.modifiers + self.modifiers)

    def are_allies(self, one: int, other: int) -> bool:
        return not self.course.each_alone and self.racer(one).side == self.racer(other).side


def best_approach(aims: Sequence[Aim]) -> int:
    return max(range(len(aims)), key=lambda approach: aims[approach].target)


@dataclass(frozen=True)
class Complication(Scene, tag="complication.Complication"):
    """`prepared` conditions are the referee's until their exchange comes."""

    kind = Kind.COMPLICATION

    race: Race
    prepared: tuple[Conditions, ...] = ()

    @property
    def cast(self) -> tuple[int, ...]:
        return tuple(racer.who for racer in self.race.racers)

    def recounted(self, exchanges: int) -> "Complication":
        completed = min(max(self.race.completed + exchanges, 0), HIGHEST_AMOUNT)
        return replace(self, race=replace(self.race, completed=completed, record_at=completed))


def race_on(table: Table) -> Race:
    return table.current(Complication).race


def put_race(step: Step, race: Race) -> None:
    step.update(scene=replace(step.table.current(Complication), race=race))


def add_to_total(step: Step, who: int, amount: int) -> None:
    """Totals stop at 0, and only those still racing have one to change."""
    race = race_on(step.table)
    racer = race.racer(who)
    total = min(max(racer.total + amount, 0), HIGHEST_AMOUNT)
    if racer.standing is Standing.RACING and total != racer.total:
        put_race(step, race.with_racer(who, total=total))
        step.note("total", who=step.label(who), change=total - racer.total, total=total)


def end(step: Step, ending: Ending, left: Sequence[int] = ()) -> None:
    """Whoever reached the threshold first wins, whatever else ends it. Otherwise those `left` do."""
    declare(step, ending, race_on(step.table).finished[:1] or tuple(left))


def declare(step: Step, ending: Ending, won: tuple[int, ...]) -> None:
    scene = step.table.current(Complication)
    finish(step, replace(scene, race=replace(scene.race, ending=ending, winners=won)))
    step.note(
        "complication-ended",
        ending=ending,
        winners=", ".join(step.label(who)[:100] for who in won),
        reward=scene.race.course.reward,
    )
