import pytest

from engine.check import BONUS, Aim, Check, Modifier, target
from engine.refusal import Refusal


@pytest.mark.parametrize(
    ("bonuses", "penalties", "expected"),
    [(0, 0, 11), (2, 1, 13), (5, 0, 13), (0, 3, 9), (2, 2, 11), (1, 2, 9)],
)
def test_modifiers_cancel_and_never_stack(bonuses, penalties, expected):
    assert target(11, bonuses, penalties) == expected


def test_two_bonuses_and_a_penalty_succeed_by_three():
    aim = Aim("agility", 11, (Modifier("rope", BONUS), Modifier("light", BONUS), Modifier("rain")))
    check = Check(aim, (3, 3, 4))
    assert (aim.target, check.success_margin, check.failure_margin) == (13, 3, 0)


def test_a_failed_seventeen_causes_interference():
    check = Check(Aim("agility", 11, (Modifier("rain"),) * 3), (6, 6, 5))
    assert (check.aim.target, check.failure_margin, check.interference) == (9, 8, True)


def test_no_roll_is_automatic():
    assert Check(Aim("combat", 18), (6, 6, 6)).succeeded
    assert not Check(Aim("combat", 18), (6, 6, 6)).interference
    assert not Check(Aim("combat", 2), (1, 1, 1)).succeeded
    assert not Check(Aim("combat", 8), (6, 6, 4)).interference


def test_a_privilege_is_a_penalty_that_the_penalised_cannot_take():
    assert Aim("combat", 10).with_privilege().target == 8
    assert Aim("combat", 10, (Modifier("rain"), Modifier("rope", BONUS))).with_privilege().target == 8
    with pytest.raises(Refusal, match="not already penalised"):
        Aim("combat", 10, (Modifier("rain"),)).with_privilege()
