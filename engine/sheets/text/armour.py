"""Armour, from a table of hit locations or from a list of what is worn."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.character import Location
from engine.sheets.reading import Line, Part
from engine.sheets.text.headings import Column, column_of
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.tokens import Kind
from engine.sheets.vocabulary import key_of, location_called
from engine.wounds import ARMS

_LEGS, _TRUNK = (Location.RIGHT_LEG, Location.LEFT_LEG), (Location.CHEST, Location.ABDOMEN)
_COVERS = {
    word: places
    for names, places in {
        "head helm helmet hood cap hat coif": (Location.HEAD,),
        "chest cuirass breastplate": (Location.CHEST,),
        "abdomen skirt skirts kilt": (Location.ABDOMEN,),
        "torso body hauberk linothorax byrnie corselet corslet jerkin vest": _TRUNK,
        "arms sleeves vambraces bracers": ARMS,
        "legs greaves leggings pants trousers trews": _LEGS,
        "limbs": (*ARMS, *_LEGS),
    }.items()
    for word in names.split()
}
_POINTS = re.compile(
    r"(?i)(?<![\w.+/-])([0-9]{1,2})(?![0-9d%/]|\.[0-9]| ?(?:enc|kg|lbs?|%|-[0-9]))|\b(none|no|nil|nothing)\b"
)
_PIECES = re.compile(r"(?:[^,;()]|\([^()]{0,200}\)|[()])+")
# `3 (head 4)` is two pieces, and so is `5-point mail and a helm`.
_EXCEPTION = re.compile(r"\(([^\W\d][^()]{0,30}[0-9])\)")
_APART = re.compile(r"(?i)([0-9][^,;()]{1,60}?) (?:and|with|plus) ")
_SEVERAL = "Several numbers are given, and this is the first."


class Place(NamedTuple):
    """One row of a table of hit locations. `hits` is None where only armour is given."""

    name: str
    armour: int
    hits: int | None
    headed: bool
    source: str


def place_in(phrase: Phrase, columns: Sequence[str], source: str) -> Place | None:
    """None if the row gives no armour, as where it has only the location's hits."""
    kinds = [kind for heading in columns if (kind := column_of(heading))]
    both = next((kind for kind in kinds if kind in (Column.ARMOUR_AND_HITS, Column.HITS_AND_ARMOUR)), None)
    numbers = [value.numbers[0] for value in phrase.of(Kind.NUMBER) if not value.bracketed]
    single = [kind for kind in kinds if kind in (Column.ARMOUR, Column.HITS)]
    if pair := phrase.of(Kind.PAIR):
        first, second = pair[0].numbers[:2]
        if both is Column.HITS_AND_ARMOUR or single[:2] == [Column.HITS, Column.ARMOUR]:
            first, second = second, first
        return Place(phrase.label, first, second, bool(both or len(single) > 1), source)
    if Column.ARMOUR in single and len(numbers) >= len(single):
        given = dict(zip(single, numbers[-len(single) :], strict=True))
        return Place(phrase.label, given[Column.ARMOUR], given.get(Column.HITS), True, source)
    return None


def place_lines(places: Sequence[Place]) -> list[Line]:
    """Armour for each location, or once for them all if it is the same everywhere."""
    hits = {location_called(place.name): place.hits or 0 for place in places}
    # A chest has more hits than an arm, which tells them from its armour.
    sure = all(place.headed for place in places) or hits.get(Location.CHEST, 0) > hits.get(ARMS[0], 99)
    guess = "" if sure else "Of two numbers, the first is taken as armour and the second as hits."
    if len(places) > 3 and len({place.armour for place in places}) == 1:
        return [Line(Part.ARMOUR, "Armour", str(places[0].armour), guess=guess, source=places[0].source)]
    lines = []
    for place in places:
        if location := location_called(place.name):
            lines.append(Line(Part.ARMOUR, location.capitalize(), str(place.armour), "", guess, place.source))
        else:
            lines.append(Line(Part.NOTE, "", place.source))
    return lines


def worn_lines(text: str) -> list[Line]:
    """From what follows the label Armour: `2`, `none`, `1-point coat`, or `helm (4 pts.), greaves 6`."""
    source = f"Armour: {text}"
    worn: dict[str, Line] = {}
    for piece in _PIECES.findall(_APART.sub(r"\1, ", _EXCEPTION.sub(r", \1", text))):
        if not (found := _POINTS.search(piece)) or (found[2] and worn):
            continue
        points, keys = int(found[1] or 0), [key_of(word) for word in re.split(r"[ /(]", piece)]
        named = location_called(_POINTS.sub("", piece).replace("pts", ""))
        places = [named] if named else [place for key in keys for place in _COVERS.get(key, ())]
        guess = f"“{piece.strip(' .')}” is taken to cover it." if places and not named else ""
        guess = _SEVERAL if len(_POINTS.findall(piece)) > 1 and found[1] else guess
        for label in [place.capitalize() for place in places] or ["Armour"]:
            line = Line(Part.ARMOUR, label, str(points), "", guess, source)
            if worn.setdefault(label, line).value != line.value:
                worn[label] = worn[label]._replace(guess=_SEVERAL)
    lines = list(worn.values())
    if re.search(r"[^\W\d]{4}", re.sub(r"(?i)points?|none", "", text)) or not lines:
        lines.append(Line(Part.NOTE, "Armour", text, guess="" if lines else "It gives no points of armour."))
    return lines
