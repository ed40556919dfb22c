"""The latest rolls made beside the scene: by one character, by a group, or of plain dice."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeVar

from engine.check import Check
from engine.damage import DamageDice
from engine.dice import validate_faces
from engine.ids import AbilityId, CharacterId
from engine.limits import MOST_PARTICIPANTS, named, within
from engine.refusal import Refusal
from engine.table import Table
from engine.table.journal import Entry
from engine.table.rolled import Rolled
from engine.table.step import Step
from engine.table.viewer import Viewer
from engine.throw import Trial

MOST_OF_A_SORT = 6
MOST_SECRET = 20


class Need(StrEnum):
    """What a group needs: nothing, since each stands alone; one success; or more than half."""

    EACH = "each"
    ONE = "one"
    MOST = "most"

    def met(self, successes: int, rollers: int) -> bool | None:
        """Whether the group succeeds, or None if there is no such question."""
        if self is Need.EACH:
            return None
        return successes >= 1 if self is Need.ONE else 2 * successes > rollers


class Sequel(StrEnum):
    """What has become of a result since. One that was rejected is `OVERTURNED` if its contest was won."""

    OPEN = "open"
    PAID = "paid"
    REJECTED = "rejected"
    OVERTURNED = "overturned"


@dataclass(frozen=True)
class Result:
    """One character's part in a roll: a `check`, or in percent a `trial`. The `name` is as it stood."""

    who: CharacterId
    name: str
    ability: AbilityId
    check: Check | None = None
    trial: Trial | None = None
    sequel: Sequel = Sequel.OPEN

    @property
    def margin(self) -> int:
        """Below 0 for a failure. At 0 a check succeeds, and a contest is drawn."""
        return self.trial.margin if self.trial else self.check.margin if self.check else 0

    @property
    def succeeded(self) -> bool:
        """Whether it counts as a success now."""
        if self.sequel in (Sequel.REJECTED, Sequel.OVERTURNED):
            return self.sequel is Sequel.OVERTURNED
        return self.margin >= (1 if self.trial else 0)


@dataclass(frozen=True, kw_only=True)
class Kept(Rolled):
    """While a roll is secret, `held` has the entries that revealing it will journal."""

    number: int = 0
    held: tuple[Entry, ...] = ()

    def seen_by(self, table: Table, viewer: Viewer) -> object:
        from engine.party.tray_view import roll_view

        return roll_view(self, table, viewer)


@dataclass(frozen=True, kw_only=True)
class AbilityRoll(Kept, tag="party.AbilityRoll"):
    """A check that was made `amid_cards`, in a complication or an encounter, cannot be rejected."""

    title: str
    results: tuple[Result, ...]
    need: Need = Need.EACH
    amid_cards: bool = False

    @property
    def successes(self) -> int:
        """How many have succeeded."""
        return sum(result.succeeded for result in self.results)

    @property
    def succeeded(self) -> bool | None:
        """Whether the group has what it needs, or None if each stands alone."""
        return self.need.met(self.successes, len(self.results))

    def result(self, who: CharacterId) -> Result:
        """One character's part, or a refusal."""
        for result in self.results:
            if result.who == who:
                return result
        raise Refusal("That character had no part in this roll.")

    def with_sequel(self, who: CharacterId, sequel: Sequel) -> "AbilityRoll":
        """With what has become of one character's result."""
        results = (replace(r, sequel=sequel) if r.who == who else r for r in self.results)
        return replace(self, results=tuple(results))

    def validate(self) -> None:
        within(len(self.results), 1, MOST_PARTICIPANTS, "The number who roll")
        if len({result.who for result in self.results}) < len(self.results):
            raise Refusal("Someone is in the roll twice.")
        for result in self.results:
            named(result.ability, "An ability")
            if (result.check is None) == (result.trial is None):
                raise Refusal("A result is either a check or a contest.")
            for throw in (result.trial.mine, result.trial.theirs) if result.trial else ():
                validate_faces((throw.d100, *throw.d20s), (100, *[20] * throw.stance.edge.d20s))
                within(throw.extra, 0, 1, "The extra success of a tie-break")


@dataclass(frozen=True, kw_only=True)
class PlainRoll(Kept, tag="party.PlainRoll"):
    """Dice and their sum, with no rule attached."""

    formula: DamageDice
    faces: tuple[int, ...]
    purpose: str = ""

    def validate(self) -> None:
        validate_faces(self.faces, self.formula.sides)


K = TypeVar("K", bound=Kept)


def lay(step: Step, roll: K) -> K:
    """Number a roll and put it in the tray, from which the oldest of its sort may go."""
    tray = step.table.tray
    roll = replace(roll, number=tray[-1].number + 1 if tray else 1)
    step.update(tray=_trimmed((*tray, roll)))
    return roll


def _trimmed(tray: Sequence[Rolled]) -> tuple[Rolled, ...]:
    """No sort crowds out another, so a secret roll does not show its sort by what it displaces."""
    seen: Counter[Hashable] = Counter()
    kept = []
    for roll in reversed(tray):
        limits: dict[Hashable, int]
        if isinstance(roll, Kept) and roll.held:
            limits = {"secret": MOST_SECRET}
        elif isinstance(roll, PlainRoll):
            limits = {roll.formula: 1, "plain": MOST_OF_A_SORT}
        else:
            limits = {"ability": MOST_OF_A_SORT}
        if all(seen[sort] < most for sort, most in limits.items()):
            seen.update(limits.keys())
            kept.append(roll)
    return tuple(reversed(kept))


def roll_in(table: Table, number: int | None, kind: type[K]) -> K | None:
    """The roll of this number and kind, if it is still in the tray."""
    return next((roll for roll in table.tray if roll.number == number and isinstance(roll, kind)), None)


def open_roll(table: Table, number: int | None) -> AbilityRoll:
    """A roll that the table has seen, or a refusal."""
    roll = roll_in(table, number, AbilityRoll)
    if roll is None or roll.held:
        raise Refusal("That roll is no longer open.")
    return roll


def put_back(step: Step, roll: Kept, **fields: Any) -> None:
    """Write a roll back in its place, with these fields changed."""
    roll = replace(roll, **fields)
    step.update(tray=tuple(roll if old.number == roll.number else old for old in step.table.tray))
