"""Recovering between scenes."""

from dataclasses import dataclass, replace

from engine.character import DOWN, Character, Mark, control
from engine.ids import CharacterId
from engine.party import facts
from engine.party.characters import labels
from engine.party.harm import change
from engine.refusal import Refusal
from engine.resource import Track
from engine.table.command import Correction
from engine.table.step import Step


def after_catching_breath(character: Character) -> Character:
    """All grit is back, and nobody is shaken, down, bleeding or in a state that lasts only rounds."""
    states = tuple(state for state in character.states if state.name != DOWN.name and not state.rounds)
    rested = replace(character, states=states, bleeding=0).cleared(Mark.SHAKEN)
    return rested.with_points(Track.GRIT, character.sheet.maximum(Track.GRIT))


def after_a_days_rest(character: Character) -> Character:
    """As after catching breath, with all wits back, and hits equal to strength's control."""
    return (
        after_catching_breath(character)
        .with_points(Track.HITS, character.hits + control(character.sheet.strength))
        .with_points(Track.WITS, character.sheet.maximum(Track.WITS))
        .cleared(Mark.FLUSTERED)
    )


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
        step.note((facts.DayOfRest if self.day else facts.CaughtBreath)(who=labels(resting)))
        for character in resting:
            change(step, after_a_days_rest(character) if self.day else after_catching_breath(character))
