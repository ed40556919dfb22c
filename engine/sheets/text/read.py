"""The way in for stat blocks."""

import re
from collections.abc import Sequence

from engine.limits import MOST_CHARACTERS
from engine.refusal import Refusal
from engine.sheets import sums
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.text.blocks import Block, Parsed, blocks_of, parsed
from engine.sheets.text.headings import section_of, words
from engine.sheets.text.joining import joined
from engine.sheets.text.lines import lines_in
from engine.sheets.text.names import title_lines
from engine.sheets.text.rows import rows_of
from engine.sheets.text.squads import members_of
from engine.sheets.text.style import style_of
from engine.sheets.vocabulary import key_of
from engine.sheets.written import UNNAMED

LONGEST_PASTE, MOST_ROWS = 100_000, 5_000
# A squad's members each read the rows that they share.
MOST_PHRASES = 60_000
NO_CHARACTER = (
    "No character was found in that text. Paste a stat block with a name and some numbers, "
    "such as “Okko, STR 13, Hit Points 12, Dodge 40%”."
)
TOO_MANY = f"It is too large: a campaign holds at most {MOST_CHARACTERS} heroes and opponents."
_WORDS_ALONE = (Part.NAME, Part.COUNT, Part.NOTE, Part.GEAR, Part.NOT_UNDERSTOOD)
_DAMAGE_BONUS = words("damagebonus bonus db damagemodifier damagemod dmgbonus dmgmod dm")


def read_text(text: str) -> tuple[Reading, ...]:
    """Every character in some stat blocks. Refused if there is none, or if the text is past the limit."""
    if len(text) > LONGEST_PASTE:
        raise Refusal(f"That text has {len(text):,} characters; the most is {LONGEST_PASTE:,}.")
    if len(rows := rows_of(text)) > MOST_ROWS:
        raise Refusal(f"That text has {len(rows):,} lines; the most is {MOST_ROWS:,}.")
    members = [member for block in blocks_of(joined(rows)) for member in members_of(block)]
    phrases = sum(len(row.phrases) for block, own in members for row in (*block.rows, *own))
    if len(members) > MOST_CHARACTERS or (len(members) > 1 and phrases > MOST_PHRASES):
        raise Refusal(TOO_MANY)
    readings: list[list[Line]] = []
    strays: list[Line] = []
    for block, own in members:
        lines = _character(block, own)
        if _has_scores(lines):
            readings.append([*lines, *strays])
            strays = []
        else:
            strays += [Line(Part.NOT_UNDERSTOOD, "", text) for text in _as_written(block) if text]
    if not readings:
        raise Refusal(NO_CHARACTER)
    readings[-1] += strays
    return tuple(map(tuple, readings))


def read_field(label: str, text: str) -> Reading:
    """One cell of a spreadsheet that holds a list, such as `Heal 2, Bladesharp 3` under Spells."""
    rows = [parsed(row) for row in rows_of(f"{label}: {', '.join(text.splitlines())}")]
    style = style_of([phrase for row in rows for phrase in row.phrases])
    return tuple(_with_damage_bonus(lines_in(rows, style, section_of(label))))


def _as_written(block: Block) -> list[str]:
    return [block.name, *(part.row.text for part in block.rows)]


def _has_scores(lines: Sequence[Line]) -> bool:
    """One guess alone, as from `Chapter 12` or a shopping list, makes no character."""
    scores = [line for line in lines if line.part not in _WORDS_ALONE]
    is_named = lines[0].value != UNNAMED
    return sum(1 if line.guess else 3 for line in scores) >= (2 if is_named else 3)


def _character(block: Block, own: Sequence[Parsed]) -> list[Line]:
    style = style_of([phrase for row in (*own, *block.rows) if not row.remark for phrase in row.phrases])
    lines = sums.in_percent([*lines_in(own, style), *lines_in(block.rows, style)])
    lines = _with_damage_bonus([line for line in lines if line.label or line.value])
    return [*_named(block, lines), *sums.missing_points(lines)]


def _named(block: Block, lines: list[Line]) -> list[Line]:
    """The name first. A label beats a title, and beside Character, Name is the player's."""
    labelled = [line for line in lines if line.part is Part.NAME and line.value]
    best = min(labelled, key=lambda line: key_of(line.label) == "name", default=None)
    rest = [
        line._replace(part=Part.NOTE) if line.part is Part.NAME else line
        for line in lines
        if line is not best
    ]
    if best:
        return [*title_lines(best.value), *([Line(Part.NOTE, "", block.name)] if block.name else []), *rest]
    if block.name and (title := title_lines(block.name, block.doubt))[0].value:
        return [*title, *rest]
    return [Line(Part.NAME, "Name", UNNAMED, guess="No name was found."), *rest]


def _with_damage_bonus(lines: list[Line]) -> list[Line]:
    given = (
        line.value
        for line in lines
        if line.part is Part.NOTE and key_of(line.label).removeprefix("average") in _DAMAGE_BONUS
    )
    found = re.match(r"(?i)([+-]?) ?([0-9]{0,2}d[0-9]{1,2}|[0-9]{1,2})|none|-$", next(given, ""))
    scores = sums.scores_in(lines)
    if found:
        bonus, guess = f"{found[1] or '+'}{found[2]}".upper() if (found[2] or "0") != "0" else "", ""
    elif "STR" in scores and "SIZ" in scores:
        bonus = sums.damage_bonus(scores["STR"] + scores["SIZ"])
        guess = "The damage bonus is worked out from STR and SIZ."
    else:
        bonus, guess = "", "No damage bonus is given, so none is added."
    return [
        line._replace(
            value=sums.with_bonus(line.value, bonus), guess=line.guess or guess * sums.adds_bonus(line.value)
        )
        if line.part is Part.WEAPON
        else line
        for line in lines
    ]
