"""A player's hand, which is in the page only while they have it open."""

from htpy import button, div

from engine.reflex import Phase
from engine.reflex.cards import Pick, PickAtRandom
from engine.refusal import Refusal
from engine.view import Viewer
from ui.actions import plays
from ui.page import Dialog, Page, Primary, seen_by
from ui.widgets.cards import card_face, card_name
from ui.widgets.text import hint


@seen_by(lambda seat: Viewer(seat=seat))
def dialog(page: Page, seat: int) -> Dialog:
    reflex = page.view.reflex
    if not (
        reflex and reflex.phase is Phase.CHOOSING and (hand := reflex.hand) and (mine := reflex.seat(seat))
    ):
        raise Refusal("There is no hand to choose from.")
    cards = [
        button(
            plays(Pick(seat, slot)),
            type="button",
            aria_label=f"Play {card_name(reflex.deck, hand.cards[slot])}",
            aria_pressed=str(hand.cards[slot] == hand.face_down).lower(),
        )[card_face(reflex.deck, hand.cards[slot])]
        for slot in sorted(mine.slots, key=lambda slot: hand.cards[slot])
    ]
    body = [
        hint("Everyone else, look away. Tap the card to play: high cards go first and win ties."),
        div(".hand", data_secret=True)[cards],
    ]
    return Dialog(
        f"{mine.label}’s hand", body, Primary("Pick at random", plays(PickAtRandom(seat))), secret=True
    )
