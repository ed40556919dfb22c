"""What a sheet leaves unsaid, worked out from its characteristics. Each result is marked as a guess."""

import re
from collections.abc import Sequence

from engine.resource import ResourceKind
from engine.sheets.reading import Line, Part
from engine.sheets.vocabulary import kind_of

# A giant has STR 60, but nobody has that in all of these unless the sheet is in percent.
_OF_THE_MIND = ("INT", "POW", "DEX", "CHA", "APP", "EDU")
HIGHEST_USUAL_SCORE, LOWEST_IN_PERCENT = 28, 15
_BONUS_TERM = re.compile(r"(?i)[+-] ?(1/2 ?|half )?(?:d[bm]|d(?:amage|mg) (?:bonus|mod(?:ifier)?))( ?/ ?2)?")


def scores_in(lines: Sequence[Line]) -> dict[str, int]:
    """Each characteristic on the scale of 3 to 18, whether or not it is written in percent."""
    found = (line for line in reversed(lines) if line.part is Part.CHARACTERISTIC)
    return {
        line.label: int(digits) // (5 if line.value.endswith("%") else 1)
        for line in found
        if (digits := line.value.removesuffix("%")).isdecimal()
    }


def in_percent(lines: Sequence[Line]) -> list[Line]:
    """The lines, with characteristics such as INT 60 and DEX 45 taken as percents."""
    bare = {id(line): line for line in lines if line.part is Part.CHARACTERISTIC and line.value.isdecimal()}
    telling = [line for line in bare.values() if line.label in _OF_THE_MIND]
    scores = sorted(int(line.value) for line in telling or bare.values())
    if not scores or scores[(len(scores) - 1) // 2] <= HIGHEST_USUAL_SCORE:
        return list(lines)
    sure = any(line.label in ("EDU", "APP") for line in telling) and scores[0] >= LOWEST_IN_PERCENT
    guess = "" if sure else "These characteristics are high, so they are taken as percents."
    return [
        line._replace(value=f"{line.value}%", guess=line.guess or guess) if id(line) in bare else line
        for line in lines
    ]


def damage_bonus(strength_and_size: int) -> str:
    """As it is added to a weapon's dice: "+1D4", or nothing."""
    for most, bonus in ((12, "-1D4"), (24, ""), (32, "+1D4"), (40, "+1D6")):
        if strength_and_size <= most:
            return bonus
    return f"+{2 + (strength_and_size - 41) // 16}D6"


def adds_bonus(damage: str) -> bool:
    """Whether some dice say `+db`."""
    return bool(_BONUS_TERM.search(damage))


def with_bonus(damage: str, bonus: str) -> str:
    """The dice with `+db` written out. Half a bonus has dice of half the sides."""
    half = re.sub(r"[0-9]+(?![0-9]*D)", lambda number: str(-(-int(number[0]) // 2)), bonus)
    half = re.sub(r"([0-9]+)D1\b", r"\1", half)
    written = _BONUS_TERM.sub(lambda term: half if term[1] or term[2] else bonus, damage)
    return "".join(written.split()).upper().removeprefix("+")


def missing_points(lines: Sequence[Line]) -> list[Line]:
    """Hits, and magic points for someone with spells, if the sheet gives none."""
    scores, parts, missing = scores_in(lines), {line.part for line in lines}, []
    has_hits = any(line.part is Part.TRACK and line.label == "Hits" for line in lines)
    if not has_hits and Part.ATTRIBUTE not in parts and scores.get("CON") and scores.get("SIZ"):
        guess = "No total is given, so this is the average of CON and SIZ."
        missing.append(Line(Part.TRACK, "Hits", str(-(-(scores["CON"] + scores["SIZ"]) // 2)), guess=guess))
    kinds = {kind_of(line.label) for line in lines if line.part is Part.RESOURCE}
    if Part.SPELL in parts and ResourceKind.MAGIC not in kinds and scores.get("POW"):
        guess = "There are spells but no magic points, so these are POW."
        missing.append(Line(Part.RESOURCE, "Magic points", str(scores["POW"]), guess=guess))
    return missing
