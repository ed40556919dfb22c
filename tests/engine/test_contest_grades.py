"""What dice are worth in a contest, and what successes cost."""

import subprocess
import sys
from collections import Counter

import pytest

from engine.contest import Edge, kept, price, successes, tie_break
from engine.scenes.contest.funds import suggested_unit
from engine.scenes.contest.plan import Stake, Unit, stake_at


@pytest.mark.parametrize(
    ("d100", "d20", "expected"),
    [
        *[(60, 20, 3), (60, 19, 2), (60, 17, 2), (60, 16, 1), (60, 1, 1), (1, 1, 1), (60, None, 1)],
        *[(61, 20, 0), (61, 2, 0), (61, 1, -1), (61, None, 0), (100, 5, 0), (0, 5, 0)],
    ],
)
def test_each_boundary_of_the_result_table(d100, d20, expected):
    assert successes(60, d100, d20) == expected


@pytest.mark.parametrize(
    ("ability", "highest"),
    [
        (95, 95),
        (96, 96),
        (97, 96),
        (149, 96),
        (150, 97),
        (199, 97),
        (200, 98),
        (249, 98),
        (250, 99),
        (9999, 99),
    ],
)
def test_a_high_ability_can_still_fail(ability, highest):
    assert (successes(ability, highest, 1), successes(ability, highest + 1, 2)) == (1, 0)


@pytest.mark.parametrize(
    ("ability", "special", "critical"),
    [(100, 17, 20), (109, 17, 20), (110, 16, 20), (120, 15, 20), (149, 13, 20), (150, 12, 19), (250, 2, 17)],
)
def test_an_ability_over_100_widens_specials_and_criticals(ability, special, critical):
    assert [successes(ability, 1, d20) for d20 in (special - 1, special, critical - 1, critical)] == [
        1,
        2,
        2,
        3,
    ]


def test_a_d20_of_1_is_never_better_than_a_plain_success():
    assert [successes(9999, 1, d20) for d20 in (1, 2)] == [1, 3]


@pytest.mark.parametrize(
    ("edge", "on_success", "on_failure"),
    [(Edge.ADVANTAGE, 18, 18), (Edge.DISADVANTAGE, 3, 3), (Edge.INSPIRATION, 18, 3)],
)
def test_which_d20_is_kept(edge, on_success, on_failure):
    assert (kept(edge, True, (3, 18)), kept(edge, False, (18, 3))) == (on_success, on_failure)


@pytest.mark.parametrize(
    ("tallies", "d100s", "extra"),
    [
        ([2, 1], [10, 90], (0, 0)),
        ([1, 1], [41, 70], (0, 1)),
        ([1, 1], [41, 41], (1, 1)),
        ([2, 2, 0], [10, 20, 99], (0, 1, 0)),
        ([2, 2, 2], [20, 20, 5], (1, 1, 0)),
    ],
)
def test_the_highest_d100_among_the_leaders_scores_one_more(tallies, d100s, extra):
    assert tie_break(tallies, d100s) == extra


@pytest.mark.parametrize(
    ("ability", "other", "expected"),
    [
        (50, 50, (1_984_300, 31_400, 1_984_300)),
        (75, 50, (2_768_200, 22_350, 1_209_450)),
        (150, 100, (2_480_944, 20_190, 1_498_866)),
    ],
)
def test_every_pair_of_rolls_adds_up_to_the_known_odds(ability, other, expected):
    def ways(percent):
        return Counter(
            (successes(percent, d100, d20), d100) for d100 in range(1, 101) for d20 in range(1, 21)
        )

    results, theirs = Counter(), ways(other)
    for (mine, my_d100), count in ways(ability).items():
        for (score, d100), times in theirs.items():
            plus, minus = tie_break([mine, score], [my_d100, d100])
            margin = mine + plus - score - minus
            results[(margin > 0) - (margin < 0)] += count * times
    assert (results[1], results[0], results[-1]) == expected


def test_each_success_costs_one_unit_more_than_the_last():
    assert [price(count) for count in range(6)] == [0, 1, 3, 6, 10, 15]


def test_a_share_is_rounded_up_for_each_unit():
    assert [Unit("silver", 10, value).worth for value in (400, 401, 3)] == [40, 41, 1]


def test_the_suggested_unit_is_about_a_twentieth():
    assert [suggested_unit(held) for held in (0, 9, 20, 39, 500)] == [1, 1, 1, 2, 25]


def test_the_furthest_stake_reached_applies():
    stakes = [Stake(margin, str(margin)) for margin in (3, 1, 0, -2)]
    found = [stake_at(stakes, margin) for margin in (5, 3, 2, 0, -1, -4)]
    assert [stake and stake.margin for stake in found] == [3, 3, 1, 0, None, -2]


def test_the_package_loads_no_more_than_its_arithmetic():
    code = "import sys, engine.contest; print(sorted(m for m in sys.modules if m.startswith('engine')))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert loaded.strip() == "['engine', 'engine.contest']"
