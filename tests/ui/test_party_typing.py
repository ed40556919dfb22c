"""No button of a party dialog loses what was typed for another."""

import pytest

from engine.character import Location
from engine.party.corrections import Adjust
from engine.party.wounds import SetWound
from engine.resource import Holding, Resource
from engine.table.roster import Hero
from tests.support.parties import VASANA, Shown, app_with, fill, tap
from ui.page import routes


def at_sheet(*taps, hero=VASANA):
    app = app_with(hero)
    app.go(routes.sheet, who=1)
    tap(app, *taps)
    return app


def silver(app):
    held = app.table.roster[1].resources[0]
    return held.name, held.amount, held.maximum


@pytest.mark.parametrize(
    ("button", "typed", "left"),
    [
        ("Spend", {"change-amount": "50"}, 200),
        ("Gain", {"change-amount": "90"}, 300),
        ("Hand over", {"give-amount": "20"}, 230),
        ("Replenish…", {}, 250),
    ],
)
def test_details_are_saved_by_every_button(button, typed, left):
    app = at_sheet("silver 250", "Hand to someone else")
    fill(app, {"name": "lunars", "maximum": "300", **typed})
    tap(app, button)
    assert silver(app) == ("lunars", left, 300)
    assert (app.dialog and app.dialog.target) is (None if typed else routes.replenish)


def test_a_refusal_after_a_rename_leaves_the_dialog_and_its_amount():
    app = at_sheet("silver 250")
    fill(app, {"name": "lunars", "change-amount": "900"})
    shown = tap(app, "Spend")
    assert ("has only 250 lunars" in shown.text, shown.fields["change-amount"]["value"]) == (True, "900")


def test_a_bad_detail_stops_the_spending():
    app = at_sheet("silver 250")
    fill(app, {"maximum": "many", "change-amount": "5"})
    assert "aria-invalid" in tap(app, "Spend").fields["maximum"]
    assert silver(app) == ("silver", 250, None)


def test_one_amount_waits_while_the_other_is_used():
    app = at_sheet("silver 250", "Hand to someone else")
    fill(app, {"change-amount": "50", "give-amount": "20"})
    assert "Tap Spend or Gain" in tap(app, "Replenish…").text
    tap(app, "Spend", "Hand over")
    assert (silver(app), app.dialog) == (("silver", 180, None), None)


def test_handing_over_everything_waits_for_an_amount_to_spend():
    app = at_sheet("silver 250", "Hand to someone else")
    fill(app, {"change-amount": "50"})
    assert "Tap Spend or Gain" in tap(app, "Hand over").text


@pytest.mark.parametrize(("button", "typed", "hits"), [("−1 hit", {}, 14), ("Lose", {"fix-amount": "4"}, 11)])
def test_harm_keeps_a_state_that_is_being_typed(button, typed, hits):
    app = at_sheet("More", "Correct", "Add a state")
    fill(app, {"fix-state": "blinded", **typed})
    tap(app, button, "Add state", "Done")
    hero = app.table.roster[1]
    assert (hero.hits, hero.states[0].name, app.dialog) == (hits, "blinded", None)


@pytest.mark.parametrize("button", ["Open the sheet", "silver 250", "Done"])
@pytest.mark.parametrize("field", ["fix-amount", "fix-rounds"])
def test_nothing_leads_out_of_a_correction_that_is_half_typed(button, field):
    app = at_sheet("More", "Correct", "Add a state")
    fill(app, {field: "3"})
    shown = tap(app, button)
    assert (shown.fields[field]["value"], "or empty it" in shown.text) == ("3", True)


def test_healing_a_location_saves_its_correction_first():
    app = at_sheet()
    app.play(SetWound(1, Location.LEFT_LEG, 3))
    tap(app, "Left leg: 3 damage of 5")
    fill(app, {"taken": "4", "maimed": "on"})
    tap(app, "+1 to the left leg")
    (wound,) = app.table.roster[1].wounds
    assert (wound.damage, wound.maimed, app.dialog) == (3, True, None)


def test_one_of_anything_is_singular():
    app = at_sheet(hero=Hero(VASANA.sheet, (Resource("arrows", 2), *VASANA.resources)))
    assert "−1 magic point, leaving 8" in tap(app, "Vasana: −1 magic point").text
    app.play(Adjust(Holding(1, "arrows"), -1))
    assert "is bleeding: 1 marker." in tap(app, "More", "Correct", "One bleeding marker more").text
    app.go(routes.party)
    assert "1 arrow250 silver8/12 magic points" in Shown(app).text
