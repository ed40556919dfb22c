"""A contest as prepared: its sides, its stakes, and what things are worth in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.character.ability import HIGHEST_ABILITY
from engine.contest import USUAL_RESISTANCE, Edge
from engine.damage import parse_damage
from engine.ids import AbilityId, ResourceId, first_name
from engine.limits import HIGHEST_AMOUNT, distinct, named, short_enough, within
from engine.refusal import Refusal
from engine.resource import Resource, validate_resources
from engine.table.scene import Cast, Kind, Plan
from engine.table.step import Step

MOST_SIDES = 12
MOST_ROLLS = 99
HIGHEST_TALLY = 999
USUAL_DAMAGE = "1d8"


@dataclass(frozen=True)
class Unit:
    """One unit of a resource: an `amount`, or with a `value`, that percentage of it.

    One that the scene or the referee has set says that the resource `fits` this contest. Paying does not.
    """

    resource: ResourceId
    amount: int = 1
    value: int | None = None
    reason: str = ""
    fits: bool = True

    @property
    def worth(self) -> int:
        """A share is rounded up for each unit."""
        return self.amount if self.value is None else -(-self.amount * self.value // 100)


@dataclass(frozen=True)
class Stake:
    """What it means for the first side to win by `margin` or more. Below 0 is a defeat, and 0 a draw."""

    margin: int
    text: str


@dataclass(frozen=True)
class SidePlan:
    """Each contestant uses its best of `abilities`, and a `champion` side sends only the best of them.

    A side that nobody joins is a bare `resistance`, which may be `hidden` from the table.
    """

    name: str = ""
    abilities: tuple[AbilityId, ...] = ()
    resistance: int = USUAL_RESISTANCE
    edge: Edge = Edge.NONE
    champion: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class Part:
    """One side's part in a written roll: its best of these `abilities`, if any, and at any `percent`."""

    abilities: tuple[AbilityId, ...] = ()
    percent: int | None = None


@dataclass(frozen=True)
class WrittenRoll:
    """`parts` go side by side."""

    title: str
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ContestPlan(Plan, tag="contest.ContestPlan"):
    """Roll number `rolls` is meant to be decisive. The scene lends any `spares` that the heroes lack.

    In a `lethal` contest the usual payment is in wounds. With `written` rolls, the last of those is decisive.
    """

    kind = Kind.CONTEST

    sides: tuple[SidePlan, ...] = (SidePlan(), SidePlan())
    rolls: int = 1
    stakes: tuple[Stake, ...] = ()
    units: tuple[Unit, ...] = ()
    spares: tuple[Resource, ...] = ()
    damage: str = USUAL_DAMAGE
    lethal: bool = False
    written: tuple[WrittenRoll, ...] = ()

    def validate(self) -> None:
        validate_contest_plan(self)

    def begin(self, step: Step, cast: Cast) -> None:
        from engine.scenes.contest.opening import begin

        begin(step, self, cast)


def stake_at(stakes: Sequence[Stake], margin: int) -> Stake | None:
    """The furthest stake that the first side's margin reaches."""
    reached = [s for s in stakes if s.margin == margin or 0 < s.margin < margin or margin < s.margin < 0]
    return max(reached, key=lambda stake: abs(stake.margin), default=None)


def validate_percent(percent: int, what: str = "The resistance", field: str = "resistance") -> None:
    """Refuse one below 0, or above the highest ability."""
    within(percent, 0, HIGHEST_ABILITY, what, field)


def validate_units(units: Sequence[Unit]) -> None:
    """Refuse a worth out of range, or two units for one resource."""
    for unit in units:
        named(unit.resource, "A unit's resource", "resource")
        short_enough(unit.reason, "The reason", "reason")
        if unit.value is None:
            within(unit.amount, 1, HIGHEST_AMOUNT, f"A unit of {first_name(unit.resource)}", "worth")
        else:
            within(
                unit.amount, 1, 100, f"The share that makes a unit of {first_name(unit.resource)}", "worth"
            )
            within(unit.value, 1, HIGHEST_AMOUNT, "The value that is shared", "value")
    distinct((unit.resource for unit in units), "units", "resource")


def validate_stakes(stakes: Sequence[Stake]) -> None:
    """Refuse a blank stake, or two for one margin."""
    margins = [stake.margin for stake in stakes]
    for stake in stakes:
        within(stake.margin, -HIGHEST_TALLY, HIGHEST_TALLY, "A stake's margin", "stakes")
        short_enough(stake.text, "A stake", "stakes")
        if not stake.text.strip():
            raise Refusal("Say what each stake is worth, or remove it.", "stakes")
        if margins.count(stake.margin) > 1:
            raise Refusal(f"There are two stakes for a margin of {stake.margin}.", "stakes")


def validate_written(written: Sequence[WrittenRoll]) -> None:
    """Refuse too many rolls, one with no title, or a percent out of range."""
    within(len(written), 0, MOST_ROLLS, "The number of written rolls", "written")
    for roll in written:
        named(roll.title, "A written roll", "written")
        for part in roll.parts:
            validate_percent(part.percent or 0, f"A percent in “{roll.title[:80]}”", "written")
            for ability in part.abilities:
                named(ability, "An ability", "written")


def validate_damage(damage: str) -> None:
    """Refuse text that cannot be read as damage dice."""
    short_enough(damage, "The damage", "damage")
    parse_damage(damage)


def validate_contest_plan(plan: ContestPlan) -> None:
    """Refuse one whose sides, rolls, stakes or units could not be played."""
    within(len(plan.sides), 2, MOST_SIDES, "The number of sides", "sides")
    for side in plan.sides:
        short_enough(side.name, "A side's name", "sides")
        validate_percent(side.resistance)
        for ability in side.abilities:
            named(ability, "An ability", "sides")
    for opponents in plan.opponents:
        if opponents.side >= len(plan.sides):
            raise Refusal(f"{opponents.title} is on a side that this contest does not have.", "sides")
    within(plan.rolls, 1, MOST_ROLLS, "The number of rolls", "rolls")
    validate_written(plan.written)
    validate_stakes(plan.stakes)
    validate_units(plan.units)
    validate_resources(plan.spares)
    validate_damage(plan.damage)
