"""Who is in a scene and how they stand, in terms that all three kinds share.

It is read from the scene's view, so a preview and the change itself cannot disagree.
"""

from dataclasses import dataclass

from engine.ids import CharacterId
from engine.refusal import Refusal
from engine.scenes.check.scene import Way
from engine.scenes.check.view import CheckView
from engine.scenes.complication.race import Standing as InRace
from engine.scenes.complication.view import ComplicationView
from engine.scenes.encounter.scene import Standing as InFight
from engine.scenes.encounter.view import EncounterView
from engine.table.roster import Roster
from engine.table.sides import HEROES, USUAL_SIDES, other_side, usual_side

LEFT_OUT = "still running"


@dataclass(frozen=True)
class Member:
    """One who is `active` carries on by default. `left` says how they dropped out, if they did."""

    who: CharacterId
    side: int
    active: bool = True
    total: int = 0
    left: str = ""


@dataclass(frozen=True)
class Participants:
    """A complication is `frozen` behind an encounter, or a check's named consequence is still `owing`."""

    members: tuple[Member, ...]
    sides: tuple[str, ...] = USUAL_SIDES
    each_alone: bool = False
    frozen: bool = False
    owing: bool = False

    def find(self, who: CharacterId) -> Member | None:
        """None for someone who is not in the scene."""
        return next((member for member in self.members if member.who == who), None)

    def member(self, roster: Roster, who: CharacterId) -> Member:
        """Someone new to the scene takes their usual side."""
        return self.find(who) or Member(
            who, usual_side(roster, {m.who: m.side for m in self.members}, who), False
        )

    @property
    def active(self) -> tuple[Member, ...]:
        """Those who carry on unless the referee says otherwise."""
        return tuple(member for member in self.members if member.active)

    def rivals_of(self, member: Member) -> tuple[Member, ...]:
        """Those active on other sides, or all the others if each is alone."""
        return tuple(
            other
            for other in self.active
            if other.who != member.who and (self.each_alone or other.side != member.side)
        )


def participants_of(detail: object, roster: Roster) -> Participants:
    """`detail` is the view that the scene's kind builds."""
    if isinstance(detail, CheckView):
        return _of_check(detail, roster)
    if isinstance(detail, ComplicationView):
        return _of_complication(detail, roster)
    if isinstance(detail, EncounterView):
        return _of_encounter(detail)
    raise Refusal("Only a check, a complication or an encounter can change its kind.")


def _of_check(check: CheckView, roster: Roster) -> Participants:
    sides = {c.who: usual_side(roster, {}, c.who) for c in check.checkers}
    sides |= {other.who: other.side for other in check.participants}
    starter, rival = check.checkers[0].who, check.checkers[-1].who
    if check.way is Way.OPPOSED and sides[starter] == sides[rival]:
        sides[rival] = other_side(sides[starter])
    for hero in roster.heroes if len(sides) == len(check.checkers) else ():
        if not hero.is_out:
            sides.setdefault(hero.id, HEROES)
    totals = {c.who: c.check.success_margin for c in check.checkers if c.check}
    members = tuple(
        Member(who, side, not roster[who].is_out, totals.get(who, 0), "out" if roster[who].is_out else "")
        for who, side in sides.items()
    )
    return Participants(members, owing=bool(check.stakes.cost) and any(c.owes for c in check.checkers))


def _of_complication(complication: ComplicationView, roster: Roster) -> Participants:
    race = complication.race
    members = []
    for racer in race.racers:
        racing = racer.standing is InRace.RACING
        active = racing or (race.ending is not None and not roster[racer.who].is_out)
        members.append(Member(racer.who, racer.side, active, racer.total, "" if racing else racer.standing))
    return Participants(
        tuple(members), tuple(side.name for side in race.course.sides), race.course.each_alone
    )


def _of_encounter(encounter: EncounterView) -> Participants:
    field, totals = encounter.field, {who: total for who, _, total in encounter.frozen or ()}
    members = []
    for fighter in field.fighters:
        active = fighter.fighting or fighter.standing is InFight.FLED
        left = "" if fighter.fighting else fighter.standing
        members.append(Member(fighter.who, fighter.side, active, totals.get(fighter.who, 0), left))
    runners = encounter.frozen or ()
    members += [
        Member(who, side, True, total, LEFT_OUT) for who, side, total in runners if not field.find(who)
    ]
    sides = range(max([len(field.sides), *(fighter.side + 1 for fighter in field.fighters)]))
    return Participants(
        tuple(members), tuple(map(field.side_name, sides)), frozen=encounter.frozen is not None
    )
