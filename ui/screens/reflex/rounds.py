"""The referee corrects the round, the exchange or a card on show."""

from htpy import Node

from engine.reflex.corrections import CorrectCard, CorrectRound
from engine.reflex.view import ReflexView
from ui.actions import does
from ui.app import App
from ui.form import Form
from ui.page import Dialog, Page, Primary
from ui.widgets.buttons import text_button
from ui.widgets.fields import field_row, number_field, select_field, text_field
from ui.widgets.text import hint, part

TITLE = "Round and cards"


def dialog(page: Page) -> Dialog:
    form, reflex, scene = page.form, page.view.reflex, page.view.scene
    if reflex is None or scene is None or scene.over:
        return Dialog(TITLE, hint("The scene is over."))
    count = field_row(
        number_field(form, "exchange", "Exchange", reflex.exchange),
        number_field(form, "round", "Round", reflex.round),
    )
    body = [
        count,
        hint("Another round starts afresh, with new hands for the rounds left."),
        _card(form, reflex),
    ]
    return Dialog(TITLE, body, Primary("Done", does(correct_round)))


def _card(form: Form, reflex: ReflexView) -> Node:
    shown = [
        (seat.id, f"{seat.label}: {reflex.deck.face(seat.played[-1])}")
        for seat in reflex.seats
        if seat.played
    ]
    if not shown:
        return None
    return part(
        "A card on show",
        field_row(
            select_field(form, "seat", "Whose card", shown),
            text_field(form, "card", "Should be", autocapitalize="characters"),
            text_button("Correct the card", does(correct_card), data_enter=True),
        ),
    )


def correct_round(app: App) -> None:
    form, reflex = app.form, app.table.cards
    if form.text("card"):
        correct_card(app)
    asked = form.number("exchange", "The exchange"), form.number("round", "The round")
    if asked != (reflex.exchange, reflex.round):
        app.play(CorrectRound(*asked))
    app.close()


def correct_card(app: App) -> None:
    card = app.table.cards.deck.parse(app.form.text("card"), "card")
    app.play(CorrectCard(app.form.number("seat", "A seat"), card), stay=True)
    app.type("card", "")
