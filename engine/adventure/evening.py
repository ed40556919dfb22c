"""Writing in the journal, and ending the evening."""

from dataclasses import dataclass

from engine.adventure import facts
from engine.limits import LONGEST_TEXT, short_enough
from engine.refusal import Refusal
from engine.table.command import Correction
from engine.table.step import Step


@dataclass(frozen=True)
class WriteInJournal(Correction):
    """A line of the referee's own. A `private` one is for the referee alone."""

    text: str
    private: bool = False

    def play(self, step: Step) -> None:
        short_enough(self.text, "The note", "note")
        if not self.text.strip():
            raise Refusal("Write something first.", "note")
        with step.secretly(when=self.private):
            step.note(facts.Written(text=self.text.strip()))


@dataclass(frozen=True)
class EndEvening(Correction):
    """A mark in the journal. Whatever is on the table stays there for next time."""

    def play(self, step: Step) -> None:
        step.note(facts.EveningEnded())
        for hero in step.table.roster.heroes:
            ticks = ", ".join(map(hero.ability_name, hero.ticks))[:LONGEST_TEXT]
            step.note(facts.HeroAtEnd(who=hero.label, ticks=ticks))
