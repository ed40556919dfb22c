"""A complication in play: who stands where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from engine.character import Character
from engine.check import Aim, Modifier
from engine.ids import CharacterId, StageId
from engine.limits import HIGHEST_AMOUNT
from engine.party.rolls import aim_of
from engine.reflex.consequence import Consequence
from engine.reflex.scene import Conditions, ReflexScene
from engine.refusal import Refusal
from engine.resource import Holding
from engine.scenes.complication import facts
from engine.scenes.complication.course import Approach, Course, Stage
from engine.scenes.lifecycle import finish
from engine.table import Table
from engine.table.roster import Roster
from engine.table.scene import Kind, Rules
from engine.table.seating import Reflex
from engine.table.step import Step


class Standing(StrEnum):
    """Someone `SAFE` has reached the threshold."""

    RACING = "racing"
    SAFE = "safe"
    YIELDED = "yielded"
    OUT = "out"


class Ending(StrEnum):
    """Why it ended. `RUN_OUT` is a resource that was used up."""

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

    who: CharacterId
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
    """How a stage ended. The cut is `skipped` while the next exchange is forced."""

    pole: CharacterId
    total: int
    yielded: tuple[CharacterId, ...] = ()
    skipped: bool = False


@dataclass(frozen=True)
class Race:
    """Nothing here is secret. `course` carries the conditions in force.

    `completed` counts exchanges. `route` lists the stages so far. `finished` is in order of arrival.
    `record` is the best total yet among those racing, set after `record_at` exchanges.
    """

    course: Course
    racers: tuple[Racer, ...] = ()
    completed: int = 0
    route: tuple[StageId, ...] = ()
    cut: Cut | None = None
    finished: tuple[CharacterId, ...] = ()
    opening: tuple[Held, ...] = ()
    record: int = 0
    record_at: int = 0
    ending: Ending | None = None
    winners: tuple[CharacterId, ...] = ()

    def find(self, who: CharacterId) -> Racer | None:
        """None for someone who is not a participant."""
        return next((racer for racer in self.racers if racer.who == who), None)

    def racer(self, who: CharacterId) -> Racer:
        """A participant, or a refusal."""
        if racer := self.find(who):
            return racer
        raise Refusal("That character is not in this complication.")

    def with_racer(self, who: CharacterId, **changes: Any) -> "Race":
        """With these fields of one participant changed."""
        return replace(self, racers=tuple(replace(r, **changes) if r.who == who else r for r in self.racers))

    def standing(self, *standings: Standing) -> tuple[Racer, ...]:
        """The participants who have any of these standings."""
        return tuple(racer for racer in self.racers if racer.standing in standings)

    @property
    def racing(self) -> tuple[Racer, ...]:
        """Those who still make checks."""
        return self.standing(Standing.RACING)

    @property
    def forced_left(self) -> int:
        """Forced exchanges still to play, counting the one under way."""
        return max((self.course.duration or self.course.forced) - self.completed, 0)

    @property
    def forced(self) -> bool:
        """Whether nobody may yield just now."""
        return self.forced_left > 0

    @property
    def stage(self) -> Stage | None:
        """The stage being run, or None if there are no stages."""
        return self.course.stage(self.route[-1]) if self.route else None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """The scene's and the stage's, which apply to every approach."""
        return self.course.modifiers + (self.stage.modifiers if self.stage else ())

    def approaches(self, side: int) -> tuple[Approach, ...]:
        """A side's own or else the scene's, and then the stage's."""
        own = self.course.sides[side].approaches or self.course.approaches
        return own + (self.stage.approaches if self.stage else ())

    def consequences(self, side: int) -> tuple[Consequence, ...]:
        """A side's own or else the scene's, and then the stage's."""
        own = self.course.sides[side].consequences or self.course.consequences
        return own + (self.stage.consequences if self.stage else ())

    def aims(self, character: Character) -> tuple[Aim, ...]:
        """A character's check on each approach open to them."""
        return tuple(self._aim(character, approach) for approach in self._open_to(character))

    def aim(self, character: Character, approach: int) -> Aim:
        """A character's check on the approach at this place, or a refusal."""
        approaches = self._open_to(character)
        if not 0 <= approach < len(approaches):
            raise Refusal(f"That approach is not open to {character.label}.")
        return self._aim(character, approaches[approach])

    def _open_to(self, character: Character) -> tuple[Approach, ...]:
        return self.approaches(self.racer(character.id).side)

    def _aim(self, character: Character, approach: Approach) -> Aim:
        return aim_of(character, approach.skill, approach.modifiers + self.modifiers)

    def are_allies(self, one: CharacterId, other: CharacterId) -> bool:
        """Whether they share a side, in a scene where sides count."""
        return not self.course.each_alone and self.racer(one).side == self.racer(other).side


def best_approach(aims: Sequence[Aim]) -> int:
    """The place of the highest target, and the first of equals."""
    return max(range(len(aims)), key=lambda approach: aims[approach].target)


def ending_of(race: Race) -> tuple[Ending, tuple[CharacterId, ...]] | None:
    """How the complication has ended, if it has, and who is left to claim it."""
    course = race.course
    left = race.standing(Standing.RACING, Standing.SAFE)
    standing = tuple(racer.who for racer in left)
    if race.finished and not course.each_must_finish:
        return Ending.THRESHOLD, ()
    if course.duration is not None and race.completed >= course.duration:
        return Ending.DURATION, standing
    if not race.racing and not (race.forced and race.standing(Standing.OUT)):
        return Ending.THRESHOLD if race.finished else Ending.NOBODY_LEFT, ()
    had_rivals = not course.each_alone and len({racer.side for racer in race.racers}) > 1
    if course.last_side_wins and had_rivals and not race.forced and len({racer.side for racer in left}) == 1:
        return Ending.LAST_SIDE, standing
    return None


@dataclass(frozen=True)
class Complication(ReflexScene, tag="complication.Complication"):
    """A complication in play."""

    kind = Kind.COMPLICATION

    race: Race

    @property
    def rules(self) -> Rules:
        from engine.scenes.complication import rules

        return rules

    @property
    def cast(self) -> tuple[CharacterId, ...]:
        return tuple(racer.who for racer in self.race.racers)

    @property
    def sides_taken(self) -> dict[CharacterId, int]:
        return {racer.who: racer.side for racer in self.race.racers}

    @property
    def most_sides(self) -> int:
        return len(self.race.course.sides)

    @property
    def totals(self) -> dict[CharacterId, int]:
        return {racer.who: racer.total for racer in self.race.racing}

    def side_name(self, side: int) -> str:
        return self.race.course.sides[side].name

    def enter(self, step: Step, who: CharacterId, side: int) -> None:
        from engine.scenes.complication.entrance import enter

        enter(step, who, side)

    def validate(self, roster: Roster) -> None:
        from engine.scenes.complication.validity import validate_complication

        validate_complication(self, roster)

    def next_exchange(self, reflex: Reflex) -> int:
        return self.race.completed + 1

    def under(self, conditions: Conditions) -> Self:
        course = self.race.course
        course = replace(
            course,
            modifiers=conditions.modified(course.modifiers),
            consequences=conditions.consequences or course.consequences,
        )
        return replace(self, race=replace(self.race, course=course))

    def before_the_deal(self) -> Self:
        return replace(self, race=replace(self.race, cut=None))

    def recounted(self, exchanges: int) -> Self:
        completed = min(max(self.race.completed + exchanges, 0), HIGHEST_AMOUNT)
        return replace(self, race=replace(self.race, completed=completed, record_at=completed))


def race_on(table: Table) -> Race:
    """The race of the complication on the table, finished or not."""
    return table.current(Complication).race


def put_race(step: Step, race: Race) -> None:
    """Put a changed race back in the complication on the table."""
    step.update(scene=replace(step.table.current(Complication), race=race))


def add_to_total(step: Step, who: CharacterId, amount: int) -> None:
    """Totals stop at 0, and only those still racing for a threshold have one to change."""
    race = race_on(step.table)
    racer = race.racer(who)
    total = min(max(racer.total + amount, 0), HIGHEST_AMOUNT)
    if racer.standing is Standing.RACING and total != racer.total and race.course.duration is None:
        put_race(step, race.with_racer(who, total=total))
        step.note(facts.Total(who=step.label(who), change=total - racer.total, total=total))


def end(step: Step, ending: Ending, left: Sequence[CharacterId] = ()) -> None:
    """Whoever reached the threshold first wins, whatever else ends it. Otherwise those `left` do."""
    declare(step, ending, race_on(step.table).finished[:1] or tuple(left))


def declare(step: Step, ending: Ending, won: tuple[CharacterId, ...]) -> None:
    """End the complication with exactly these winners."""
    scene = step.table.current(Complication)
    finish(step, replace(scene, race=replace(scene.race, ending=ending, winners=won)))
    step.note(
        facts.Ended(
            ending=ending,
            winners=", ".join(step.label(who)[:100] for who in won),
            reward=scene.race.course.reward,
        )
    )
