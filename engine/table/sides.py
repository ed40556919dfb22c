"""Which side a character takes when nobody says."""

from collections.abc import Mapping

from engine.ids import CharacterId
from engine.limits import MOST_PARTICIPANTS
from engine.refusal import Refusal
from engine.table.roster import Roster

HEROES, OPPONENTS = 0, 1
USUAL_SIDES = ("Heroes", "Opponents")


def usual_side(roster: Roster, taken: Mapping[CharacterId, int], who: CharacterId) -> int:
    """The side that they had, or else that of their group or of the other heroes, or else the usual one."""
    if who in taken:
        return taken[who]
    group = roster[who].group
    fellows = (side for other, side in taken.items() if roster[other].group == group)
    return next(fellows, HEROES if group is None else OPPONENTS)


def other_side(side: int) -> int:
    """The side for someone who is set against this one."""
    return OPPONENTS if side == HEROES else HEROES


def validate_cast_size(size: int) -> None:
    """Refuse more participants than a scene holds."""
    if size > MOST_PARTICIPANTS:
        raise Refusal(
            f"A scene holds at most {MOST_PARTICIPANTS} participants, and this would make {size}.", "cast"
        )
