"""Time passing, experience, loot and weapons."""

from dataclasses import replace

import pytest

from engine.character import Ability, Location, Mark, Sheet, Weapon, Wound
from engine.damage import parse_damage
from engine.party.corrections import Adjust, SetMark
from engine.party.experience import Improve, SetTick
from engine.party.loot import GiveLoot, Lot
from engine.party.rest import healing_rate
from engine.party.time import SEASON, WEEK, PassTime
from engine.party.wounds import DealWound
from engine.play import EnterDice
from engine.refusal import Refusal
from engine.resource import Holding, Resource, ResourceKind
from engine.save.share import as_written
from engine.scenes.contest.corrections import SetDamage
from engine.scenes.contest.opening import Entrant, StartContest
from engine.scenes.contest.payment import Pay
from engine.scenes.contest.plan import ContestPlan, SidePlan
from engine.scenes.contest.verdict import Reject
from engine.table.roster import Hero, Opponents
from engine.table.settings import Games, Knockout
from tests.support.tables import Game

CON = Ability("CON", 65, score=13)
MAGIC = Resource("magic points", 2, 12, ResourceKind.MAGIC)
RUNE = Resource("rune points", 0, 3, ResourceKind.RUNE)
SCOUT = Sheet("Ada", max_hits=15, abilities=(CON, Ability("Scan", 60), Ability("Ride", 70)))


def wounded(games=Games.PERCENT, hits=8, resources=(MAGIC, RUNE)):
    game = Game(Hero(SCOUT, resources), games=games)
    wounds = Wound(Location.RIGHT_LEG, 2), Wound(Location.LEFT_ARM, 5)
    game.table = replace(
        game.table, roster=game.table.roster.put(replace(game["Ada"], hits=hits, wounds=wounds))
    )
    return game


@pytest.mark.parametrize("games", Games)
@pytest.mark.parametrize("days", [(WEEK,), (1,) * WEEK, (3, 4)])
def test_a_week_heals_each_location_and_brings_back_magic_but_not_rune_points(games, days):
    game = wounded(games)
    for some in days:
        game.play(PassTime(some))
    ada = game["Ada"]
    assert (ada.wounds, ada.hits) == ((Wound(Location.LEFT_ARM, 2),), 13)
    assert [held.amount for held in ada.resources] == [12, 0]


def test_a_days_rest_restores_only_hits_that_no_wound_holds_and_only_in_the_3d6_game():
    assert [
        wounded(games, hits=6).play(PassTime(3))["Ada"].hits for games in (Games.BOTH, Games.PERCENT)
    ] == [8, 6]


def test_hits_lost_to_no_location_heal_at_the_healing_rate():
    assert wounded(hits=3).play(PassTime(WEEK))["Ada"].hits == 3 + 5 + 3


@pytest.mark.parametrize(
    ("fields", "rate"),
    [
        ({}, 2),
        ({"abilities": (CON,)}, 3),
        ({"abilities": (Ability("CON", 55, score=55),)}, 2),
        ({"healing": 5}, 5),
    ],
)
def test_the_healing_rate(fields, rate):
    assert healing_rate(Sheet("Ada", **fields)) == rate


def test_a_season_uses_up_rations_pays_wages_and_says_so():
    game = wounded(resources=(Resource("rations", 10, daily=-1), Resource("silver", 5, weekly=20)))
    game.play(PassTime(SEASON))
    assert [held.amount for held in game["Ada"].resources] == [0, 165]
    assert dict(game.noted("used-up")[0].facts).items() >= {"amount": 10, "ran_out": 10, "short": 46}.items()


def test_the_dead_do_not_heal():
    game = wounded()
    assert game.play(SetMark(game.id("Ada"), Mark.DEAD)).play(PassTime(SEASON))["Ada"].hits == 8


def test_a_percent_campaign_always_uses_the_quick_rule():
    game = Game(SCOUT, games=Games.PERCENT, knockout=Knockout.LAST_STAND)
    assert game.play(Adjust(Holding(game.id("Ada"), "hits"), -15), dice=())["Ada"].is_out


def roll(game, ability, dice, rival=None):
    sides = SidePlan(), SidePlan() if rival else SidePlan(resistance=50)
    entrants = (Entrant(game.id("Ada"), 0, ability), *([Entrant(game.id(rival), 1, "Maul")] if rival else []))
    return game.play(StartContest(ContestPlan(sides=sides, rolls=1), entrants, roll=True), dice)


@pytest.mark.parametrize(("d100", "ticks"), [(60, ("Scan",)), (61, ())])
def test_a_success_ticks_the_ability_even_if_the_contest_is_lost(d100, ticks):
    assert roll(Game(SCOUT), "Scan", (d100, 5, 10, 20))["Ada"].ticks == ticks


def ticked():
    game = Game(SCOUT)
    return game.play(SetTick(game.id("Ada"), "Scan")).play(SetTick(game.id("Ada"), "Ride"))


def ratings(game):
    return [ability.percent for ability in game["Ada"].sheet.abilities[1:]], game["Ada"].ticks


def test_improvement_gains_on_a_roll_over_the_rating():
    assert ratings(ticked().play(Improve(), (61, 4, 70))) == ([64, 70], ())


def test_improvement_takes_real_dice_one_at_a_time():
    game = ticked().play(Improve(), dice=())
    for face in (61, 4, 70):
        game.play(EnterDice((face,)))
    assert (ratings(game), game.table.agenda) == (([64, 70], ()), ())


def test_a_roll_of_100_always_gains():
    game = Game(Sheet("Ada", abilities=(CON, Ability("Air", 120))))
    assert ratings(game.play(SetTick(game.id("Ada"), "Air")).play(Improve(), (100, 6))) == ([126], ())


def test_ticks_travel_with_a_shared_hero():
    assert Game(as_written(ticked()["Ada"]))["Ada"].ticks == ("Scan", "Ride")


def party():
    return Game(
        *(Hero(Sheet(name), (Resource("Silver", 1),) * (name == "Ada")) for name in ("Ada", "Brin", "Cato"))
    )


def silver(game):
    roster = game.table.roster
    return [
        sum(held.amount for held in lot) for lot in (*(h.resources for h in roster.heroes), roster.shared)
    ]


@pytest.mark.parametrize(
    ("options", "amounts"),
    [({}, [34, 33, 33, 1]), ({"spare_to": 2}, [34, 34, 33, 0]), ({"each": True}, [101, 100, 100, 0])],
)
def test_loot_is_split_with_nothing_lost(options, amounts):
    assert silver(party().play(GiveLoot((Lot("silver", 100),), (1, 2, 3), **options))) == amounts


def test_a_piece_of_gear_goes_to_one_hero_in_the_same_step():
    game = party().play(GiveLoot((Lot("silver", 9), Lot("a bronze torc", to=2)), (1,)))
    assert (silver(game), game["Brin"].sheet.gear) == ([10, 0, 0, 0], "a bronze torc")


def test_loot_that_is_nothing_is_refused():
    with pytest.raises(Refusal, match="from 1 to"):
        party().play(GiveLoot((Lot("silver", 0),), (1,)))


TROLL = Opponents(
    Sheet("Troll", abilities=(Ability("Maul", 70),), weapons=(Weapon("Maul", "Maul", parse_damage("2d6+1")),))
)


def test_a_wound_in_payment_rolls_the_winners_weapon():
    game = roll(Game(SCOUT, TROLL), "Scan", (90, 5, 30, 5), "Troll").play(Reject(0))
    game.play(Pay(wounds=1, reason="I take the blow"), (1, 2, 12))
    assert (game["Ada"].wounds, game.noted("weapon-used")[0].facts["weapon"]) == (
        (Wound(Location.CHEST, 4),),
        "Maul",
    )


def test_damage_that_the_referee_sets_beats_the_weapon():
    game = roll(Game(SCOUT, TROLL), "Scan", (90, 5, 30, 5), "Troll").play(Reject(0)).play(SetDamage("1d8"))
    assert game.play(Pay(wounds=1, reason="I take the blow"), (3, 12))["Ada"].hits == 12


def test_a_weapon_wounds_at_any_time():
    game = Game(SCOUT, TROLL)
    game.play(DealWound(game.id("Ada"), TROLL.sheet.weapons[0].damage, game.id("Troll"), "Maul"), (2, 2, 1))
    assert game["Ada"].wounds == (Wound(Location.RIGHT_LEG, 5),)
