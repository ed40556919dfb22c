"""Numbers as people type them, refusals that go once mended, and double taps."""

import pytest

from engine.refusal import Refusal
from tests.support.parties import VASANA, Shown, app_with, fill, tap
from ui.browser.double_taps import Press, is_second_half
from ui.forms.fields import number_field
from ui.forms.form import Form
from ui.page import routes


def typed_over(shown, text, **attrs):
    form = Form()
    number_field(form, "n", "Number", shown, **attrs)
    form.type("n", text)
    return form


@pytest.mark.parametrize(
    ("shown", "text", "number"),
    [
        *((10, "+5", 15), (10, "-3", 7), (10, "− 3", 7), (10, "12-3", 9), (10, "10+5-1", 14), (10, "5", 5)),
        *((10, "+1+1", 12), (None, "+5", 5), (None, "-3", -3), (10, "1,200 + 1 000", 2200)),
        *((4, "=-2", -2), (4, "0-2", -2), (-2, "-3", -3), (-2, "-2+1", -1), (-2, "+5", 3), (1, "-3", -2)),
        *((10, "＋５", 15), (10, "１２－３", 9), (10, "١٢", 12), (10, "+۵", 15), (10, "１，２００", 1200)),
    ],
)
def test_a_sign_adjusts_the_value_shown_and_a_sum_is_worked_out(shown, text, number):
    form = typed_over(shown, text)
    assert form.number("n", "It") == number
    form.settle()
    form.settle()
    assert form.number("n", "It") == number


def test_an_untouched_negative_number_stays_and_an_empty_field_adjusts_what_it_suggests():
    form = Form()
    number_field(form, "n", "Tally", -2)
    assert form.number("n", "It") == -2
    assert typed_over(None, "+2", placeholder="12").number("n", "It") == 14


@pytest.mark.parametrize("text", ["5-", "+", "--3", "2*3", "1.5+1", "6²", "=", "1+" * 5000 + "1"])
def test_what_is_no_sum_is_refused(text):
    with pytest.raises(Refusal):
        typed_over(10, text).number("n", "It")


def test_the_field_shows_the_result_and_the_next_adjustment_starts_from_it():
    form = typed_over(10, "+5")
    assert 'value="+5"' in (field := str(number_field(form, "n", "Number", 10))) and "= 15" in field
    form.settle()
    assert 'value="15"' in (field := str(number_field(form, "n", "Number", 10))) and "= 15" not in field
    form.type("n", "-1")
    assert form.number("n", "It") == 14


def test_a_rating_is_adjusted_too_and_double_zero_stays():
    app = app_with(VASANA)
    app.open(routes.edit_character, who=1)
    tap(app, "Abilities (2)")
    fill(app, {"abilities.0.percent": "+5", "abilities.1.percent": "７Ｍ２"})
    tap(app, "Save")
    assert [ability.percent for ability in app.table.roster[1].sheet.abilities] == [70, 235]
    assert [typed_over(None, zeros).text("n") for zeros in ("00", "００", "٠٠")] == ["00"] * 3


def test_a_refusal_goes_when_its_own_field_is_changed():
    app = app_with(VASANA)
    app.open(routes.edit_character, who=1)
    fill(app, {"strength": "lots"})
    tap(app, "Save")
    fill(app, {"sense": "9"})
    assert "must be a whole number" in Shown(app).text
    fill(app, {"strength": "9"})
    assert "must be a whole number" not in Shown(app).text


FINGER, MOUSE = Press(0, (100, 100), True, 1), Press(0, (100, 100), False, 1)
FAR, STEPPER, PRIMARY = {"point": (400, 100)}, {"repeats": "One more"}, {"primary": True}


@pytest.mark.parametrize(
    ("first", "second", "took_step", "ignored"),
    [
        (FINGER, {"time": 150}, False, True),
        (FINGER, {"time": 350}, True, False),
        (FINGER, {"time": 150, **FAR}, True, True),
        (FINGER, {"time": 150, **FAR}, False, False),
        (FINGER, {"time": 150, **STEPPER}, False, True),
        (FINGER, {"time": 150, "clicks": 0}, True, False),
        (FINGER._replace(**STEPPER), {"time": 100}, True, False),
        (FINGER._replace(**STEPPER), {"time": 100, "repeats": "End blinded"}, True, True),
        (MOUSE, {"time": 400, "clicks": 2}, False, True),
        (MOUSE, {"time": 100}, True, False),
        (MOUSE._replace(**STEPPER), {"time": 100, "clicks": 2}, True, False),
        (MOUSE._replace(**PRIMARY), {"time": 150, "clicks": 2}, True, True),
        (MOUSE._replace(**PRIMARY), {"time": 400, "clicks": 3}, True, False),
    ],
)
def test_the_second_half_of_a_double_tap_is_told_from_a_new_tap(first, second, took_step, ignored):
    assert is_second_half(first._replace(**second), first, took_step) is ignored
