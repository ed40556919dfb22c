"""Odds and forecasts. They read the rules and the views, and no rule reads them."""

from fractions import Fraction

from engine.dice import OUTCOMES, WAYS, ways_at_or_under

__all__ = ["check", "contest", "reach"]


def check(target: int) -> Fraction:
    """The chance of success."""
    return Fraction(ways_at_or_under(target), OUTCOMES)


def reach(target: int, needed: int, checks: int) -> Fraction:
    """The chance of gathering `needed` success margin within that many checks, harm aside."""
    if needed <= 0:
        return Fraction(1)
    if checks <= 0 or needed > checks * (target - min(WAYS)):
        return Fraction(0)
    short = {0: 1}
    for _ in range(checks):
        before, short = short, {}
        for total, weight in before.items():
            for roll, ways in WAYS.items():
                if (after := total + max(target - roll, 0)) < needed:
                    short[after] = short.get(after, 0) + weight * ways
    return 1 - Fraction(sum(short.values()), OUTCOMES**checks)


def contest(ability: int, other: int) -> tuple[Fraction, Fraction, Fraction]:
    """Win, draw and loss of a simple contest."""
    from engine.odds.throws import Hand, ways_to_finish

    win, draw, loss = ways_to_finish((Hand(ability), Hand(other)), 0)
    every = win + draw + loss
    return Fraction(win, every), Fraction(draw, every), Fraction(loss, every)
