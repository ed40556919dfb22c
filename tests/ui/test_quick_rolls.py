"""Rolls beside the scene, from the die in the top bar."""

from engine.resource import clock
from engine.scenes.lifecycle import StartScene
from engine.scenes.story.scene import StoryPlan
from engine.table.roster import Hero
from tests.support.contests import hero
from tests.support.pages import press_primary, reloaded
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.tables import sheet
from ui.page import routes
from ui.screens.preparing.samples import start_sample


def enter(app, *faces):
    fill(app, {f"die{place}": str(face) for place, face in enumerate(faces)})
    press_primary(app)


def test_a_group_roll_with_real_dice_survives_a_reload_and_each_failure_takes_its_own_cost():
    app = app_with(Hero(sheet("Ada", agility=12)), Hero(sheet("Brin", agility=10)), real_dice=True)
    app.play(StartScene(StoryPlan(resources=(clock("Alarm", 6),))))
    tap(app, "Quick roll", "Agility")
    enter(app, 3, 3, 3)
    app = reloaded(app)
    assert "Brin rolls" in Shown(app).text and "So farAda" in Shown(app).text
    enter(app, 6, 4, 4)
    assert "1 of 2 succeeds" in Shown(app).text
    fill(app, {"open.cost": app.table.roster.temporary[0].id})
    tap(app, "Fill 4 of Alarm: Brin")
    assert app.table.roster.temporary[0].filled == 4 and "consequence taken" in Shown(app).text


def test_one_hero_rolls_from_another_screen_and_the_scene_stays_as_it_was():
    app = app_with(hero("Ada"), hero("Brin"))
    start_sample(app, "chase")
    scene, cards = app.table.scene, app.table.reflex
    app.go(routes.journal)
    shown = tap(app, "Quick roll", "Brin", "Bow 60%")
    assert "Brin" in app.announcement and "Ada" not in app.announcement and "Newest first" in shown.text
    assert (app.table.scene, app.table.reflex) == (scene, cards)


def test_a_secret_roll_is_told_to_the_table_only_once_it_is_revealed():
    app = app_with(hero("Ada"))
    tap(app, "Quick roll")
    fill(app, {"secret": "on", "formula": "1d6+900 for the omen"})
    press_primary(app)
    assert app.announcement == "The referee rolls in secret." and "omen" not in app.html()
    tap(app, "Reveal it")
    assert "Rolled 1d6+900 for the omen: 90" in app.announcement


def test_dice_that_cannot_be_read_are_refused_and_kept():
    app = app_with()
    tap(app, "Quick roll")
    fill(app, {"formula": "2q6"})
    press_primary(app)
    assert "2q6" in app.form.error.message and app.form.raw("formula") == "2q6"


def test_a_lost_roll_is_rejected_and_becomes_a_contest():
    app = app_with(hero("Ada", arrows=20), real_dice=True)
    tap(app, "Quick roll", "Bow 60%")
    enter(app, 90, 5)
    enter(app, 30, 5)
    tap(app, "Reject for 1 unit: Ada")
    assert app.table.scene.kind == "contest" and app.at_table and app.table.scene.verdict.payer == 1
