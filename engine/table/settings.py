"""What a campaign chooses once."""

from dataclasses import dataclass
from enum import StrEnum

from engine.deck import Deck
from engine.table.scene import Kind


class Games(StrEnum):
    """Which of the two sets of rules a campaign plays."""

    BOTH = "both"
    THREE_D6 = "3d6"
    PERCENT = "percent"

    @property
    def has_checks(self) -> bool:
        """Whether checks, complications and encounters are played."""
        return self is not Games.PERCENT

    @property
    def has_contests(self) -> bool:
        """Whether contests are played."""
        return self is not Games.THREE_D6

    def plays(self, kind: Kind) -> bool:
        """Whether scenes of this kind are played. A story belongs to both games."""
        return kind is Kind.STORY or (self.has_contests if kind is Kind.CONTEST else self.has_checks)


class Knockout(StrEnum):
    """Whether an empty track puts someone out at once, or calls for a check."""

    QUICK = "quick"
    LAST_STAND = "last stand"


@dataclass(frozen=True)
class Settings:
    """With `real_dice` or `real_cards`, the table types in what it rolls or draws."""

    games: Games = Games.BOTH
    knockout: Knockout = Knockout.QUICK
    deck: Deck = Deck.NUMBERS
    real_dice: bool = False
    real_cards: bool = False
    odds: bool = True
