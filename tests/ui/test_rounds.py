"""Correcting the round or a card from the count in the top bar."""

import pytest

from tests.support.pages import app_at, press_primary, tap
from tests.support.random_play import play_defaults, saved_and_loaded
from ui.screens.preparing.samples import start_sample


@pytest.fixture(params=["chase", "storm", "ambush"])
def app(request):
    app = app_at()
    start_sample(app, request.param)
    press_primary(app)
    press_primary(app)
    tap(app, "Exchange 1")
    return app


def test_the_round_and_exchange_are_corrected_in_one_step_and_play_goes_on(app):
    before = app.table
    app.type("exchange", "2")
    app.type("round", "4")
    press_primary(app)
    assert (app.table.cards.exchange, app.table.cards.round, app.dialog) == (2, 4, None)
    assert saved_and_loaded(app.table) == app.table
    assert play_defaults(app.table).scene.over
    app.undo()
    assert app.table == before


def test_a_round_that_does_not_exist_is_refused_beside_its_field(app):
    before = app.table
    app.type("round", "6")
    press_primary(app)
    assert (app.form.error.field, app.form.raw("round"), app.table) == ("round", "6", before)


def test_closing_with_nothing_changed_is_no_step(app):
    step = app.autosave.step
    press_primary(app)
    assert (app.autosave.step, app.dialog) == (step, None)


def type_a_free_card(app):
    seats = app.table.cards.seats
    card = next(card for card in range(1, 100) if all(card not in seat.played for seat in seats))
    app.type("seat", str(seats[0].id))
    app.type("card", app.table.cards.deck.face(card))
    return card


@pytest.mark.parametrize("button", ["Correct the card", "Done"])
def test_a_card_on_show_is_corrected(app, button):
    card = type_a_free_card(app)
    tap(app, button)
    assert app.table.cards.seats[0].played == (card,)


def test_a_card_and_the_exchange_are_corrected_together_or_not_at_all(app):
    before, card = app.table, type_a_free_card(app)
    app.type("exchange", "0")
    press_primary(app)
    assert (app.form.error.field, app.table) == ("exchange", before)
    app.type("exchange", "2")
    press_primary(app)
    assert (app.table.cards.exchange, app.table.cards.seats[0].played) == (2, (card,))
    app.undo()
    assert app.table == before
