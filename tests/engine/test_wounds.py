import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.character import Character, Location, Mark, Plate
from engine.damage import parse_damage
from engine.party.corrections import Adjust
from engine.party.wounds import DealWound, HealWound, SetWound
from engine.play import EnterDice
from engine.refusal import Refusal
from engine.resource import Holding
from engine.save.codec import decode, encode
from engine.table.settings import Knockout
from engine.wounds import (
    Injury,
    after_healing,
    after_wound,
    injury_at,
    location_of,
    location_points,
    wound_at,
)
from tests.support.tables import Game, sheet

LEG, ABDOMEN, CHEST, ARM, HEAD = 1, 9, 12, 13, 19
BLEEDING, DYING = Mark.BLEEDING_TO_DEATH, Mark.DYING


def ada(hits=15, **fields):
    return Game(sheet("Ada", max_hits=hits, **fields))["Ada"]


def test_the_d20_picks_the_location():
    names = ["right leg"] * 4 + ["left leg"] * 4 + ["abdomen"] * 3 + ["chest"]
    names += ["right arm"] * 3 + ["left arm"] * 3 + ["head"] * 2
    assert [location_of(d20) for d20 in range(1, 21)] == names


@pytest.mark.parametrize(("hits", "b"), [(1, 2), (6, 2), (7, 3), (15, 5), (16, 6)])
def test_points_come_from_a_third_of_maximum_hits(hits, b):
    points = [location_points(ada(hits).sheet, location) for location in Location]
    assert points == [b, b, b, b + 1, b - 1, b - 1, b]


def test_armour_comes_off_a_wound_that_leaves_an_arm_useless():
    game = Game(sheet("Ada", max_hits=15, plates=(Plate(Location.RIGHT_ARM, 2),)))
    hurt = game.play(DealWound(game.id("Ada"), parse_damage("1d8")), (7, 14))["Ada"]
    assert (wound_at(hurt, Location.RIGHT_ARM).damage, hurt.hits, hurt.is_out) == (5, 10, False)
    (entry,) = game.noted("wound")
    assert [(die.sides, die.face) for die in entry.dice] == [(8, 7), (20, 14)]
    assert [entry.facts[fact] for fact in ("rolled", "armour", "taken", "injury")] == [7, 2, 5, "useless"]


def test_a_maimed_leg_keeps_its_owner_out_until_it_is_healed():
    game = Game(sheet("Ada", max_hits=15))
    who = game.id("Ada")
    hurt = game.play(DealWound(who, parse_damage("15")), (3,))["Ada"]
    assert (wound_at(hurt, Location.RIGHT_LEG).damage, hurt.hits, hurt.is_out) == (10, 5, True)
    assert game.play(Adjust(Holding(who, "hits"), 5))["Ada"].is_out
    healed = game.play(HealWound(who, Location.RIGHT_LEG, 1))["Ada"]
    assert (healed.hits, healed.is_out, injury_at(healed, Location.RIGHT_LEG)) == (11, False, Injury.MAIMED)


@pytest.mark.parametrize(
    ("d20", "damage", "recorded", "injury", "out", "marks"),
    [
        (LEG, 9, 9, Injury.HURT, False, ()),
        (LEG, 10, 10, Injury.USELESS, False, ()),
        (LEG, 19, 19, Injury.USELESS, False, ()),
        (LEG, 20, 20, Injury.USELESS, True, ()),
        (LEG, 29, 20, Injury.USELESS, True, ()),
        (LEG, 30, 20, Injury.MAIMED, True, ()),
        (ARM, 8, 8, Injury.HURT, False, ()),
        (ARM, 9, 9, Injury.USELESS, False, ()),
        (ARM, 17, 17, Injury.USELESS, False, ()),
        (ARM, 18, 18, Injury.USELESS, True, ()),
        (ARM, 26, 18, Injury.USELESS, True, ()),
        (ARM, 27, 18, Injury.MAIMED, True, ()),
        (ABDOMEN, 9, 9, Injury.HURT, False, ()),
        (ABDOMEN, 10, 10, Injury.LEGS_USELESS, False, (BLEEDING,)),
        (ABDOMEN, 19, 19, Injury.LEGS_USELESS, False, (BLEEDING,)),
        (ABDOMEN, 20, 20, Injury.GRAVE, True, (BLEEDING,)),
        (ABDOMEN, 29, 29, Injury.GRAVE, True, (BLEEDING,)),
        (ABDOMEN, 30, 30, Injury.MORTAL, True, (BLEEDING, DYING)),
        (CHEST, 10, 10, Injury.HURT, False, ()),
        (CHEST, 11, 11, Injury.GRAVE, True, (BLEEDING,)),
        (CHEST, 22, 22, Injury.GRAVE, True, (BLEEDING,)),
        (CHEST, 33, 33, Injury.MORTAL, True, (BLEEDING, DYING)),
        (HEAD, 9, 9, Injury.HURT, False, ()),
        (HEAD, 10, 10, Injury.GRAVE, True, (BLEEDING,)),
        (HEAD, 29, 29, Injury.GRAVE, True, (BLEEDING,)),
        (HEAD, 30, 30, Injury.MORTAL, True, (BLEEDING, DYING)),
    ],
)
def test_each_boundary_of_the_location_table(d20, damage, recorded, injury, out, marks):
    hurt, location = after_wound(ada(30), damage, d20), location_of(d20)
    assert (wound_at(hurt, location).damage, hurt.hits) == (recorded, max(30 - recorded, 0))
    assert (injury_at(hurt, location), hurt.is_out, hurt.marks) == (injury, out, marks)


@pytest.mark.parametrize(("d20", "short"), [(ABDOMEN, 29), (CHEST, 32), (HEAD, 29)])
def test_three_times_a_vital_locations_points_is_dying_even_with_hits_left(d20, short):
    game = Game(sheet("Ada", max_hits=30))
    hurt = game.play(SetWound(game.id("Ada"), location_of(d20), short - 1))["Ada"]
    assert DYING not in after_wound(hurt, 1, d20).marks
    assert DYING in after_wound(hurt, 2, d20).marks


def test_damage_adds_up_but_a_limb_puts_out_only_from_one_blow():
    leg = after_wound(after_wound(ada(30), 12, LEG), 12, LEG)
    assert (wound_at(leg, Location.RIGHT_LEG).damage, leg.is_out) == (24, False)
    assert after_wound(after_wound(ada(30), 5, HEAD), 5, HEAD).is_out


@pytest.mark.parametrize("damage", [-2, 0, 4])
def test_a_wound_always_does_at_least_one(damage):
    assert after_wound(ada(plates=(Plate(Location.HEAD, 9),)), damage, HEAD).hits == 14


@pytest.mark.parametrize("knockout", Knockout)
@pytest.mark.parametrize(
    ("left", "out", "marks"), [(3, False, ()), (2, True, ()), (1, True, ()), (0, True, (DYING,))]
)
def test_too_few_hits_after_a_wound_replaces_either_knockout_rule(knockout, left, out, marks):
    game = Game(sheet("Ada", max_hits=30), knockout=knockout)
    game.play(Adjust(Holding(game.id("Ada"), "hits"), -26))
    hurt = game.play(DealWound(game.id("Ada"), parse_damage(str(4 - left))), (LEG,))["Ada"]
    assert (hurt.hits, hurt.is_out, hurt.marks, game.table.agenda) == (left, out, marks, ())


def test_someone_out_for_want_of_hits_wakes_at_three():
    hurt = after_wound(after_wound(ada(), 7, LEG), 7, ARM)
    assert after_healing(hurt, Location.RIGHT_ARM, 1).is_out
    assert not after_healing(hurt, Location.RIGHT_ARM, 2).is_out


def test_a_location_wakes_its_owner_once_below_the_damage_that_puts_out():
    hurt = after_wound(ada(), 8, CHEST)
    assert after_healing(hurt, Location.CHEST, 2).is_out
    assert not after_healing(hurt, Location.CHEST, 3).is_out


def test_healing_gives_no_more_hits_than_the_location_took():
    healed = after_healing(after_wound(after_wound(ada(), 3, LEG), 2, ARM), Location.RIGHT_ARM, 9)
    assert (healed.hits, [wound.location for wound in healed.wounds]) == (12, [Location.RIGHT_LEG])


def test_correcting_a_location_leaves_hits_alone():
    game = Game(sheet("Ada", max_hits=15))
    who = game.id("Ada")
    hurt = game.play(SetWound(who, Location.HEAD, 5))["Ada"]
    assert (hurt.hits, hurt.is_out) == (15, True)
    mended = game.play(SetWound(who, Location.HEAD, 0))["Ada"]
    assert (mended.wounds, mended.is_out) == ((), False)
    with pytest.raises(Refusal, match="Only a limb"):
        game.play(SetWound(who, Location.HEAD, 1, maimed=True))
    with pytest.raises(Refusal, match="no damage to heal"):
        game.play(HealWound(who, Location.HEAD, 1))


def test_a_wound_waits_for_real_dice():
    game = Game(sheet("Ada", max_hits=15), real_dice=True)
    game.play(DealWound(game.id("Ada"), parse_damage("d6+1d4+1")))
    assert game.table.agenda[0].sides == (6, 4, 20)
    assert game.play(EnterDice((1, 2, 12)))["Ada"].hits == 11


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(1, 40), st.lists(st.tuples(st.integers(-3, 40), st.integers(1, 20)), max_size=6))
def test_any_wounds_can_be_saved_and_healed_away(hits, blows):
    hurt = ada(hits)
    for damage, d20 in blows:
        hurt = after_wound(hurt, damage, d20)
    assert hurt.hits == max(hits - sum(wound.damage for wound in hurt.wounds), 0)
    assert decode(encode(hurt), Character) == hurt
    for location in Location:
        hurt = after_healing(hurt, location, 999)
    assert (hurt.hits, hurt.is_out) == (hits, False)
