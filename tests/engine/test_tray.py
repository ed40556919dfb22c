"""Rolls beside the scene: one character, a group, in secret, and plain dice."""

from dataclasses import replace

import pytest

from engine.character import Ability, Sheet, State
from engine.party.corrections import AddState
from engine.party.tray import MOST_OF_A_SORT, Need, Sequel
from engine.party.tray_moves import TakeConsequence
from engine.play import EnterDice, choices, may_play, view_of
from engine.refusal import Refusal
from engine.save.codec import decode, encode
from engine.save.validity import validate_table
from engine.scenes.check.scene import CheckPlan
from engine.scenes.contest.payment import Pay
from engine.scenes.contest.verdict import Settle
from engine.scenes.lifecycle import CloseScene, StartScene
from engine.scenes.rolls.ability import RollAbility
from engine.scenes.rolls.plain import RollDice
from engine.scenes.rolls.rejection import RejectRoll
from engine.scenes.rolls.secret import RevealRoll
from engine.table import Table
from engine.table.journal import entries_for
from engine.table.settings import Games
from engine.table.viewer import DISPLAY, REFEREE, TABLET, player
from tests.support.tables import Game, d6s, sheet
from ui.screens.preparing.samples import sample_plan


def scouts(**settings):
    def scout(name, percent):
        return Sheet(name, strength=15, abilities=(Ability("Scan", percent),))

    return Game(scout("Ada", 60), scout("Bram", 40), scout("Cato", 75), **settings)


def climbers(**settings):
    scores = {"Ada": 12, "Bram": 10, "Cato": 10, "Dessa": 8}
    return Game(*(sheet(name, agility=score) for name, score in scores.items()), **settings)


def everyone(game):
    return tuple(hero.id for hero in game.table.roster.heroes)


def latest(game):
    return game.table.tray[-1]


def stored(game):
    validate_table(game.table)
    return decode(encode(game.table), Table)


def test_two_of_four_is_not_more_than_half_and_each_who_failed_suffers_their_own_margin():
    game = climbers()
    game.play(RollAbility(everyone(game), "agility", Need.MOST), d6s(9, 10, 11, 12))
    assert (latest(game).successes, latest(game).succeeded) == (2, False)
    for name in ("Cato", "Dessa"):
        game.play(TakeConsequence(1, game.id(name), "grit"))
    assert [hero.grit for hero in game.table.roster.heroes] == [8, 8, 7, 4]
    for name in ("Ada", "Dessa"):
        with pytest.raises(Refusal, match="no consequence"):
            game.play(TakeConsequence(1, game.id(name), "grit"))


@pytest.mark.parametrize(
    ("need", "totals", "verdict"),
    [
        (Need.EACH, (9, 10, 11, 12), None),
        (Need.ONE, (12, 11, 11, 12), True),
        (Need.ONE, (13, 11, 11, 12), False),
        (Need.MOST, (9, 10, 10, 12), True),
    ],
)
def test_what_the_group_needs(need, totals, verdict):
    game = climbers()
    assert latest(game.play(RollAbility(everyone(game), "agility", need), d6s(*totals))).succeeded is verdict


def test_in_percent_the_opposition_rolls_once_and_each_has_their_own_tie_break():
    game = scouts()
    game.play(RollAbility(everyone(game), "Scan"), [41, 5, 20, 5, 99, 1, 30, 5])
    assert [result.margin for result in latest(game).results] == [1, -1, -2]
    assert [bool(hero.ticks) for hero in game.table.roster.heroes] == [True, True, False]


def test_an_ability_is_rolled_in_its_own_game():
    game = Game(replace(sheet("Ada", agility=12), abilities=(Ability("Scan", 60),)))
    ada = everyone(game)
    assert latest(game.play(RollAbility(ada, "agility"))).results[0].check.aim.target == 12
    assert latest(game.play(RollAbility(ada, "scan"))).results[0].trial.mine.stance.percent == 60
    converted = latest(game.play(RollAbility(ada, "agility", percent=True))).results[0]
    assert converted.trial.mine.stance.percent == 74


def test_each_of_a_group_rolls_their_own_kind_of_the_ability():
    riders = (
        Sheet(kind, abilities=(Ability(f"Ride ({kind})", n),)) for kind, n in (("Bison", 70), ("Horse", 30))
    )
    game = Game(*riders).play(RollAbility((1, 2), "Ride"))
    assert [r.trial.mine.stance.percent for r in latest(game).results] == [70, 30]
    assert latest(game).title == "Ride"


@pytest.mark.parametrize("sample", ["chase", "ambush", "bargain"])
@pytest.mark.parametrize("real_dice", [False, True])
def test_a_roll_disturbs_no_scene_at_any_moment(sample, real_dice):
    game = climbers(real_dice=real_dice).play(StartScene(sample_plan(sample)))
    for _ in range(12):
        before = game.table
        game.play(RollAbility(everyone(game)[:1], "rank")).play(RollDice("2d6"))
        while game.table.agenda and game.table.agenda != before.agenda:
            game.play(EnterDice())
        after = game.table
        assert after.tray != before.tray
        assert (after.scene, after.reflex, after.paused) == (before.scene, before.reflex, before.paused)
        if after.scene.over:
            break
        game.play()


def test_a_rejected_loss_is_a_contest_whose_end_changes_the_groups_verdict():
    game = scouts().play(StartScene(CheckPlan(title="The wall")))
    wall = game.scene
    game.play(RollAbility(everyone(game), "Scan", Need.MOST), [41, 5, 20, 5, 99, 1, 30, 5])
    assert latest(game).succeeded is False
    with pytest.raises(Refusal, match="cannot reject"):
        game.play(RejectRoll(1, game.id("Ada")))
    game.play(RejectRoll(1, game.id("Bram")))
    assert [side.tally for side in game.scene.sides] == [1, 2]
    assert stored(game) == game.table
    game.play(next(choice for choice in game.choices if isinstance(choice, Pay))).play(Settle(0))
    assert latest(game).succeeded is True
    assert [r.sequel for r in latest(game).results] == [Sequel.OPEN, Sequel.OVERTURNED, Sequel.OPEN]
    assert game.play(CloseScene()).scene == wall


def test_a_lone_winner_may_give_up_the_lead_and_press_on():
    game = scouts().play(RollAbility((1,), "Scan"), [41, 20, 30, 5]).play(RejectRoll(1, 1))
    assert ([side.tally for side in game.scene.sides], game.scene.verdict) == ([1, 1], None)


def test_a_failed_check_is_rejected_only_in_both_games_and_away_from_the_cards():
    fail = RollAbility((1,), "agility"), d6s(16)
    game = climbers().play(*fail).play(RejectRoll(1, 1))
    assert [side.tally for side in game.scene.sides] == [0, 2]
    chase = climbers().play(StartScene(sample_plan("chase"))).play(*fail)
    paid = climbers().play(*fail).play(TakeConsequence(1, 1, "grit"))
    for game in (climbers(games=Games.THREE_D6).play(*fail), chase, paid):
        with pytest.raises(Refusal, match="cannot reject"):
            game.play(RejectRoll(1, 1))


def test_a_player_rolls_for_their_own_hero_on_the_usual_terms():
    table, ada = scouts().table, player(1)
    assert may_play(table, RollAbility((1,), "Scan"), ada) and may_play(table, RollDice("d6", who=1), ada)
    for change in ({"rollers": (1, 2)}, {"resistance": 5}, {"sign": 1}, {"secret": True}):
        assert not may_play(table, replace(RollAbility((1,), "Scan"), **change), ada)


@pytest.mark.parametrize("viewer", [TABLET, DISPLAY, player(1)])
def test_secret_rolls_all_look_alike_until_revealed(viewer):
    def seen(command, dice):
        game = scouts().play(AddState(1, State("aimed", 1, once=True))).play(command, dice)
        return view_of(game.table, viewer), entries_for(game.entries, viewer)

    success = seen(RollAbility((1,), "Scan", secret=True), [1, 20, 99, 1])
    assert success == seen(RollAbility((1,), "Scan", secret=True), [99, 1, 1, 20])
    assert success == seen(RollAbility((1, 2), "agility", secret=True), d6s(3, 18))
    assert success == seen(RollDice("d6", "an ambush", secret=True), [6])


def test_a_secret_roll_leaves_its_tick_and_can_be_rejected_only_once_revealed():
    game = scouts().play(RollAbility((1,), "Scan", secret=True), [10, 5, 30, 5])
    assert view_of(game.table, REFEREE).tray[0].results[0].margin == -1
    assert not game["Ada"].ticks and stored(game) == game.table
    with pytest.raises(Refusal, match="no longer open"):
        game.play(RejectRoll(1, 1))
    game.play(RevealRoll(1))
    assert game["Ada"].ticks == ("Scan",)
    assert [d.face for e in entries_for(game.entries, DISPLAY) for d in e.dice] == [10, 5, 30, 5]
    assert game.play(RejectRoll(latest(game).number, 1)).scene.verdict


def test_real_dice_for_a_secret_roll_name_nobody():
    game = scouts(real_dice=True).play(RollAbility((1,), "Scan", secret=True))
    assert choices(game.table, player(1)) == [] and stored(game) == game.table
    game.play(EnterDice((41, 5)))
    asked = view_of(game.table, player(1)).question
    assert (asked.roller, asked.sides, asked.so_far, asked.against) == ("The referee", (), (), "")


def test_the_prompt_for_real_dice_says_against_what_and_what_has_been_rolled():
    game = scouts(real_dice=True).play(RollAbility((1,), "Scan", resistance=70))
    asked = view_of(game.table, TABLET).question
    assert (asked.roller, asked.about, asked.against) == ("Ada", "Scan 60%", "Resistance 70%")
    ((name, dice),) = view_of(game.play(EnterDice((41, 5))).table, TABLET).question.so_far
    assert (name, [die.face for die in dice]) == ("Ada", [41, 5])


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        ("D%", [100], 100),
        ("d4 - 9", [2], -7),
        ("１d20−d4", [9, 4], 5),
        ("d1000", [777], 777),
    ],
)
def test_plain_dice_are_summed_and_journalled(formula, faces, total):
    (entry,) = Game().play(RollDice(formula), faces).entries
    assert (entry.facts["total"], [die.face for die in entry.dice]) == (total, faces)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [("", "empty"), ("7", "no dice"), ("2q6", "neither dice"), ("101d6", "most is 100"), ("d1", "from 2 to")],
)
def test_bad_dice_are_refused_with_the_cause(formula, cause):
    with pytest.raises(Refusal, match=cause):
        Game().play(RollDice(formula))


def test_the_tray_keeps_the_latest_of_each_sort():
    game = scouts().play(RollDice("3d6")).play(RollDice("d8", secret=True))
    for _ in range(10):
        game.play(RollAbility((1,), "Scan")).play(RollDice("d6"))
    assert len(game.table.tray) == MOST_OF_A_SORT + 3
    assert [roll.number for roll in game.table.tray[:2]] == [1, 2]
