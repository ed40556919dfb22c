"""From a reading to a valid sheet. A line that cannot be used goes to the notes, and blocks nothing."""

from dataclasses import replace
from typing import Any, NamedTuple

from engine.character import (
    ATTRIBUTE_OF_SKILL,
    Ability,
    Attribute,
    Location,
    Plate,
    Sheet,
    Skill,
    Spell,
    Weapon,
    parse_ability,
    validate_sheet,
)
from engine.damage import parse_damage
from engine.ids import AbilityId, called
from engine.limits import LONGEST_TEXT, MOST_PARTICIPANTS, short_enough, within
from engine.lists import LONGEST_LIST
from engine.refusal import Refusal
from engine.resource import Resource, ResourceKind, Track, validate_resources
from engine.sheets import values
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.vocabulary import key_of, location_called, meaning_of
from engine.table.roster import Hero, Opponents

UNNAMED = "Unnamed"
_BLANK = Sheet(UNNAMED)


class Written(NamedTuple):
    """`problems` says why a line was not used, by its place. `warning` tells of notes cut off.

    `stated` names the sheet's fields of one value that the lines gave, which a newer sheet replaces.
    """

    sheet: Sheet
    resources: tuple[Resource, ...]
    number: int
    problems: dict[int, str]
    warning: str = ""
    stated: tuple[str, ...] = ()

    @property
    def hero(self) -> Hero:
        """As one hero."""
        return Hero(self.sheet, self.resources)

    @property
    def opponents(self) -> Opponents:
        """As a group."""
        return Opponents(self.sheet, self.number, resources=self.resources)


def written(reading: Reading) -> Written:
    """The character that these lines make. Never refused: of two that disagree, the first is used."""
    draft, problems, notes = _Draft(), {}, []
    for place, line in enumerate(reading):
        if line.part in (Part.NOTE, Part.NOT_UNDERSTOOD):
            notes.append(_as_note(line))
            continue
        try:
            draft.add(line.part, line.label.strip(), line.value.strip(), line.under.strip())
        except Refusal as refusal:
            problems[place] = refusal.message
            notes.append(_as_note(line))
    text, warning = "\n".join(filter(None, notes)), ""
    if len(text) > LONGEST_TEXT:
        warning = (
            f"The notes come to {len(text):,} characters, and a sheet holds {LONGEST_TEXT:,}. "
            f"What follows “{text[LONGEST_TEXT - 40 : LONGEST_TEXT]}” is left out."
        )
    sheet = replace(draft.sheet(), notes=text[:LONGEST_TEXT])
    is_named = any(line.part is Part.NAME and not line.guess for line in reading)
    stated = [field for field in draft.fields if field != "name" or is_named]
    stated += ["plates"] * any(line.part is Part.ARMOUR for line in reading)
    number = draft.fields.get("count", 1)
    return Written(sheet, draft.listed("resources"), number, problems, warning, tuple(stated))


def _as_note(line: Line) -> str:
    return ": ".join(filter(None, (line.label.strip(), line.value.strip())))


class _Draft:
    """Each line is checked alone, on a blank sheet, so that a long reading takes linear time."""

    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.lists: dict[str, dict[str, Any]] = {}
        self.gear = ""

    def add(self, part: Part, label: str, value: str, under: str) -> None:
        match part:
            case Part.NAME:
                self._set("name", value, "The name")
            case Part.COUNT:
                within(count := values.whole_number(value), 1, MOST_PARTICIPANTS, "The number in a group")
                self._set("count", count, "The number")
            case Part.ATTRIBUTE:
                if key_of(label) not in tuple(Attribute):
                    raise Refusal("The attributes are strength, sense and heart.")
                self._set(key_of(label), values.whole_number(value), label)
            case Part.TRACK:
                self._add_track(label, value)
            case Part.ARMOUR:
                self._add_armour(label, values.whole_number(value))
            case Part.HEALING:
                self._set("healing", values.whole_number(value), "The healing rate")
            case Part.GEAR:
                plain = key_of(label) in ("", "gear")
                gear = f"{self.gear}\n{value if plain else f'{label} {value}'.strip()}".strip()
                short_enough(gear, "The gear")
                self.gear = gear
            case _:
                field, item = _item(part, label, value, under)
                self._list(field, label, item)

    def _add_track(self, label: str, value: str) -> None:
        meaning = meaning_of(label)
        if meaning is None or meaning.part is not Part.TRACK:
            raise Refusal("Call it hits, wits or grit.")
        left, most = values.amount_and_most(value)
        if most is not None and left > most:
            raise Refusal(f"{left} of {most} is more than the most. Write one number.")
        self._set(f"max_{Track(meaning.label.lower())}", left if most is None else most, meaning.label)

    def _add_armour(self, label: str, points: int) -> None:
        if location := location_called(label):
            self._list("plates", location.capitalize(), Plate(location, points))
        else:
            self._set("armour", points, "Armour")

    def _set(self, field: str, value: Any, what: str) -> None:
        if field != "count":
            validate_sheet(replace(_BLANK, **{field: value}))
        if self.fields.setdefault(field, value) != value:
            raise Refusal(f"{what} is given twice, and the first is used.")

    def _list(self, field: str, name: str, item: Any) -> None:
        if field == "resources":
            validate_resources([item])
        else:
            alone: dict[str, Any] = {field: (item,)}
            validate_sheet(replace(_BLANK, **alone))
        items = self.lists.setdefault(field, {})
        if (twin := items.get(name.casefold())) is not None:
            if _worth(twin) != _worth(item):
                raise Refusal(f"{name} is given twice, and the first is used. Rename one to keep both.")
        elif len(items) >= LONGEST_LIST[field]:
            raise Refusal(f"A sheet holds at most {LONGEST_LIST[field]:,} {field}.")
        else:
            items[name.casefold()] = item

    def listed(self, field: str) -> tuple[Any, ...]:
        return tuple(self.lists.get(field, {}).values())

    def sheet(self) -> Sheet:
        fields = {field: self.listed(field) for field in self.lists if field != "resources"}
        scores = {field: value for field, value in self.fields.items() if field != "count"}
        sheet = replace(_BLANK, gear=self.gear, **{**fields, **scores})
        weapons = tuple(replace(weapon, ability=_wielder(weapon, sheet)) for weapon in sheet.weapons)
        return replace(sheet, weapons=weapons, plates=_plates(sheet))


def _worth(item: Any) -> Any:
    """What must agree for a second line of one name to be a mere repeat."""
    if isinstance(item, Ability):
        return item.percent
    names = {field: "-" for field in ("name", "id") if hasattr(item, field)}
    return replace(item, **names)


def _item(part: Part, label: str, value: str, under: str) -> tuple[str, Any]:
    match part:
        case Part.CHARACTERISTIC:
            return "abilities", values.characteristic(label, value)
        case Part.ABILITY:
            return "abilities", Ability(label, parse_ability(value), heading=under)
        case Part.SKILL:
            name = label.lower() if label.lower() in ATTRIBUTE_OF_SKILL else label
            return "skills", Skill(name, values.whole_number(value))
        case Part.WEAPON:
            return "weapons", Weapon(label, AbilityId(under), parse_damage(value))
        case Part.SPELL | Part.RUNE_SPELL:
            source = ResourceKind.MAGIC if part is Part.SPELL else ResourceKind.RUNE
            return "spells", Spell(label, values.whole_number(value), source)
        case Part.ATTACK:
            return "attacks", values.attack_of(label, value)
        case Part.TALENT:
            return "talents", values.talent_of(label, value)
    return "resources", values.resource_of(label, value)


def _wielder(weapon: Weapon, sheet: Sheet) -> AbilityId:
    """The ability or skill named for a weapon, or else the one that has its name."""
    for name in (weapon.ability, weapon.name):
        if found := called(sheet.abilities, name) or called(sheet.skills, name):
            return found.id
    return AbilityId("")


def _plates(sheet: Sheet) -> tuple[Plate, ...]:
    """On a sheet in percent, plain armour covers each location that has none of its own."""
    own = {plate.location: plate.points for plate in sheet.plates}
    usual = sheet.armour if sheet.abilities or own else 0
    return tuple(Plate(place, points) for place in Location if (points := own.get(place, usual)))
