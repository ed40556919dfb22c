"""Nothing typed is lost, and nothing stale comes back."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from engine.adventure.library import RemovePlan, SavePlan
from engine.character import Ability
from engine.party.characters import EditSheet
from engine.party.corrections import Adjust
from engine.resource import Holding
from engine.scenes.lifecycle import CloseScene
from engine.table.scene import Kind
from engine.table.viewer import REFEREE
from tests.support.pages import app_at, page_of, press_primary, reloaded
from tests.support.parties import VASANA, Shown, app_with, fill, tap
from ui.forms.drafts import DRAFTS
from ui.page import routes
from ui.page.actions import BACK, CLOSE, UNDO, does, goes, opens
from ui.screens.campaigns import listing
from ui.screens.preparing.samples import sample_plan, start_sample
from ui.shell.app import App
from ui.shell.draft_store import LONGEST_NOTE, MOST_DRAFTS, NOTE

CHASE, HEIST = sample_plan("chase"), sample_plan("heist")
EDIT, KEPT = opens(routes.edit_character, who=1), "Your draft was kept."


def editing_vasana(**typed):
    app = app_with(VASANA)
    app.tap(EDIT)
    app.html()
    for name, text in typed.items():
        app.type(name, text)
    return app


def vasana(app):
    return app.table.roster[1].sheet


def in_library(*plans):
    app = app_with(VASANA)
    for plan in plans:
        app.play(SavePlan(plan))
    app.go(routes.library)
    return app


def playing(sample):
    app = app_with(VASANA)
    app.guard(lambda: start_sample(app, sample))
    return app


@pytest.mark.parametrize(
    "away", [CLOSE, BACK, opens(routes.settings), opens(routes.menu), goes(routes.journal)]
)
def test_a_draft_outlasts_leaving_its_dialog_and_says_that_it_is_one(away):
    app = editing_vasana(name="Vasana the Bold")
    assert KEPT not in Shown(app).text
    app.tap(away)
    app.tap(EDIT)
    assert KEPT in Shown(app).text
    tap(app, "Save")
    assert vasana(app).name == "Vasana the Bold"
    app.tap(UNDO)
    app.tap(EDIT)
    assert KEPT not in Shown(app).text and app.form.raw("name") == "Vasana"


def test_a_dialog_comes_back_after_a_reload_only_if_it_was_open():
    app = reloaded(editing_vasana(name="Vas"))
    assert Shown(app).fields["name"]["value"] == "Vas"
    app.tap(CLOSE)
    app = reloaded(app)
    assert "name" not in Shown(app).fields
    app.tap(EDIT)
    assert Shown(app).fields["name"]["value"] == "Vas"


def test_a_dialog_with_no_route_comes_back_too():
    app = app_with(VASANA)
    app.go(routes.campaigns)
    tap(app, "New campaign")
    fill(app, {"name": "Sartar"})
    app = reloaded(app)
    tap(app, "Start the campaign")
    assert app.autosave.name == "Sartar" and "Sartar" not in app.notes.recall(NOTE)


def test_a_screen_keeps_its_draft_under_a_dialog():
    app = app_with(VASANA)
    app.go(routes.party)
    fill(app, {"hero-name": "Cato"})
    app.tap(EDIT)
    fill(app, {"name": "Vas"})
    page = Shown(reloaded(app))
    assert (page.fields["hero-name"]["value"], page.fields["name"]["value"]) == ("Cato", "Vas")
    assert page.text.count(KEPT) == 1


def test_discarding_is_for_good():
    app = reloaded(editing_vasana(name="Vas"))
    page = tap(app, "Discard the draft")
    assert page.fields["name"]["value"] == "Vasana" and KEPT not in page.text
    assert "name" not in Shown(reloaded(app)).fields


def test_looking_is_not_editing():
    app = editing_vasana(name="Vasana")
    tap(app, "Abilities (2)", "Close")
    app.open(routes.correct_character, who=1)
    app.tap(next(e.attrs for e in page_of(app).having("aria-pressed") if "grit" in e.text.lower()))
    app.tap(goes(routes.rules_help))
    fill(app, {"query": "pole"})
    app.tap(BACK)
    assert app.notes.recall(NOTE) is None


def test_only_what_was_typed_overrides_newer_play_and_a_number_changed_since_does_not():
    app = editing_vasana(strength="15", sense="+1")
    app.tap(CLOSE)
    app.play(EditSheet((1,), replace(vasana(app), name="Vas", strength=9, heart=7)))
    app.tap(EDIT)
    tap(app, "Save")
    assert (vasana(app).name, vasana(app).strength, vasana(app).sense, vasana(app).heart) == ("Vas", 9, 11, 7)


def test_rows_follow_their_items_when_the_list_has_changed():
    app = editing_vasana()
    tap(app, "Abilities (2)", "Add ability", "Remove ability 1")
    fill(app, {"abilities.1.percent": "140", "abilities.2.name": "Ride"})
    app.tap(CLOSE)
    bargain, air = vasana(app).abilities
    app.play(EditSheet((1,), replace(vasana(app), abilities=(air, Ability("Sing", 30), bargain))))
    app = reloaded(app)
    app.tap(EDIT)
    tap(app, "Save")
    assert [(a.name, a.percent) for a in vasana(app).abilities] == [
        ("Air rune", 140),
        ("Sing", 30),
        ("Ride", 50),
    ]


def test_an_edit_to_a_row_that_has_gone_falls_on_no_other():
    app = editing_vasana(**{"abilities.0.name": "Haggle"})
    app.tap(CLOSE)
    app.play(EditSheet((1,), replace(vasana(app), abilities=vasana(app).abilities[1:])))
    app.tap(EDIT)
    tap(app, "Save")
    assert [ability.name for ability in vasana(app).abilities] == ["Air rune"]


def test_text_that_a_side_button_did_not_use_is_kept_and_text_that_it_used_is_not():
    app = app_with(VASANA)
    app.open(routes.correct_character, who=1)
    tap(app, "Add a state")
    fill(app, {"fix-state": "blinded", "fix-amount": "2"})
    tap(app, "Lose")
    app.open(routes.correct_character, who=1)
    fields = Shown(app).fields
    assert (fields["fix-state"]["value"], fields["fix-amount"]["value"]) == ("blinded", "")


def test_a_draft_for_a_moment_outlasts_a_correction_but_not_the_next_step():
    app = playing("chase")

    def drafted():
        app.open(routes.correct_round)
        value = Shown(app).fields["round"]["value"]
        app.tap(CLOSE)
        return value == "4"

    app.open(routes.correct_round)
    fill(app, {"round": "4"})
    app.tap(CLOSE)
    app.play(Adjust(Holding(1, "grit"), -1))
    assert drafted()
    press_primary(app)
    assert not drafted()


def test_a_draft_for_a_scene_outlasts_its_steps_but_not_the_scene():
    app = playing("chase")
    app.open(routes.complication_conditions)
    app.html()
    app.type("threshold", "33")
    app.tap(CLOSE)
    press_primary(app)
    app.open(routes.complication_conditions)
    assert app.form.raw("threshold") == "33"
    app.tap(CLOSE)
    app.play(CloseScene())
    app.guard(lambda: start_sample(app, "chase"))
    app.open(routes.complication_conditions)
    assert KEPT not in Shown(app).text and app.form.raw("threshold") != "33"


def test_real_dice_half_entered_outlast_a_reload_and_are_not_offered_for_the_next_roll():
    app = app_with(VASANA, real_dice=True)
    app.guard(lambda: start_sample(app, "chase"))
    while "die0" not in Shown(app).fields:
        press_primary(app)
    fill(app, {"die0": "５", "die1": "٤"})
    app = reloaded(app)
    fill(app, {"die2": "2"})
    tap(app, "Enter these dice")
    assert "5+4+2" in app.announcement.replace(" ", "")
    app = reloaded(app)
    while "die0" not in Shown(app).fields:
        press_primary(app)
    assert Shown(app).fields["die0"]["value"] == ""


def test_each_campaign_has_its_own_drafts_and_erasing_it_erases_them():
    app = editing_vasana(name="Secret name")
    first, names = app.game.campaign_id, iter("abcdef")
    app.autosave._fresh_seed = lambda: next(names)
    app.go(routes.campaigns)
    app.campaigns.begin("Second")
    app.guard(lambda: start_sample(app, "chase"))
    second = app.game.campaign_id
    app.tap(EDIT)
    assert KEPT not in Shown(app).text
    app.tap(does(listing.switch, id=first))
    app.tap(EDIT)
    assert Shown(app).fields["name"]["value"] == "Secret name"
    app.tap(does(listing.switch, id=second))
    app.tap(does(listing.erase, id=first))
    assert not any("Secret name" in text for text in app.autosave.store.items.values())


def test_a_draft_in_a_campaign_that_is_not_stored_yet_outlasts_a_reload_and_the_first_step():
    app = app_at()
    app.go(routes.party)
    fill(app, {"group-name": "Wolves"})
    app = reloaded(app)
    fill(app, {"hero-name": "Ada"})
    tap(app, "Add hero")
    fields = Shown(reloaded(app)).fields
    assert (fields["group-name"]["value"], fields["hero-name"]["value"]) == ("Wolves", "")


def test_each_viewer_has_their_own_drafts():
    app = App(app_with(VASANA).autosave)
    tablet, referee = app.session(), app.session(REFEREE)
    referee.tap(EDIT)
    fill(referee, {"name": "Vas"})
    for session in (referee, tablet):
        session.tap(CLOSE)
        session.tap(EDIT)
    assert [Shown(session).fields["name"]["value"] for session in (tablet, referee)] == ["Vasana", "Vas"]


def test_a_hidden_risk_comes_back_folded_and_is_on_no_public_page():
    app = in_library()
    tap(app, "New check", "Hidden risk")
    app.type("risk", "The roof is rotten")
    assert "rotten" in app.html() and "rotten" not in app.public_html()
    app = reloaded(app)
    assert "rotten" not in app.html() + app.public_html()
    assert "rotten" not in tap(app, "Back").text
    assert "rotten" in tap(app, "New check", "Hidden risk (written)").text


def test_an_editors_draft_stays_with_its_scene_when_the_list_is_reordered_or_the_scene_goes():
    app = in_library(HEIST, CHASE, sample_plan("storm"))
    tap(app, "Edit Rooftop chase")
    fill(app, {"title": "Again"})
    tap(app, "Back")
    app.play(RemovePlan(0))
    assert tap(app, "Edit Storm off the Teeth").fields["title"]["value"] == "Storm off the Teeth"
    assert tap(app, "Back", "Edit Rooftop chase").fields["title"]["value"] == "Again"
    tap(app, "Back", "Delete Rooftop chase")
    app = reloaded(app)
    assert "not saved" not in tap(app, "Carry on editing Again", "Save").text
    assert app.table.library.scenes == (sample_plan("storm"), replace(CHASE, title="Again"))


@pytest.mark.parametrize("buttons", [["Cancel"], ["Back", "Discard the changes to Again"]])
def test_an_editors_draft_is_dropped_when_asked(buttons):
    app = in_library(CHASE)
    tap(app, "Edit Rooftop chase")
    fill(app, {"title": "Again"})
    assert "not saved" not in tap(app, *buttons).text
    assert tap(reloaded(app), "Edit Rooftop chase").fields["title"]["value"] == "Rooftop chase"


@pytest.mark.parametrize("new", ["New check", "New opponents"])
def test_undo_in_an_editor_takes_back_nothing_out_of_sight(new):
    app = in_library(CHASE)
    tap(app, new)
    app.tap(UNDO)
    assert "Save this or leave it first" in Shown(app).text
    assert app.table.library.scenes == (CHASE,)


def test_undo_waits_for_typing_in_a_dialog_but_takes_back_a_step_made_there():
    app = editing_vasana(name="Vas")
    app.tap(UNDO)
    assert app.dialog and vasana(app).name == "Vasana"
    app.open(routes.correct_character, who=1)
    fill(app, {"fix-amount": "2"})
    tap(app, "One bleeding marker more")
    app.tap(UNDO)
    assert app.table.roster[1].bleeding == 0


def test_stored_drafts_are_bounded_and_one_too_long_to_store_lasts_the_visit():
    app = editing_vasana(name="x" * LONGEST_NOTE)
    app.tap(CLOSE)
    app.tap(EDIT)
    assert len(app.form.raw("name")) == LONGEST_NOTE and app.notes.recall(NOTE) == "[]"
    for length, most in ((10, MOST_DRAFTS), (LONGEST_NOTE // 10, 9)):
        for number in range(MOST_DRAFTS + 5):
            app.open(listing.rename_dialog, id=str(number), name="")
            app.type("name", "x" * length)
        app.tap(CLOSE)
        note = app.notes.recall(NOTE)
        assert len(note) <= LONGEST_NOTE and len(json.loads(note)) == most


def damaged(data):
    """Each way of replacing one part of some JSON."""
    yield from (None, -7, "?", [])
    for at, part in enumerate(data) if isinstance(data, list) else ():
        for other in damaged(part):
            yield [*data[:at], other, *data[at + 1 :]]


def test_a_damaged_note_is_harmless():
    """`App` raises any exception that is not a refusal."""
    app = app_with(VASANA)
    app.open(routes.settings)
    fill(app, {"games": "percent"})
    app.keep_drafts()
    notes = ["", "{", "[" * 50_000, *map(json.dumps, damaged(json.loads(app.notes.recall(NOTE))))]
    for note in notes:
        app.notes.remember(NOTE, note)
        again = App(app.autosave).session()
        again.html()
        again.open(routes.settings)
        assert "Games played" in again.html()


def test_every_draft_has_its_own_name_from_its_module():
    in_library().html()
    assert DRAFTS and all(name.startswith(("ui.screens.", "tests.")) for name in DRAFTS)


def meddle(app, random):
    """Type, choose, and add, remove or open rows, without playing anything."""
    elements = page_of(app).elements
    elements = elements[[e.attrs.get("id") for e in elements].index("dialog" if app.dialog else "main") :]
    moves, name = [], None
    for element in elements:
        name, kind = element.attrs.get("name", name), element.attrs.get("type")
        is_an_edit = element.attrs.get("data-do", "").startswith("edit ") or element.name.startswith("Add ")
        if element.tag == "option" or kind == "radio":
            moves.append((0.2, (name, element.attrs["value"])))
        elif kind in ("text", "checkbox"):
            moves.append((1, (name, random.choice(("", "on") if kind == "checkbox" else ("3", "+2", "Bo")))))
        elif (
            element.tag == "button"
            and is_an_edit
            and not re.search("risk|private", element.attrs.get("data-args", ""))
        ):
            moves.append((3, element.attrs))
    move = random.choices([move for _, move in moves], [weight for weight, _ in moves])[0]
    app.type(*move) if isinstance(move, tuple) else app.tap(move)


def fields_and_result(app):
    app.guard(lambda: None)
    elements = page_of(app).elements
    chosen = [e.attrs["value"] for e in elements if "selected" in e.attrs]
    fields = [
        (e.attrs["name"], e.attrs.get("value"), "checked" in e.attrs) for e in elements if "name" in e.attrs
    ]
    press_primary(app)
    return fields, chosen, app.table, app.form.error and app.form.error.message


FORMS = [
    *(goes(routes.edit_plan, kind=Kind(kind)) for kind in ("check", "complication", "encounter", "contest")),
    *(opens(route) for route in (routes.new_check, routes.new_complication, routes.new_encounter)),
    *(opens(routes.new_contest), goes(routes.edit_opponents), EDIT),
    goes(routes.edit_plan, kind=Kind.COMPLICATION, place=0),
]


@pytest.mark.parametrize("form", range(len(FORMS)))
def test_any_form_is_the_same_after_a_reload_and_gives_the_same_result(form):
    app, random = in_library(HEIST), Random(form)
    app.tap(FORMS[form])
    for _ in range(14):
        meddle(app, random)
    again = reloaded(app)
    assert fields_and_result(again) == fields_and_result(app)
