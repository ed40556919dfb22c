"""Recovering between scenes."""

from dataclasses import dataclass, replace

from engine.character import DOWN, Character, Mark, Sheet, control
from engine.ids import CharacterId, called
from engine.party import facts
from engine.party.characters import labels
from engine.party.harm import change
from engine.refusal import Refusal
from engine.resource import Track
from engine.table.command import Correction
from engine.table.step import Step
from engine.wounds import after_healing

USUAL_HEALING = 2
CON = ("CON", "Constitution")


def after_catching_breath(character: Character) -> Character:
    """All grit is back, and nobody is shaken, down, bleeding or in a state that lasts only rounds."""
    states = tuple(state for state in character.states if state.name != DOWN.name and not state.rounds)
    rested = replace(character, states=states, bleeding=0).cleared(Mark.SHAKEN)
    return rested.with_points(Track.GRIT, character.sheet.maximum(Track.GRIT))


def after_a_days_rest(character: Character) -> Character:
    """As after catching breath, with all wits back, and hits up to strength's control that no wound holds."""
    regained = min(control(character.sheet.strength), _lost_to_no_location(character))
    return (
        after_catching_breath(character)
        .with_points(Track.HITS, character.hits + regained)
        .with_points(Track.WITS, character.sheet.maximum(Track.WITS))
        .cleared(Mark.FLUSTERED)
    )


def healing_rate(sheet: Sheet) -> int:
    """What heals in a week: as written, or else a sixth of CON rounded up, or else 2."""
    if sheet.healing is not None:
        return sheet.healing
    con = next(filter(None, (called(sheet.abilities, name) for name in CON)), None)
    if con is None:
        return USUAL_HEALING
    # A score equal to its percent was written in percent, which is five times the characteristic.
    in_percent = con.score is None or con.score == con.percent
    return -(-con.percent // 30) if in_percent else -(-(con.score or 0) // 6)


def after_a_weeks_healing(character: Character) -> Character:
    """Each wounded location heals by the healing rate, and so do the hits lost to no location."""
    rate = healing_rate(character.sheet)
    regained = min(rate, _lost_to_no_location(character))
    for wound in character.wounds:
        character = after_healing(character, wound.location, rate)
    return character.with_points(Track.HITS, character.hits + regained)


def _lost_to_no_location(character: Character) -> int:
    held = sum(wound.damage for wound in character.wounds)
    return max(character.sheet.maximum(Track.HITS) - character.hits - held, 0)


@dataclass(frozen=True)
class Rest(Correction):
    """Catch breath, or rest a whole `day`. With nobody named, every living hero does."""

    day: bool = False
    who: tuple[CharacterId, ...] = ()

    def play(self, step: Step) -> None:
        named = [step.character(who) for who in self.who] or step.table.roster.heroes
        resting = [character for character in named if Mark.DEAD not in character.marks]
        if not resting:
            raise Refusal("There is nobody to rest.")
        if self.day and not step.table.settings.games.has_checks:
            raise Refusal("A day’s rest belongs to the 3d6 game. Let time pass instead.")
        step.note((facts.DayOfRest if self.day else facts.CaughtBreath)(who=labels(resting)))
        for character in resting:
            change(step, after_a_days_rest(character) if self.day else after_catching_breath(character))
