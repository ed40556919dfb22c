"""Which game a block is written for, which decides what a bare number is."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.sheets.reading import Part
from engine.sheets.text.headings import words
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.tokens import Kind
from engine.sheets.vocabulary import characteristic_of, key_of

MEASURED = words(
    """move movement mov movementrate moverate speed pace range reach height length size tall long high wide
    radius distance fly flying swimming run walk within"""
)
_OF_RATINGS = words("keyword keywords breakouts flaw flaws storypoints heropoints")


class Style(NamedTuple):
    """With `masteries` a rating such as 5M is there. With `keywords` there are only other signs of one."""

    percent: bool = False
    three_d6: bool = False
    masteries: bool = False
    keywords: bool = False


def style_of(phrases: Sequence[Phrase]) -> Style:
    """What the phrases of one character have in common."""
    numbered = [phrase for phrase in phrases if phrase.of(Kind.NUMBER, Kind.DICE, Kind.PAIR)]
    keys = {key_of(phrase.label) for phrase in numbered}
    scores = {characteristic_of(key) for key in keys} - {"", "STR", "APP"}
    has_scores = len(scores) > 1 or bool(scores and "str" in keys)
    percent = has_scores or any(phrase.of(Kind.PERCENT) and not phrase.is_prose for phrase in phrases)
    own_skills = not percent and any(phrase.part is Part.SKILL for phrase in numbered)
    three_d6 = own_skills or not keys.isdisjoint(("sense", "heart", "wits", "grit"))
    masteries = not has_scores and any(map(has_mastery, phrases))
    signs = any(key_of(p.label) in _OF_RATINGS or (p.of(Kind.BONUS) and not p.part) for p in phrases)
    return Style(percent, three_d6, masteries, signs and not (percent or three_d6 or masteries))


def has_mastery(phrase: Phrase) -> bool:
    """Whether it is rated as in `5M`, and that is not so many metres."""
    if not phrase.of(Kind.RATING) or not phrase.label or phrase.is_prose or phrase.of(Kind.DICE):
        return False
    return key_of(phrase.label.partition("(")[0]) not in MEASURED and phrase.part is not Part.NOTE
