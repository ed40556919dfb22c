"""Rejecting a defeat, and paying for it."""

from dataclasses import replace

import pytest

from engine.character import Spell
from engine.party.resources import AddResource
from engine.play import EnterDice
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource, ResourceKind
from engine.scenes.change.rejection import RejectCheck
from engine.scenes.check.commands import QuickCheck
from engine.scenes.contest.corrections import Improvise, SetDamage, SetUnit
from engine.scenes.contest.payment import Pay, Spend
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.state import Ending, Outcome
from engine.scenes.contest.verdict import Accept, Reject, Settle
from engine.scenes.lifecycle import CloseScene
from engine.table.roster import Opponents
from engine.table.settings import Games
from tests.support.contests import contest, held, hero, pay, rejecting, scoring, seen, tallies
from tests.support.tables import Game, d6s, sheet

MAGIC = Resource("magic points", 12, kind=ResourceKind.MAGIC)


def test_a_hunter_buys_one_success_with_one_arrow():
    game = rejecting(hero("Ada", arrows=20), by=1, units=(Unit("arrows"),)).play()
    assert (held(game, "arrows"), tallies(game), game.choices[0]) == (19, [1, 1], Roll())


def test_a_leader_buys_three_successes_with_six_followers():
    game = rejecting(hero("Ada", followers=20), by=3, units=(Unit("followers"),)).play()
    assert (held(game, "followers"), tallies(game), game.scene.over) == (14, [3, 3], False)


def test_a_merchant_pays_a_share_and_the_referee_settles():
    game = rejecting(hero("Ada", silver=500), by=1).play(SetUnit(Unit("silver", 10, 400))).play()
    assert (held(game, "silver"), tallies(game)) == (460, [1, 1])
    assert game.play(Settle(0)).scene.outcome == Outcome(Ending.SETTLED, 0)


def followers_and_hours(hours):
    game = rejecting(hero("Ada", followers=20), by=3).play(Improvise(Resource("hours", hours), 3))
    spends = Spend(Holding(game.id("Ada"), "followers"), 4), Spend(Holding(SCENE, "hours"), 2)
    return game, Pay(spends, reason="We dig in")


def test_a_payment_mixes_resources():
    game, payment = followers_and_hours(8)
    game.play(payment)
    assert (held(game, "followers"), held(game, "hours", SCENE)) == (16, 2)
    assert game.play(CloseScene()).table.roster.temporary == ()


def test_a_payment_that_cannot_be_made_says_what_is_short():
    game, payment = followers_and_hours(5)
    with pytest.raises(Refusal, match="The scene has 5 hours and this takes 6: 1 short"):
        game.play(payment)
    assert held(game, "followers") == 20


@pytest.mark.parametrize(("units", "message"), [(2, "1 short"), (4, "1 too many"), (-3, "must be from 1")])
def test_a_payment_must_be_exact(units, message):
    game = rejecting(hero("Ada", arrows=20), by=2)
    with pytest.raises(Refusal, match=message):
        game.play(pay(game, arrows=units))


def test_a_holding_cannot_be_counted_twice():
    game = rejecting(hero("Ada", arrows=2), by=2)
    arrows = Holding(game.id("Ada"), "arrows")
    with pytest.raises(Refusal, match="twice"):
        game.play(Pay((Spend(arrows, 2), Spend(arrows, 1)), reason="Again"))


def test_the_reason_is_needed_and_journalled():
    game = rejecting(hero("Ada", arrows=20), by=1)
    with pytest.raises(Refusal, match="Say how"):
        game.play(replace(pay(game, arrows=1), reason=" "))
    assert game.play(pay(game, arrows=1)).entries[0].facts["reason"] == "It helps"
    assert seen(game).reasons == ("It helps",)


def test_the_count_starts_again_and_the_unit_stays_as_first_paid():
    game = rejecting(hero("Ada", silver=200), by=3)
    game.play(pay(game, silver=6))
    game.play(Roll(), scoring(0, 1)).play(Reject(0)).play()
    assert held(game, "silver") == 200 - 60 - 10


def test_a_wound_buys_one_success_and_the_rest_are_counted_from_one():
    game = rejecting(hero("Ada", arrows=20), by=3)
    game.play(pay(game, wounds=1, arrows=3), [2, 12])
    assert (held(game, "arrows"), game["Ada"].hits, tallies(game)) == (17, 13, [3, 3])


def test_the_referee_sets_the_damage():
    game = rejecting(hero("Ada"), by=1)
    with pytest.raises(Refusal, match="the most is 100"):
        game.play(SetDamage("101d6"))
    assert game.play(SetDamage("D4 + 1")).play(pay(game, wounds=1), [2, 1])["Ada"].hits == 12


def test_with_real_dice_nothing_is_paid_until_every_wound_is_rolled():
    game = rejecting(hero("Ada", arrows=20), by=3)
    game.play(pay(game, wounds=2, arrows=1), []).play(EnterDice((1, 1)))
    assert (held(game, "arrows"), game["Ada"].hits) == (20, 15)
    with pytest.raises(Refusal, match="waiting"):
        game.play(Accept(0))
    game.play(EnterDice((2, 5)))
    assert (held(game, "arrows"), game["Ada"].hits) == (19, 12)


def test_the_result_stands_if_the_wounds_leave_nobody_and_all_are_rolled():
    game = contest(hero("Ada", arrows=20), hero("Brin")).play(Roll(), scoring(0, 3)).play(Reject(0))
    game.play(pay(game, wounds=2, arrows=1), [8, 20, 1, 1])
    assert (held(game, "arrows"), game["Ada"].hits, tallies(game)) == (19, 6, [0, 3])
    assert game.scene.outcome == Outcome(Ending.WON, 1)


def test_a_side_goes_on_if_another_member_can():
    game = rejecting([hero("Ada"), hero("Brin")], by=1)
    game.play(pay(game, wounds=1), [8, 20])
    assert (tallies(game), seen(game).sides[0].stance.name) == ([1, 1], "Brin")


def test_paying_a_track_down_to_nothing_is_a_loss():
    game = rejecting(hero("Ada"), by=1).play(SetUnit(Unit("grit", 8)))
    game.play(pay(game, grit=1))
    assert (game["Ada"].is_out, game.scene.outcome) == (True, Outcome(Ending.WON, 1))


def test_magic_needs_a_known_spell_of_its_kind_or_a_waiver():
    spells = (Spell("Speedart", 2), Spell("Lightning", 1, ResourceKind.RUNE))
    game = rejecting(hero("Ada", holds=(MAGIC,), spells=spells), by=1)
    start, spend = game.table, Spend(Holding(game.id("Ada"), MAGIC.name), 1)
    for spell in ("", "Lightning", "Fly"):
        with pytest.raises(Refusal, match="spell"):
            game.play(Pay((replace(spend, spell=spell),), reason="Magic"))
    assert held(game.play(Pay((replace(spend, spell="Speedart"),), reason="Magic")), MAGIC.name) == 10
    game.table = start
    assert game.play(Pay((spend,), reason="Magic", waived=True)).entries[0].facts["waived"]


def test_a_contestant_spends_its_own_the_scenes_the_partys_and_its_sides():
    game = contest([hero("Ada", arrows=1), hero("Brin", goats=1)], hero("Cato", gold=1))
    game.play(AddResource(PARTY, Resource("food", 1))).play(Improvise(Resource("hours", 1)))
    game.play(Roll(), scoring(0, 1)).play(Reject(0))
    funds = seen(game).bill.funds
    assert [f.held.name for f in funds if not f.holding.track] == ["arrows", "hours", "food", "goats"]
    with pytest.raises(Refusal, match="cannot be spent"):
        game.play(pay(game, owner="Cato", gold=1))


def test_an_opponent_cannot_spend_the_partys_resources():
    game = contest(hero("Ada"), 60, opponents=(Opponents(sheet("Bandit")),))
    game.play(AddResource(PARTY, Resource("food", 9))).play(Roll(), scoring(1, 0))
    assert {fund.owner for fund in seen(game).bill.funds} == {"Bandit"}


def test_the_default_never_sheds_blood_or_spends_the_last_point():
    game = rejecting(hero("Ada", hits=3), by=2, settings={"games": Games.PERCENT})
    assert [fund.held.name for fund in seen(game).bill.funds] == ["hits"]
    assert game.choices[0] == Accept(0)


def test_a_lethal_contest_suggests_wounds():
    game = rejecting(hero("Ada", arrows=20), by=2, lethal=True)
    assert (game.choices[0].wounds, game.choices[0].spends) == (2, ())


def test_a_rejected_check_is_paid_for_at_once_and_goes_on_level():
    game = Game(hero("Ada", arrows=20)).play(QuickCheck(1, "Bow"), d6s(16))
    game.play(RejectCheck()).play(pay(game, arrows=3))
    assert (held(game, "arrows"), tallies(game), seen(game).sides[1].stance.percent) == (17, [2, 2], 50)
