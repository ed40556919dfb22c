"""The referee corrects the round, the exchange or a card on show."""

from htpy import Node

from engine.reflex.corrections import CorrectCard, CorrectRound
from engine.scenes.complication.corrections import Amend
from engine.table.card_view import ReflexView
from engine.table.command import Correction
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
    return Dialog(TITLE, body, Primary("Done", does(finish)))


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


def _read_card(app: App) -> CorrectCard:
    card = app.table.cards.deck.parse(app.form.text("card"), "card")
    return CorrectCard(app.form.number("seat", "A seat"), card)


def finish(app: App) -> None:
    """Done applies whatever was changed in the fields, as one step."""
    form, reflex = app.form, app.table.cards
    changes: list[Correction] = [_read_card(app)] if form.text("card") else []
    asked = form.number("exchange", "The exchange"), form.number("round", "The round")
    if asked != (reflex.exchange, reflex.round):
        changes.append(CorrectRound(*asked))
    if changes:
        app.play(Amend(tuple(changes)))
    app.close()


def correct_card(app: App) -> None:
    app.play(_read_card(app), stay=True)
    app.type("card", "")
