"""What complications and encounters share: Bring in, conditions, and the dock between exchanges."""

from dataclasses import replace

import pytest

from engine.adventure.library import SaveOpponents, SavePlan
from engine.check import BONUS, Modifier
from engine.reflex.scene import Conditions
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.seating import Phase
from tests.support.pages import page_of
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.tables import sheet
from ui.page import routes
from ui.screens.complication.editor import BLANK

HEROES = [Hero(sheet(name, max_hits=99, max_grit=99, max_wits=99)) for name in ("Ada", "Brin")]
THUG = Opponents(sheet("Thug", max_hits=99, max_grit=99, max_wits=99))
WOLVES = Opponents(sheet("Wolf"), 2, "Wolves")
FOG, MUD = Modifier("fog"), Modifier("mud")
HOWLING = Conditions(2, "Something howls", reinforcements=(WOLVES,), added=(MUD,))
PLANS = {
    "complication": replace(
        BLANK, course=replace(BLANK.course, threshold=99, modifiers=(FOG,)), opponents=(THUG,)
    ),
    "encounter": EncounterPlan(mapped=False, modifiers=(FOG,), opponents=(THUG,)),
}
CONDITIONS = {"complication": routes.complication_conditions, "encounter": routes.encounter_conditions}
pytestmark = pytest.mark.parametrize("kind", PLANS)


def playing(kind, *conditions, **settings):
    app = app_with(*HEROES, odds=False, **settings)
    app.play(StartScene(replace(PLANS[kind], conditions=conditions), (1,)))
    return app


def between(kind):
    app = playing(kind, HOWLING)
    while app.table.cards.phase is not Phase.BETWEEN:
        app.play(app.view.choices[0])
    return app


def in_force(app):
    scene = app.table.scene
    return scene.race.modifiers if scene.kind == "complication" else scene.field.modifiers


def sides(app):
    return {app.table.roster[who].label: side for who, side in app.table.scene.sides_taken.items()}


def test_heroes_and_groups_of_every_source_are_brought_in_as_one_step(kind):
    app = playing(kind)
    app.play(SaveOpponents(WOLVES))
    step = app.autosave.step
    tap(app, "Bring in", "Add opponents", "Add opponents", "Add opponents")
    fill(app, {"cast.2": "on", "groups.0.name": "Rat", "groups.0.count": "1", "groups.0.score": "7"})
    fill(app, {"groups.1.name": "Ogre", "groups.1.count": "1", "groups.1.score": "14"})
    fill(app, {"groups.1.source": "sheet", "groups.2.source": "0", "groups.2.side": "0"})
    fill(app, {"groups.1.strength": "16"})
    tap(app, "Bring them in")
    assert sides(app) == {"Ada": 0, "Thug": 1, "Brin": 0, "Rat": 1, "Ogre": 1, "Wolf 1": 0, "Wolf 2": 0}
    _, rat, ogre, _ = (group.written for group in app.table.roster.groups)
    skill = "agility" if kind == "complication" else "combat"
    assert [(s.id, s.score) for s in rat.sheet.skills + ogre.sheet.skills] == [(skill, 7), (skill, 14)]
    assert (ogre.id, ogre.sheet.strength, app.autosave.step) == ("Ogre", 16, step + 1)


def test_bringing_in_nobody_is_refused_in_words(kind):
    assert "Choose who joins, or add opponents." in tap(playing(kind), "Bring in", "Bring them in").text


def test_during_an_exchange_conditions_take_hold_at_once(kind):
    app = playing(kind, HOWLING)
    assert "howls" not in tap(app, "Conditions", "Remove bonus or penalty 1", "Add reinforcements").text
    fill(app, {"arriving.0.name": "Crow"})
    tap(app, "Set the conditions")
    assert (in_force(app), sides(app)["Crow"], app.table.scene.prepared) == ((), 1, (HOWLING,))


def test_changing_what_is_coming_keeps_the_rest_of_it(kind):
    app = between(kind)
    assert "Something howls. Penalty: mud. Arriving: Wolves (2)." in Shown(app).text
    step = app.autosave.step
    app.open(CONDITIONS[kind])
    tap(app, "Set the conditions")
    assert app.autosave.step == step
    app.open(CONDITIONS[kind])
    text = tap(app, "Remove bonus or penalty 1", "Set the conditions").text
    assert "Something howls. In force: penalty: mud. Arriving: Wolves (2)." in text
    tap(app, "Deal exchange 2")
    assert in_force(app) == (MUD,) and "Wolf 2" in sides(app)


def test_what_is_coming_can_be_passed_over(kind):
    app = between(kind)
    tap(app, "Deal without it")
    assert (in_force(app), list(sides(app)), app.table.cards.exchange) == ((FOG,), ["Ada", "Thug"], 2)


@pytest.mark.parametrize("replacing", ["", "on"])
def test_conditions_written_in_advance_add_modifiers_or_replace_them(kind, replacing):
    app = app_with(odds=False)
    app.play(SavePlan(replace(PLANS[kind], conditions=(HOWLING,))))
    app.go(routes.edit_plan, kind=PLANS[kind].kind, place=0)
    tap(app, "Changing conditions (1)", "Add a change", "Add bonus or penalty")
    fill(app, {"conditions.1.modifiers.0.reason": "dawn", "conditions.1.modifiers.0.sign": "1"})
    fill(app, {"conditions.1.new-modifiers": replacing})
    tap(app, "Save")
    dawn = (Modifier("dawn", BONUS),)
    written = Conditions(3, modifiers=dawn) if replacing else Conditions(3, added=dawn)
    assert app.table.library.scenes[0].conditions == (HOWLING, written)


def test_enter_goes_from_one_real_card_to_the_next(kind):
    (marked,) = page_of(playing(kind, real_cards=True)).having("data-enter-next")
    assert marked.text == "AdaThug"


def test_a_bonus_is_given_for_one_check(kind):
    app = playing(kind, real_cards=True)
    fill(app, {"card1": "90", "card3": "10"})
    tap(app, "Turn the cards over", "More", "Give a bonus")
    assert [(state.sign, state.once) for state in app.table.roster[1].states] == [(BONUS, True)]
