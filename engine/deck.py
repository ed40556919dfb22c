"""The two reflex decks. In both, a card is a number and the higher number is the better card."""

import re
from enum import StrEnum

from engine.numerals import plain_digits
from engine.refusal import Refusal

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "♣♦♥♠"
_SUIT_LETTERS = "CDHS"
_RANK_WORDS = {"T": "10", "JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"}
_PLAYING_CARD = r"(\d\d?|JACK|QUEEN|KING|ACE|[TJQKA])(?:OF)?([♣♦♥♠CDHS])(?:LUBS?|IAMONDS?|EARTS?|PADES?)?"


class Deck(StrEnum):
    """1 to 100, or 52 playing cards with aces high."""

    NUMBERS = "numbers"
    PLAYING = "playing"

    @property
    def cards(self) -> range:
        """Every card, from the worst to the best."""
        return range(1, 101 if self is Deck.NUMBERS else 53)

    def face(self, card: int) -> str:
        """A card as it is shown: `88`, or `Q♥`."""
        if self is Deck.NUMBERS:
            return str(card)
        rank, suit = divmod(card - 1, len(SUITS))
        return RANKS[rank] + SUITS[suit]

    def parse(self, text: str, field: str = "") -> int:
        """Read `88`, or `QH`, `10♠`, `ace of clubs`."""
        typed = re.sub(r"[\s\ufe0f]", "", plain_digits(text)).upper()
        if self is Deck.NUMBERS:
            if re.fullmatch(r"[0-9]{1,3}", typed) and int(typed) in self.cards:
                return int(typed)
            raise Refusal(f"“{text}” is not in the number deck, which runs from 1 to 100.", field)
        match = re.fullmatch(_PLAYING_CARD, typed)
        if match is None or (rank := _RANK_WORDS.get(match[1], match[1])) not in RANKS:
            raise Refusal(f"“{text}” is not a playing card. Give rank and suit, as in QH or 10S.", field)
        suit = (SUITS + _SUIT_LETTERS).index(match[2]) % len(SUITS)
        return RANKS.index(rank) * len(SUITS) + suit + 1
