"""The way in for pasted text."""

import re

from engine.refusal import Refusal
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.vocabulary import meaning_of

LONGEST_PASTE = 200_000
NO_CHARACTER = (
    "No character was found in that text. Paste a stat block with a name and some numbers, "
    "such as “Okko, STR 13, Hit Points 12, Dodge 40%”."
)


def read_text(text: str) -> tuple[Reading, ...]:
    """Every character in a stat block. Refused if there is none, or if the text is past the limit."""
    if len(text) > LONGEST_PASTE:
        raise Refusal(f"That text has {len(text):,} characters; the most is {LONGEST_PASTE:,}.")
    name, _, rest = text.strip().partition("\n")
    lines = []
    for label, value in re.findall(r"([A-Za-z][A-Za-z ]{0,40}):? ([0-9]{1,4}%?)", rest):
        if meaning := meaning_of(label):
            lines.append(Line(meaning.part, meaning.label, value))
        elif value.endswith("%"):
            lines.append(Line(Part.ABILITY, label.strip(), value))
    if not lines:
        raise Refusal(NO_CHARACTER)
    return ((Line(Part.NAME, "Name", name.strip()), *lines, Line(Part.NOT_UNDERSTOOD, "", rest)),)
