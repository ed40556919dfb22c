"""Stages, skills, resources and groups go by id, and are shown by the names that they have now."""

import re
from dataclasses import replace

import pytest

from engine.adventure.library import SaveOpponents, SavePlan
from engine.character import Skill, Talent
from engine.check import Modifier
from engine.resource import Resource
from engine.scenes.complication.consequences import AddOpponents, LoseResource, WhenEmpty
from engine.scenes.complication.course import Approach, Stage
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.scene import Kind
from tests.support.pages import app_at
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.races import Racing
from tests.support.tables import Game, sheet
from ui.page import routes
from ui.screens.complication.editor import BLANK
from ui.screens.preparing.cast import plan_warnings
from ui.screens.preparing.samples import sample_plan
from ui.widgets import rendered

STAGES = (
    Stage("Gate", exits=(3, 40), id=7),
    Stage("Yard", modifiers=(Modifier("dogs"),), exits=(40,), id=3),
    Stage("Keep", modifiers=(Modifier("dark"),), id=40),
)


def editing(plan, *cast):
    app = app_with(*cast, odds=False)
    app.play(SavePlan(plan))
    app.go(routes.edit_plan, kind=Kind.COMPLICATION, place=0)
    return app


def saved(app):
    tap(app, "Save")
    assert app.screen.target is routes.library, app.form.error
    return app.table.library.scenes[0]


def with_course(**changes):
    return replace(BLANK, course=replace(BLANK.course, **changes))


def open_drawer(app, title):
    tap(app, next(name for name in Shown(app).buttons if name.startswith(title)))


def value(app, field):
    return Shown(app).fields[field]["value"]


def failing(plan, by):
    """The plan played by Ada alone, whose first check has failed."""
    game = Game(sheet("Ada", max_grit=40, max_hits=40), real_cards=True).play(StartScene(plan))
    game.reveal(Ada=100, **{group.name: 1 for group in game.table.roster.groups})
    return Racing.roll(game, min(18, by + max(aim.target for aim in game.scene.race.aims(game["Ada"]))))


def test_the_map_the_bar_and_the_fork_agree_on_stages_whatever_their_ids():
    app = app_at(Racing(sheet("Ada"), stages=STAGES).idle(5).table)
    text = Shown(app).text
    assert "Stage 1: Gate" in text and "1 GateHere now2 YardGo this way3 KeepGo this way" in text
    text = tap(app, "3 KeepGo this way").text
    assert app.table.scene.race.route == (7, 40)
    assert "Stage 3: Keep" in text and "1 GatePassed2 Yardto 33 KeepHere now" in text
    tap(app, "Change conditions", "Correct the stage")
    fill(app, {"stage": "3"})
    assert "Stage 2: Yard" in tap(app, "Set the conditions").text


def test_stages_keep_their_ids_when_others_are_removed_added_and_moved():
    app = editing(with_course(stages=STAGES))
    tap(app, "Remove stage 2", "Add stage", "Make this the first stage")
    stages = saved(app).course.stages
    assert [(s.name, s.id, s.exits) for s in stages] == [
        ("Stage 3", 41, ()),
        ("Gate", 7, (40,)),
        ("Keep", 40, (41,)),
    ]


def test_renamed_firewood_is_still_what_a_failure_burns():
    app = editing(sample_plan("pass"))
    tap(app, "Temporary resources (1)")
    fill(app, {"resources.0.name": "logs"})
    assert value(app, "consequences.0.resource") == "logs" and "Neither" not in Shown(app).text
    plan = saved(app)
    app.go(routes.edit_plan, kind=Kind.COMPLICATION, place=0)
    assert value(app, "consequences.0.resource") == "logs"
    game = failing(plan, by=2)
    assert (game.table.roster.temporary[0].amount, game["Ada"].hits) == (10, 40)
    assert "A miss costs 1 log a point" in Shown(app_at(game.table)).text


def test_a_renamed_group_is_still_the_one_that_a_failure_adds_to():
    app = editing(sample_plan("heist"))
    field = next(name for name in Shown(app).fields if name.endswith(".opponents"))
    open_drawer(app, "Porters")
    fill(app, {"opponents.0.group": "Night watch"})
    assert value(app, field) == "Night watch" and "Neither" not in Shown(app).text
    plan = saved(app)
    app.go(routes.edit_plan, kind=Kind.COMPLICATION, place=0)
    assert value(app, field) == "Night watch"
    roster = failing(plan, by=2).table.roster
    assert len(roster.members(roster.groups[0].id)) == plan.opponents[0].count + 1


@pytest.mark.parametrize("redrawn", [True, False])
def test_a_name_typed_into_a_consequence_follows_a_later_rename(redrawn):
    app = editing(BLANK)
    tap(app, "Temporary resources", "Add resource", "Add consequence", "Add opponents")
    fill(app, {"resources.0.name": "torches", "opponents.0.name": "Bat"})
    fill(app, {"consequences.0.kind": "resource", "consequences.1.kind": "opponents"})
    fill(app, {"consequences.0.resource": "Torches", "consequences.1.opponents": "Bat"})
    save = Shown(app).buttons["Save"]
    app.type("resources.0.name", "candles")
    app.type("opponents.0.name", "Owl")
    if redrawn:
        assert (value(app, "consequences.0.resource"), value(app, "consequences.1.opponents")) == (
            "candles",
            "Owl",
        )
    app.tap(save)
    assert app.table.library.scenes[0].course.consequences == (LoseResource("candles"), AddOpponents("Owl"))


def test_the_present_name_of_a_heros_resource_means_its_id():
    app = editing(BLANK, Hero(sheet("Ada"), (Resource("bolts", 5, id="arrows"),)))
    fill(app, {"consequences.0.kind": "resource"})
    fill(app, {"consequences.0.resource": "Bolts"})
    assert saved(app).course.consequences == (LoseResource("arrows"),)


def test_two_copies_of_a_group_can_be_told_apart_once_one_is_renamed():
    app = editing(BLANK)
    app.play(SaveOpponents(Opponents(sheet("Wolf"))))
    tap(app, "From the library", "Wolf", "Wolf")
    open_drawer(app, "WolfSide")
    fill(app, {"opponents.1.name": "Dog", "consequences.0.kind": "opponents"})
    fill(app, {"consequences.0.opponents": "Dog"})
    labels = [character.sheet.name for character in failing(saved(app), by=1).table.roster.characters]
    assert labels == ["Ada", "Wolf", "Dog", "Dog"]


def test_a_group_that_nobody_has_is_warned_of_wherever_it_is_named():
    hidden = LoseResource("hours", when_empty=WhenEmpty.TAKEOVER, takeover=AddOpponents("Gaurds"))
    stages = (Stage("Gate", consequences=(hidden,)),)
    app = editing(with_course(consequences=(AddOpponents("Dogs"),), stages=stages))
    assert re.findall("group called “(.*?)”", Shown(app).text) == ["Dogs", "Gaurds"]
    tap(app, "Changing conditions", "Add a change", "Add reinforcements")
    fill(app, {"conditions.0.arriving.0.name": "Dogs"})
    assert re.findall("group called “(.*?)”", Shown(app).text) == ["Gaurds"]


def test_a_renamed_skill_is_shown_by_its_new_name_and_keeps_its_id():
    talent = Talent("Old salt", "sailing", uses=1)
    ada = sheet("Ada", skills=(Skill("sailing", 14),), talents=(talent,))
    game = Racing(ada, sheet("Brin"), skills=("sailing",), modifiers=(Modifier("swell", skill="sailing"),))
    assert "Roll sailing" in Shown(app_at(game.table)).text
    renamed = replace(game["Ada"], sheet=replace(ada, skills=(Skill("helm", 14, "sailing"),)))
    game.table = replace(game.table, roster=game.table.roster.put(renamed))
    app = app_at(game.table)
    assert "Roll helm" in Shown(app).text and "penalty on helm: swell" in Shown(app).text
    for names in (["About this scene"], ["Conditions", "Change the approaches"], ["Bring in"]):
        assert "sailing" not in tap(app, *names).text.casefold()
        app.close()
    app.open(routes.new_complication)
    fill(app, {"approach.agility": "", "approach.sailing": "on"})
    assert "sailing" not in tap(app, "More").text.casefold()
    fill(app, {"other-skills": "Helm"})
    tap(app, "Deal the cards")
    assert app.table.scene.race.course.approaches == (Approach("sailing"),)
    assert "Use Old salt (1)" in Shown(app_at(game.reveal(Ada=9, Brin=1).table)).buttons


def test_the_warnings_before_a_start_count_no_group_that_leaves_with_the_last_scene():
    plan = with_course(consequences=(AddOpponents("Dog"), AddOpponents("Rat")))
    app = app_with(Hero(sheet("Ada")), Opponents(sheet("Rat")))
    app.play(StartScene(replace(BLANK, opponents=(Opponents(sheet("Dog")),))))
    warned = str(rendered(plan_warnings(app.page(app.view), plan)))
    assert re.findall("group called “(.*?)”", warned) == ["Dog"]


@pytest.mark.parametrize("skill", ["strength", "Bargain"])
def test_opponents_made_up_for_any_approach_roll_the_score_typed(skill):
    app = app_at(Racing(sheet("Ada"), sheet("Brin"), skills=(skill,)).table)
    tap(app, "Bring in")
    fill(app, {"groups.0.score": "13"})
    tap(app, "Bring them in")
    assert app.table.scene.race.aims(app.table.roster.characters[-1])[0].target == 13
