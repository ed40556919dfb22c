"""The map, the turn and the change of kind, by tapping."""

import re
from html import unescape

import pytest

from engine.adventure.library import SavePlan
from engine.character import Attack, Range
from engine.check import Modifier
from engine.party.corrections import SetOut
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.zone import Zone, area_name
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.scene import Kind
from tests.support.fights import areas, at
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.tables import sheet
from ui.page import routes
from ui.screens.journal.files import markdown
from ui.screens.preparing.samples import sample_plan, start_sample

ADA = Hero(sheet("Ada", combat=12, attacks=(Attack("knife", range=Range.CLOSE),)))
THUG = 3
EDITOR = routes.edit_plan


def battle(here="E9", there="E4", name="Thug", hero=ADA, **plan):
    """Ada's turn, with real dice."""
    app = app_with(hero, real_cards=True, real_dice=True)
    thugs = Opponents(sheet(name), len(there.split()))
    app.play(StartScene(EncounterPlan(opponents=(thugs,), starts=(areas(here), areas(there)), **plan)))
    fill(app, {"card1": "90", "card2": "10"})
    tap(app, "Turn the cards over")
    return app


def named(app, start):
    """The last button whose name starts so, which is a dialog's if one is open."""
    return [name for name in Shown(app).buttons if name.startswith(start)][-1]


def touch(app, area):
    """Tap an area of the last map on the page."""
    buttons = [attrs for attrs in Shown(app).buttons.values() if attrs.get("data-area") == area]
    app.tap(max(buttons, key=lambda attrs: not attrs["id"].startswith("map")))
    return Shown(app)


def dice(app, *faces):
    return tap(app, *(f"A die shows {face}" for face in faces))


def ada_at(app):
    return area_name(app.table.scene.field.fighter(1).area)


def primary(app):
    tag = re.search(r"<button [^>]*data-primary[^>]*>", str.__str__(app.html()))[0]
    return {name: unescape(value) for name, value in re.findall(r'([\w-]+)="(.*?)"', tag)}


def test_areas_say_what_a_tap_would_do():
    buttons = Shown(battle(zone=Zone(areas("E4"), areas("A9")))).buttons
    for name in ("E5, move here", "E8, hustle here", "E4, cover, Thug, can be attacked", "A9, blocked", "A1"):
        assert name in buttons


def test_a_tap_moves_and_the_turn_shows_what_is_left():
    app = battle()
    assert "Action spentSnap leftGuard left" in touch(app, "C6").text
    assert "too far for Ada: a hustle is one area" in touch(app, "C1").text
    assert "Thug’s turn" in touch(app, "C5").text
    assert ada_at(app) == "C5"


def test_a_target_shows_range_and_modifiers_worked_out():
    shown = touch(battle(), "E4")
    for line in (
        "5 areas away",
        "Combat 12, −2 for long range = 10",
        "Charge: slamCombat 12, −2 for charging",
    ):
        assert line in shown.text


def test_a_target_one_step_out_of_reach_offers_the_step():
    app = battle(there="E7")
    touch(app, "E7")
    assert "SlamCombat 12" in tap(app, "Hustle into reach first").text


def test_a_step_and_an_attack_shows_its_sum_and_its_odds():
    app = battle(there="E7", hero=Hero(sheet("Ada", combat=12)))
    assert re.search(
        r"Hustle to \w\d then slam · Combat 12 · 3 dice: grit on 4–5, hits on 6Odds", Shown(app).text
    )


def test_a_charge_can_end_in_a_chosen_area_and_with_a_thrown_weapon():
    app = battle()
    touch(app, "E4")
    tap(app, "Charge to an area of your choice")
    fill(app, {"charge_to": str(at("B7"))})
    tap(app, named(app, "Charge: knife"))
    assert "Combat 12, −2 for charging = 10" in dice(app, 6, 6, 1).text
    assert (ada_at(app), app.table.cards.actor(1).guard) == ("B7", False)


def test_the_map_is_lettered_along_its_top_and_numbered_down_its_side():
    assert sorted(re.findall(r'data-edge="(.*?)"', battle().html())) == [*"23456789", "A1", *"BCDEFGHI"]


def test_a_hit_offers_defences_and_shows_effect_dice_in_their_colours():
    app = battle(there="E8")
    touch(app, "E8")
    tap(app, "Attack with knife")
    assert "Thug is hit" in dice(app, 1, 1, 1).text
    tap(app, named(app, "Take it"))
    dice(app, 2, 4, 6)
    for look in ("pips-2 blank", "pips-4 lesser", "pips-6 greater"):
        assert look in app.html()


def test_several_in_one_area_are_listed():
    app = battle(there="E4 D4")
    tap(app, "More", "Map")
    touch(app, "D4")
    fill(app, {"share": "on"})
    touch(app, "E4")
    tap(app, "Done")
    assert "In E4" in touch(app, "E4").text


def test_the_referee_paints_the_map_and_places_people():
    app = battle()
    tap(app, "More", "Map")
    touch(app, "A1")
    fill(app, {"brush": "blocked"})
    touch(app, "B1")
    assert "Ada is in A1. Move them first." in touch(app, "A1").text
    assert (ada_at(app), app.table.scene.field.zone) == ("A1", Zone(blocked=areas("B1")))
    touch(app, "B1")
    assert app.table.scene.field.zone == Zone()


def test_a_tile_opens_to_full_size_for_a_narrow_screen():
    app = battle()
    shown = tap(app, "Look closer at D7 to F9")
    assert sum("data-area" in attrs for attrs in shown.buttons.values()) == 9
    assert sum("data-area" in attrs for attrs in touch(app, "D7").buttons.values()) == 81


def test_with_no_map_the_referee_judges_each_attack():
    app = battle(mapped=False)
    assert "data-area" not in app.html()
    app.open(routes.fighter, who=THUG)
    fill(app, {"gap": "reach"})
    assert not any(name.startswith("Charge") for name in Shown(app).buttons)
    fill(app, {"gap": "far", "cover": "on"})
    assert named(app, "Charge: slam")
    assert "−2 for long range and cover = 10" in Shown(app).text


def test_another_check_is_an_action():
    app = battle()
    tap(app, "More")
    tap(app, named(app, "Another check"), "Show the table", "Decline", "Back to encounter")
    assert "Action spent" in Shown(app).text


def test_names_stay_text():
    app = battle(name="<img src=x>{0}")
    touch(app, "E4")
    assert "<img" not in app.html()


def test_a_new_encounter_needs_nothing_filled_in():
    app = app_with()
    app.open(routes.new_encounter)
    tap(app, "Deal the cards")
    assert len(app.table.scene.cast) == 7


def test_opponents_are_brought_in_and_the_referee_ends_it():
    app = battle()
    tap(app, "More", "Bring in")
    fill(app, {"groups.0.name": "Wolf", "groups.0.side": "2"})
    assert "Side 3" in tap(app, "Bring them in").text
    assert "The field belongs to Heroes." in tap(app, "More", "End", "Heroes").text


@pytest.mark.parametrize("name", ["ambush", pytest.param("brawl", marks=pytest.mark.slow)])
def test_the_primary_button_alone_plays_a_sample_to_its_end(name):
    app = app_with()
    start_sample(app, name)
    for _ in range(1000):
        if app.table.scene.over:
            break
        app.tap(primary(app))
    assert app.table.scene.ending == "one side left"


@pytest.mark.parametrize("name", ["ambush", "brawl"])
def test_the_editor_gives_back_an_untouched_sample(name):
    app = app_with(ADA)
    app.play(SavePlan(sample_plan(name)))
    app.go(EDITOR, kind=Kind.ENCOUNTER, place=0)
    tap(app, "Save")
    assert app.form.error is None and app.screen.target != EDITOR
    assert app.table.library.scenes == (sample_plan(name),)


def test_the_editor_paints_terrain_and_starting_areas():
    app = app_with(ADA)
    app.go(EDITOR, kind=Kind.ENCOUNTER)
    for brush, area in (("cover", "A1"), ("1", "A1"), ("1", "B2"), ("0", "I9"), ("blocked", "B2")):
        fill(app, {"brush": brush})
        touch(app, area)
    tap(app, "Save")
    plan = app.table.library.scenes[0]
    assert (plan.zone, plan.starts) == (Zone(areas("A1"), areas("B2")), ((at("I9"),), (at("A1"),)))


def test_the_preview_says_what_carries_over_and_one_undo_takes_the_change_back():
    app = battle(there="E4 D4")
    before = app.table
    text = tap(app, "Menu", "Change kind").text
    assert "The same hands and cards, in round 1 of exchange 1" in text and "Totals start at 0" in text
    fill(app, {"to": "check"})
    assert "Thug 1: Combat 8, +2 for being ahead = 10" in Shown(app).text
    tap(app, "Decide it in one check")
    assert app.table.scene.kind == "check"
    app.undo()
    assert app.table == before


def test_an_encounters_conditions_are_offered_to_the_complication_that_follows():
    app = battle(modifiers=(Modifier("mud", skill="agility"),))
    tap(app, "Menu", "Change kind", "Start the complication")
    assert app.table.scene.race.modifiers == (Modifier("mud", skill="agility"),)


def test_the_written_journal_gives_the_effect_dice():
    app = battle(there="E8")
    tap(app, "Attack Thug")
    dice(app, 1, 1, 1)
    tap(app, named(app, "Take it"))
    dice(app, 2, 4, 6)
    assert "Rolled 2, 4 and 6." in markdown(app.journal)


def test_a_check_with_nobody_to_fight_offers_new_opponents():
    app = app_with(ADA)
    app.open(routes.new_check)
    tap(app, "Show the table", "Change kind")
    fill(app, {"to": "encounter"})
    tap(app, "Start the encounter")
    assert len(app.table.scene.cast) == 4


def test_with_nobody_left_there_is_no_check_to_change_to():
    app = battle()
    for who in (1, THUG):
        app.play(SetOut(who))
    app.open(routes.change_kind, to=Kind.CHECK)
    assert "Nobody is left to make the check." in Shown(app).text
