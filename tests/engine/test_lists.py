"""No list passes its limit in play, and none that play adds to by itself fills up."""

from dataclasses import replace

import pytest

from engine.character import State
from engine.dice import Chance
from engine.limits import MOST_PARTICIPANTS
from engine.lists import LONGEST_LIST
from engine.party.characters import AddHeroes, Remove
from engine.party.corrections import AddState
from engine.party.resources import AddResource
from engine.reflex.conditions import NextExchange
from engine.reflex.joining import Join
from engine.refusal import Refusal
from engine.resource import PARTY, Resource
from engine.save.validity import validate_table
from engine.scenes.check.commands import QuickCheck
from engine.scenes.complication.consequences import AddOpponents
from engine.scenes.complication.corrections import Leave
from engine.scenes.complication.course import Stage
from engine.scenes.contest.corrections import SetUnit
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.verdict import Reject
from engine.table.roster import Hero, Opponents
from tests.support.contests import hero, pay, rejecting, scoring
from tests.support.races import Racing
from tests.support.tables import Game, sheet


def resources(count):
    return tuple(Resource(f"thing {number}", 1) for number in range(count))


@pytest.mark.parametrize(
    ("name", "adding"),
    [
        ("states", lambda ada, number: AddState(ada, State(f"state {number}"))),
        ("shared", lambda _, number: AddResource(PARTY, Resource(f"thing {number}"))),
    ],
)
def test_a_list_fills_to_its_limit_and_no_further(name, adding):
    game = Game(sheet("Ada"))
    for number in range(LONGEST_LIST[name]):
        game.play(adding(game.id("Ada"), number))
    with pytest.raises(Refusal, match=f"{name}; the most is {LONGEST_LIST[name]}"):
        game.play(adding(game.id("Ada"), -1))
    validate_table(game.table)


def test_a_list_that_arrives_too_long_is_refused():
    with pytest.raises(Refusal, match="201 resources"):
        Game(Hero(sheet("Ada"), resources(201)))


def test_units_stop_at_their_limit():
    game = rejecting(hero("Ada"), by=1, units=tuple(Unit(f"thing {n}") for n in range(LONGEST_LIST["units"])))
    game.play(SetUnit(Unit("thing 0", 2)))
    with pytest.raises(Refusal, match="2,001 units"):
        game.play(SetUnit(Unit("one more")))


def test_the_counts_of_draws_stop_at_their_limit():
    game = Game(sheet("Ada"))
    game.table = replace(game.table, chance=Chance("", {f"x{n}": 1 for n in range(LONGEST_LIST["counters"])}))
    with pytest.raises(Refusal, match="2,001 counters"):
        game.play(QuickCheck(game.id("Ada"), "rank"))


def test_paying_again_and_again_fills_no_list():
    paid_for = tuple(f"skill {number}" for number in range(LONGEST_LIST["pays_for"]))
    game = rejecting(hero("Ada", holds=(Resource("arrows", 999, pays_for=paid_for),)), by=1)
    for number in range(15):
        game.play(replace(pay(game, arrows=1), reason=f"Shot {number}")).play(Roll(), scoring(0, 1)).play(
            Reject(0)
        )
    assert game["Ada"].resources[0].pays_for == (*paid_for[1:], "Bow")
    assert (len(game.scene.units), len(game.scene.reasons), game.scene.bought) == (1, 6, ())


def test_those_who_come_and_go_leave_nothing_behind():
    game = Racing(
        sheet("Ada", agility=3),
        settings={"real_cards": False},
        duration=9,
        consequences=(AddOpponents("Nobody"),),
    )
    opening = game.race.opening
    while game.race.completed < 3:
        game.play(AddHeroes((Hero(sheet("Guest")),))).play(Join((game.id("Guest"),))).play().play().play()
        game.play(Leave(game.id("Guest"))).play(Remove((game.id("Guest"),)))
        assert len(game.table.cards.seats) <= 7
    assert game.race.opening == opening
    assert set(game.table.chance.counters) <= {"deck", "1", "pick 1"}


def test_a_full_scene_in_which_everyone_holds_all_they_can_is_within_its_limits():
    most = resources(LONGEST_LIST["resources"])
    crowd = Opponents(sheet("Guard"), MOST_PARTICIPANTS - 2, resources=most)
    game = Racing(
        Hero(sheet("Ada"), most), crowd, consequences=(AddOpponents("Guard"),), plan={"resources": most}
    )
    game.reveal(Ada=100, Guard=1).roll(16)
    assert len(game.scene.cast) == MOST_PARTICIPANTS and game.noted("no-room")


def test_a_route_that_loops_grows_by_one_stage_an_exchange():
    game = Racing(sheet("Ada", agility=10), stages=(Stage("Round and round"),))
    for _ in range(3):
        game.idle(5).play(NextExchange())
    assert len(game.race.route) == 4
