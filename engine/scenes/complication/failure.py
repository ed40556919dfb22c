"""Paying for a failed check."""

from collections.abc import Sequence

from engine.character import Character
from engine.check import Check
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.race import Race, add_to_total, race_on
from engine.table.roster import Roster
from engine.table.step import Step

CANNOT_CHECK_MARGIN = 10


def consequences_for(race: Race, roster: Roster, character: Character) -> Sequence[Consequence]:
    """What failing costs this character. Grit stands in, once, for any that cannot apply."""
    listed = race.consequences(race.racer(character.id).side)
    applying = [consequence for consequence in listed if consequence.applies_to(roster, character)]
    return applying if len(applying) == len(listed) else [*applying, LoseTrack()]


def suffer(step: Step, who: int, margin: int, check: Check | None = None) -> None:
    """Deal the consequences of a margin, and the scene's mishap if the check set it off."""
    race = race_on(step.table)
    if check and check.interference:
        step.note("interference", who=step.label(who), mishap=race.course.mishap)
        if race.course.mishap_wipes_total:
            add_to_total(step, who, -race.racer(who).total)
    if margin > 0:
        for consequence in consequences_for(race, step.table.roster, step.character(who)):
            consequence.deal(step, who, margin)
