"""What each column of a spreadsheet means, going by its heading, its cells and the other columns."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.character import ATTRIBUTE_OF_SKILL
from engine.sheets.reading import Part
from engine.sheets.spreadsheet.cells import (
    LISTS,
    Column,
    is_dice,
    is_mastery,
    is_part_of_whole,
    is_percent,
    number_in,
)
from engine.sheets.values import ROLL_MULTIPLE
from engine.sheets.vocabulary import Meaning, characteristic_of, key_of, location_called, meaning_of

USUAL_HIGHEST_SCORE = 18
USUAL_HIGHEST_PERCENT = 150
LONGEST_HEADING = 60
COULD_BE = "A bare number could be a skill, a percent or an amount."


def keys(words: str) -> frozenset[str]:
    """The keys of headings, which are written with spaces between."""
    return frozenset(map(key_of, words.split()))


ROW_NUMBERS = keys("id no nr row index #")
DISTANCES = keys("""move movement mov moverate movementrate speed pace run range reach height length depth
    distance vision darkvision mouvement taille bewegung größe movimiento altura""")
NOT_SCORES = DISTANCES - keys("speed run vision") | keys("""
    player playername notes note age level weight born birthyear year date phone page sr strikerank dexsr
    sizsr enc maxenc encumbrance initiative init damagebonus db damagemodifier build âge alter edad poids
    currenthp currenthits currenthitpoints ransom""")
LISTS_OF_ABILITIES = keys("skills abilities passions runes languages keywords characteristics stats")
_HINTS = {"skill": Part.SKILL, "3d6": Part.SKILL, "resource": Part.RESOURCE}
_HINT = re.compile(r"(?i)(.+?) ?(?:[(\[](skill|3d6|ability|resource|%|d100|percent)[)\]]|(%))|% ?(.+)")


class _Game(NamedTuple):
    """What the sheet as a whole is written in."""

    characteristics: bool
    attributes: bool
    masteries: bool


def _meaning(heading: str) -> Meaning | None:
    """Also of “Height (cm)”, “Gold (gp)” and “Weapon 2”."""
    if found := meaning_of(heading):
        return found
    found = meaning_of(heading.partition("(")[0].rstrip("0123456789 "))
    if found and found.part in (Part.NOTE, Part.RESOURCE):
        return Meaning(found.part, heading)
    return found if found and found.part is not Part.SKILL else None


def is_known(heading: str) -> bool:
    """Whether a cell is the heading of some score, as a row of headings has several."""
    if not 0 < len(heading) < LONGEST_HEADING or heading[0].isdecimal():
        return False
    if hint := _HINT.fullmatch(heading):
        return not re.search(r"\d", hint[1] or hint[4])
    found = meaning_of(heading)
    return found is not None and found.part not in (Part.NAME, Part.NOTE, Part.GEAR, *LISTS)


def columns_of(
    headings: Mapping[int, str], filled: Mapping[int, Sequence[str]], chosen: Mapping[str, Part | None]
) -> list[Column]:
    """`filled` has each column's cells that are not blank. `chosen` settles columns, by their headings."""
    names = [heading.partition("(")[0].strip() for heading in headings.values()]
    scores = {characteristic_of(name) for name in names} - {"", "STR"}
    short = any(key_of(name).upper() in scores for name in names)
    own_strength = sum(characteristic_of(name) == "STR" for name in names) > 1
    game = _Game(
        short or len(scores - {"APP"}) > 1,
        any(key_of(name) in ("sense", "heart") for name in names) and not own_strength,
        any(_has_masteries(headings[at], cells, headings) for at, cells in filled.items()),
    )
    columns = []
    for at, heading in headings.items():
        column = _column(at, heading, filled[at], game, own_strength)
        if heading in chosen and chosen[heading] is not column.part:
            column = _as_chosen(column, chosen[heading])
        elif heading in chosen:
            column = column._replace(doubt="")
        columns.append(_scaled(column, filled[at], game))
    return _maxima_first(columns, chosen)


def _has_masteries(heading: str, cells: Sequence[str], headings: Mapping[int, str]) -> bool:
    """A column of nothing but `8m` is metres, unless the sheet has no capitals to tell them by."""
    masteries = [cell for cell in cells if is_mastery(cell)]
    if not masteries or key_of(heading.partition("(")[0]) in DISTANCES | NOT_SCORES:
        return False
    if (found := _meaning(heading)) and found.part is Part.RESOURCE:
        return False
    metres = len(masteries) == len(cells) and all(cell.endswith("m") for cell in masteries)
    return not metres or bool(_HINT.fullmatch(heading)) or "".join(headings.values()).islower()


def _as_chosen(column: Column, part: Part | None) -> Column:
    listed = part in LISTS
    label = f"{part}s".removeprefix("3d6 ") if listed else column.label
    if column.listed and not listed:
        label = column.heading
    return Column(column.at, column.heading, part, label, listed=listed)


def _column(at: int, heading: str, cells: Sequence[str], game: _Game, own_strength: bool) -> Column:
    def read(part: Part | None, label: str = heading, doubt: str = "", listed: bool = False) -> Column:
        return Column(at, heading, part, label, doubt, listed)

    if len(heading) < LONGEST_HEADING and (hint := _HINT.fullmatch(heading)):
        label, hinted = hint[1] or hint[4], _HINTS.get((hint[2] or "").lower(), Part.ABILITY)
        usual = hinted is Part.SKILL and (found := meaning_of(label)) and found.part
        if usual is Part.ATTRIBUTE or (usual is Part.CHARACTERISTIC and hint[2] == "3d6"):
            return _column(at, label, cells, game, own_strength)._replace(heading=heading)
        return read(hinted, label)
    key, found = key_of(heading.partition("(")[0]), _meaning(heading)
    numbers = [number for cell in cells if (number := number_in(cell)) is not None]
    if heading == "#" or key in ROW_NUMBERS or (key == "number" and numbers == [*range(1, len(cells) + 1)]):
        return read(None)
    rated = any(map(is_percent, cells)) or (game.masteries and any(map(is_mastery, cells)))
    if key in DISTANCES and any(map(is_mastery, cells)):
        return read(Part.NOTE)
    if key in NOT_SCORES and not (key in DISTANCES and rated):
        return read(Part.NOTE)
    if (short := characteristic_of(key)) and (numbers or rated):
        is_short = key.upper() == short
        of_3d6 = game.attributes or (own_strength and not is_short)
        if short == "STR" and (of_3d6 or not (game.characteristics or own_strength or rated)):
            return read(Part.ATTRIBUTE, "Strength")
        if is_short or (game.characteristics and not (key in ATTRIBUTE_OF_SKILL and game.attributes)):
            return read(Part.CHARACTERISTIC, short)
    part = found.part if found else None
    if found and part in (Part.ATTRIBUTE, Part.TRACK, Part.HEALING) and not (rated and not numbers):
        return read(part, found.label)
    if found and part is Part.ARMOUR and not rated:
        unsure = numbers and (key == "ap" or location_called(heading))
        return read(part, found.label, "It is taken as points of armour." if unsure else "")
    if found and part is Part.COUNT and numbers:
        return read(part, found.label)
    if rated:
        return read(Part.ABILITY)
    if found and part is Part.RESOURCE and (key != "luck" or game.characteristics):
        return read(part, heading if len(key) > 3 and not key.startswith("max") else found.label)
    if part is Part.SKILL:
        if max(numbers, default=0) <= USUAL_HIGHEST_SCORE:
            return read(part)
        doubt = f"It goes above {USUAL_HIGHEST_SCORE}, which is high for a 3d6 skill."
        return read(Part.ABILITY if game.characteristics else part, doubt=doubt)
    if 2 * len(numbers) >= len(cells):
        return read(*_guess(heading, [float(number) for number in numbers], game))
    if all(map(is_dice, cells)) and part is not Part.NOTE:
        label = re.sub(r"(?i) (damage|dmg)$", "", heading)
        return read(Part.WEAPON, label, "Dice are taken as a weapon’s damage.")
    if found and part is Part.GEAR:
        return read(part, "Gear")
    if part in LISTS or key in LISTS_OF_ABILITIES:
        return read(part or Part.ABILITY, found.label if found else heading, listed=True)
    if all(map(is_part_of_whole, cells)):
        return read(Part.RESOURCE, doubt="Two numbers are taken as what is left, and the most.")
    return read(
        Part.NOTE, doubt="It is taken as metres, not a mastery." if all(map(is_mastery, cells)) else ""
    )


def _guess(heading: str, numbers: Sequence[float], game: _Game) -> tuple[Part, str, str]:
    highest, broken = max(numbers), [number for number in numbers if number % 1]
    if broken and highest <= 2 and min(broken) < 1:
        part, why = Part.ABILITY, "These are fractions, as unformatted percents are."
    elif min(numbers) < 0 or (broken and highest <= USUAL_HIGHEST_SCORE):
        part, why = Part.NOTE, "These look like none of them."
    elif highest > USUAL_HIGHEST_PERCENT:
        part, why = Part.RESOURCE, "These are large, as amounts are."
    elif highest > USUAL_HIGHEST_SCORE:
        part, why = Part.ABILITY, f"These go above {USUAL_HIGHEST_SCORE}, as percents do."
    elif min(numbers) < 3 and not (game.characteristics and highest >= 5):
        part, why = Part.RESOURCE, "Some are under 3, too low for a skill."
    elif game.masteries or game.characteristics:
        part, why = Part.ABILITY, "The rest of the sheet is of a game of abilities."
    else:
        part, why = Part.SKILL, f"These are from 3 to {USUAL_HIGHEST_SCORE}, as skills are."
    return part, heading, f"{COULD_BE} {why}"


def _scaled(column: Column, cells: Sequence[str], game: _Game) -> Column:
    """A bare number of an ability may be a fraction of 1, or a rating."""
    if column.part is not Part.ABILITY or column.listed:
        return column
    numbers = [number for cell in cells if (number := number_in(cell)) is not None]
    if any(0 < number < 1 for number in numbers) and max(numbers) <= 3:
        return column._replace(scale=100)
    in_percent = "%" in column.heading or any(cell.endswith("%") for cell in cells)
    if any(map(is_mastery, cells)) or (game.masteries and not in_percent):
        return column._replace(scale=ROLL_MULTIPLE)
    return column


def _maxima_first(columns: list[Column], chosen: Mapping[str, Part | None]) -> list[Column]:
    """Beside “Max HP”, “HP” is only what is left."""

    def subject(column: Column) -> object:
        return column.part in (Part.TRACK, Part.RESOURCE) and meaning_of(column.label)

    maxima = {subject(column) for column in columns if "max" in key_of(column.heading)} - {False, None}
    return [
        Column(column.at, column.heading, Part.NOTE, column.heading, "Another column has its maximum.")
        if subject(column) in maxima and "max" not in key_of(column.heading) and column.heading not in chosen
        else column
        for column in columns
    ]
