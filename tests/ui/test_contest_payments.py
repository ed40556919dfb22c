"""The payment sheet: what is chosen in advance, what it says, and what it keeps."""

import pytest

from engine.character import Spell
from engine.resource import Resource, ResourceKind
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.rolling import Roll
from tests.support.contest_screens import archer, paying, press, reloaded, tap_first
from tests.support.contests import contest, held, hero, rejecting, scoring, seen, tallies
from tests.support.pages import app_at
from tests.support.parties import Shown, fill, tap

MAGIC = Resource("magic points", 12, kind=ResourceKind.MAGIC)


def primary(app):
    return next(name for name, attrs in Shown(app).buttons.items() if "data-primary" in attrs)


def reason(app):
    return Shown(app).fields["reason"]["value"]


def test_what_does_not_fit_is_not_chosen_but_can_be():
    app = paying(hero("Ada", silver=200), by=1)
    assert primary(app) == "Accept the defeat"
    assert "Tap what to pay with, or take a wound. Nothing is known to fit Bow." in Shown(app).text
    tap_first(app, "silver")
    assert primary(app) == "Pay 10 silver"


def test_a_wound_chooses_nothing_that_does_not_fit():
    app = paying(hero("Ada", silver=200), by=2)
    assert "0 of 1 unit, and 1 wound1 short" in tap(app, "More wounds").text


@pytest.mark.parametrize(
    ("payer", "plan", "detail", "label"),
    [
        (archer(silver=200), {}, "Such as 3 arrows, or 2 wounds", "Pay 3 arrows"),
        (archer(), {"lethal": True}, "Such as 2 wounds in their place", "Pay 2 wounds"),
        (hero("Ada", silver=200), {}, "Choose what to pay, or take 2 wounds", "Accept the defeat"),
        (
            hero("Ada", holds=(MAGIC,), spells=(Spell("Speedart", 4),)),
            {"units": (Unit("magic points"),)},
            "Such as 4 magic points, or 2 wounds",
            "Pay 4 magic points",
        ),
    ],
)
def test_the_dock_and_the_sheet_suggest_the_same(payer, plan, detail, label):
    app = app_at(contest(payer, 60, **plan).play(Roll(), scoring(0, 2)).table)
    tap(app, f"Reject for 3 units{detail}")
    assert primary(app) == label


def test_a_spell_takes_its_whole_cost_and_the_sheet_shows_that_first():
    app = paying(hero("Ada", holds=(MAGIC,), spells=(Spell("Glue", 2), Spell("Speedart", 4))), by=1)
    assert "Would leave 10Glue takes its whole cost, 2" in Shown(app).text
    tap_first(app, "magic points")
    fill(app, {"spell.1.magic points": "Speedart"})
    for line in ("Glue (costs 2)", "Leaves 8Speedart takes its whole cost, 4", "Pay 4 magic points"):
        assert line in Shown(app).text
    press(app)
    assert (held(app, "magic points", 1), tallies(app.table)) == (8, [1, 1])


def test_a_payment_is_exact_only_if_it_can_be_made():
    app = paying(archer(2, spells=(Spell("Lightning", 13),), rope=9), by=2)
    text = tap_first(app, "arrows").text
    assert "3 of 3 units1 arrow short" in text
    assert "exact" not in text
    assert "3 of 3 unitsexact" in tap(app, "More units of rope (Ada)").text


def test_the_want_of_a_spell_is_shown_until_it_is_waived():
    app = paying(hero("Ada", holds=(MAGIC,)), by=1)
    assert "1 of 1 unitneeds a spell" in tap_first(app, "magic points").text
    assert "needs a fitting spell" in press(app).text
    fill(app, {"waived": "on"})
    assert "needs a" not in Shown(app).text
    assert primary(app) == "Pay 1 magic point"


def test_lowering_the_wounds_brings_back_what_was_chosen():
    app = paying(archer(silver=200, rope=30), by=3)
    tap_first(app, "silver")
    tap(app, "More units of rope (Ada)")
    assert primary(app) == "Pay 50 silver and 2 rope"
    tap(app, *["More wounds"] * 3)
    app = reloaded(app)
    tap(app, "Fewer wounds")
    assert primary(app) == "Pay 10 silver and 2 wounds"
    tap(app, "Fewer wounds", "Fewer wounds")
    assert primary(app) == "Pay 50 silver and 2 rope"


def test_a_typed_reason_outlives_every_other_button_a_reload_and_another_payer():
    app = app_at(rejecting([archer(silver=200), hero("Brin", 45)], by=2).table)
    fill(app, {"reason": "A long shot"})
    Shown(app)
    app = reloaded(app)
    assert reason(app) == "A long shot"
    tap(app, "Damage 1d8", "Set the damage")
    app.undo()
    tap(app, "More wounds", "Referee", "Done", "Someone else pays", "Brin")
    assert (seen(app).bill.who, reason(app)) == (2, "A long shot")


def test_a_typed_reason_stays_on_offer_when_a_suggestion_is_tapped():
    app = paying(archer(), by=1)
    fill(app, {"reason": "One more try!"})
    tap_first(app, "Uses up arrows")
    tap(app, "One more try!")
    press(app)
    assert app.announcement.startswith("Ada pays 1 unit: “One more try!” Ada")


def test_a_suggested_reason_follows_the_resource():
    app = paying(archer(silver=200), by=1)
    fill(app, {"reason": "Mine"})
    tap_first(app, "Uses up arrows")
    tap_first(app, "silver")
    assert reason(app).startswith("Uses up silver")
