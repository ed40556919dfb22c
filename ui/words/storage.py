"""Entries that storage puts in the journal."""

from ui.words.wording import Wording

WORDS = {"lost": Wording("a step", "This step could not be read from storage.")}
