"""Joining a complication or an encounter that is under way."""

from dataclasses import dataclass

from engine.ids import CharacterId, GroupId
from engine.limits import MOST_CHARACTERS, MOST_PARTICIPANTS, within
from engine.party.characters import add_character, labels, new_group
from engine.reflex import facts
from engine.reflex.dealing import lack_of_room
from engine.reflex.scene import ReflexScene
from engine.refusal import Refusal
from engine.table.command import Correction
from engine.table.roster import Opponents, validate_opponents
from engine.table.sides import usual_side, validate_cast_size
from engine.table.step import Step


@dataclass(frozen=True)
class Join(Correction):
    """Bring in characters, or let back any who left, and add new `groups`, all in one step.

    With no `side`, each character takes its usual one.
    """

    who: tuple[CharacterId, ...] = ()
    side: int | None = None
    groups: tuple[Opponents, ...] = ()

    def play(self, step: Step) -> None:
        scene, roster = step.table.live(ReflexScene), step.table.roster
        if not (self.who or self.groups):
            raise Refusal("Choose who joins, or add opponents.", "cast")
        within(self.side or 0, 0, scene.most_sides - 1, "The side", "side")
        sides: dict[int, list[CharacterId]] = {}
        for who in dict.fromkeys(self.who):
            if roster[who].is_out or step.table.cards.find(who):
                state = "out" if roster[who].is_out else "already in play"
                raise Refusal(f"{step.label(who)} is {state}.", "cast")
            side = usual_side(roster, scene.sides_taken, who) if self.side is None else self.side
            sides.setdefault(side, []).append(who)
        for side, joining in sides.items():
            _enter(step, joining, side)
        for opponents in self.groups:
            validate_opponents(opponents)
            validate_cast_size(len(step.table.live(ReflexScene).cast) + opponents.count)
            if reason := lack_of_room(step.table.cards, None):
                raise Refusal(reason, "cast")
            _add(step, opponents, opponents.count, None)


def reinforce(step: Step, opponents: Opponents, group: GroupId | None = None) -> None:
    """Bring in as many as there is room for, as a new group or into one that exists."""
    room = min(
        MOST_PARTICIPANTS - len(step.table.current(ReflexScene).cast),
        MOST_CHARACTERS - len(step.table.roster.characters),
    )
    no_cards = lack_of_room(step.table.cards, group)
    count = 0 if no_cards else max(min(opponents.count, room), 0)
    if count:
        _add(step, opponents, count, group)
    if count < opponents.count:
        step.note(facts.NoRoom(who=opponents.title, count=opponents.count - count, cards=bool(no_cards)))


def _add(step: Step, opponents: Opponents, count: int, group: GroupId | None) -> None:
    joined, numbered = group or new_group(step, opponents, temporary=True).id, count > 1 or group is not None
    members = [
        add_character(step, opponents.sheet, opponents.resources, joined, numbered) for _ in range(count)
    ]
    _enter(step, [member.id for member in members], opponents.side)


def _enter(step: Step, joining: list[CharacterId], side: int) -> None:
    scene = step.table.current(ReflexScene)
    side = min(side, scene.most_sides - 1)
    step.note(facts.Joined(who=labels([step.character(who) for who in joining]), side=scene.side_name(side)))
    for who in joining:
        scene.enter(step, who, side)
