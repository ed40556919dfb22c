"""The odds of a contest in play: of the next roll, of rejecting a result, and of buying off every loss."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.contest import Edge, price
from engine.odds.spread import ALL_BUT_CERTAIN, share
from engine.odds.throws import Hand, ways_to_finish, ways_to_margins
from engine.scenes.contest.funds import Fund
from engine.scenes.contest.payment import Bill
from engine.scenes.contest.view import ContestView, SideView
from engine.throw import Stance

FURTHEST_ROLL = 10
NOT_WORTH_ROLLING_FROM = 0.99
MOST_UNITS_COUNTED = 120


class Result(NamedTuple):
    """One side's chances, which add up to 1."""

    win: float
    draw: float
    loss: float


class Certainty(NamedTuple):
    """A side that wins with this `chance` by buying off its losses from `funds`."""

    side: int
    chance: float
    funds: tuple[Fund, ...]


def result(hands: Sequence[Hand], side: int = 0) -> Result:
    """How the contest would come out for one side, if nobody rejects."""
    ways = ways_to_finish(tuple(hands), side)
    every = sum(ways)
    return Result(*(share(count / every, (every - count) / every) for count in ways))


def margins_between(mine: Hand, theirs: Hand) -> dict[int, float]:
    """The chance of each margin, with defeats below 0."""
    ways = ways_to_margins(mine, theirs)
    every = sum(ways.values())
    return {margin: count / every for margin, count in ways.items()}


def rolls_ahead(contest: ContestView, decisive: bool) -> int:
    """A roll that is not decisive is followed by those planned, or by one more if that is too far to see."""
    planned = contest.rolls - contest.rolled
    return 1 if decisive else planned if 2 <= planned <= FURTHEST_ROLL else 2


def _lasting_edge(side: SideView) -> Edge:
    inspired = any(m.inspired for m in side.members if side.stance and m.who == side.stance.who)
    return Edge.INSPIRATION if inspired and side.edge is Edge.NONE else side.edge


def _lasting_percent(side: SideView, stance: Stance) -> int | None:
    lasting = next((m.percent for m in side.members if m.who == stance.who), side.resistance)
    return None if lasting == stance.percent else lasting


def hands_of(contest: ContestView, rolls: int = 1) -> dict[int, Hand]:
    """Each side that can still roll, by its place. Whoever rolls next is taken to make any later rolls."""
    return {
        place: Hand(
            side.stance.percent,
            side.stance.edge,
            side.tally,
            rolls,
            _lasting_edge(side),
            _lasting_percent(side, side.stance),
        )
        for place, side in enumerate(contest.sides)
        if side.stance
    }


def hands_after_rejecting(contest: ContestView, side: int) -> dict[int, Hand]:
    """A loser comes up to the leader, and a winner drops to the runner-up."""
    hands, shown = hands_of(contest), contest.sides[side]
    if side in hands:
        hands[side] = hands[side]._replace(tally=shown.tally + (shown.behind or -shown.ahead))
    return hands


def _spare_units(fund: Fund, at_a_time: int = 1) -> int:
    """The units that a fund gives in payments of this size, each of which takes a spell's whole cost.

    Nobody is counted on to spend the last point of a track, or points for which they have no spell.
    """
    if fund.needs_spell and not fund.spells:
        return 0
    spare = max(fund.held.amount - bool(fund.holding.track), 0)
    spell = fund.spells[0].cost if fund.spells else 0
    if spare >= spell and spell <= at_a_time * fund.unit.worth:
        return spare // fund.unit.worth
    return spare // spell * at_a_time


def losses_payable(bill: Bill, wounds: int = 0) -> tuple[int, tuple[Fund, ...]] | None:
    """How many more losses of this size could be paid in units after this one, and out of what.

    That is the resources that fit, if they cover this payment, and otherwise all on offer.
    None means that even this one cannot be paid.
    """
    usable = tuple(fund for fund in bill.funds if _spare_units(fund))
    agreed = tuple(fund for fund in usable if fund.fits)
    for funds in (agreed, usable) if agreed else (usable,):
        left = sum(_spare_units(fund, bill.units()) for fund in funds) - bill.units(wounds)
        if left >= 0:
            return left // bill.units(), funds
    return None


@lru_cache(maxsize=64)
def winning_by_paying(mine: Hand, theirs: Hand, units: int, rival_units: int = 0, floor: float = 0) -> float:
    """The chance of winning in the end, if each side rejects every loss that it can pay for.

    The rival's units only lower it, so the sum stops early, with a chance that is too high, under `floor`.
    """
    level = margins_between(mine.afterwards, theirs.afterwards)
    first, units = margins_between(mine, theirs), min(units, MOST_UNITS_COUNTED)
    # The chance of losing in the end from level, by the units that the rival holds and then by one's own.
    defeats: list[list[float]] = []

    def defeat(spread: Mapping[int, float], held: int, rival: int) -> float:
        lost = 0.0
        for margin, chance in spread.items():
            cost = price(abs(margin))
            if margin < 0:
                lost += chance * (defeats[rival][held - cost] if cost <= held else 1)
            elif margin > 0 and cost <= rival:
                lost += chance * defeats[rival - cost][held]
        return lost

    for rival in range(rival_units + 1):
        defeats.append([])
        for held in range(units + 1):
            defeats[rival].append(defeat(level, held, rival) / (1 - level.get(0, 0.0)))
        lost = defeat(first, units, rival) + first.get(0, 0.0) * defeats[rival][units]
        if 1 - lost < floor:
            break
    return min(1 - lost, ALL_BUT_CERTAIN) if lost else 1.0


def fitting_funds(side: SideView) -> tuple[Fund, ...]:
    """What the side could spend that fits the ability that it rolls next."""
    return tuple(fund for fund in side.funds if fund.fits and _spare_units(fund))


def not_worth_rolling(contest: ContestView) -> Certainty | None:
    """The side of two that is all but sure to win: paying with what fits, against all that the rival has."""
    hands = hands_of(contest, rolls_ahead(contest, contest.decisive))
    if len(hands) != 2 or contest.outcome or contest.leaders:
        return None
    sure = []
    for side, rival in (tuple(hands), tuple(reversed(hands))):
        funds = fitting_funds(contest.sides[side])
        # Spells are counted at their dearest for the side, and at their cheapest for its rival.
        units = sum(map(_spare_units, funds))
        against = sum(_spare_units(fund, fund.held.amount) for fund in contest.sides[rival].funds)
        if against > 2 * MOST_UNITS_COUNTED:
            continue
        chance = winning_by_paying(hands[side], hands[rival], units, against, NOT_WORTH_ROLLING_FROM)
        if chance >= NOT_WORTH_ROLLING_FROM:
            sure.append(Certainty(side, chance, funds))
    return sure[0] if len(sure) == 1 else None


def simple(percent: int, other: int, edge: Edge = Edge.NONE) -> dict[int, Hand]:
    """A simple contest from level."""
    return {0: Hand(percent, edge), 1: Hand(other)}
