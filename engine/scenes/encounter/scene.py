"""An encounter as prepared and as played."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from engine.check import Modifier
from engine.ids import CharacterId
from engine.limits import MOST_PARTICIPANTS
from engine.reflex.scene import Conditions, ReflexPlan, ReflexScene
from engine.refusal import Refusal
from engine.scenes.encounter.zone import Zone
from engine.table.roster import Roster
from engine.table.scene import Cast, Kind, Rules
from engine.table.seating import Reflex
from engine.table.sides import USUAL_SIDES
from engine.table.step import Step


@dataclass(frozen=True, kw_only=True)
class EncounterPlan(ReflexPlan, tag="encounter.EncounterPlan"):
    """`starts` has the starting areas of each side, which its members take in turn.

    In a `free_for_all`, each hero and each group is a side.
    """

    kind = Kind.ENCOUNTER

    sides: tuple[str, ...] = USUAL_SIDES
    free_for_all: bool = False
    mapped: bool = True
    zone: Zone = Zone()
    starts: tuple[tuple[int, ...], ...] = ()
    modifiers: tuple[Modifier, ...] = ()

    def validate(self) -> None:
        from engine.scenes.encounter.validity import validate_encounter_plan

        validate_encounter_plan(self)

    def begin(self, step: Step, cast: Cast) -> None:
        from engine.scenes.encounter.opening import open_encounter

        open_encounter(step, self, cast)


class Standing(StrEnum):
    """Whether someone is still in the fight, or how they left it."""

    FIGHTING = "fighting"
    OUT = "out"
    FLED = "fled"
    YIELDED = "yielded"


@dataclass(frozen=True)
class Fighter:
    """Everyone has an area, so that the map can be brought out at any time."""

    who: CharacterId
    side: int
    area: int
    standing: Standing = Standing.FIGHTING

    @property
    def fighting(self) -> bool:
        """Whether they still take turns."""
        return self.standing is Standing.FIGHTING

    @property
    def on_map(self) -> bool:
        """The fallen stay where they are. Those who fled or yielded are gone."""
        return self.standing in (Standing.FIGHTING, Standing.OUT)


@dataclass(frozen=True)
class Field:
    """The ground and who stands on it. Nothing here is secret."""

    fighters: tuple[Fighter, ...] = ()
    sides: tuple[str, ...] = USUAL_SIDES
    mapped: bool = True
    zone: Zone = Zone()
    modifiers: tuple[Modifier, ...] = ()

    def find(self, who: CharacterId | None) -> Fighter | None:
        """None for someone who is not in the encounter."""
        return next((fighter for fighter in self.fighters if fighter.who == who), None)

    def fighter(self, who: CharacterId) -> Fighter:
        """Someone in the encounter, or a refusal."""
        if fighter := self.find(who):
            return fighter
        raise Refusal("That character is not in the encounter.")

    def with_fighter(self, who: CharacterId, **changes: Any) -> "Field":
        """With these fields of one fighter changed."""
        return replace(
            self, fighters=tuple(replace(f, **changes) if f.who == who else f for f in self.fighters)
        )

    def enemies(self, side: int) -> tuple[Fighter, ...]:
        """Those still fighting on every other side."""
        return tuple(fighter for fighter in self.fighters if fighter.fighting and fighter.side != side)

    @property
    def sides_left(self) -> tuple[int, ...]:
        """The sides that have anyone still fighting."""
        return tuple(sorted({fighter.side for fighter in self.fighters if fighter.fighting}))

    def side_name(self, side: int) -> str:
        """A side that was given no name goes by its number."""
        return self.sides[side] if side < len(self.sides) else f"Side {side + 1}"


class Ending(StrEnum):
    """Why it ended. `CALLED` is by the referee."""

    ONE_SIDE_LEFT = "one side left"
    NOBODY_LEFT = "nobody left"
    STANDOFF = "standoff"
    CALLED = "called"


@dataclass(frozen=True, kw_only=True)
class Encounter(ReflexScene, tag="encounter.Encounter"):
    """`snapped` is for the turn in hand. `frozen` is the complication that this grew out of.

    `vigour` is what the fighters had left when the last exchange ended, and `lull` counts the
    exchanges since that last changed.
    """

    kind = Kind.ENCOUNTER

    field: Field
    summary: str = ""
    snapped: bool = False
    vigour: int = 0
    lull: int = 0
    ending: Ending | None = None
    winner: int | None = None
    frozen: ReflexScene | None = None

    @property
    def rules(self) -> Rules:
        from engine.scenes.encounter import rules

        return rules

    @property
    def cast(self) -> tuple[CharacterId, ...]:
        here = (fighter.who for fighter in self.field.fighters)
        return tuple(dict.fromkeys((*here, *(self.frozen.cast if self.frozen else ()))))

    @property
    def sides_taken(self) -> dict[CharacterId, int]:
        here = {fighter.who: fighter.side for fighter in self.field.fighters}
        left_out = self.frozen.sides_taken.items() if self.frozen else ()
        return here | {who: side for who, side in left_out if who not in here}

    @property
    def most_sides(self) -> int:
        return MOST_PARTICIPANTS + 1

    def side_name(self, side: int) -> str:
        return self.field.side_name(side)

    def enter(self, step: Step, who: CharacterId, side: int) -> None:
        from engine.scenes.encounter.fighters import enter

        enter(step, who, side)

    def validate(self, roster: Roster) -> None:
        from engine.scenes.encounter.validity import validate_encounter

        validate_encounter(self, roster)

    def next_exchange(self, reflex: Reflex) -> int:
        return reflex.exchange + 1

    def under(self, conditions: Conditions) -> Self:
        return replace(self, field=replace(self.field, modifiers=conditions.modified(self.field.modifiers)))
