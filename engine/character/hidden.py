"""A character whose numbers the referee has hidden: how they look, and what views hold in their place."""

from enum import StrEnum

from engine.character.condition import Cause, Character
from engine.character.sheet import Sheet
from engine.ids import AbilityId
from engine.resource import Track


class Look(StrEnum):
    """All that the table sees of a hidden character's tracks."""

    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly hurt"
    OUT = "out"


def look_of(character: Character) -> Look:
    """Badly hurt is any track at half or less."""
    tracks = [(character.points(track), character.sheet.maximum(track)) for track in Track]
    if character.is_out:
        return Look.OUT
    if any(2 * points <= most for points, most in tracks):
        return Look.BADLY_HURT
    return Look.HURT if character.wounds or any(points < most for points, most in tracks) else Look.UNHURT


class Unknown(int):
    """Stands in for a hidden number, and is written "?", as is any sum of it.

    Its value has nothing to do with the secret. It equals no plain number, so no cache mistakes it for one.
    """

    def __repr__(self) -> str:
        return "?"

    def __format__(self, spec: str) -> str:
        return "?"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unknown) and int(self) == int(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __add__(self, other: int) -> "Unknown":
        return Unknown(int(self) + int(other))

    def __sub__(self, other: int) -> "Unknown":
        return Unknown(int(self) - int(other))

    def __neg__(self) -> "Unknown":
        return Unknown(-int(self))

    __radd__, __hash__ = __add__, int.__hash__


SOME_SCORE, SOME_PERCENT, SOME_AMOUNT = Unknown(10), Unknown(50), Unknown(2)
_FULL = Unknown(4)
_LEFT = {Look.UNHURT: _FULL, Look.HURT: Unknown(3), Look.BADLY_HURT: Unknown(2), Look.OUT: Unknown(0)}


class Hidden(Character):
    """A hidden character in the referee's view, with every number."""

    is_hidden = True


class Masked(Hidden):
    """A hidden character in anyone else's view: a name, a look, and what anyone could see has happened."""

    is_masked = True

    def score(self, ability: AbilityId) -> tuple[int, bool]:
        return SOME_SCORE, False

    def percent(self, ability: AbilityId) -> tuple[int, bool]:
        return SOME_PERCENT, False

    def is_rated_in(self, ability: AbilityId) -> bool:
        return True


def blank_sheet(name: str) -> Sheet:
    """A sheet that says nothing but this name."""
    return Sheet(name, SOME_SCORE, SOME_SCORE, SOME_SCORE, _FULL, _FULL, _FULL)


def masked(character: Character) -> Masked:
    """As the table sees them."""
    left = _LEFT[look_of(character)]
    return Masked(
        character.id,
        blank_sheet(character.sheet.name),
        left,
        left,
        left,
        character.number,
        character.group,
        marks=character.marks,
        causes=(Cause.REFEREE,) if character.is_out else (),
        states=character.states,
        bleeding=character.bleeding,
    )
