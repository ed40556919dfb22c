"""Where one character ends and the next begins, and which row is the name."""

import re
from typing import NamedTuple

from engine.sheets.reading import Part
from engine.sheets.text.headings import is_common_skill, section_of, words
from engine.sheets.text.phrases import Phrase, phrases_of
from engine.sheets.text.rows import BOLD, Row
from engine.sheets.text.style import has_mastery
from engine.sheets.text.tables import headings_of, heads_scores
from engine.sheets.text.tokens import Kind
from engine.sheets.vocabulary import CHARACTERISTICS, characteristic_of, is_body_part, key_of, meaning_of

_FURNITURE = re.compile(
    r"(?i)\b(?:chapter|appendix|copyright|runequest|mythras|heroquest|questworlds|call of cthulhu"
    r"|posted|wrote|(?:character|adventurer|investigator) (?:sheet|record)|stat ?block|https?)\b|©"
)
_COMPANIONS = words("spirit spirits mount horse steed familiar fetch ally matrix crystal companion pet")
_LONGEST_TITLE = 120


class Parsed(NamedTuple):
    """A row with its phrases. One that is a `remark` is kept as a note, and none of its numbers is read."""

    row: Row
    phrases: list[Phrase]
    title: bool = False
    remark: bool = False


class Block(NamedTuple):
    """One character's rows. `name` is the text of its title, and `doubt` says why that may be wrong."""

    name: str
    rows: list[Parsed]
    doubt: str = ""


def parsed(row: Row) -> Parsed:
    """A row with its phrases, and whether it could be a character's title."""
    phrases = phrases_of(row.text)
    return Parsed(row, phrases, _is_title(row, phrases))


def blocks_of(rows: list[Row]) -> list[Block]:
    """The rows of each character in turn."""
    parts = _with_titles_apart(rows)
    starts = [0, *_later_starts(parts)]
    ends = [*starts[1:], len(parts)]
    return [_block(parts[start:end], len(starts) > 1) for start, end in zip(starts, ends, strict=True)]


def _is_title(row: Row, phrases: list[Phrase]) -> bool:
    text = row.text
    if not phrases or len(text) > _LONGEST_TITLE or _FURNITURE.search(text) or headings_of(text):
        return False
    first = next((phrase for phrase in phrases if phrase.label), None)
    if first is None or section_of(text) or is_body_part(first.label) or not key_of(first.label):
        return False
    if first.part or (section_of(first.label) and (first.colon or first.values)):
        return (
            first.part is Part.NAME
            and not first.colon
            and len(phrases) == 1
            and first.label.lower() != "name"
        )
    if any(p.of(Kind.PERCENT, Kind.DICE, Kind.RATING, Kind.BONUS, Kind.PAIR) or p.is_score for p in phrases):
        return False
    if row.level:
        return True
    if (
        first.is_prose
        or (first.colon and len(phrases) > 1)
        or (text[-1] in ".!?" and len(first.label.split()) > 3)
    ):
        return False
    counts = first.of(Kind.NUMBER, Kind.MEASURE)
    is_numbered = len(counts) == 1 and (counts[0].bracketed or counts[0].numbers[0] < 10 or len(phrases) > 1)
    return not counts or (is_numbered and not is_common_skill(first.label) and not row.item)


def _with_titles_apart(rows: list[Row]) -> list[Parsed]:
    """Where a name leads a row of numbers, as in `Okko: STR 13`, it gets a row of its own."""
    parts: list[Parsed] = []
    has_scores = in_line = has_title = False
    for row in rows:
        part = parsed(row)
        cut = _end_of_title(part, first=not has_title and not has_scores, in_line=in_line)
        lead = row.text[:cut].strip(" \t:,;-(.")
        if cut and parsed(row._replace(text=lead, item=False)).title:
            is_companion = not _COMPANIONS.isdisjoint(lead.lower().replace("(", " ").split())
            if has_scores and not in_line and (is_companion or not row.after_gap):
                parts.append(part._replace(remark=True))
                continue
            if (
                has_title
                and not has_scores
                and not in_line
                and not row.after_gap
                and row.text[cut - 2] != ":"
            ):
                parts.append(part)
            else:
                parts += [Parsed(row._replace(text=lead, level=BOLD), [], True), parsed(Row(row.text[cut:]))]
                in_line = True
        else:
            parts.append(part)
        has_title = has_title or part.title or bool(cut)
        has_scores = has_scores or any(phrase.is_score for phrase in part.phrases)
    return parts


def _end_of_title(part: Parsed, first: bool, in_line: bool) -> int:
    """Where the numbers start, in a row that may have a name before them."""
    phrases, text = part.phrases, part.row.text
    for place, phrase in enumerate(phrases[:8]):
        is_skill = phrase.part is Part.SKILL and phrase.of(Kind.NUMBER)
        is_rated = phrase.of(Kind.PERCENT, Kind.RATING) or (
            first and phrase.of(Kind.NUMBER) and phrases[0].colon
        )
        if phrase.is_score or is_skill or is_rated or (place and phrase.colon and section_of(phrase.label)):
            plain = phrase.is_score or is_skill or ((first or in_line) and phrase.opens and phrase.label)
            if not place or not plain or (not phrase.is_score and not is_skill and _is_weapon(phrase)):
                return 0
            start = max(text.rfind(mark, 0, phrase.start) for mark in ":,;.(-\t") + 1
            # A value may stand before its label, as in `Okko: 12 hits`.
            return start if start and text[start : phrase.start].strip().isdecimal() else phrase.start
    return 0


def _is_weapon(phrase: Phrase) -> bool:
    return key_of(phrase.label) in ("attack", "skill", "atk", "parry")


def _keys(part: Parsed) -> set[str]:
    """What a row gives that a character has only one of."""
    if part.remark or not part.phrases:
        return set()
    first = part.phrases[0]
    if first.part is Part.NAME and len(part.phrases) > 1 and not headings_of(part.row.text):
        return {"Name"} if key_of(first.label) == "name" else {"Character"}
    headings = headings_of(part.row.text)
    if headings:
        return {characteristic_of(cell) for cell in headings if heads_scores(headings)} - {""}
    if not first.is_score and first.part not in (Part.NOTE, Part.RESOURCE, Part.ARMOUR, Part.SKILL, None):
        return set()
    if (first.part is None and first.label and (first.values or first.colon)) or is_body_part(first.label):
        return set()
    if section_of(first.label) and first.colon and not first.values:
        return set()
    found = (meaning_of(phrase.label) for phrase in part.phrases if phrase.is_score and not phrase.bracketed)
    return {characteristic_of(meaning.label) or meaning.label for meaning in found if meaning}


def _later_starts(parts: list[Parsed]) -> list[int]:
    starts: list[int] = []
    seen: dict[str, int] = {}
    name: int | None = None
    titles: list[int] = []
    last_data, game, game_at = -1, "", -1
    for place, part in enumerate(parts):
        if part.title:
            titles = [*titles[-8:], place] if titles and titles[-1] > last_data else [place]
            name = place if name is None or last_data < 0 else name
            continue
        keys = _keys(part)
        repeated = [seen[key] for key in keys if key in seen]
        later = [title for title in titles if title > max(repeated, default=last_data)]
        start = None
        if repeated and (keys & {"Name", "Character"}):
            start = _above_fields(parts, place, max(seen.values()))
        elif "Name" in keys and name is not None and last_data > name and _is_after_gap(parts, place):
            start = _above_fields(parts, place, last_data - 2)
        elif game and _game_of(part, keys) not in ("", game) and titles and titles[-1] > game_at:
            start = _likeliest(parts, titles, several=True)
        elif later and repeated:
            start = _likeliest(parts, later, several=True)
        elif len(repeated) > 2 or (repeated and part.row.after_gap and min(repeated) == min(seen.values())):
            start = place if "Name" not in seen or len(repeated) > 2 else None
        elif later and name is not None and last_data > name and _is_like(parts, name, later, bool(seen)):
            start = _likeliest(parts, later, several=True)
        if start is not None:
            starts.append(start)
            seen, name, titles, game = {}, start, [], ""
        if (own := _game_of(part, keys)) and game in ("", own):
            game, game_at = own, place
        seen |= dict.fromkeys(keys - seen.keys(), place)
        if keys or any(phrase.values for phrase in part.phrases if not phrase.is_prose):
            last_data = place
    return starts


def _game_of(part: Parsed, keys: set[str]) -> str:
    """No sheet has both characteristics and masteries."""
    return "scores" if keys & CHARACTERISTICS.keys() else "masteries" * any(map(has_mastery, part.phrases))


def _is_after_gap(parts: list[Parsed], place: int) -> bool:
    return parts[_above_fields(parts, place, 0)].row.after_gap


def _above_fields(parts: list[Parsed], place: int, floor: int) -> int:
    """A record starts at its name, or at the gap above it if only the likes of `Player` come between."""
    for start in range(place, max(floor, place - 3), -1):
        if start < place and not (parts[start].phrases and parts[start].phrases[0].part is Part.NOTE):
            break
        if parts[start].row.after_gap:
            return start
    return place


def _is_like(parts: list[Parsed], name: int, later: list[int], has_scores: bool) -> bool:
    """Whether a title is set out as the last name was: all there is to go by when nothing repeats."""
    title = _likeliest(parts, later, several=True)
    first, second = parts[name].row, parts[title].row
    if first.level != second.level:
        return False
    if not parts[name].phrases and not parts[title].phrases:
        return True
    same_gap = parts[name + 1].row.after_gap == parts[title + 1].row.after_gap
    return not has_scores and (bool(first.level) or (second.after_gap and same_gap and not second.item))


def _likeliest(parts: list[Parsed], titles: list[int], several: bool) -> int:
    """Of titles one after another, the name: above it may be a squad's, and below it a description."""
    if marked := [place for place in titles if parts[place].row.level]:
        headed = [place for place in marked if parts[place].row.level < BOLD]
        in_line = not parts[marked[-1]].phrases
        return marked[-1] if in_line else (headed or marked)[-1 if several else 0]
    leading = [place for place in titles if parts[place].row.after_gap or not place]
    if not leading:
        unlisted = [place for place in titles if not parts[place].row.item] or titles
        above = parts[titles[0] - 1]
        return unlisted[-1 if section_of(above.row.text) else 0]
    touches = leading[-1] + 1 < len(parts) and not parts[leading[-1] + 1].row.after_gap
    describes = re.search(r"(?i)[.,]|^an? ", parts[leading[-1]].row.text)
    return leading[-1 if several or touches or not describes else 0]


def _block(parts: list[Parsed], several: bool) -> Block:
    titles = []
    for place, part in enumerate(parts[:40]):
        if part.title:
            titles.append(place)
        elif (
            _keys(part)
            or any(p.of(Kind.PERCENT, Kind.RATING) and not p.is_prose for p in part.phrases)
            or (titles and (section_of(part.row.text) or headings_of(part.row.text)))
        ):
            break
    if not titles:
        return Block("", parts)
    name = _likeliest(parts, titles, several)
    rivals = [place for place in titles if place != name and (place < name or parts[place].row.after_gap)]
    doubt = ""
    if rivals and not several and not parts[name].row.level:
        doubt = f"The name might be “{parts[rivals[0]].row.text}”."
    rest = [
        part._replace(remark=True) if place <= titles[-1] and (part.title or _is_words(part)) else part
        for place, part in enumerate(parts)
        if place != name and (part.phrases or not part.title)
    ]
    return Block(parts[name].row.text, rest, doubt)


def _is_words(part: Parsed) -> bool:
    return bool(_FURNITURE.search(part.row.text)) and not part.phrases[0].part if part.phrases else False
