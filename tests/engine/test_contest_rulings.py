"""Ties, what fits, spells, support, figures set for one roll, and when a contest is not worth rolling."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from pytest import approx

from engine.character import Ability, Sheet, Skill, Spell
from engine.contest import Edge, price
from engine.odds import contests
from engine.odds.throws import Hand
from engine.party.corrections import SetOut
from engine.refusal import Refusal
from engine.resource import Holding, Resource, ResourceKind
from engine.scenes.contest.corrections import Prepare, SetUnit, Withdraw
from engine.scenes.contest.payment import Pay, Spend, usual_payment
from engine.scenes.contest.plan import ContestPlan, SidePlan, Unit
from engine.scenes.contest.replenish import Replenish
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.support import RejectSupport, Support
from engine.scenes.contest.verdict import Accept, Reject
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero
from engine.table.settings import Games
from tests.support.contests import contest, held, hero, pay, rejecting, scoring, seen, tallies
from tests.support.tables import Game


def one_ahead():
    return contest(hero("Ada"), hero("Brin"), rolls=2).play(Roll(decisive=False), scoring(1, 0))


def test_a_failed_roll_never_takes_a_tie_from_a_successful_one():
    game = one_ahead().play(Roll(), [99, 5, 30, 5])
    assert tallies(game) == [1, 2]
    assert game.noted("contest-tie")[0].facts["on_successes"]


def test_the_odds_of_a_decisive_roll_follow_the_tie_rule():
    game, margins = one_ahead(), Counter()
    for side in (0, 1):
        game.play(Prepare(side, edge=Edge.INACTIVE))
    hands = list(contests.hands_of(seen(game)).values())
    # Ada wins unless she fails and Brin succeeds, and then Brin takes the tie whatever the d100s show.
    assert contests.result(hands) == approx((0.76, 0, 0.24))
    start = game.table
    for mine in range(10, 101, 10):
        for theirs in range(10, 101, 10):
            game.table = start
            first, second = tallies(game.play(Roll(), [mine, theirs]))
            margins[first - second] += 0.01
    assert contests.margins_between(*hands) == approx(margins)


def test_each_side_that_is_level_on_both_gets_the_extra_success():
    game = contest(hero("Ada"), 60, 60).play(Roll(), [30, 5, 30, 6, 29, 5])
    assert (tallies(game), game.scene.verdict.leaders) == ([2, 2, 1], (0, 1))


SILVER = Resource("silver", 290, ability="Bargain")
ARROWS = Resource("arrows", 20, pays_for=("Bow",))


def chosen_in_advance(game):
    payment = usual_payment(seen(game).bill)
    assert game.choices[0] == (payment or Accept(0))
    return payment and payment.spends[0].holding.resource


def test_only_what_fits_is_chosen_in_advance():
    assert chosen_in_advance(rejecting(hero("Ada", holds=(SILVER, ARROWS)), by=1)) == "arrows"
    game = rejecting(hero("Ada", holds=(SILVER,)), by=1)
    assert chosen_in_advance(game) is None
    assert chosen_in_advance(game.play(SetUnit(Unit("silver", 10)))) == "silver"


def test_what_has_paid_for_an_ability_fits_that_one_and_no_other():
    game = rejecting(hero("Ada", rope=9), by=1)
    game.play(pay(game, rope=1)).play(Roll(), scoring(0, 1)).play(Reject(0))
    assert chosen_in_advance(game) == "rope"
    game.play().play(Prepare(0, game.id("Ada"), "Air")).play(Roll(), scoring(0, 1)).play(Reject(0))
    assert chosen_in_advance(game) is None


def test_what_fits_a_contest_does_not_fit_a_supporting_roll():
    game = contest([hero("Ada", 70), hero("Brin", arrows=20)], 60, units=(Unit("arrows", 2),))
    game.play(Support(game.id("Brin"), "Air"), scoring(0, 1)).play(RejectSupport())
    assert chosen_in_advance(game) is None
    assert held(game.play(pay(game, owner="Brin", arrows=1)), "arrows", "Brin") == 18


def caster(points=12, name="Ada"):
    return hero(name, spells=(Spell("Dart", 4),), holds=(Resource("magic", points, kind=ResourceKind.MAGIC),))


def cast(game, units):
    return game.play(Pay((Spend(Holding(game.id("Ada"), "magic"), units, "Dart"),), reason="It flies true"))


@pytest.mark.parametrize(("by", "left"), [(1, 8), (2, 8), (3, 6)])
def test_a_spell_takes_its_whole_cost_or_the_units_if_they_are_more(by, left):
    game = cast(rejecting(caster(), by=by, units=(Unit("magic"),)), price(by))
    assert held(game, "magic") == left and len(set(tallies(game))) == 1


def test_a_spell_that_cannot_be_afforded_is_neither_offered_nor_cast():
    game = rejecting(caster(3), by=1, units=(Unit("magic"),))
    assert chosen_in_advance(game) is None
    with pytest.raises(Refusal, match="this takes 4: 1 short"):
        cast(game, 1)


@pytest.mark.parametrize(("by", "more"), [(1, 2), (2, 2), (3, 1)])
def test_the_losses_that_a_spell_can_pay_for_count_its_cost_once_each(by, more):
    assert contests.losses_payable(seen(rejecting(caster(), by=by, units=(Unit("magic"),))).bill)[0] == more


@pytest.mark.parametrize(
    ("units", "sure"), [((), None), ((Unit("silver", 10),), None), ((Unit("silver"),), 0)]
)
def test_a_troll_with_a_little_silver_still_has_to_roll(units, sure):
    ada = hero("Ada", silver=290, holds=(Resource("followers", 13, kind=ResourceKind.FOLLOWERS),))
    advice = contests.not_worth_rolling(seen(contest(ada, hero("Troll", 70, silver=14), units=units)))
    assert (advice and advice.side) == sure


def test_a_rival_who_can_pay_with_anything_makes_a_full_quiver_worth_rolling():
    archer = hero("Ada", holds=(ARROWS,))
    assert contests.not_worth_rolling(seen(contest(archer, 50))).side == 0
    assert contests.not_worth_rolling(seen(contest(archer, hero("Troll", 50, silver=14)))) is None


@pytest.mark.parametrize(("units", "rival_units"), [(0, 3), (4, 4), (9, 2), (3, 10)])
def test_winning_against_a_rival_who_pays_too(units, rival_units):
    mine, theirs = Hand(55, tally=1), Hand(70)
    first, level = (contests.margins_between(hand, theirs) for hand in (mine, Hand(55)))

    @cache
    def wins(held, rival, draws_left=8, opening=False):
        chance = 0
        for margin, weight in (first if opening else level).items():
            cost = price(abs(margin))
            if margin > 0:
                chance += weight * (wins(held, rival - cost) if cost <= rival else 1)
            elif margin < 0 and cost <= held:
                chance += weight * wins(held - cost, rival)
            elif margin == 0 and draws_left:
                chance += weight * wins(held, rival, draws_left - 1)
        return chance

    assert contests.winning_by_paying(mine, theirs, units, rival_units) == approx(
        wins(units, rival_units, opening=True)
    )


def next_roll(game, side=0):
    stance = seen(game).sides[side].stance
    return stance.name, stance.ability, stance.percent, stance.edge


def test_nobody_rolls_with_their_own_support():
    game = contest([hero("Ada", 70), hero("Brin"), hero("Cato", 50)], 60)
    game.play(Support(game.id("Brin"), "Air"), scoring(1, 0))
    assert next_roll(game) == ("Ada", "Bow", 70, Edge.ADVANTAGE)
    assert next_roll(game.play(Prepare(0, game.id("Brin")))) == ("Brin", "Bow", 60, Edge.NONE)
    game.play(Support(game.id("Ada"), "Air"), scoring(0, 1)).play(
        Support(game.id("Cato"), "Air"), scoring(1, 0)
    )
    assert next_roll(game) == ("Brin", "Bow", 60, Edge.ADVANTAGE)


def test_a_supporter_who_is_left_alone_has_no_advantage():
    game = contest([hero("Ada", 70), hero("Brin")], 60)
    game.play(Support(game.id("Brin"), "Air"), scoring(1, 0)).play(Withdraw(game.id("Ada")))
    assert next_roll(game) == ("Brin", "Bow", 60, Edge.NONE)


@pytest.mark.parametrize("lasting", [False, True])
def test_what_is_set_for_one_roll_lasts_one_roll(lasting):
    game = contest(hero("Ada", 70), 50, rolls=3)
    game.play(Prepare(0, game.id("Ada"), "Air", 95, Edge.ADVANTAGE, lasting)).play(
        Prepare(1, percent=10, lasting=lasting)
    )
    as_set = [("Ada", "Air", 95, Edge.ADVANTAGE), ("Resistance", "", 10, Edge.NONE)]
    assert [next_roll(game, side) for side in (0, 1)] == as_set
    foreseen = [hand.afterwards[:2] for hand in contests.hands_of(seen(game), 3).values()]
    game.play(Roll(decisive=False))
    after = [next_roll(game, side) for side in (0, 1)]
    assert after == (
        as_set if lasting else [("Ada", "Bow", 70, Edge.NONE), ("Resistance", "", 50, Edge.NONE)]
    )
    assert foreseen == [roll[2:] for roll in after]


def test_a_percent_for_one_roll_does_not_make_a_long_contest_certain():
    game = contest(hero("Ada", 20), 50, rolls=8)
    assert contests.not_worth_rolling(seen(game.play(Prepare(0, game.id("Ada"), percent=900)))) is None
    assert contests.not_worth_rolling(seen(game.play(Prepare(0, game.id("Ada"), percent=900, lasting=True))))


def test_one_who_has_only_a_kind_of_an_ability_is_offered_that():
    abilities = (
        Ability("Scan", 90),
        Ability("Ride (Zebra)", 30),
        Ability("Ride (Bison)", 70),
        Ability("Rider", 99),
    )
    rider = Hero(
        Sheet("Ada", abilities=abilities, skills=(Skill("sail (river)", 13),)),
        (Resource("oats", 9, ability="Ride"),),
    )
    game = Game(rider).play(StartScene(ContestPlan(sides=(SidePlan(abilities=("ride",)), SidePlan()))))
    assert next_roll(game)[1:3] == ("Ride (Bison)", 70)
    assert [fund.held.name for fund in seen(game).sides[0].funds if fund.fits] == ["oats"]
    assert (game["Ada"].score("Ride"), game["Ada"].score("Sail")) == ((12, True), (13, False))
    plain = replace(game["Ada"], sheet=replace(rider.sheet, abilities=(*abilities, Ability("Ride", 40))))
    assert plain.percent("Ride")[0] == 40


@pytest.mark.parametrize("games", [Games.BOTH, Games.THREE_D6])
def test_one_who_is_out_replenishes_nothing(games):
    game = Game(hero("Ada", holds=(SILVER,)), games=games)
    with pytest.raises(Refusal, match="Ada is out"):
        game.play(SetOut(game.id("Ada"))).play(Replenish(Holding(game.id("Ada"), "silver"), game.id("Ada")))
