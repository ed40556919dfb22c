"""Spreads of chance, and work that can be put down and taken up again."""

from collections.abc import Callable, Generator, Iterable, Mapping
from math import nextafter
from typing import TypeVar

from engine.dice import OUTCOMES, WAYS

T = TypeVar("T")

# Heavy routines are generators that yield every millisecond or so, and return their answer.
Work = Generator[None, None, T]

ALL_BUT_CERTAIN = nextafter(1.0, 0.0)
LEAST_CHANCE = nextafter(0.0, 1.0)


def finished(work: Work[T]) -> T:
    """Do a piece of work in one go."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: T = done.value
            return answer


def gathered(pairs: Iterable[tuple[T, float]]) -> dict[T, float]:
    """Add up the chances of like outcomes, leaving out those that cannot happen."""
    spread: dict[T, float] = {}
    for outcome, chance in pairs:
        if chance:
            spread[outcome] = spread.get(outcome, 0.0) + chance
    return spread


def share(yes: float, no: float) -> float:
    """A chance that is exactly 0 or 1 only when the matter is certain, whatever floats have rounded."""
    if not yes or not no:
        return float(bool(yes))
    return min(max(yes / (yes + no), LEAST_CHANCE), ALL_BUT_CERTAIN)


def chance_that(spread: Mapping[T, float], holds: Callable[[T], object]) -> float:
    """The share of a spread whose outcomes pass a test."""
    yes = no = 0.0
    for outcome, chance in spread.items():
        if holds(outcome):
            yes += chance
        else:
            no += chance
    return share(yes, no)


def mixed(parts: Iterable[tuple[float, float]]) -> float:
    """The chance of something, from each case's weight and the chance of it in that case."""
    yes = no = 0.0
    for weight, chance in parts:
        yes += weight * chance
        no += weight * (1 - chance)
    return share(yes, no)


def mean(spread: Mapping[int, float]) -> float:
    """The average over the outcomes given, which need not be all that there are."""
    weight = sum(spread.values())
    return sum(value * chance for value, chance in spread.items()) / weight if weight else 0.0


def adding(one: Mapping[int, float], other: Mapping[int, float]) -> Work[dict[int, float]]:
    """The spread of the sum of two."""
    sums: dict[int, float] = {}
    for first, weight in one.items():
        for second, chance in other.items():
            sums[first + second] = sums.get(first + second, 0.0) + weight * chance
        yield
    return sums


def margins(target: int) -> Mapping[int, float]:
    """The margins of one check, with failure margins counted as negative."""
    return {target - roll: ways / OUTCOMES for roll, ways in WAYS.items()}
