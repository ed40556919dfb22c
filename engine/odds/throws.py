"""Win, draw and loss in a contest, counted exactly."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

from engine.contest import Edge, effective, kept, successes, tie_break

D100, D20 = range(1, 101), range(1, 21)
# A final tally, and the successes of the decisive roll. The greater of two is ahead.
Finish = tuple[int, int]


class Hand(NamedTuple):
    """A side about to make `rolls` rolls, the last decisive. `edge` is for the first, `later` the rest.

    `later_percent` is for the rest too, where `percent` was set for one roll.
    """

    percent: int
    edge: Edge = Edge.NONE
    tally: int = 0
    rolls: int = 1
    later: Edge = Edge.NONE
    later_percent: int | None = None

    @property
    def afterwards(self) -> "Hand":
        """One decisive roll from level, once what was set for the first roll has passed."""
        return Hand(self.percent if self.later_percent is None else self.later_percent, self.later)


def _kept(edge: Edge, succeeded: bool) -> Mapping[int | None, int]:
    return Counter(kept(edge, succeeded, d20s) for d20s in product(D20, repeat=edge.d20s))


def _successes(percent: int, edge: Edge, succeeded: bool) -> Mapping[int, int]:
    """The ways that the d20s make each number of successes, once the d100 has succeeded or failed."""
    ways: Counter[int] = Counter()
    if not succeeded or effective(percent) >= D100[0]:
        for d20, count in _kept(edge, succeeded).items():
            ways[successes(percent, D100[0] if succeeded else D100[-1], d20)] += count
    return ways


def _added(one: Mapping[int, int], other: Mapping[int, int], times: int = 1) -> Counter[int]:
    sums: Counter[int] = Counter()
    for first, count in one.items():
        for second, ways in other.items():
            sums[first + second] += count * ways * times
    return sums


@lru_cache(maxsize=128)
def _finishes(hand: Hand) -> Mapping[Finish, Sequence[int]]:
    """For each finish before any tie is broken, the ways to it with each last d100."""
    *early, decisive = [hand] + [hand.afterwards] * (hand.rolls - 1)
    tallies: Mapping[int, int] = {hand.tally: 1}
    for roll in early:
        under = effective(roll.percent)
        made = _added(tallies, _successes(roll.percent, roll.edge, True), under)
        tallies = made + _added(tallies, _successes(roll.percent, roll.edge, False), len(D100) - under)
    under = effective(decisive.percent)
    return {
        (tally + last, last): [ways * count * succeeded] * under
        + [ways * count * (not succeeded)] * (len(D100) - under)
        for succeeded in (True, False)
        for last, count in _successes(decisive.percent, decisive.edge, succeeded).items()
        for tally, ways in tallies.items()
    }


@lru_cache(maxsize=128)
def _totals(hand: Hand) -> Mapping[Finish, int]:
    return {finish: sum(ways) for finish, ways in _finishes(hand).items()}


def _behind(hand: Hand, finish: Finish) -> Sequence[int]:
    """The ways to end behind this finish with a d100 of 1, 2 and so on, then to end no higher."""
    lower = sum(ways for other, ways in _totals(hand).items() if other < finish)
    return list(accumulate(_finishes(hand).get(finish, [0] * len(D100)), initial=lower))


def _every(hand: Hand) -> int:
    return sum(_totals(hand).values())


@lru_cache(maxsize=128)
def ways_to_finish(hands: tuple[Hand, ...], side: int) -> tuple[int, int, int]:
    """The ways for one side to win, draw and lose. Being level on everything is a draw."""
    rivals = [hand for place, hand in enumerate(hands) if place != side]
    win = lead = 0
    for finish, ways in _finishes(hands[side]).items():
        behind = list(map(prod, zip(*(_behind(rival, finish) for rival in rivals), strict=True)))
        win += sum(map(int.__mul__, ways, behind))
        lead += sum(map(int.__mul__, ways, behind[1:]))
    return win, lead - win, prod(map(_every, hands)) - lead


def ways_to_margins(mine: Hand, theirs: Hand) -> Mapping[int, int]:
    """The ways to each margin between two sides, with defeats below 0."""
    ways: Counter[int] = Counter()
    for finish, count in _totals(mine).items():
        for other, others in _totals(theirs).items():
            splits = [((1, 1), count * others)]
            if other == finish:
                row, behind = _finishes(mine)[finish], _behind(theirs, finish)
                higher, no_lower = (
                    sum(map(int.__mul__, row, behind[at:])) - count * behind[0] for at in (0, 1)
                )
                splits = [((2, 1), higher), ((1, 1), no_lower - higher), ((1, 2), count * others - no_lower)]
            for (d100, rival), split in splits:
                extra, against = tie_break((finish[0], other[0]), ((finish[1], d100), (other[1], rival)))
                ways[finish[0] + extra - other[0] - against] += split
    return +ways
