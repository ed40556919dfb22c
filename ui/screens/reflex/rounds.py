"""The referee corrects the round, the exchange or a card on show."""

from htpy import Node

from engine.ids import GroupId
from engine.reflex.corrections import CorrectCard, CorrectRound
from engine.table.card_view import ReflexView
from engine.table.command import Amend, Correction
from ui.forms.fields import field_row, number_field, select_field, text_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.screens.reflex.seats import cards_in
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, part

TITLE = "Round and cards"


def dialog(page: Page) -> Dialog:
    """The exchange, the round and the cards on show."""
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


def _read_card(tap: Tap) -> CorrectCard:
    card = cards_in(tap.view).deck.parse(tap.form.text("card"), "card")
    return CorrectCard(GroupId(tap.form.number("seat", "A seat")), card)


def finish(tap: Tap) -> None:
    """Done applies whatever was changed in the fields, as one step."""
    form, reflex = tap.form, cards_in(tap.view)
    changes: list[Correction] = [_read_card(tap)] if form.text("card") else []
    asked = form.number("exchange", "The exchange"), form.number("round", "The round")
    if asked != (reflex.exchange, reflex.round):
        changes.append(CorrectRound(*asked))
    if changes:
        tap.play(Amend(tuple(changes)))
    tap.close()


def correct_card(tap: Tap) -> None:
    """Correct one card, and stay for another."""
    tap.play(_read_card(tap), stay=True)
    tap.form.type("card", "")
