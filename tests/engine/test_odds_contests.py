"""The exact odds of contests and wounds, against plain enumeration."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest
from pytest import approx

from engine import odds
from engine.character import Location, Mark, Plate, Wound
from engine.contest import Edge, kept, price, succeeds, successes, tie_break
from engine.damage import parse_damage
from engine.odds import contests
from engine.odds.lethal import peril
from engine.odds.spread import finished
from engine.odds.throws import Hand, ways_to_finish, ways_to_margins
from engine.resource import Resource
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.rolling import Roll
from engine.wounds import D20_OF_LOCATION, after_wound
from tests.support.contests import contest, hero, rejecting, scoring, seen
from tests.support.tables import Game


@cache
def throws(percent, edge):
    """The ways to each number of successes and d100."""
    return Counter(
        (successes(percent, d100, kept(edge, succeeds(percent, d100), d20s)), d100)
        for d100 in range(1, 101)
        for d20s in product(range(1, 21), repeat=edge.d20s)
    )


def finishes(hand):
    ways = Counter({(hand.tally, (0, 0)): 1})
    later = hand.percent if hand.later_percent is None else hand.later_percent
    for percent, edge in [(hand.percent, hand.edge)] + [(later, hand.later)] * (hand.rolls - 1):
        tallies, before, ways = Counter(), ways, Counter()
        for (tally, _), count in before.items():
            tallies[tally] += count
        for (tally, count), ((scored, d100), more) in product(tallies.items(), throws(percent, edge).items()):
            ways[tally + scored, (scored, d100)] += count * more
    return ways


@cache
def margins(hands):
    """The first side's margin over the best of the others, for every way that the dice can fall."""
    ways = Counter()
    for rolled in product(*(finishes(hand).items() for hand in hands)):
        tallies, rolls = zip(*(finish for finish, _ in rolled), strict=True)
        mine, *others = map(sum, zip(tallies, tie_break(tallies, rolls), strict=True))
        ways[mine - max(others)] += prod(count for _, count in rolled)
    return ways


def split(ways):
    return tuple(
        sum(n for margin, n in ways.items() if (margin > 0) - (margin < 0) == sign) for sign in (1, 0, -1)
    )


@pytest.mark.parametrize(
    ("ability", "other", "ways"),
    [
        (50, 50, (1_984_300, 31_400, 1_984_300)),
        (75, 50, (2_768_200, 22_350, 1_209_450)),
        (150, 100, (2_480_944, 20_190, 1_498_866)),
    ],
)
def test_a_simple_contest(ability, other, ways):
    assert odds.contest(ability, other) == tuple(Fraction(count, 4_000_000) for count in ways)


@pytest.mark.parametrize(
    "hands",
    [
        (Hand(0), Hand(300, Edge.DISADVANTAGE)),
        (Hand(65, Edge.ADVANTAGE, -1), Hand(40, Edge.INACTIVE, 1)),
        (Hand(120, Edge.INSPIRATION, 2), Hand(96, tally=2)),
        (Hand(30, Edge.ADVANTAGE, 0, 2, Edge.INACTIVE, 70), Hand(20, Edge.INACTIVE, 1, 2, Edge.INACTIVE)),
    ],
)
def test_tallies_and_d20_rules(hands):
    real = margins(hands)
    assert ways_to_margins(*hands) == real
    assert ways_to_finish(hands, 0) == split(real)
    assert ways_to_finish(hands, 1) == split(real)[::-1]


def test_three_sides():
    hands = Hand(60, Edge.INACTIVE), Hand(30, Edge.INACTIVE, 1), Hand(80, Edge.INACTIVE)
    inactive = [
        [(h.tally + (d100 <= h.percent), (d100 <= h.percent, d100)) for d100 in range(1, 101)] for h in hands
    ]
    best = Counter(map(max, product(*inactive[1:])))
    real = Counter()
    for mine, (theirs, count) in product(inactive[0], best.items()):
        tallies, rolls = zip(mine, theirs, strict=True)
        ours, others = map(sum, zip(tallies, tie_break(tallies, rolls), strict=True))
        real[ours - others] += count
    assert ways_to_finish(hands, 0) == split(real)


def test_the_odds_follow_the_contest_on_the_table():
    game = contest(hero("Ada", 75), 50, rolls=4).play(Roll(decisive=False), scoring(2, 1))
    assert contests.rolls_ahead(seen(game), decisive=False) == 3
    assert contests.hands_of(seen(game), 3) == {0: Hand(75, tally=2, rolls=3), 1: Hand(50, tally=1, rolls=3)}


def test_rejecting_is_reckoned_from_level():
    game = rejecting(hero("Ada", arrows=20), by=2, units=(Unit("arrows"),))
    assert contests.hands_after_rejecting(seen(game), 0) == {0: Hand(60, tally=2), 1: Hand(60, tally=2)}
    assert contests.hands_after_rejecting(seen(game), 1) == {0: Hand(60), 1: Hand(60)}
    assert contests.losses_payable(seen(game).bill)[0] == (20 - 3) // 3
    assert contests.losses_payable(seen(game).bill, wounds=2)[0] == 20 // 3


@pytest.mark.parametrize("units", [0, 1, 4, 9])
def test_buying_off_every_loss(units):
    ways = margins((Hand(55), Hand(70)))
    every = ways.total()

    @cache
    def wins(held, draws_left=8):
        onward = {
            margin: 1 if margin > 0 else wins(held - price(-margin)) if margin else wins(held, draws_left - 1)
            for margin in ways
            if margin > 0 or (price(-margin) <= held and (margin or draws_left))
        }
        return sum(ways[margin] / every * chance for margin, chance in onward.items())

    assert contests.winning_by_paying(Hand(55), Hand(70), units) == approx(wins(units))


def test_a_full_quiver_is_not_worth_rolling_against():
    full = contests.not_worth_rolling(seen(contest(hero("Ada", arrows=20), 50, units=(Unit("arrows"),))))
    assert (full.side, [fund.held.name for fund in full.funds]) == (0, ["arrows"])
    assert 0.99 <= full.chance < 1
    assert not contests.not_worth_rolling(seen(contest(hero("Ada", arrows=20), 50)))
    assert not contests.not_worth_rolling(seen(contest(hero("Ada", arrows=3), 50, units=(Unit("arrows"),))))


def test_neither_the_body_nor_an_unrelated_resource_makes_a_win_certain():
    silver = Resource("silver", 500, ability="Bargain")
    assert not contests.not_worth_rolling(seen(contest(hero("Ada", holds=(silver,), hits=99), 50)))


def test_two_who_can_both_pay_must_roll():
    assert not contests.not_worth_rolling(seen(contest(hero("Ada", arrows=28), hero("Brin", arrows=28))))


@pytest.mark.parametrize(
    ("damage", "wounds", "shape"),
    [
        ("1d8", 1, {}),
        ("1d8", 2, {}),
        ("1d4", 3, {"hits": 10, "wounds": (Wound(Location.ABDOMEN, 4), Wound(Location.HEAD, 3))}),
        ("1d20", 2, {}),
        ("2d4-1d3+1", 2, {"hits": 3}),
        ("1", 1, {"hits": 2}),
    ],
)
def test_wounds(damage, wounds, shape):
    ada = Game(hero("Ada"))["Ada"]
    ada = replace(
        ada, sheet=replace(ada.sheet, plates=(Plate(Location.CHEST, 3), Plate(Location.LEFT_ARM, 1))), **shape
    )
    dice = parse_damage(damage)
    totals = Counter(dice.total(faces) for faces in product(*(range(1, die + 1) for die in dice.sides)))
    # A character's hash leaves out its wounds, so it would make a slow key by itself.
    shapes = {(ada, ada.wounds): 1.0}
    for _ in range(wounds):
        before, shapes = shapes, Counter()
        for ((was, _), chance), (total, ways), faces in product(
            before.items(), totals.items(), D20_OF_LOCATION.values()
        ):
            after = after_wound(was, total, faces[0])
            shapes[after, after.wounds] += chance * ways / totals.total() * len(faces) / 20
    tests = (lambda c: c.is_out, lambda c: any(w.maimed for w in c.wounds), lambda c: Mark.DYING in c.marks)
    real = [sum(chance for (after, _), chance in shapes.items() if test(after)) for test in tests]
    found = finished(peril(ada, dice, wounds))
    assert found == approx(real)
    assert [chance == 0 for chance in found] == [chance == 0 for chance in real]
