"""Contests and checks after a rename: the new name is shown, and the link is kept."""

from dataclasses import replace

import pytest

from engine.adventure.library import SavePlan
from engine.character import Ability, Sheet, Skill
from engine.resource import Holding, Resource
from engine.scenes.check.scene import CheckPlan, Stakes, Way
from engine.scenes.contest.plan import ContestPlan, SidePlan, Unit
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero
from engine.table.scene import Kind
from engine.table.settings import Games
from tests.support.contest_screens import enter, press, tap_first
from tests.support.contests import held, seen
from tests.support.parties import Shown, app_with, fill, tap
from ui.page import routes

# Each id is a name that has been given up, and none may be seen.
ADA = Hero(
    Sheet("Ada", skills=(Skill("climbing", 12, "Old3"),), abilities=(Ability("Bow, long", 70, "Old1"),)),
    (Resource("shafts", 20, ability="Old1", id="Old2"),),
)
BRIN = Hero(Sheet("Brin"))
HUNT = ContestPlan(
    sides=(SidePlan(abilities=("Old1", "Track")), SidePlan()),
    units=(Unit("Old2", 2, fits=False), Unit("Old4")),
    spares=(Resource("dogs", 3, 5, ability="Track", id="Old4"),),
)
CLIMB = CheckPlan(skill="Old3", way=Way.OPPOSED, rival_skill="Old1", stakes=Stakes(cost="Old2"))


def text(app):
    shown = Shown(app)
    typed = [field.get("value") or "" for field in shown.fields.values() if field.get("type") == "text"]
    assert "Old" not in "".join([shown.text, *shown.buttons, *typed])
    return shown.text


def editing(plan):
    app = app_with(ADA)
    app.play(SavePlan(plan))
    app.go(routes.edit_plan, kind=plan.kind, place=0)
    return app


def test_a_contest_from_its_start_to_its_payment():
    app = app_with(ADA, BRIN)
    app.open(routes.new_contest)
    tap(app, "Other figures, and advantage")
    fill(app, {"first.ability": "bow, long"})
    assert "Ada (Bow, long 70%) against" in text(app)
    tap(app, "Set it out without rolling")
    for button in ("Next to roll Ada", "Inspiration", "AdaBow", "Referee"):
        tap_first(app, button)
        text(app)
        app.close()
    tap(app, "Real dice", "Roll")
    enter(app, 0, 1)
    tap(app, "Reject for 1 unitSuch as 1 shaft, or 1 wound")
    tap_first(app, "1 unit = 1 of shafts")
    fill(app, {"worth": "3"})
    assert "A unit of shafts" in text(app)
    tap(app, "Set the unit", "Pay 3 shafts")
    assert "17 shafts" in text(app)
    assert seen(app).units == (Unit("Old2", 3),)


@pytest.mark.parametrize(
    ("games", "option"), [(Games.BOTH, "Bow, long 70%"), (Games.THREE_D6, "climbing 12")]
)
def test_replenishing(games, option):
    app = app_with(ADA, games=games)
    app.open(routes.replenish, Holding(1, "Old2"))
    assert option in text(app)
    press(app)
    assert "Bow, long" in text(app)


def test_a_check_from_its_frame_to_its_cost():
    app = app_with(ADA, real_dice=True)
    app.open(routes.new_check, who=1, skill="Old3")
    fill(app, {"way": "opposed", "cost": "Old2"})
    text(app)
    press(app)
    assert "It costs the loser shafts" in text(app)
    assert "Climbing 8" in text(app)
    tap(app, "Roll", *["A die shows 5"] * 3, *["A die shows 2"] * 3)
    assert "−5 shafts" in tap(app, "More…").buttons
    tap(app, "Done", "Take 5 shafts from Ada")
    assert held(app, "Old2", 1) == 15


@pytest.mark.parametrize("plan", [HUNT, CLIMB])
def test_an_editor_shows_the_new_names_and_saves_the_same_links(plan):
    app = editing(plan)
    text(app)
    fill(app, {"title": "Again"})
    tap(app, "Save")
    assert app.table.library.scenes == (replace(plan, title="Again"),)


def test_a_new_name_typed_in_an_editor_is_linked():
    app = editing(CheckPlan())
    fill(app, {"skill": "Climbing", "cost": "shafts"})
    tap(app, "Save")
    app.go(routes.edit_plan, kind=Kind.CONTEST)
    fill(app, {"sides.0.abilities": "Swim、Row, bow, long,climbing"})
    tap(app, "Save")
    check, contest = app.table.library.scenes
    assert (check.skill, check.stakes.cost) == ("Old3", "Old2")
    assert contest.sides[0].abilities == ("Swim", "Row", "Old1", "Old3")


def test_a_unit_follows_a_spare_that_is_renamed_beside_it():
    app = editing(HUNT)
    fill(app, {"spares.0.name": "hounds"})
    assert Shown(app).fields["units.1.resource"]["value"] == "hounds"
    tap(app, "Save")
    app.play(StartScene(app.table.library.scenes[0]))
    assert "3 hounds" in text(app)
    assert [fund.held.name for fund in seen(app).sides[0].funds if fund.agreed] == ["shafts", "hounds"]
