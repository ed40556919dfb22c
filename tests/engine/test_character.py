from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from engine.character import (
    Ability,
    Attack,
    Location,
    Plate,
    Sheet,
    Skill,
    Spell,
    Talent,
    control,
    parse_ability,
    percent_of,
    score_of,
    validate_sheet,
)
from engine.refusal import Refusal
from engine.resource import ResourceKind, Track
from engine.table.roster import Opponents
from tests.support.tables import Game, sheet


def chance(score):
    return Fraction(100 * sum(sum(dice) <= score for dice in product(range(1, 7), repeat=3)), 216)


@pytest.mark.parametrize(
    ("attribute", "expected"), [(1, 1), (9, 1), (10, 2), (12, 2), (13, 3), (15, 3), (16, 4), (99, 4)]
)
def test_control_rises_every_three_points_from_ten(attribute, expected):
    assert control(attribute) == expected


def test_a_name_alone_makes_a_character_with_eights():
    ada = Game(Sheet("Ada"))["Ada"]
    assert (ada.hits, ada.wits, ada.grit, ada.is_out) == (8, 8, 8, False)


def test_a_track_follows_its_attribute_unless_its_maximum_is_edited():
    ada = Game(sheet("Ada", strength=12, sense=9, heart=14, max_wits=20))["Ada"]
    assert [ada.points(track) for track in Track] == [12, 20, 14]


def test_an_untrained_skill_is_five_plus_control():
    ada = Game(sheet("Ada", strength=13, sense=10, heart=16, agility=11))["Ada"]
    scores = [ada.score(skill)[0] for skill in ("Agility", "combat", "machinery", "rank", "heart")]
    assert scores == [11, 8, 7, 9, 16]


def test_an_untrained_skill_of_the_tables_own_uses_the_weakest_control():
    assert Game(sheet("Ada", strength=13, sense=10, heart=16))["Ada"].score("sailing") == (7, False)


def test_an_opponent_with_no_listed_score_uses_eight():
    ogre = Game(Opponents(sheet("Ogre", strength=16, agility=6)))["Ogre"]
    assert [ogre.score(skill)[0] for skill in ("combat", "sailing", "agility")] == [8, 8, 6]


@pytest.mark.parametrize(
    ("text", "percent"),
    [
        ("65", 65),
        (" 65 % ", 65),
        ("13", 13),
        ("0", 0),
        ("13x5", 65),
        ("13 × 5", 65),
        ("7M", 135),
        ("7m2", 235),
        ("7W2", 235),
        ("20M", 200),
    ],
)
def test_abilities_are_read_in_every_form(text, percent):
    assert parse_ability(text) == percent


@pytest.mark.parametrize(
    "text", ["", "high", "-5", "6.5", "M2", "0M", "21M", "7M0", "13x", "65%%", "10000", "²"]
)
def test_anything_else_is_not_an_ability(text):
    with pytest.raises(ValueError, match=f"“{text}”"):
        parse_ability(text)


def test_a_score_counts_as_its_chance_and_at_least_one_percent():
    assert [percent_of(score) for score in (1, 3, 10, 12, 18, 30)] == [1, 1, 50, 74, 100, 100]
    assert all(abs(percent_of(score) - chance(score)) <= Fraction(1, 2) for score in range(4, 19))


def test_a_percent_counts_as_the_score_with_the_nearest_chance():
    chances = {score: chance(score) for score in range(3, 19)}
    for percent in range(130):
        gaps = {score: abs(odds - percent) for score, odds in chances.items()}
        assert gaps[score_of(percent)] == min(gaps.values())


def test_only_a_score_from_the_other_game_is_marked_as_converted():
    ada = Game(sheet("Ada", agility=12, abilities=(Ability("Bargain", 50),)))["Ada"]
    assert (ada.score("agility"), ada.percent("agility")) == ((12, False), (74, True))
    assert (ada.score("bargain"), ada.percent("bargain")) == ((10, True), (50, False))


def test_everyone_has_slam_and_voice_unless_the_sheet_rewrites_them():
    plain = sheet("Ada", strength=13, sense=10)
    assert [(attack.name, attack.dice) for attack in plain.every_attack] == [("slam", 5), ("voice", 3)]
    rewritten = replace(plain, attacks=(Attack("Slam", dice=9),))
    assert [(attack.name, attack.dice) for attack in rewritten.every_attack] == [("Slam", 9), ("voice", 3)]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"name": " "}, "name"),
        ({"strength": 0}, "strength"),
        ({"max_grit": 0}, "max_grit"),
        ({"armour": -1}, "armour"),
        ({"plates": (Plate(Location.HEAD, 1), Plate(Location.HEAD, 2))}, "plates"),
        ({"skills": (Skill("Sailing", 9), Skill("sailing", 10))}, "skills"),
        ({"abilities": (Ability("", 50),)}, "abilities"),
        ({"spells": (Spell("Heal", 1, ResourceKind.PLAIN),)}, "spells"),
        ({"attacks": (Attack("Bow", dice=0),)}, "attacks"),
        ({"talents": (Talent("Lucky", sign=0),)}, "talents"),
    ],
)
def test_a_bad_sheet_is_refused_at_its_field(changes, field):
    with pytest.raises(Refusal) as refused:
        validate_sheet(replace(Sheet("Ada"), **changes))
    assert refused.value.field == field
