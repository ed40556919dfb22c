"""Checks as scenes of their own."""

from dataclasses import replace

import pytest

from engine.check import BONUS, Modifier
from engine.combat.defence import Incoming
from engine.party.characters import Remove
from engine.party.corrections import SetOut
from engine.party.costs import successes_to_buy
from engine.play import EnterDice, view_of
from engine.refusal import Refusal
from engine.resource import Resource
from engine.scenes.change.rejection import RejectCheck
from engine.scenes.check.aftermath import Overrule, Suffer, Waive
from engine.scenes.check.commands import Decline, QuickCheck, Reframe, Roll, TakePrivilege
from engine.scenes.check.scene import CheckPlan, Outcome, Stakes, Way
from engine.scenes.encounter.actions import Strike
from engine.scenes.lifecycle import CloseScene, RevealRisk, StartScene
from engine.table.roster import Hero, Opponents
from engine.table.settings import Games
from engine.table.viewer import REFEREE, TABLET
from tests.support.fights import fight
from tests.support.tables import Game, d6s, sheet

ADA, BRIN = 1, 2


def party(**settings):
    ada = Hero(sheet("Ada", agility=11), (Resource("silver", 20),))
    return Game(ada, sheet("Brin", agility=10, subterfuge=13), **settings)


def framed(cast=(ADA,), settings=None, **plan):
    against = cast[1:][-1:] if plan.get("way") is Way.OPPOSED else ()
    return party(**(settings or {})).play(StartScene(CheckPlan(**plan), cast, against=against))


def seen(game):
    return view_of(game.table, TABLET).scene.detail


def test_a_quick_check_rolls_at_once():
    game = party().play(QuickCheck(ADA, "agility"), d6s(11))
    assert (game.scene.over, game.scene.outcome, game.scene.margin) == (True, Outcome.SUCCEEDED, 0)


def test_a_quick_check_waits_on_show_for_real_dice():
    game = party(real_dice=True).play(QuickCheck(ADA, "agility"))
    assert game.scene.outcome is Outcome.OPEN
    assert game.play(EnterDice((6, 6, 1))).scene.margin == 2


def test_two_bonuses_and_a_penalty_make_a_bonus():
    modifiers = (Modifier("rope", BONUS), Modifier("daylight", BONUS), Modifier("rain"))
    game = framed(modifiers=modifiers)
    assert seen(game).checkers[0].aim.target == 13
    assert game.play(Roll(), d6s(10)).scene.margin == 3


def test_a_failure_that_shows_seventeen_brings_the_mishap():
    modifiers = tuple(map(Modifier, ("rain", "dark", "haste")))
    game = framed(modifiers=modifiers, stakes=Stakes(mishap="The rope snaps.")).play(Roll(), d6s(17))
    assert (game.scene.margin, game.noted("check-mishap")[0].facts["mishap"]) == (8, "The rope snaps.")


def test_the_player_may_decline():
    game = framed().play(Decline(), [])
    assert (game.scene.over, game.scene.outcome) == (True, Outcome.DECLINED)


def test_with_no_consequence_it_succeeds_without_a_roll():
    game = framed(harmless=True)
    assert (game.scene.over, game.scene.outcome, game.table.chance.counters) == (True, Outcome.GRANTED, {})


def test_someone_with_no_chance_declines_by_default():
    assert Game(sheet("Ada", agility=2)).play(StartScene(CheckPlan())).choices[0] == Decline()


def test_a_privilege_is_allowed_only_while_the_check_is_not_penalised():
    game = framed(stakes=Stakes(privileges=("unseen", "fast"))).play(TakePrivilege(ADA, "unseen"))
    assert seen(game).checkers[0].aim.target == 9
    assert TakePrivilege(ADA, "fast") not in game.choices
    with pytest.raises(Refusal, match="not already penalised"):
        game.play(TakePrivilege(ADA, "fast"))
    assert seen(game.play(TakePrivilege(ADA, "unseen", False))).checkers[0].aim.target == 11


def test_a_privilege_lapses_when_a_penalty_would_make_it_free():
    game = framed().play(TakePrivilege(ADA, "unseen")).play(Reframe(ADA, "agility", (Modifier("rain"),)))
    assert seen(game).checkers[0].benefits == ()


def test_a_named_consequence_is_the_default_after_a_failure():
    game = framed(stakes=Stakes(cost="Silver")).play(Roll(), d6s(14))
    assert not game.scene.over
    game.play()
    assert (game.scene.over, game["Ada"].resources[0].amount) == (True, 17)


def test_the_referee_may_waive_it():
    game = framed(stakes=Stakes(cost="hits")).play(Roll(), d6s(14)).play(Waive())
    assert (game.scene.over, game["Ada"].hits) == (True, 8)


def test_any_failure_can_take_one_consequence():
    game = party().play(QuickCheck(ADA, "agility"), d6s(15)).play(Suffer(ADA, "wits"))
    assert game["Ada"].wits == 4
    with pytest.raises(Refusal, match="no consequence"):
        game.play(Suffer(ADA, "grit"))


def test_someone_without_the_resource_loses_grit():
    assert framed((BRIN,), stakes=Stakes(cost="silver")).play(Roll(), d6s(12)).play()["Brin"].grit == 6


@pytest.mark.parametrize(
    ("rolls", "outcome", "owed"),
    [
        ((9, 12), Outcome.SUCCEEDED, (0, 1)),
        ((12, 17), Outcome.SUCCEEDED, (0, 3)),
        ((10, 5), "failed", (7, 0)),
    ],
)
def test_in_an_opposed_check_the_loser_owes_the_difference(rolls, outcome, owed):
    game = framed((ADA, BRIN), way=Way.OPPOSED, rival_skill="subterfuge").play(Roll(), d6s(*rolls))
    assert (game.scene.outcome, tuple(c.owes for c in game.scene.checkers)) == (outcome, owed)


def test_a_tie_with_no_cards_on_the_table_is_settled_by_drawing():
    game = framed((ADA, BRIN), way=Way.OPPOSED).play(Roll(), d6s(11, 10))
    winner = "Ada" if game.scene.outcome is Outcome.SUCCEEDED else "Brin"
    assert game.noted("tie-drawn")[0].facts["who"] == winner


def test_a_rival_made_up_for_the_check_leaves_with_it():
    game = framed(way=Way.OPPOSED, opponents=(Opponents(sheet("Sentry")),))
    assert [checker.aim.target for checker in seen(game).checkers] == [11, 8]
    assert len(game.play(CloseScene()).table.roster.characters) == 2


def test_cooperators_add_their_success_margins_and_each_owes_their_own_failure():
    game = framed((ADA, BRIN), way=Way.TOGETHER).play(Reframe(BRIN, "subterfuge"))
    before = game.table
    assert game.play(Roll(), d6s(6, 12)).scene.margin == 6
    game.table = before
    game.play(Roll(), d6s(6, 15))
    assert (game.scene.outcome, game.scene.margin, game.scene.checker(BRIN).owes) == ("succeeded", 5, 2)


def test_the_referee_can_overrule_the_dice():
    game = framed(stakes=Stakes(cost="hits")).play(Roll(), d6s(16)).play(Overrule(True))
    assert (game.scene.outcome, game.choices) == (Outcome.SUCCEEDED, (CloseScene(),))


def test_someone_who_is_out_makes_no_check():
    with pytest.raises(Refusal, match="Ada is out"):
        party().play(SetOut(ADA)).play(QuickCheck(ADA, "agility"))
    assert framed().play(SetOut(ADA)).choices[0] == Decline()


def test_someone_in_the_check_cannot_be_removed_from_under_it():
    with pytest.raises(Refusal, match="Close it first"):
        framed().play(Remove((ADA,)))


def test_a_check_leaves_the_scene_beneath_it_as_it_was():
    game = fight()
    before = game.play(Strike(ADA, game.id("Thug"), "slam"), d6s(8)).table
    game.play(QuickCheck(ADA, "rank"), d6s(12)).play(QuickCheck(ADA, "rank"), d6s(4)).play()
    ada = replace(before.roster[ADA], recent=("rank", "combat"), used=("combat", "rank"))
    assert game.table == replace(before, roster=before.roster.put(ada))
    assert isinstance(game.table.agenda[0], Incoming)


def test_a_hidden_risk_is_in_no_public_view_or_entry_until_it_is_revealed():
    game = framed(risk="A viper nests here")
    assert "viper" not in repr((game.entries, view_of(game.table, TABLET)))
    assert "viper" not in repr((game.play(Roll(), d6s(18)).entries, view_of(game.table, TABLET)))
    assert view_of(game.table, REFEREE).scene.risk == "A viper nests here"
    assert view_of(game.play(RevealRisk()).table, TABLET).scene.risk == "A viper nests here"


@pytest.mark.parametrize(("margin", "successes"), [(0, 1), (1, 1), (3, 1), (4, 2), (6, 2), (7, 3)])
def test_each_three_points_of_margin_is_a_success_to_buy(margin, successes):
    assert successes_to_buy(margin) == successes


def test_a_failed_check_is_rejected_into_a_contest_against_the_environment():
    game = party().play(QuickCheck(ADA, "agility"), d6s(15)).play(RejectCheck())
    assert game.scene.kind == "contest"
    assert [(side.resistance, side.tally) for side in game.scene.sides][1] == (50, 2)


def test_whoever_lost_an_opposed_check_may_reject_it():
    game = framed((ADA, BRIN), way=Way.OPPOSED).play(Roll(), d6s(4, 10))
    assert (seen(game).rejecter, seen(game).to_buy) == (BRIN, 3)
    assert game.play(RejectCheck()).scene.cast == (BRIN, ADA)


@pytest.mark.parametrize(
    "game",
    [
        lambda: party().play(QuickCheck(ADA, "agility"), d6s(5)),
        lambda: party(games=Games.THREE_D6).play(QuickCheck(ADA, "agility"), d6s(15)),
        lambda: party().play(QuickCheck(ADA, "agility"), d6s(15)).play(Suffer(ADA, "grit")),
        lambda: fight().play(QuickCheck(ADA, "agility"), d6s(15)),
    ],
    ids=["succeeded", "one game", "consequence taken", "within an encounter"],
)
def test_other_checks_cannot_be_rejected(game):
    assert RejectCheck() not in game().choices
    with pytest.raises(Refusal, match="Only a failed or lost check"):
        game().play(RejectCheck())
