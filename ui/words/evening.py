"""Entries that the referee writes, and the end of an evening."""

from engine.adventure import facts
from ui.words.wording import Wording, by_tag, stopped

WORDS = by_tag(
    Wording(facts.Written, "writing in the journal", lambda e: stopped(e.text)),
    Wording(facts.EveningEnded, "ending the evening"),
    Wording(facts.HeroAtEnd, "ending the evening"),
)
