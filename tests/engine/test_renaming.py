"""Renaming anything keeps every link to it, and editing a group changes only what was edited."""

from dataclasses import replace
from itertools import pairwise

import pytest

from engine.adventure.library import SavePlan
from engine.character import Ability, Attack, Sheet, Skill, Spell, Talent
from engine.check import Modifier
from engine.ids import called
from engine.party.characters import AddGroup, Duplicate, EditSheet, RenameGroup
from engine.party.corrections import Adjust, UseTalent
from engine.party.groups import EditGroup, ResizeGroup, written_down
from engine.party.resources import AddResource, EditResource
from engine.party.rolls import aim_of
from engine.play import EnterDice
from engine.refusal import Refusal
from engine.resource import SCENE, Holding, Resource, ResourceKind
from engine.scenes.change.commands import ToEncounter
from engine.scenes.check.commands import Roll as RollCheck
from engine.scenes.check.scene import CheckPlan, Stakes
from engine.scenes.complication.attempt import Attempt, CannotCheck
from engine.scenes.complication.consequences import AddOpponents, LoseResource
from engine.scenes.contest.payment import Pay, Spend
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.replenish import Replenish
from engine.scenes.encounter.actions import Strike
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from tests.support.contests import contest, hero, rejecting, scoring, seen
from tests.support.fights import fight
from tests.support.races import Racing
from tests.support.tables import Game, d6s, sheet
from ui.screens.preparing.samples import sample_plan


def rename_resource(game, owner, *names):
    """From each name to the next."""
    for old, new in pairwise(names):
        held = called(game.table.roster.resources(owner), old)
        game.play(EditResource(Holding(owner, held.id), replace(held, name=new)))
    return game


def amounts(game, owner):
    return {held.name: held.amount for held in game.table.roster.resources(owner)}


def with_names(lines, **names):
    return tuple(replace(line, name=names.get(line.name, line.name)) for line in lines)


def rename_lines(game, label, field, **names):
    old = game[label].sheet
    return game.play(
        EditSheet((game.id(label),), replace(old, **{field: with_names(getattr(old, field), **names)}))
    )


def edit_group(game, change):
    group = game.table.roster.groups[0].id
    return game.play(EditGroup(group, change(written_down(game.table.roster, group))))


def edit_groups_sheet(game, **changes):
    return edit_group(game, lambda written: replace(written, sheet=replace(written.sheet, **changes)))


FIREWOOD = "bundles of firewood"


@pytest.mark.parametrize("names", [("logs",), ("logs", "peat"), ("logs", FIREWOOD)])
def test_failure_in_the_widows_pass_burns_the_firewood_under_any_name(names):
    game = Game(sheet("Ada", wilderness=10), real_cards=True).play(StartScene(sample_plan("pass")))
    rename_resource(game, SCENE, FIREWOOD, *names).reveal()
    game.play(Attempt(game.id("Ada")), d6s(game.scene.race.aims(game["Ada"])[0].target + 1))
    assert (amounts(game, SCENE), game["Ada"].hits) == ({names[-1]: 11}, 8)


def burning(*resources):
    return Racing(sheet("Ada"), consequences=(LoseResource("wood"),), plan={"resources": resources})


def test_a_new_resource_under_the_old_name_is_another_resource():
    game = rename_resource(burning(Resource("wood", 20)), SCENE, "wood", "peat")
    game.play(AddResource(SCENE, Resource("wood", 50))).reveal().play(CannotCheck(game.id("Ada")))
    assert amounts(game, SCENE) == {"peat": 10, "wood": 50}


def test_two_resources_can_swap_names():
    game = burning(Resource("wood", 20), Resource("oil", 50))
    for names in (("wood", "spare"), ("oil", "wood"), ("spare", "oil")):
        rename_resource(game, SCENE, *names)
    game.reveal().play(CannotCheck(game.id("Ada")))
    assert amounts(game, SCENE) == {"oil": 10, "wood": 50}


def test_a_renamed_resource_is_not_brought_again_by_a_change_of_kind():
    game = rename_resource(burning(Resource("wood", 20)), SCENE, "wood", "peat")
    game.play(
        ToEncounter(EncounterPlan(opponents=(Opponents(sheet("Wolf")),), resources=(Resource("wood", 5),)))
    )
    assert amounts(game, SCENE) == {"peat": 20}


def test_a_unit_follows_its_resource():
    game = rejecting(hero("Ada", arrows=20), by=1, units=(Unit("arrows", 3),))
    rename_resource(game, game.id("Ada"), "arrows", "shafts", "bolts").play()
    assert amounts(game, game.id("Ada")) == {"bolts": 17}


def test_a_prepared_scene_finds_what_was_renamed_since():
    plan = CheckPlan(skill="Bow", modifiers=(Modifier("wind", skill="Bow"),), stakes=Stakes(cost="arrows"))
    game = rename_lines(
        Game(hero("Ada", 74, arrows=20)).play(SavePlan(plan)), "Ada", "abilities", Bow="Sling"
    )
    rename_resource(game, game.id("Ada"), "arrows", "stones").play(StartScene(game.table.library.scenes[0]))
    aim = game.play(RollCheck(), d6s(13)).noted("check-rolled")[0].check.aim
    assert (aim.skill, aim.target, amounts(game.play(), game.id("Ada"))) == ("Sling", 10, {"stones": 17})


def stance(game):
    return seen(game).sides[0].stance.ability, seen(game).sides[0].stance.percent


def test_a_live_contestant_keeps_their_ability_through_renames_and_a_swap():
    game = contest(hero("Ada", 85), 50)
    assert stance(rename_lines(game, "Ada", "abilities", Bow="Sling")) == ("Sling", 85)
    assert stance(rename_lines(game, "Ada", "abilities", Sling="Air", Air="Sling")) == ("Air", 85)
    assert game["Ada"].percent("Sling")[0] == 60


@pytest.mark.parametrize("new_one_first", [False, True])
def test_a_new_ability_under_the_old_name_takes_over_no_link(new_one_first):
    game = contest(hero("Ada", 85, holds=(Resource("arrows", 20, ability="Bow"),)), 50)
    lines = (*with_names(game["Ada"].sheet.abilities, Bow="Sling"), Ability("Bow", 20))
    edited = replace(game["Ada"].sheet, abilities=lines[::-1] if new_one_first else lines)
    assert stance(game.play(EditSheet((game.id("Ada"),), edited))) == ("Sling", 85)
    ada, wind = game["Ada"], [Modifier("wind", skill="Bow")]
    new = ada.ability_called("Bow")
    assert ada.percent(new)[0] == 20
    assert aim_of(ada, "Bow", wind).penalised and not aim_of(ada, new, wind).penalised


def test_lines_that_nothing_refers_to_answer_to_their_new_names_only():
    game = rename_lines(Game(hero("Ada", 85)), "Ada", "abilities", Bow="Air", Air="Bow")
    assert [game["Ada"].percent(name)[0] for name in ("Air", "Bow")] == [85, 60]
    assert not rename_lines(game, "Ada", "abilities", Air="Sing")["Ada"].is_rated_in("Air")


def test_a_linked_resource_is_replenished_with_its_renamed_ability():
    game = Game(hero("Ada", 85, holds=(Resource("arrows", 1, ability="Bow"),)))
    rename_lines(game, "Ada", "abilities", Bow="Sling")
    game.play(Replenish(Holding(game.id("Ada"), "arrows"), game.id("Ada")), scoring(1, 0))
    thrown = game.noted("contest-throw")[0].facts
    assert (thrown["ability"], thrown["percent"]) == ("Sling", 85)


def test_approaches_modifiers_and_talents_follow_a_renamed_skill():
    ada = sheet("Ada", sailing=13, talents=(Talent("Sea legs", "sailing"),))
    game = Racing(ada, skills=("sailing",), modifiers=(Modifier("fog", skill="sailing"),) * 2)
    (aim,) = rename_lines(game, "Ada", "skills", sailing="boating").race.aims(game["Ada"])
    assert (aim.skill, aim.score, len(aim.modifiers)) == ("boating", 13, 3)


def test_attacks_and_defences_follow_a_renamed_skill():
    ada = Sheet(
        "Ada", skills=(Skill("fencing", 14), Skill("agility", 13)), attacks=(Attack("foil", "fencing"),)
    )
    game = rename_lines(fight(ada), "Ada", "skills", fencing="swords", agility="grace")
    game.play(Strike(game.id("Ada"), game.id("Thug"), "foil"), d6s(18))
    assert (game.noted("attack")[0].check.aim.score, game["Ada"].score("agility")[0]) == (14, 13)


def test_a_waiting_attack_follows_its_new_name():
    game = fight(sheet("Ada", combat=12, attacks=(Attack("foil"),)))
    rename_lines(
        game.play(Strike(game.id("Ada"), game.id("Thug"), "foil"), []), "Ada", "attacks", foil="sabre"
    )
    assert game.play(EnterDice((6, 6, 6))).noted("attack")[0].facts["attack"] == "sabre"


def test_a_waiting_payment_follows_its_spell_and_its_points():
    points = Resource("magic", 12, kind=ResourceKind.MAGIC)
    game = rejecting(hero("Ada", spells=(Spell("Dart", 4),), holds=(points,)), by=2)
    game.play(Pay((Spend(Holding(game.id("Ada"), "magic"), 1, "Dart"),), 1, "Faster"), [])
    rename_resource(rename_lines(game, "Ada", "spells", Dart="Speedart"), game.id("Ada"), "magic", "power")
    assert amounts(game.play(EnterDice((1, 1))), game.id("Ada")) == {"power": 8}


GUARD = sheet("Guard", agility=13, abilities=(Ability("Spear", 55),), talents=(Talent("Shout", uses=2),))
GUARDS = Opponents(GUARD, 3, resources=(Resource("darts", 6),))
RENAMES = {
    "the group": lambda game: game.play(RenameGroup(game.table.roster.groups[0].id, "Watch")),
    "it again": lambda game: game.play(RenameGroup(game.table.roster.groups[0].id, "Patrol")),
    "the sheet": lambda game: edit_groups_sheet(game, name="Sentry"),
    "a namesake": lambda game: game.play(AddGroup(Opponents(sheet("Guard", agility=4)))),
}


@pytest.mark.parametrize(
    "renames",
    [("the group",), ("the sheet",), ("the group", "it again"), ("the sheet", "the group", "a namesake")],
)
def test_added_opponents_join_their_renamed_group(renames):
    game = Racing(sheet("Ada"), GUARDS, consequences=(AddOpponents("Guard", per=10),))
    for rename in renames:
        RENAMES[rename](game)
    group = game.table.roster.groups[0]
    game.reveal(Ada=90, **{group.name: 1}).play(CannotCheck(game.id("Ada")))
    *_, last, new = game.table.roster.members(group.id)
    assert (new.number, new.sheet, new.id in game.scene.cast) == (4, last.sheet, True)


@pytest.fixture
def worn():
    """Guard 1 has become the Captain. Guard 2 is hurt, and has spent darts and a shout."""
    game = Game(GUARDS)
    captain = replace(
        GUARD, name="Captain", max_hits=20, abilities=(Ability("Spear", 80), Ability("Lead", 70))
    )
    game.play(EditSheet((game.id("Guard 1"),), captain)).play(
        AddResource(game.id("Captain"), Resource("gold", 3))
    )
    for what in ("hits", "darts"):
        game.play(Adjust(Holding(game.id("Guard 2"), what), -4))
    return game.play(UseTalent(game.id("Guard 2"), "Shout"))


def test_editing_a_group_changes_only_what_was_edited(worn):
    before = worn.table.roster.characters
    edit_groups_sheet(worn, armour=2)
    assert worn.table.roster.characters == tuple(replace(c, sheet=replace(c.sheet, armour=2)) for c in before)


def test_renaming_a_groups_lines_keeps_what_each_member_has_of_them(worn):
    edit_group(
        worn, lambda written: replace(written, resources=with_names(written.resources, darts="spears"))
    )
    edit_groups_sheet(
        worn,
        name="Sentry",
        abilities=with_names(GUARD.abilities, Spear="Pike"),
        talents=with_names(GUARD.talents, Shout="Roar"),
    )
    second = worn["Sentry 2"]
    assert (amounts(worn, second.id), second.sheet.talents) == ({"spears": 2}, (Talent("Roar", uses=1),))
    assert [(a.name, a.percent) for a in worn["Captain"].sheet.abilities] == [("Pike", 80), ("Lead", 70)]


def test_a_line_that_was_renamed_can_be_edited_again(worn):
    def edit_line(**changes):
        (line,) = worn.table.roster.groups[0].written.sheet.abilities
        edit_groups_sheet(worn, abilities=(replace(line, **changes),))

    edit_line(name="Pike")
    edit_line(percent=65)
    worn.play(ResizeGroup(worn.table.roster.groups[0].id, 4))
    assert [worn[f"Guard {n}"].sheet.abilities for n in (2, 3, 4)] == [(Ability("Pike", 65),)] * 3


def test_a_new_member_starts_as_the_group_was_written(worn):
    worn.play(ResizeGroup(worn.table.roster.groups[0].id, 4)).play(Duplicate(worn.id("Guard 2")))
    for new in (worn["Guard 4"], worn["Guard 5"]):
        assert (new.sheet, new.hits, new.resources, new.states) == (GUARD, 8, GUARDS.resources, ())


def test_a_group_of_61_can_be_edited_but_not_made_larger_by_number():
    game = Game(Opponents(GUARD, 60))
    edit_groups_sheet(game.play(Duplicate(game.id("Guard 1"))), armour=3)
    assert [c.sheet.armour for c in game.table.roster.characters] == [3] * 61
    with pytest.raises(Refusal, match="from 1 to 61"):
        edit_group(game, lambda written: replace(written, count=62))


def test_a_group_can_be_edited_but_not_made_smaller_while_a_roll_waits():
    game = Racing(Hero(sheet("Ada")), GUARDS).reveal(Ada=90, Guard=1).play(None, [])
    assert edit_groups_sheet(game, armour=1).table.agenda
    with pytest.raises(Refusal, match="waiting"):
        edit_group(game, lambda written: replace(written, count=1))
