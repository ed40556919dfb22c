"""The one check that decides a complication or an encounter."""

from engine.character.sheet import COMBAT
from engine.check import BONUS, Modifier
from engine.ids import AbilityId, CharacterId
from engine.refusal import Refusal
from engine.scenes.change.participants import Member, Participants, participants_of
from engine.scenes.check.scene import Checker
from engine.scenes.complication.race import best_approach
from engine.scenes.complication.view import ComplicationView
from engine.scenes.encounter.view import EncounterView
from engine.table.roster import Roster

LEADING = Modifier("being ahead", BONUS)
FIGHTING_SKILL = COMBAT
UNSAID = AbilityId("")


def deciders(
    detail: object,
    roster: Roster,
    who: CharacterId | None = None,
    skill: AbilityId = UNSAID,
    rival: CharacterId | None = None,
    rival_skill: AbilityId = UNSAID,
) -> tuple[Checker, ...]:
    """The starter and, if there are opponents, the rival. Whatever is not chosen is the best still there."""
    participants = participants_of(detail, roster)

    def target_of(member: Member) -> int:
        return _checker(detail, roster, member, UNSAID).aim(roster).target

    def pick(chosen: CharacterId | None, among: tuple[Member, ...], field: str) -> Member:
        able = [m for m in among if chosen in (None, m.who) and not roster[m.who].is_out]
        if not able:
            raise Refusal("Nobody who is still in the scene can make that check.", field)
        return max(able, key=lambda m: (not m.left, _strength(detail, participants, m), target_of(m)))

    heroes = tuple(member for member in participants.active if roster[member.who].is_hero)
    starter = pick(who, heroes if heroes and who is None else participants.active, "who")
    rivals = tuple(member for member in participants.rivals_of(starter) if not roster[member.who].is_out)
    if not rivals:
        best = max(_strength(detail, participants, member) for member in participants.members)
        leads = 0 < best == _strength(detail, participants, starter)
        return (_checker(detail, roster, starter, skill, leads),)
    other = pick(rival, rivals, "rival")
    lead = _strength(detail, participants, starter) - _strength(detail, participants, other)
    return (
        _checker(detail, roster, starter, skill, leads=lead > 0),
        _checker(detail, roster, other, rival_skill, leads=lead < 0),
    )


def _strength(detail: object, participants: Participants, member: Member) -> int:
    """Their total in a complication; in an encounter, how many of their side still stand."""
    if isinstance(detail, EncounterView):
        return sum(other.side == member.side and not other.left for other in participants.members)
    return member.total


def _checker(
    detail: object, roster: Roster, member: Member, skill: AbilityId, leads: bool = False
) -> Checker:
    """The scene's modifiers still apply, and so do an approach's own."""
    modifiers: tuple[Modifier, ...] = ()
    if isinstance(detail, EncounterView):
        modifiers = detail.field.modifiers
    elif isinstance(detail, ComplicationView):
        approaches = detail.race.approaches(member.side)
        best = approaches[best_approach(detail.race.aims(roster[member.who]))]
        approach = next((a for a in (best, *approaches) if skill in ("", a.skill)), None)
        skill = skill or best.skill
        modifiers = (approach.modifiers if approach else ()) + detail.race.modifiers
    return Checker(member.who, skill or FIGHTING_SKILL, (*modifiers, *([LEADING] if leads else [])))
