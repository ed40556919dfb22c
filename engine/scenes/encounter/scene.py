"""An encounter as prepared and as played."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.check import Modifier
from engine.refusal import Refusal
from engine.scenes.encounter.zone import Zone
from engine.table.roster import Opponents
from engine.table.scene import Kind, Plan, Scene

USUAL_SIDES = ("Heroes", "Opponents")


@dataclass(frozen=True)
class Twist:
    """Conditions written in advance for the start of an exchange. Its modifiers join those in force."""

    exchange: int
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    opponents: tuple[Opponents, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EncounterPlan(Plan, tag="encounter.EncounterPlan"):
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
    twists: tuple[Twist, ...] = ()


class Standing(StrEnum):
    FIGHTING = "fighting"
    OUT = "out"
    FLED = "fled"
    YIELDED = "yielded"


@dataclass(frozen=True)
class Fighter:
    """Everyone has an area, so that the map can be brought out at any time."""

    who: int
    side: int
    area: int
    standing: Standing = Standing.FIGHTING

    @property
    def fighting(self) -> bool:
        return self.standing is Standing.FIGHTING

    @property
    def on_map(self) -> bool:
        return self.standing in (Standing.FIGHTING, Standing.OUT)


@dataclass(frozen=True)
class Field:
    """The ground and who stands on it. Nothing here is secret."""

    fighters: tuple[Fighter, ...] = ()
    sides: tuple[str, ...] = USUAL_SIDES
    mapped: bool = True
    zone: Zone = Zone()
    modifiers: tuple[Modifier, ...] = ()

    def find(self, who: int | None) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.who == who), None)

    def fighter(self, who: int) -> Fighter:
        if fighter := self.find(who):
            return fighter
        raise Refusal("That character is not in the encounter.")

    def with_fighter(self, who: int, **changes: Any) -> "Field":
        return replace(
            self, fighters=tuple(replace(f, **changes) if f.who == who else f for f in self.fighters)
        )

    def enemies(self, side: int) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self.fighters if fighter.fighting and fighter.side != side)

    @property
    def sides_left(self) -> tuple[int, ...]:
        return tuple(sorted({fighter.side for fighter in self.fighters if fighter.fighting}))

    def side_name(self, side: int) -> str:
        return self.sides[side] if side < len(self.sides) else f"Side {side + 1}"


class Ending(StrEnum):
    ONE_SIDE_LEFT = "one side left"
    NOBODY_LEFT = "nobody left"
    STANDOFF = "standoff"
    CALLED = "called"


@dataclass(frozen=True, kw_only=True)
class Encounter(Scene, tag="encounter.Encounter"):
    """`snapped` is for the turn in hand. `frozen` is the complication that this grew out of.

    `vigour` is what the fighters had left when the last exchange ended, and `lull` counts the
    exchanges since that last changed.
    """

    kind = Kind.ENCOUNTER

    field: Field
    summary: str = ""
    twists: tuple[Twist, ...] = ()
    snapped: bool = False
    vigour: int = 0
    lull: int = 0
    ending: Ending | None = None
    winner: int | None = None
    frozen: Scene | None = None

    @property
    def cast(self) -> tuple[int, ...]:
        here = (fighter.who for fighter in self.field.fighters)
        return tuple(dict.fromkeys((*here, *(self.frozen.cast if self.frozen else ()))))
