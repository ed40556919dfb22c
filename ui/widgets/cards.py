"""Cards that look like cards."""

from htpy import span
from markupsafe import Markup

from engine.deck import Deck
from ui.widgets import rendered

_SUIT_NAMES = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def card_name(deck: Deck, card: int) -> str:
    """A card as it is read out."""
    face = deck.face(card)
    return (
        face
        if deck is Deck.NUMBERS
        else f"{_RANK_NAMES.get(face[:-1], face[:-1])} of {_SUIT_NAMES[face[-1]]}"
    )


def card_face(deck: Deck, card: int) -> Markup:
    """A card face up."""
    face = deck.face(card)
    # The variation selector keeps a suit from turning into an emoji.
    shown = face if deck is Deck.NUMBERS else f"{face}\ufe0e"
    return rendered(
        span(
            class_=["card", {"red": face[-1] in "♥♦", "suited": deck is Deck.PLAYING}],
            role="img",
            aria_label=card_name(deck, card),
            data_corner=shown,
        )[span(".pip")[shown]]
    )


def card_back(is_group: bool = False) -> Markup:
    """A card face down."""
    return rendered(span(class_=["card", "back", {"theirs": is_group}]))
