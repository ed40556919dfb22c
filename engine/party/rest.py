"""Recovering between scenes."""

from dataclasses import dataclass

from engine.character import Character, Mark, control
from engine.party.characters import labels
from engine.party.harm import change
from engine.refusal import Refusal
from engine.resource import Track
from engine.table.command import Correction
from engine.table.step import Step


def after_catching_breath(character: Character) -> Character:
    return character.with_points(Track.GRIT, character.sheet.maximum(Track.GRIT)).cleared(Mark.SHAKEN)


def after_a_days_rest(character: Character) -> Character:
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
    who: tuple[int, ...] = ()

    def play(self, step: Step) -> None:
        named = [step.character(who) for who in self.who] or step.table.roster.heroes
        resting = [character for character in named if Mark.DEAD not in character.marks]
        if not resting:
            raise Refusal("There is nobody to rest.")
        step.note("day-of-rest" if self.day else "caught-breath", who=labels(resting))
        for character in resting:
            change(step, after_a_days_rest(character) if self.day else after_catching_breath(character))
