"""Turns on the map, and with none."""

import pytest

from engine.character import DOWN, Attack, Effect, Range, State, Talent
from engine.check import BONUS, Modifier
from engine.combat.defence import TakeBlow
from engine.party.characters import Remove
from engine.party.corrections import AddState, Adjust, SetBleeding, SetOut, UseTalent
from engine.play import view_of
from engine.reflex.conditions import NextExchange
from engine.reflex.joining import Join
from engine.reflex.scene import Conditions
from engine.reflex.turns import PlayGroup
from engine.refusal import Refusal
from engine.resource import Holding
from engine.scenes.check.commands import Roll
from engine.scenes.check.scene import CheckPlan
from engine.scenes.encounter.actions import (
    EndTurn,
    Fend,
    Flee,
    Hustle,
    Improvise,
    Move,
    Prepare,
    StandUp,
    Strike,
    WholeTurn,
)
from engine.scenes.encounter.options import Line
from engine.scenes.encounter.referee import EndEncounter, MarkArea, Place, Restore, SetSide, UseMap, Withdraw
from engine.scenes.encounter.scene import EncounterPlan, Ending, Standing
from engine.scenes.encounter.zone import AREAS, Gap, Terrain, Zone, area_name
from engine.scenes.lifecycle import CloseScene, StartScene
from engine.table.roster import Opponents
from engine.table.viewer import TABLET
from tests.support.fights import actor, areas, at, fight, play_out, where
from tests.support.tables import Game, d6s, sheet

ADA, THUG = 1, 3
KNIFE = Attack("knife", range=Range.CLOSE)
BOW = Attack("bow", range=Range.SHORT, dice=5)
ARMED = sheet("Ada", combat=12, attacks=(KNIFE, BOW))
ROW_4 = "A4 B4 C4 D4 E4 F4 G4 H4 I4"


def turn(game):
    return view_of(game.table, TABLET).scene.detail.turn


def reachable(game):
    return {area_name(area) for area in turn(game).options.moves}


def targets(game):
    return {shot.attack.name: shot.aim.target for shot in turn(game).shots if not shot.command.charge}


def next_round(game):
    while game.table.cards.turn:
        game.play(EndTurn(game.table.cards.turn))
    return game.reveal(Ada=90, Thug=10) if game.table.cards.dealt else game


def end_exchange(game):
    while game.table.cards.dealt:
        next_round(game)
    return game


def test_a_move_is_four_areas_and_a_diagonal_counts_as_one():
    game = fight(here="A1", there="I9")
    assert len(reachable(game)) == 24
    assert where(game.play(Move(ADA, at("E5"))), "Ada") == "E5"
    with pytest.raises(Refusal, match="cannot move to F1 from A1"):
        fight(here="A1", there="I9").play(Move(ADA, at("F1")))


def test_a_move_goes_round_blocked_areas_and_ends_in_an_enemys():
    assert reachable(fight(here="A1", there="C1", blocked="A2 B2 C2 D2")) == {"B1", "C1"}


def test_nobody_slips_between_two_blocked_corners():
    assert reachable(fight(here="A1", there="I9", blocked="A2 B1")) == set()


def test_a_fighter_can_leave_an_area_shared_with_an_enemy():
    game = fight().play(Place(THUG, at("E5")))
    assert "A1" in reachable(game)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_turn_is_one_action_and_one_snap_in_either_order(order):
    game, deeds = fight(), (Prepare(ADA), Fend(ADA))
    game.play(deeds[order[0]])
    assert (turn(game).action, turn(game).snap) == (order[0] == 1, order[0] == 0)
    with pytest.raises(Refusal, match="left this turn"):
        game.play(deeds[order[0]])
    assert game.play(deeds[order[1]]).turn == "Thug"


def test_a_hustle_is_one_area():
    assert where(fight().play(Hustle(ADA, at("F6"))), "Ada") == "F6"
    with pytest.raises(Refusal, match="cannot hustle"):
        fight().play(Hustle(ADA, at("G5")))


def test_nobody_acts_out_of_turn():
    with pytest.raises(Refusal, match="not Thug’s turn"):
        fight().play(Fend(THUG))


@pytest.mark.parametrize(
    ("there", "cover", "expected"),
    [
        ("B2", "", {"knife": 12, "bow": 12, "slam": 12, "voice": 6}),
        ("B2", "B2", {"knife": 10, "bow": 10, "slam": 12, "voice": 4}),
        ("C1", "", {"knife": 12, "bow": 12, "voice": 6}),
        ("D4", "A1", {"knife": 12, "bow": 12, "voice": 6}),
        ("E1", "", {"knife": 10, "bow": 12, "voice": 6}),
        ("I9", "I9", {"knife": 10, "bow": 10, "voice": 4}),
    ],
)
def test_range_and_cover_are_worked_out(there, cover, expected):
    assert targets(fight(ARMED, here="A1", there=there, cover=cover)) == expected


def test_an_attack_out_of_reach_is_refused():
    with pytest.raises(Refusal, match="out of reach of slam"):
        fight(there="E3").play(Strike(ADA, THUG, "slam"))


def test_a_charge_moves_and_attacks_with_a_penalty_and_no_guard_until_the_next_turn():
    game = fight(here="E9", there="E4").play(Strike(ADA, THUG, "slam", True, at("E5")), d6s(11))
    assert (where(game, "Ada"), game.noted("attack")[0].check.aim.target) == ("E5", 10)
    assert not actor(game, "Ada").guard
    assert actor(next_round(game), "Ada").guard


def test_a_charge_is_a_privilege_so_the_penalised_cannot_make_one():
    game = fight(here="E9", modifiers=(Modifier("mud"),))
    assert not any(shot.command.charge for shot in turn(game).shots)
    with pytest.raises(Refusal, match="not already penalised"):
        game.play(Strike(ADA, THUG, "slam", True, at("E5")))


def test_preparing_gives_a_bonus_on_the_next_check_alone():
    game = next_round(fight().play(Prepare(ADA)))
    assert targets(game)["slam"] == 14
    assert targets(next_round(game.play(Strike(ADA, THUG, "slam"), d6s(16))))["slam"] == 12


def test_a_limited_talent_counts_once_it_is_spent():
    game = fight(sheet("Ada", combat=12, talents=(Talent("fury", "combat", uses=1),)))
    assert targets(game)["slam"] == 12
    assert targets(game.play(UseTalent(ADA, "fury"))) == {"slam": 14, "voice": 6}


def test_someone_down_has_a_penalty_and_cannot_move_until_they_stand():
    game = fight().play(AddState(ADA, DOWN))
    assert (targets(game)["slam"], reachable(game)) == (10, set())
    for command in (Move(ADA, at("E6")), Hustle(ADA, at("E6")), Flee(ADA)):
        with pytest.raises(Refusal, match="must stand up"):
            game.play(command)
    assert game.choices[0] == WholeTurn(StandUp(ADA), Strike(ADA, THUG, "slam"))
    assert targets(game.play(StandUp(ADA)))["slam"] == 12


def test_bleeding_and_timed_states_tick_on_their_owners_turn():
    game = fight().play(SetBleeding(THUG, 3)).play(AddState(THUG, State("dazed", -1, rounds=1)))
    game.play(EndTurn(ADA))
    assert (game["Thug"].hits, game["Thug"].bleeding, len(game["Thug"].states)) == (6, 2, 1)
    assert game.play(EndTurn(THUG))["Thug"].states == ()


def test_fleeing_from_a_clear_edge_needs_no_roll():
    game = fight(here="A5").play(Flee(ADA), [])
    assert game.scene.field.fighter(ADA).standing is Standing.FLED
    assert (game.scene.ending, game.scene.winner) == (Ending.ONE_SIDE_LEFT, 1)


@pytest.mark.parametrize(("here", "there"), [("E5", "E1"), ("A5", "B5")])
@pytest.mark.parametrize(("roll", "away"), [(8, True), (12, False)])
def test_fleeing_otherwise_takes_an_opposed_agility_check(here, there, roll, away):
    game = fight(here=here, there=there).play(Flee(ADA), d6s(roll, 8))
    assert game.scene.over is away


def test_any_other_check_spends_the_action_and_pauses_the_encounter():
    game = fight().play(Improvise(ADA, StartScene(CheckPlan(skill="machinery"), (ADA,))))
    game.play(Roll()).play(CloseScene())
    assert (game.scene.kind, turn(game).action, turn(game).snap) == ("encounter", False, True)


def test_with_no_map_the_referee_judges_distance():
    game = fight(ARMED, here="A1", there="I9", mapped=False)
    assert targets(game) == {"knife": 12, "bow": 12, "slam": 12, "voice": 6}
    assert turn(game).shot(Strike(ADA, THUG, "slam", judged=Line(Gap.NEAR))) is None
    game.play(Strike(ADA, THUG, "knife", judged=Line(Gap.FAR)), d6s(11))
    assert game.noted("attack")[0].check.aim.target == 10
    assert next_round(game).play(Flee(ADA, clear=True), []).scene.over


def test_the_map_can_be_put_away_and_brought_out():
    game = fight(there="E1").play(UseMap(False))
    assert "slam" in targets(game)
    assert "slam" not in targets(game.play(UseMap(True)))


def test_the_referee_marks_the_map_and_places_people():
    game = fight().play(MarkArea(at("A1"), Terrain.COVER)).play(MarkArea(at("A1"), Terrain.BLOCKED))
    assert game.scene.field.zone == Zone(blocked=areas("A1"))
    with pytest.raises(Refusal, match="A1 is blocked"):
        game.play(Place(ADA, at("A1")))
    with pytest.raises(Refusal, match="Ada is in E5"):
        game.play(MarkArea(at("E5"), Terrain.BLOCKED))


def test_the_referee_gives_back_an_action():
    game = fight().play(Prepare(ADA)).play(Restore(ADA, guard=False))
    assert (turn(game).action, actor(game, "Ada").guard) == (True, False)


def test_the_last_side_standing_wins():
    game = (
        fight(foe=sheet("Thug", heart=2)).play(Strike(ADA, THUG, "slam"), d6s(8)).play(TakeBlow(), [4, 5, 1])
    )
    assert (game.scene.over, game.scene.winner) == (True, 0)


def test_three_sides_fight_on_when_one_is_gone():
    game = fight().play(Join(groups=(Opponents(sheet("Wolf"), side=2),))).play(Withdraw(ADA))
    assert game.scene.field.sides_left == (1, 2)
    assert game.play(SetSide(THUG, 2)).scene.winner == 2


def test_someone_healed_is_back_from_the_next_round():
    game = fight(there="E4 D4").play(Adjust(Holding(THUG, "grit"), -8))
    assert game.table.cards.find(THUG) is None
    game.play(Adjust(Holding(THUG, "grit"), 1))
    assert actor(game, "Thug 1").waiting
    assert game.play(EndTurn(ADA)).turn == "Thug 2"


def test_someone_who_gave_up_returns_only_when_the_referee_says():
    game = next_round(fight(there="E4 D4").play(Withdraw(THUG)))
    assert game.table.cards.find(THUG) is None
    assert actor(game.play(Join((THUG,), 0)), "Thug 1").guard


def test_those_who_are_out_bleed_at_the_end_of_the_round():
    game = next_round(fight(there="E4 D4").play(SetOut(THUG)).play(SetBleeding(THUG, 1)))
    assert game["Thug 1"].hits == 7


def test_removing_the_fighter_whose_turn_it_is_passes_the_turn_on():
    game = fight(there="E4 D4").play(EndTurn(ADA)).play(Remove((THUG,)))
    assert (game.turn, game.scene.cast) == ("Thug 2", (ADA, THUG + 1))


def test_prepared_conditions_arrive_between_exchanges_and_stay_unseen_until_then():
    twist = Conditions(
        2, "Horns!", added=(Modifier("dawn", BONUS),), reinforcements=(Opponents(sheet("Rider"), 2),)
    )
    game = fight(conditions=(twist,))
    assert "Horns" not in repr(view_of(game.table, TABLET))
    before = end_exchange(game).table
    game.play()
    assert (game.scene.field.modifiers, len(game.table.cards.actors)) == (twist.added, 4)
    game.table = before
    assert len(game.play(NextExchange(as_prepared=False)).table.cards.actors) == 2


def test_prepared_reinforcements_stop_at_the_limit():
    game = end_exchange(
        fight(conditions=(Conditions(2, reinforcements=(Opponents(sheet("Rat"), 60),)),))
    ).play()
    assert (len(game.scene.cast), game.noted("no-room")[0].facts["count"]) == (60, 2)


def test_an_encounter_needs_two_sides_which_a_free_for_all_gives():
    game = Game(sheet("Ada"), sheet("Brin"))
    with pytest.raises(Refusal, match="two sides"):
        game.play(StartScene(EncounterPlan()))
    assert game.play(StartScene(EncounterPlan(free_for_all=True))).scene.field.sides == ("Ada", "Brin")


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (EncounterPlan(zone=Zone(blocked=tuple(AREAS))), "Every area is blocked"),
        (EncounterPlan(zone=Zone(cover=(81,))), "from 0 to 80"),
        (EncounterPlan(zone=Zone((1,), (1,))), "marked twice"),
        (EncounterPlan(zone=Zone(blocked=(0,)), starts=((0,),)), "A1, which is blocked"),
        (EncounterPlan(conditions=(Conditions(0),)), "The exchange must be from 1"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(plan, message):
    with pytest.raises(Refusal, match=message):
        Game(sheet("Ada")).play(StartScene(plan))


@pytest.mark.parametrize(
    ("there", "default"),
    [
        ("E8", WholeTurn(Strike(ADA, THUG, "slam"), Fend(ADA))),
        ("E7", WholeTurn(Hustle(ADA, at("E8")), Strike(ADA, THUG, "slam"))),
        ("E4", WholeTurn(Strike(ADA, THUG, "slam", True, at("E5")), Fend(ADA))),
        ("E1", WholeTurn(Move(ADA, at("E5")), Hustle(ADA, at("E4")))),
        ("A1 E8", WholeTurn(Strike(ADA, THUG + 1, "slam"), Fend(ADA))),
    ],
)
def test_the_default_closes_in_and_attacks_the_nearest_enemy(there, default):
    assert fight(here="E9", there=there).choices[0] == default


def test_those_who_charge_the_same_enemy_spread_out():
    game = fight(here="E9", there="E4 E5", foe=sheet("Thug", combat=5, communication=1)).play(EndTurn(ADA))
    game.play(dice=d6s(18, 18))
    assert len({where(game, "Thug 1"), where(game, "Thug 2")} & {"D8", "E8", "F8"}) == 2


def test_by_default_an_archer_shoots_from_where_they_stand():
    assert fight(ARMED, here="E9", there="E1").choices[0].first == Strike(ADA, THUG, "bow")


def test_by_default_a_slinger_takes_a_long_shot_rather_than_run_in():
    slinger = sheet("Ada", combat=10, attacks=(KNIFE,))
    assert fight(slinger, here="E9", there="E1").choices[0].first == Strike(ADA, THUG, "knife")


def test_the_default_finds_the_way_round_a_wall():
    game = fight(here="A5", there="A3", blocked=ROW_4[:-3]).play()
    assert where(game, "Ada") == "F5"


def test_the_default_passes_over_an_attack_that_armour_would_stop():
    pin = Attack("pin", dice=9, lesser=Effect.HITS)
    game = fight(sheet("Ada", combat=12, attacks=(pin,)), sheet("Thug", armour=9))
    assert game.choices[0].first.attack == "slam"


def test_a_whole_group_plays_in_one_step():
    game = fight(here="E9", there="A1 B1 C1").play(EndTurn(ADA))
    assert game.choices[0] == PlayGroup(2)
    assert {e.facts["who"] for e in game.play().noted("moved")} == {"Thug 1", "Thug 2", "Thug 3"}


def mute(name, **more):
    """Someone whose voice does not carry."""
    return sheet(name, combat=12, attacks=(Attack("voice", dice=1, lesser=Effect.HITS),), **more)


def test_defaults_alone_call_off_a_fight_across_a_wall():
    game = fight(mute("Ada"), mute("Thug"), there="E3", blocked=ROW_4)
    play_out(game)
    assert (game.scene.ending, game.table.cards.exchange) == (Ending.STANDOFF, 3)


def test_defaults_alone_call_off_a_fight_that_no_blow_can_win():
    game = fight(sheet("Ada", combat=9, agility=99, heart=99), sheet("Thug", agility=99, heart=99))
    play_out(game)
    assert game.scene.ending is Ending.STANDOFF


def test_someone_who_can_harm_nobody_gives_up_by_default():
    assert fight(sheet("Ada", combat=1, communication=1)).choices[0] == Withdraw(ADA)


def test_the_referee_ends_it_and_may_name_a_winner():
    game = fight().play(EndEncounter(1))
    assert (game.scene.ending, game.scene.winner, game.choices) == (Ending.CALLED, 1, (CloseScene(),))
