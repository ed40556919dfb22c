"""Entries about story scenes."""

from engine.scenes.story import facts
from ui.words.wording import Wording, by_tag, stopped

WORDS = by_tag(Wording(facts.PathTaken, lambda e: f"choosing “{e.text}”", lambda e: stopped(e.text)))
