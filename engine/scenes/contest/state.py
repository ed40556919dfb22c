"""A contest in play."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.contest import Edge
from engine.ids import AbilityId, CharacterId
from engine.refusal import Refusal
from engine.scenes.contest.plan import USUAL_DAMAGE, Stake, Unit, WrittenRoll
from engine.table.roster import Roster
from engine.table.scene import Kind, Rules, Scene
from engine.throw import RESISTANCE, Stance, Throw, Trial


@dataclass(frozen=True)
class Contestant:
    """`percent` is the referee's figure in place of the sheet's. `inspired` is None until it is tried for."""

    who: CharacterId
    ability: AbilityId
    percent: int | None = None
    last_rolled: int = 0
    has_supported: bool = False
    inspired: bool | None = None

    def rating(self, roster: Roster) -> tuple[int, bool]:
        """The percent, and whether it was converted from a 3d6 score."""
        return roster[self.who].percent(self.ability) if self.percent is None else (self.percent, False)


@dataclass(frozen=True)
class Side:
    """Either `members` or a bare `resistance`. `chosen`, `supporter` and each `next` last one roll."""

    name: str = ""
    members: tuple[Contestant, ...] = ()
    resistance: int | None = None
    tally: int = 0
    edge: Edge = Edge.NONE
    next_edge: Edge | None = None
    chosen: CharacterId | None = None
    next_ability: AbilityId | None = None
    next_percent: int | None = None
    supporter: CharacterId | None = None
    throw: Throw | None = None
    hidden: bool = False

    def label(self, roster: Roster) -> str:
        """Its own name, or else one made from its members'."""
        if self.resistance is not None:
            return self.name or RESISTANCE
        names = [roster[member.who].label for member in self.members]
        return self.name or (f"{names[0]}’s side" if len(names) > 2 else ", ".join(names)) or "Nobody"

    def able(self, roster: Roster) -> tuple[Contestant, ...]:
        """Its members who are not out."""
        return tuple(member for member in self.members if not roster[member.who].is_out)

    def stands(self, roster: Roster) -> bool:
        """Whether it has anyone to roll. A bare resistance always does."""
        return self.resistance is not None or bool(self.able(roster))

    def roller(self, roster: Roster) -> Contestant | None:
        """The one who was chosen, or else whoever has waited longest, the ablest first."""
        return min(
            self.able(roster),
            key=lambda member: (
                member.who != self.chosen,
                member.who == self.supporter,
                member.last_rolled,
                0 if member.who in roster.hidden else -member.rating(roster)[0],
            ),
            default=None,
        )

    def answerer(self, roster: Roster) -> CharacterId | None:
        """Who pays if the side rejects: whoever rolled, if still able."""
        able = [member.who for member in self.able(roster)]
        rolled = self.throw.stance.who if self.throw else None
        return rolled if rolled in able else next(iter(able), None)

    def edge_for(self, member: Contestant | None) -> Edge:
        """What the referee set for this roll, or else another's support, or else the lasting edge."""
        if self.next_edge is not None:
            return self.next_edge
        if self.supporter is not None and not (member and member.who == self.supporter):
            return Edge.ADVANTAGE
        return Edge.INSPIRATION if self.edge is Edge.NONE and member and member.inspired else self.edge

    def stance(self, roster: Roster) -> Stance | None:
        """The side's next roll, if it has anyone to make it."""
        if self.resistance is not None:
            percent = self.resistance if self.next_percent is None else self.next_percent
            return Stance(None, self.label(roster), "", percent, self.edge_for(None))
        if (member := self.roller(roster)) is None:
            return None
        if member.who == self.chosen and self.next_ability is not None:
            member = replace(member, ability=self.next_ability, percent=self.next_percent)
        (percent, converted), character = member.rating(roster), roster[member.who]
        ability = character.ability_name(member.ability)
        return Stance(
            member.who, character.label, ability, percent, self.edge_for(member), converted, member.ability
        )


@dataclass(frozen=True)
class Verdict:
    """A result that is still open to rejection. The first of `waiting` is being asked.

    `leaders` and `lead` are as they stood after the roll. With a `payer`, that side has chosen to pay.
    With nobody waiting, it is a draw.
    """

    leaders: tuple[int, ...]
    lead: int
    waiting: tuple[int, ...] = ()
    payer: CharacterId | None = None


class Ending(StrEnum):
    """`SETTLED` is a bought draw that the referee let stand, and `UNOPPOSED` a last side left."""

    WON = "won"
    DRAWN = "drawn"
    SETTLED = "settled"
    GRANTED = "granted"
    UNOPPOSED = "unopposed"


@dataclass(frozen=True)
class Outcome:
    """How it ended, and the side that won, if one did."""

    ending: Ending
    winner: int | None = None


class Aid(StrEnum):
    """What a roll on the side was for."""

    SUPPORT = "support"
    INSPIRATION = "inspiration"


@dataclass(frozen=True)
class SideRoll:
    """The latest roll for support or inspiration, on show until the next roll."""

    purpose: Aid
    trial: Trial


@dataclass(frozen=True)
class Score:
    """What one roll added to each side's tally."""

    title: str
    successes: tuple[int, ...]


@dataclass(frozen=True)
class Reopened:
    """One character's result in the tray, by its roll's number."""

    number: int
    who: CharacterId


@dataclass(frozen=True, kw_only=True)
class Contest(Scene, tag="contest.Contest"):
    """`bought` are the sides that have paid since the last roll, for whom the referee may settle.

    A contest that grew out of a rejected supporting roll `supports` that side of the paused contest.
    With `damage_set`, the referee has chosen the `damage` in play, so no weapon's dice take its place.
    One that `reopens` a result in the tray settles it. `written` are the rolls still to come.
    """

    kind = Kind.CONTEST

    sides: tuple[Side, ...]
    summary: str = ""
    rolls: int = 1
    rolled: int = 0
    stakes: tuple[Stake, ...] = ()
    units: tuple[Unit, ...] = ()
    damage: str = USUAL_DAMAGE
    damage_set: bool = False
    lethal: bool = False
    reasons: tuple[str, ...] = ()
    verdict: Verdict | None = None
    bought: tuple[int, ...] = ()
    side_roll: SideRoll | None = None
    outcome: Outcome | None = None
    supports: int | None = None
    reopens: Reopened | None = None
    written: tuple[WrittenRoll, ...] = ()
    scores: tuple[Score, ...] = ()

    @property
    def rules(self) -> Rules:
        from engine.scenes.contest import rules

        return rules

    @property
    def cast(self) -> tuple[CharacterId, ...]:
        return tuple(member.who for side in self.sides for member in side.members)

    @property
    def hides_a_number(self) -> bool:
        return any(side.hidden for side in self.sides)

    @property
    def next_is_decisive(self) -> bool:
        """Whether the planned number of rolls is reached with the next."""
        return self.rolled + 1 >= self.rolls

    def side(self, index: int) -> Side:
        """The side at this place, or a refusal."""
        if not 0 <= index < len(self.sides):
            raise Refusal("This contest has no such side.", "side")
        return self.sides[index]

    def find(self, who: CharacterId) -> tuple[int, Contestant]:
        """A contestant, and the side that it is on."""
        for index, side in enumerate(self.sides):
            for member in side.members:
                if member.who == who:
                    return index, member
        raise Refusal("That character is not in this contest.", "who")

    def standing(self, roster: Roster) -> tuple[int, ...]:
        """The sides that have anyone able to go on."""
        return tuple(index for index, side in enumerate(self.sides) if side.stands(roster))

    def best_rival(self, index: int, roster: Roster) -> int:
        """The highest tally among the other sides, counting first those that are still in."""
        rivals = [(side.stands(roster), side.tally) for at, side in enumerate(self.sides) if at != index]
        return max(rivals)[1]

    def with_side(self, index: int, **fields: Any) -> "Contest":
        """With these fields of one side changed."""
        changed = replace(self.side(index), **fields)
        return replace(self, sides=(*self.sides[:index], changed, *self.sides[index + 1 :]))

    def with_member(self, who: CharacterId, **fields: Any) -> "Contest":
        """With these fields of one contestant changed."""
        index, old = self.find(who)
        members = tuple(replace(old, **fields) if m is old else m for m in self.sides[index].members)
        return self.with_side(index, members=members)

    def with_unit(self, unit: Unit) -> "Contest":
        """With this unit, in place of any for the same resource."""
        others = (old for old in self.units if old.resource.casefold() != unit.resource.casefold())
        return replace(self, units=(*others, unit))
