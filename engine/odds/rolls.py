"""The figures of one roll of 3d6: alone, opposed, or made together."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.ids import CharacterId
from engine.odds.spread import Work, adding, gathered, margins, mean, share


class Toll(NamedTuple):
    """`changes` are the usual ones, on average, when `who` suffers at all. `out` counts every outcome."""

    who: CharacterId
    changes: tuple[tuple[str, float], ...] = ()
    out: float = 0.0


class RollOdds(NamedTuple):
    """`success` is None when nothing is rolled for it. `gain` is the usual margin of a success.

    `won` and `lost` spread the margins of success and of failure. `risks` are run by those who roll, and
    `dealt` is what their rival faces. `tie` is the chance of taking a tie, where there can be one.
    """

    success: float | None
    won: Mapping[int, float]
    lost: Mapping[int, float]
    risks: tuple[Toll, ...] = ()
    dealt: Toll | None = None
    tie: float | None = None

    @property
    def gain(self) -> float:
        """The average margin when it succeeds."""
        return mean(self.won)

    @property
    def miss(self) -> float:
        """The average margin when it fails."""
        return mean(self.lost)


def _odds(won: Mapping[int, float], lost: Mapping[int, float], tie: float | None = None) -> RollOdds:
    return RollOdds(share(sum(won.values()), sum(lost.values())), won, lost, tie=tie)


def failures(target: int) -> dict[int, float]:
    """The failure margin of a check, which is 0 when it succeeds."""
    return gathered((max(-margin, 0), chance) for margin, chance in margins(target).items())


def alone(target: int) -> RollOdds:
    """A plain check against this target."""
    spread = margins(target)
    return _odds({m: c for m, c in spread.items() if m >= 0}, {-m: c for m, c in spread.items() if m < 0})


def meetings(
    mine: Mapping[int, float], theirs: Mapping[int, float], tie: float
) -> Iterator[tuple[int, int, bool, float]]:
    """Each pair of margins in an opposed check, whether the first wins, and the chance of that."""
    for margin, weight in mine.items():
        for other, chance in theirs.items():
            if margin != other:
                yield margin, other, margin > other, weight * chance
            else:
                yield margin, other, True, weight * chance * tie
                yield margin, other, False, weight * chance * (1 - tie)


def against(mine: Mapping[int, float], theirs: Mapping[int, float], tie: float) -> RollOdds:
    """An opposed check, whose margin is the difference."""
    pairs = list(meetings(mine, theirs, tie))
    won = gathered((margin - other, chance) for margin, other, wins, chance in pairs if wins)
    lost = gathered((other - margin, chance) for margin, other, wins, chance in pairs if not wins)
    return _odds(won, lost, tie)


@lru_cache(maxsize=256)
def opposed(target: int, other: int, tie: float) -> RollOdds:
    """Two targets against each other. `tie` is the first one's chance of taking a tie."""
    return against(margins(target), margins(other), tie)


def together(targets: Sequence[int]) -> Work[RollOdds]:
    """It succeeds if anyone does, by the success margins added. Otherwise the narrowest failure counts."""
    won: dict[int, float] = {}
    lost: Mapping[int, float] | None = None
    for target in targets:
        own = alone(target)
        if lost is None:
            won, lost = dict(own.won), own.lost
            continue
        more = yield from adding(won, gathered((max(m, 0), c) for m, c in margins(target).items()))
        none_yet = sum(lost.values())
        won = gathered([*more.items(), *((margin, none_yet * c) for margin, c in own.won.items())])
        lost = gathered((min(a, b), p * q) for a, p in lost.items() for b, q in own.lost.items())
    return _odds(won, lost or {})


def usual(cases: Sequence[tuple[float, Sequence[tuple[str, int]]]]) -> tuple[tuple[str, float], ...]:
    """Average changes, from each case's chance and what it changes."""
    weight = sum(chance for chance, _ in cases)
    sums = gathered((what, chance * amount) for chance, changes in cases for what, amount in changes)
    return tuple((what, total / weight) for what, total in sums.items())
