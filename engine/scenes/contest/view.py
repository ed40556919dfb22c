"""A contest as it is shown. Any hidden number has been masked before this is made."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.character import Mark, Wound
from engine.character.hidden import look_of
from engine.contest import Edge
from engine.damage import DamageDice, parse_damage
from engine.ids import AbilityId, CharacterId
from engine.resource import Track
from engine.scenes.contest.funds import Fund, funds
from engine.scenes.contest.payment import Bill, open_bill
from engine.scenes.contest.plan import Stake, Unit, WrittenRoll, stake_at
from engine.scenes.contest.state import Contest, Outcome, Score, Side, SideRoll
from engine.scenes.contest.support import supporters
from engine.scenes.contest.verdict import owed, stake_won
from engine.scenes.contest.weapons import is_set
from engine.table import Table
from engine.table.roster import Roster
from engine.throw import Stance, Throw

if TYPE_CHECKING:
    from engine.table.viewer import Viewer


@dataclass(frozen=True)
class MemberView:
    """`by_hand` marks a percent that the referee gave. `inspired` is None until it is tried for.

    Someone whose numbers are hidden has a `look`.
    """

    who: CharacterId
    name: str
    ability: str
    ability_id: AbilityId
    percent: int
    converted: bool
    untrained: bool
    by_hand: bool
    out: bool
    inspired: bool | None
    may_support: bool
    hits: int
    most_hits: int
    marks: tuple[Mark, ...]
    wounds: tuple[Wound, ...]
    look: str


@dataclass(frozen=True)
class SideView:
    """`stance` is the next roll, or None for a side that has dropped out. Its roller may spend `funds`.

    `behind` is the successes to buy while a result is open, and `ahead` is the lead over the best rival.
    """

    name: str
    tally: int
    members: tuple[MemberView, ...]
    resistance: int | None
    stance: Stance | None
    throw: Throw | None
    supported: bool
    edge: Edge
    next_edge: Edge | None
    funds: tuple[Fund, ...]
    behind: int
    ahead: int


@dataclass(frozen=True)
class ContestView:
    """While a result is open it has `leaders`, and a side is `asked` unless it is a draw.

    A loser who is asked has a `bill`, and is `paying` once it has rejected. `stake` is the one that applies.
    """

    summary: str
    sides: tuple[SideView, ...]
    rolled: int
    rolls: int
    decisive: bool
    stakes: tuple[Stake, ...]
    stake: Stake | None
    units: tuple[Unit, ...]
    damage_text: str
    damage: DamageDice
    reasons: tuple[str, ...]
    leaders: tuple[int, ...]
    asked: int | None
    bill: Bill | None
    paying: bool
    bought: tuple[int, ...]
    side_roll: SideRoll | None
    outcome: Outcome | None
    written: tuple[WrittenRoll, ...]
    scores: tuple[Score, ...]


def view(table: Table, viewer: "Viewer") -> ContestView:
    """It is the same for every viewer."""
    contest = table.current(Contest)
    verdict, bill = contest.verdict, open_bill(contest, table)
    return ContestView(
        summary=contest.summary,
        sides=tuple(_side(table, contest, index) for index in range(len(contest.sides))),
        rolled=contest.rolled,
        rolls=contest.rolls,
        decisive=contest.next_is_decisive,
        stakes=tuple(sorted(contest.stakes, key=lambda stake: -stake.margin)),
        stake=_stake(contest, table.roster),
        units=contest.units,
        damage_text=contest.damage if is_set(contest) else "",
        damage=bill.damage if bill else parse_damage(contest.damage),
        reasons=contest.reasons,
        leaders=verdict.leaders if verdict else (),
        asked=verdict.waiting[0] if verdict and verdict.waiting else None,
        bill=bill,
        paying=verdict is not None and verdict.payer is not None,
        bought=contest.bought,
        side_roll=contest.side_roll,
        outcome=contest.outcome,
        written=contest.written,
        scores=contest.scores,
    )


def _stake(contest: Contest, roster: Roster) -> Stake | None:
    if contest.outcome:
        return stake_won(contest, contest.outcome, roster)
    if contest.verdict:
        return stake_at(contest.stakes, contest.sides[0].tally - contest.best_rival(0, roster))
    return None


def _side(table: Table, contest: Contest, index: int) -> SideView:
    side, roster = contest.sides[index], table.roster
    stance = side.stance(roster)
    return SideView(
        name=side.label(roster),
        tally=side.tally,
        members=_members(side, roster),
        resistance=side.resistance,
        stance=stance,
        throw=side.throw,
        supported=side.supporter is not None and stance is not None and stance.who != side.supporter,
        edge=side.edge,
        next_edge=side.next_edge,
        funds=funds(contest, roster, table.settings.games, stance.who, stance.ability_id)
        if stance and stance.who
        else (),
        behind=owed(contest, index),
        ahead=side.tally - contest.best_rival(index, roster),
    )


def _members(side: Side, roster: Roster) -> tuple[MemberView, ...]:
    may_support = supporters(side, roster)
    return tuple(
        MemberView(
            member.who,
            roster[member.who].label,
            roster[member.who].ability_name(member.ability),
            member.ability,
            *member.rating(roster),
            untrained=member.percent is None and not roster[member.who].is_rated_in(member.ability),
            by_hand=member.percent is not None,
            out=roster[member.who].is_out,
            inspired=member.inspired,
            may_support=member in may_support,
            hits=roster[member.who].hits,
            most_hits=roster[member.who].sheet.maximum(Track.HITS),
            marks=roster[member.who].marks,
            wounds=roster[member.who].wounds,
            look=look_of(roster[member.who]) if roster[member.who].is_masked else "",
        )
        for member in side.members
    )
