"""Rolling, supporting and ending contests."""

from dataclasses import replace

import pytest

from engine.character import Ability, Cause
from engine.contest import Edge
from engine.party.characters import AddHeroes, Remove
from engine.refusal import Refusal
from engine.resource import SCENE, Holding, Resource
from engine.scenes.contest.corrections import Join, Prepare, SetInspired, SetTallies, Withdraw
from engine.scenes.contest.opening import Entrant, StartContest
from engine.scenes.contest.plan import ContestPlan, SidePlan, Stake
from engine.scenes.contest.replenish import Replenish
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.state import Ending, Outcome
from engine.scenes.contest.support import Inspire, RejectSupport, Support
from engine.scenes.contest.verdict import Accept, CloseQuestion, GoOn, Grant, Reject, Settle
from engine.scenes.lifecycle import CloseScene, StartScene
from engine.table.settings import Games
from tests.support.contests import contest, held, hero, pay, scoring, seen, tallies
from tests.support.tables import Game, d6s, sheet


def test_most_successes_wins():
    game = contest(hero("Ada", 60), hero("Brin", 75)).play(Roll(), [41, 18, 70, 5])
    assert tallies(game) == [2, 1]
    assert game.play(Accept(1)).play(Accept(0)).scene.outcome == Outcome(Ending.WON, 0)


def test_a_tie_goes_to_the_higher_d100():
    game = contest(hero("Ada", 60), hero("Brin", 75)).play(Roll(), [41, 5, 70, 5])
    assert tallies(game) == [1, 2]
    assert game.noted("contest-tie")[0].facts["who"] == "Brin"


def test_a_fumble_against_a_critical_costs_ten_units():
    game = contest(hero("Ada", 50), hero("Brin", 150)).play(Roll(), [88, 1, 97, 19])
    assert (tallies(game), seen(game).bill.owed, seen(game).bill.units()) == ([-1, 3], 4, 10)


def test_equal_dice_are_a_draw_that_can_be_left_or_played_on():
    def drawn():
        return contest(hero("Ada"), 60).play(Roll(), scoring(1, 1))

    assert drawn().play().scene.outcome == Outcome(Ending.DRAWN)
    game = drawn().play(GoOn())
    assert (tallies(game), game.choices[0]) == ([2, 2], Roll())


def test_a_bare_resistance_is_never_asked():
    game = contest(hero("Ada"), 60).play(Roll(), scoring(0, 1)).play(Accept(0))
    assert game.scene.outcome == Outcome(Ending.WON, 1)


def test_tallies_are_compared_only_on_the_decisive_roll():
    game = contest(hero("Ada"), 60, rolls=3).play(dice=[10, 5, 50, 5])
    assert (tallies(game), game.scene.verdict) == ([1, 1], None)
    assert tallies(game.play(dice=scoring(-1, 2))) == [0, 3]
    assert game.choices[0] == Roll(decisive=True)
    assert tallies(game.play(dice=[55, 20, 70, 5])) == [4, 3]


def test_a_winner_gives_up_successes_and_pays_nothing():
    game = contest(hero("Ada", arrows=20), hero("Brin")).play(Roll(), scoring(3, 1))
    with pytest.raises(Refusal, match="not being asked"):
        game.play(Reject(0))
    game.play(Accept(1)).play(Reject(0))
    assert (tallies(game), held(game, "arrows"), game.choices[0]) == ([1, 1], 20, Roll())
    with pytest.raises(Refusal, match="bought"):
        game.play(Settle(0))


def test_three_sides_are_asked_from_the_lowest_up():
    game = contest(hero("Ada"), hero("Brin"), hero("Cato", goats=20))
    game.play(Roll(decisive=False), scoring(2, 1, 0)).play(Roll(), scoring(2, 1, 1))
    game.play(Reject(2)).play(pay(game, owner="Cato", goats=6))
    assert seen(game).asked == 1
    game.play(Accept(1))
    assert (tallies(game), held(game, "goats", "Cato"), game.choices[0]) == ([4, 2, 4], 14, Roll())


def test_the_referee_closes_the_question_for_everyone():
    game = contest(hero("Ada"), hero("Brin"), hero("Cato")).play(Roll(), scoring(1, 3, 0))
    assert game.play(CloseQuestion()).scene.outcome == Outcome(Ending.WON, 1)


def test_whoever_has_waited_longest_rolls_next():
    game = contest([hero("Ada", 60), hero("Brin", 70), hero("Cato", 65)], 60)
    order = []
    for _ in range(4):
        order.append(seen(game).sides[0].stance.name)
        game.play(Roll(decisive=False))
    assert order == ["Brin", "Cato", "Ada", "Brin"]
    assert seen(game.play(Prepare(0, game.id("Brin")))).sides[0].stance.name == "Brin"


def test_support_gives_the_next_roll_advantage():
    game = contest([hero("Ada"), hero("Brin"), hero("Cato")], 60)
    with pytest.raises(Refusal, match="cannot add any support"):
        game.play(Support(game.id("Ada"), "Air"))
    game.play(Support(game.id("Brin"), "Air"), scoring(0, 1))
    assert seen(game).sides[0].stance.edge is Edge.NONE
    with pytest.raises(Refusal, match="cannot add any support"):
        game.play(Support(game.id("Brin"), "Air"))
    game.play(Support(game.id("Cato"), "Air"), scoring(2, 1))
    game.play(Roll(decisive=False), [30, 2, 20, *scoring(0)])
    assert (tallies(game), seen(game).sides[0].stance.edge) == ([3, 0], Edge.NONE)


def test_a_lost_supporting_roll_can_be_bought_back():
    game = contest([hero("Ada"), hero("Brin", arrows=9)], 60)
    game.play(Support(game.id("Brin"), "Air"), scoring(0, 2)).play(RejectSupport())
    game.play(pay(game, owner="Brin", arrows=3)).play(Settle(0)).play(CloseScene())
    assert (held(game, "arrows", "Brin"), seen(game).sides[0].stance.edge) == (6, Edge.ADVANTAGE)


def test_inspiration_lasts_for_the_scene_and_is_tried_once():
    game = contest(hero("Ada"), 60)
    game.play(Inspire(game.id("Ada"), "Air"), scoring(1, 0))
    assert tallies(game.play(Roll(decisive=False), [30, 1, 20, *scoring(0)])) == [3, 0]
    assert tallies(game.play(Roll(decisive=False), [90, 1, 20, *scoring(0)])) == [2, 0]
    with pytest.raises(Refusal, match="already tried"):
        game.play(Inspire(game.id("Ada"), "Air"))
    assert seen(game.play(SetInspired(game.id("Ada"), False))).sides[0].stance.edge is Edge.NONE


def test_a_lost_roll_for_inspiration_cannot_be_rejected():
    game = contest(hero("Ada", arrows=20), 60)
    game.play(Inspire(game.id("Ada"), "Air"), scoring(0, 1))
    for rejection in (RejectSupport(), Reject(0)):
        with pytest.raises(Refusal):
            game.play(rejection)


@pytest.mark.parametrize(("lasting", "afterwards"), [(False, Edge.NONE), (True, Edge.INACTIVE)])
def test_an_inactive_contestant_rolls_no_d20(lasting, afterwards):
    game = contest(hero("Ada"), 60).play(Prepare(1, edge=Edge.INACTIVE, lasting=lasting))
    game.play(Roll(decisive=False), [*scoring(2), 12])
    assert (tallies(game), seen(game).sides[1].stance.edge) == ([2, 1], afterwards)


def test_a_3d6_score_is_converted_and_marked():
    game = Game(sheet("Ada", agility=12))
    stance = seen(game.play(StartScene(ContestPlan()))).sides[0].stance
    assert (stance.ability, stance.percent, stance.converted) == ("agility", 74, True)


def test_a_fitting_ability_comes_before_a_better_converted_score():
    game = Game(sheet("Ada", combat=16, abilities=(Ability("Sword", 60),)), sheet("Brin", combat=10))
    game.play(StartScene(ContestPlan(sides=(SidePlan(abilities=("combat", "Sword")), SidePlan()))))
    assert [member.ability for member in seen(game).sides[0].members] == ["Sword", "combat"]


def test_a_plan_sends_its_champion_and_lends_only_what_is_lacking():
    sides = (SidePlan(abilities=("Sword", "bow"), champion=True), SidePlan())
    plan = ContestPlan(sides=sides, spares=(Resource("Arrows", 12), Resource("rope", 2)))
    game = Game(hero("Ada", 50), hero("Brin", 70, arrows=5)).play(StartScene(plan))
    assert [(m.name, m.ability) for m in seen(game).sides[0].members] == [("Brin", "Bow")]
    assert game.table.roster.resources(SCENE) == (Resource("rope", 2),)


def test_a_contest_pauses_another_scene():
    game = contest(hero("Ada"), 60, title="Outer")
    game.play(StartContest(ContestPlan(title="Inner"), (Entrant(game.id("Ada")),), roll=True), scoring(1, 0))
    assert game.play().play().scene.title == "Outer"


def test_nobody_is_on_two_sides_or_starts_while_out():
    game = Game(hero("Ada"))
    ada = game["Ada"]
    with pytest.raises(Refusal, match="only one side"):
        game.play(StartContest(ContestPlan(), (Entrant(ada.id, 0), Entrant(ada.id, 1))))
    game.table = replace(game.table, roster=game.table.roster.put(ada.knocked_out(Cause.REFEREE)))
    with pytest.raises(Refusal, match="while out"):
        game.play(StartContest(ContestPlan(), (Entrant(ada.id),)))


def test_a_granted_success_takes_the_narrowest_stake():
    game = contest(hero("Ada"), 60, stakes=(Stake(3, "A feast"), Stake(1, "A meal"))).play(Grant(0))
    assert (game.scene.over, seen(game).stake.text, game.table.chance.counters) == (True, "A meal", {})


def test_corrected_tallies_are_judged_again():
    game = contest(hero("Ada"), 60).play(Roll(), scoring(2, 1)).play()
    assert seen(game.play(SetTallies((0, 2)))).bill.owed == 2


def test_the_last_side_left_wins():
    game = contest(hero("Ada"), hero("Brin")).play(AddHeroes((hero("Cato"),)))
    game.play(Join(Entrant(game.id("Cato"), 2))).play(Withdraw(game.id("Ada")))
    assert not game.scene.over
    assert game.play(Remove((game.id("Brin"),))).scene.outcome == Outcome(Ending.UNOPPOSED, 2)


@pytest.mark.parametrize(("scores", "arrows"), [((2, 0), 16), ((3, -1), 20), ((0, 1), 10), ((1, 1), 10)])
def test_replenishing_brings_an_amount_for_each_success_of_margin(scores, arrows):
    game = Game(hero("Ada", holds=(Resource("arrows", 10, 20, ability="Bow"),)))
    game.play(Replenish(Holding(game.id("Ada"), "arrows"), game.id("Ada"), each=3), scoring(*scores))
    assert (held(game, "arrows"), game.scene) == (arrows, None)


def test_a_campaign_without_contests_replenishes_by_a_check():
    game = Game(hero("Ada", food=1), games=Games.THREE_D6)
    command = Replenish(Holding(game.id("Ada"), "food"), game.id("Ada"), 2, "strength")
    assert held(game.play(command, d6s(5)), "food") == 7
    with pytest.raises(Refusal, match="ability"):
        game.play(replace(command, ability=""))
