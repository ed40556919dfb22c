"""The six changes of kind, and what each carries over."""

from dataclasses import replace

import pytest

from engine.check import Modifier
from engine.combat.defence import Defence, Defend, Means
from engine.party.characters import Remove
from engine.party.corrections import SetOut
from engine.play import view_of
from engine.reflex.cards import PickAtRandom, Reveal
from engine.reflex.joining import Join
from engine.refusal import Refusal
from engine.resource import Resource
from engine.scenes.change.commands import ToCheck, ToComplication, ToEncounter
from engine.scenes.check.commands import QuickCheck, Roll
from engine.scenes.check.scene import CheckPlan, Way
from engine.scenes.complication.attempt import Attempt
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.corrections import EndComplication, Yield
from engine.scenes.complication.course import Approach, ComplicationPlan, Course, Stage
from engine.scenes.complication.rivalry import AttackRival
from engine.scenes.encounter.actions import Fend, Flee, Prepare
from engine.scenes.encounter.referee import Withdraw
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import RevealRisk, StartScene
from engine.table.roster import Opponents
from engine.table.viewer import TABLET
from tests.support.fights import actor, fight
from tests.support.tables import Game, d6s, sheet

ADA, BRIN, GUARD = 1, 2, 4
GUARDS = Opponents(sheet("Guard", agility=10, combat=9), 2)


def race(opponents=(), course=None, **plan):
    course = Course((Approach("agility"),), (LoseTrack(),), 20, **(course or {}))
    return ComplicationPlan(course, opponents=opponents, **plan)


def party(**settings):
    return Game(sheet("Ada", agility=12, combat=11), sheet("Brin", agility=11), **settings)


def chase(**plan):
    """Ada has run and has a total of 5. It is Brin's turn, and the guards are still to come."""
    game = party(real_cards=True).play(StartScene(race((GUARDS,), title="Chase", **plan)))
    return game.reveal(Ada=90, Brin=50, Guard=10).play(Attempt(ADA, 0), d6s(7))


def totals(game):
    return {game.table.roster[racer.who].label: racer.total for racer in game.scene.race.racing}


def targets(game):
    return {c.who: c.aim.target for c in view_of(game.table, TABLET).scene.detail.checkers}


def test_a_checks_success_margin_is_an_opening_total():
    game = party().play(QuickCheck(ADA, "agility"), d6s(8)).play(ToComplication(race((GUARDS,))))
    assert totals(game) == {"Ada": 4, "Brin": 0, "Guard 1": 0, "Guard 2": 0}
    assert game.table.cards.exchange == 1


def test_a_failed_check_opens_at_nothing():
    game = party().play(QuickCheck(ADA, "agility"), d6s(15)).play(ToComplication(race(), (ADA,)))
    assert totals(game) == {"Ada": 0}


def test_an_opposed_check_becomes_a_fight_between_its_two():
    game = (
        party()
        .play(StartScene(CheckPlan(way=Way.OPPOSED), (ADA, BRIN), against=(BRIN,)))
        .play(Roll())
        .play(ToEncounter())
    )
    assert [(fighter.who, fighter.side) for fighter in game.scene.field.fighters] == [(ADA, 0), (BRIN, 1)]
    assert all(actor.guard for actor in game.table.cards.actors)


def test_an_encounter_needs_someone_to_fight():
    with pytest.raises(Refusal, match="two sides"):
        party().play(QuickCheck(ADA, "agility")).play(ToEncounter())


def test_a_chase_becomes_a_battle_in_mid_round_with_the_same_hands():
    game = party().play(StartScene(race((GUARDS,)))).play(PickAtRandom()).play(Reveal()).play()
    before = game.table
    after = game.play(ToEncounter()).table
    assert after.roster == before.roster
    assert after.cards == replace(
        before.cards, actors=tuple(replace(actor, guard=True) for actor in before.cards.actors)
    )


def test_whoever_has_acted_does_not_act_again_and_a_screen_stays_up():
    game = chase().play(AttackRival(BRIN, GUARD, "slam"), d6s(3))
    game.play(Defend(Defence.DODGE, Means.NEW_SCREEN), d6s(3)).play(ToEncounter())
    assert (game.turn, actor(game, "Ada").done, actor(game, "Guard 1").screening) == ("Guard 2", True, True)


def test_the_battle_returns_to_the_chase_with_its_totals_stage_and_forced_count():
    course = {"forced": 2, "stages": (Stage("Roofs"), Stage("Canal"))}
    game = chase(course=course)
    frozen = game.scene
    game.play(ToEncounter()).play(Fend(BRIN)).play(ToComplication())
    assert game.scene == frozen
    assert not any(actor.guard or actor.fend for actor in game.table.cards.actors)
    assert game.turn == "Brin"


def test_an_action_spent_in_the_battle_is_the_check_spent_in_the_chase():
    assert chase().play(ToEncounter()).play(Prepare(BRIN)).play(ToComplication()).turn == "Guard 1"


def test_someone_who_yielded_may_join_the_battle_but_stays_out_of_the_chase():
    game = chase().play(Yield(ADA))
    assert ADA not in [f.who for f in game.play(ToEncounter()).scene.field.fighters]
    game.play(ToComplication()).play(ToEncounter(cast=game.scene.cast))
    assert actor(game, "Ada").waiting
    assert "Ada" not in totals(game.play(ToComplication()))


def test_the_fallen_and_those_who_gave_up_lose_their_place_and_newcomers_start_at_nothing():
    game = chase().play(ToEncounter()).play(Join(groups=(Opponents(sheet("Hound")),)))
    game.play(SetOut(ADA)).play(Withdraw(GUARD)).play(ToComplication())
    assert totals(game) == {"Brin": 0, "Guard 2": 0, "Hound": 0}


def test_someone_removed_during_the_battle_is_gone_from_the_chase():
    assert ADA not in chase().play(ToEncounter()).play(Remove((ADA,))).play(ToComplication()).scene.cast


def test_a_battle_becomes_a_new_complication_on_the_same_cards():
    game = fight().play(ToComplication(race()))
    assert (totals(game), game.turn, game.table.cards.seat(1).top) == ({"Ada": 0, "Thug": 0}, "Ada", 90)


def test_a_battle_with_no_chase_behind_it_needs_a_plan():
    with pytest.raises(Refusal, match="Give a threshold"):
        fight().play(ToComplication())


def test_someone_who_fled_the_battle_can_be_chased():
    game = fight(here="A5").play(Flee(ADA)).play(ToComplication(race()))
    assert totals(game) == {"Ada": 0, "Thug": 0}


def test_a_finished_complication_becomes_a_battle_with_new_cards():
    game = chase().play(EndComplication()).play(ToEncounter())
    assert (game.scene.frozen, game.table.cards.seat(ADA).played) == (None, ())


def test_one_check_finishes_a_chase_with_a_bonus_for_the_higher_total():
    game = chase().play(ToCheck())
    assert (game.scene.way, targets(game), game.table.reflex) == (Way.OPPOSED, {ADA: 14, GUARD: 10}, None)


def test_nobody_has_the_bonus_when_they_are_level():
    assert targets(chase().play(ToCheck(BRIN))) == {BRIN: 11, GUARD: 10}


def test_the_scenes_modifiers_apply_to_the_deciding_check():
    assert targets(chase(course={"modifiers": (Modifier("rain"),)}).play(ToCheck())) == {ADA: 12, GUARD: 8}


def test_with_no_opponents_the_deciding_check_is_not_opposed():
    game = party().play(StartScene(race())).play(ToCheck())
    assert (game.scene.way, targets(game)) == (Way.ALONE, {ADA: 12})


def test_one_check_finishes_a_battle_with_a_bonus_for_the_side_with_more_standing():
    assert targets(fight(there="E4 D4").play(ToCheck())) == {1: 12, 3: 12}
    assert targets(fight(there="E4 D4").play(SetOut(4)).play(ToCheck(skill="agility"))) == {1: 11, 3: 10}


def test_temporary_resources_the_title_and_a_hidden_risk_survive_every_change():
    game = chase(risk="The roof is rotten", resources=(Resource("hours", 3),))
    for change in (
        ToEncounter(),
        ToComplication(),
        ToCheck(),
        ToEncounter(),
        ToCheck(),
        ToComplication(race()),
    ):
        game.play(change)
        assert (game.scene.title, game.scene.risk) == ("Chase", "The roof is rotten")
        assert game.table.roster.temporary == (Resource("hours", 3),)
        assert "rotten" not in repr((view_of(game.table, TABLET), game.entries))


def test_a_risk_revealed_in_the_battle_stays_revealed_in_the_chase():
    game = chase(risk="Rot").play(ToEncounter()).play(RevealRisk()).play(ToComplication())
    assert game.scene.risk_revealed


def test_a_prepared_encounters_own_risk_is_not_given_away_by_an_earlier_reveal():
    game = chase(risk="A trap door").play(RevealRisk()).play(ToEncounter(EncounterPlan(risk="Archers")))
    assert (game.scene.risk, game.scene.risk_revealed) == ("Archers", False)


def test_a_check_made_within_another_scene_cannot_grow():
    with pytest.raises(Refusal, match="paused beneath"):
        fight().play(QuickCheck(1, "rank")).play(ToComplication(race()))


def test_a_scene_cannot_change_into_its_own_kind():
    with pytest.raises(Refusal, match="already"):
        fight().play(ToEncounter())
