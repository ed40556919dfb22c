"""What a campaign chooses once."""

from dataclasses import dataclass
from enum import StrEnum

from engine.deck import Deck


class Games(StrEnum):
    BOTH = "both"
    THREE_D6 = "3d6"
    PERCENT = "percent"

    @property
    def has_checks(self) -> bool:
        return self is not Games.PERCENT

    @property
    def has_contests(self) -> bool:
        return self is not Games.THREE_D6


class Knockout(StrEnum):
    QUICK = "quick"
    LAST_STAND = "last stand"


@dataclass(frozen=True)
class Settings:
    games: Games = Games.BOTH
    knockout: Knockout = Knockout.QUICK
    deck: Deck = Deck.NUMBERS
    real_dice: bool = False
    real_cards: bool = False
    odds: bool = True
