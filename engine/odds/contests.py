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

FURTHEST_ROLL = 10
NOT_WORTH_ROLLING_FROM = 0.99
MOST_UNITS_COUNTED = 120


class Result(NamedTuple):
    win: float
    draw: float
    loss: float


class Certainty(NamedTuple):
    """A side that wins with this `chance` by buying off its losses from `funds`."""

    side: int
    chance: float
    funds: tuple[Fund, ...]


def result(hands: Sequence[Hand], side: int = 0) -> Result:
    ways = ways_to_finish(tuple(hands), side)
    every = sum(ways)
    return Result(*(share(count / every, (every - count) / every) for count in ways))


def margins_between(mine: Hand, theirs: Hand) -> dict[int, float]:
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


def hands_of(contest: ContestView, rolls: int = 1) -> dict[int, Hand]:
    """Each side that can still roll, by its place. Whoever rolls next is taken to make any later rolls."""
    return {
        place: Hand(side.stance.percent, side.stance.edge, side.tally, rolls, _lasting_edge(side))
        for place, side in enumerate(contest.sides)
        if side.stance
    }


def hands_after_rejecting(contest: ContestView, side: int) -> dict[int, Hand]:
    """A loser comes up to the leader, and a winner drops to the runner-up."""
    hands, shown = hands_of(contest), contest.sides[side]
    if side in hands:
        hands[side] = hands[side]._replace(tally=shown.tally + (shown.behind or -shown.ahead))
    return hands


def _spare_units(fund: Fund) -> int:
    """Nobody is counted on to spend the last point of a track, or points for which they have no spell."""
    if fund.needs_spell and not fund.spells:
        return 0
    return max(fund.held.amount - bool(fund.holding.track), 0) // fund.unit.worth


def losses_payable(bill: Bill, wounds: int = 0) -> tuple[int, tuple[Fund, ...]] | None:
    """How many more losses of this size could be paid in units after this one, and out of what.

    That is the resources whose unit is agreed if they cover this payment, and otherwise all on offer.
    None means that even this one cannot be paid.
    """
    usable = tuple(fund for fund in bill.funds if _spare_units(fund))
    agreed = tuple(fund for fund in usable if fund.agreed)
    for funds in (agreed, usable) if agreed else (usable,):
        left = sum(map(_spare_units, funds)) - bill.units(wounds)
        if left >= 0:
            return left // bill.units(), funds
    return None


@lru_cache(maxsize=64)
def winning_by_paying(mine: Hand, theirs: Hand, units: int) -> float:
    """The chance of winning in the end, rejecting each loss that can be paid for and going on from draws."""
    level = margins_between(Hand(mine.percent, mine.later), Hand(theirs.percent, theirs.later))
    defeats: list[float] = []

    def defeat(spread: Mapping[int, float], held: int) -> float:
        costs = ((price(-margin), chance) for margin, chance in spread.items() if margin < 0)
        return sum(chance * (defeats[held - cost] if cost <= held else 1) for cost, chance in costs)

    units = min(units, MOST_UNITS_COUNTED)
    for held in range(units + 1):
        defeats.append(defeat(level, held) / (1 - level.get(0, 0.0)))
    first = margins_between(mine, theirs)
    lost = defeat(first, units) + first.get(0, 0.0) * defeats[units]
    return min(1 - lost, ALL_BUT_CERTAIN) if lost else 1.0


def fitting_funds(side: SideView) -> tuple[Fund, ...]:
    """Those with an agreed unit. Failing that, the fullest of the roller's own that may fit the ability."""
    usable = [fund for fund in side.funds if _spare_units(fund)]
    if agreed := tuple(fund for fund in usable if fund.agreed):
        return agreed
    if side.stance is None:
        return ()
    own = [fund for fund in usable if fund.holding.owner == side.stance.who and not fund.holding.track]
    fitting = [fund for fund in own if fund.held.ability.casefold() in ("", side.stance.ability.casefold())]
    return (max(fitting, key=_spare_units),) if fitting else ()


def not_worth_rolling(contest: ContestView) -> Certainty | None:
    """The one side of two, if there is just one, for which winning is all but certain."""
    hands = hands_of(contest, rolls_ahead(contest, contest.decisive))
    if len(hands) != 2 or contest.outcome or contest.leaders:
        return None
    sure = []
    for side, rival in (tuple(hands), tuple(reversed(hands))):
        funds = fitting_funds(contest.sides[side])
        chance = winning_by_paying(hands[side], hands[rival], sum(map(_spare_units, funds)))
        if chance >= NOT_WORTH_ROLLING_FROM:
            sure.append(Certainty(side, chance, funds))
    return sure[0] if len(sure) == 1 else None


def simple(percent: int, other: int, edge: Edge = Edge.NONE) -> dict[int, Hand]:
    """A simple contest from level."""
    return {0: Hand(percent, edge), 1: Hand(other)}
