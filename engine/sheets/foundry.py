"""An actor exported from Foundry's RuneQuest Glorantha system, which stores no final chance or maximum."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence

from engine.limits import MOST_CHARACTERS
from engine.refusal import Refusal
from engine.sheets import sums
from engine.sheets.reading import Line, Part, Reading
from engine.sheets.text.armour import Place, place_lines
from engine.sheets.vocabulary import CHARACTERISTICS
from engine.sheets.written import UNNAMED

MOST_ITEMS = 2_000
WORKED_OUT = "Worked out here: effects in Foundry may change it."
NOT_AN_ACTOR = "It is JSON, but neither a Margins file nor a Foundry RuneQuest Glorantha actor."
_WAYS = {"onehand": "1H", "twohand": "2H", "offhand": "off hand", "missile": "missile"}
_WEAPON_SKILLS = ("meleeweapons", "missileweapons", "shields", "naturalweapons")


class _Field:
    """Part of an export. Whatever is missing or of another type reads as empty, and keys have no case."""

    def __init__(self, data: object) -> None:
        self.data = data

    def __getitem__(self, path: str) -> "_Field":
        data = self.data
        for key in path.lower().split("."):
            pairs = data.items() if isinstance(data, dict) else ()
            data = next((value for name, value in pairs if name.lower() == key), None)
        return _Field(data)

    @property
    def items(self) -> list["_Field"]:
        return [_Field(item) for item in self.data] if isinstance(self.data, list) else []

    @property
    def text(self) -> str:
        return " ".join(self.data.split()) if isinstance(self.data, str) else ""

    @property
    def key(self) -> str:
        return self.text.lower()

    @property
    def amount(self) -> float:
        written = str(self.data) if isinstance(self.data, int | float | str) else ""
        return float(written) if re.fullmatch(r"-?[0-9]{1,9}(?:\.[0-9]{1,20})?", written) else 0

    @property
    def number(self) -> int:
        return int(self.amount)


def export_in(text: str) -> str:
    """The JSON in some text, past any line above it, if it may be an actor's."""
    start = re.search(r'(?m)^\s*(?:\[\s*)?\{\s*["}]', text[:2_000])
    return text[start.start() :] if start else ""


def read_actors(data: object) -> tuple[Reading, ...]:
    """One actor, or a list of them, as parsed from JSON. Refused if it is anything else."""
    actors = _Field(data).items or [_Field(data)]
    if len(actors) > MOST_CHARACTERS or sum(len(actor["items"].items) for actor in actors) > 5 * MOST_ITEMS:
        raise Refusal(f"It has more than {5 * MOST_ITEMS:,} items, or more than {MOST_CHARACTERS} actors.")
    if not all(isinstance(actor["system.characteristics.power"].data, dict) for actor in actors):
        raise Refusal(NOT_AN_ACTOR)
    return tuple(tuple(_lines(actor)) for actor in actors)


def _linear(score: int) -> int:
    return 5 * (-(-score // 4) - 3) if score else 0


def _flat(score: int) -> int:
    return 0 if not score or 4 < score <= 16 else -5 if score <= 4 else 5 * (-(-score // 4) - 4)


def _modifiers(scores: Mapping[str, int]) -> dict[str, int]:
    """What each category of skills adds."""
    linear, flat = ({name: of(score) for name, score in scores.items()} for of in (_linear, _flat))
    handling = flat["STR"] + linear["DEX"] + linear["INT"] + flat["POW"]
    return {
        "agility": flat["STR"] - flat["SIZ"] + linear["DEX"] + flat["POW"],
        "communication": flat["INT"] + flat["POW"] + linear["CHA"],
        **dict.fromkeys(("knowledge", "perception"), linear["INT"] + flat["POW"]),
        "magic": linear["POW"] + flat["CHA"],
        "stealth": linear["DEX"] - linear["SIZ"] + linear["INT"] - flat["POW"],
        **dict.fromkeys(("manipulation", *_WEAPON_SKILLS), handling),
    }


def _lines(actor: _Field) -> Iterator[Line]:
    system, name = actor["system"], actor["name"].text
    items: dict[str, list[_Field]] = {}
    for item in actor["items"].items[:MOST_ITEMS]:
        items.setdefault(item["type"].key, []).append(item)
    scores = {
        short: system[f"characteristics.{long}.value"].number for short, long in CHARACTERISTICS.items()
    }
    worn = [
        item for kind in items.values() for item in kind if item["system.equippedStatus"].key == "equipped"
    ]
    yield Line(Part.NAME, "Name", name or UNNAMED, guess="" if name else "No name was found.")
    yield from (Line(Part.CHARACTERISTIC, short, str(score)) for short, score in scores.items() if score)
    yield from _points(system, scores, items.pop("cult", []))
    yield from _armour(items.pop("hitlocation", []), [item for item in worn if item["type"].key == "armor"])
    modifiers = {} if system["attributes.isCreature"].data is True else _modifiers(scores)
    skills = items.pop("skill", [])
    yield from _skills(skills, modifiers, worn)
    for kind, heading in (("rune", "Runes"), ("passion", "Passions")):
        for item in items.pop(kind, []):
            if chance := item["system.chance"].number:
                title = item["system.rune"].text or item["name"].text
                yield Line(Part.ABILITY, title, f"{chance}%", heading)
    if reputation := system["background.reputation"].number:
        yield Line(Part.ABILITY, "Reputation", f"{reputation}%", "Passions")
    bonus = sums.damage_bonus(scores["STR"] + scores["SIZ"]) if scores["STR"] and scores["SIZ"] else ""
    by_id = {_id(skill): skill["name"].text for skill in skills}
    for weapon in items.pop("weapon", []):
        yield from _weapon(weapon, by_id, bonus)
    for kind, part in (("spiritmagic", Part.SPELL), ("runemagic", Part.RUNE_SPELL)):
        yield from (
            Line(part, item["name"].text, str(item["system.points"].number)) for item in items.pop(kind, [])
        )
    yield from _gear([*items.pop("armor", []), *items.pop("gear", [])])
    yield from _background(system["background"])
    for item in (item for kind in items.values() for item in kind):
        yield Line(Part.NOT_UNDERSTOOD, item["type"].text, item["name"].text or "An item with no name")
    if effects := len(actor["effects"].items):
        yield Line(Part.NOTE, "Effects in Foundry, not applied here", str(effects))
    if left_out := len(actor["items"].items[MOST_ITEMS:]):
        yield Line(Part.NOT_UNDERSTOOD, "", f"{left_out:,} items after the first {MOST_ITEMS:,}")


def _id(item: _Field) -> str:
    return item["flags.rqg.documentRqidFlags.id"].key or item["name"].key


def _of_most(left: _Field, most: int) -> str:
    return f"{most} ({left.number} left)" if left.data is not None and 0 <= left.number < most else str(most)


def _points(system: _Field, scores: Mapping[str, int], cults: Sequence[_Field]) -> Iterator[Line]:
    hits, magic = system["attributes.hitPoints"], system["attributes.magicPoints"]
    worked_out = scores["CON"] and max(
        scores["CON"] + (_linear(scores["SIZ"]) + _flat(scores["POW"])) // 5, 3
    )
    if most := hits["max"].number or worked_out:
        yield Line(Part.TRACK, "Hits", str(most), guess="" if hits["max"].number else WORKED_OUT)
        if hits["value"].data is not None and hits["value"].number < most:
            yield Line(Part.NOTE, "Hits left in Foundry", str(hits["value"].number))
    if most := magic["max"].number or scores["POW"]:
        guess = "" if magic["max"].number else WORKED_OUT
        yield Line(Part.RESOURCE, "Magic points", _of_most(magic["value"], most), guess=guess)
    pools = [cult for cult in cults if cult["system.runePoints.max"].number]
    for cult in pools:
        label = f"Rune points ({cult['name'].text})" if len(pools) > 1 else "Rune points"
        points = cult["system.runePoints"]
        yield Line(Part.RESOURCE, label, _of_most(points["value"], points["max"].number))
    yield from (Line(Part.NOTE, "Cult", cult["name"].text) for cult in cults)


def _armour(locations: Sequence[_Field], worn: Sequence[_Field]) -> list[Line]:
    absorbed: dict[str, int] = {}
    for piece in worn:
        for link in piece["system.hitLocationRqidLinks"].items:
            absorbed[link["rqid"].key] = absorbed.get(link["rqid"].key, 0) + piece["system.absorbs"].number
    places = []
    for location in locations:
        name, points = (
            location["name"].text,
            location["system.naturalAp"].number + absorbed.get(_id(location), 0),
        )
        places.append(Place(name, points, None, True, f"{name}: armour {points}"))
    return [
        line._replace(guess=WORKED_OUT) if line.part is Part.ARMOUR else line for line in place_lines(places)
    ]


def _skills(skills: Sequence[_Field], modifiers: Mapping[str, int], worn: Sequence[_Field]) -> Iterator[Line]:
    load = sum(
        item["system.encumbrance"].amount
        * (1 if item["system.quantity"].data is None else item["system.quantity"].amount)
        for item in worn
    )
    noise = max((abs(item["system.moveQuietlyPenalty"].number) for item in worn), default=0)
    penalties = {"dodge": int(load), "move quietly": noise}
    for skill in skills:
        name, category = skill["name"].text, skill["system.category"].key
        if learnt := skill["system.baseChance"].number + skill["system.gainedChance"].number:
            penalty = penalties.get(_id(skill).removeprefix("i.skill.").replace("-", " "), 0)
            chance = max(learnt + modifiers.get(category, 0) - penalty, 0)
            heading = "Combat" if category in _WEAPON_SKILLS else category.removesuffix("skills").capitalize()
            yield Line(Part.ABILITY, name, f"{chance}%", heading, WORKED_OUT)


def _weapon(weapon: _Field, skills: Mapping[str, str], bonus: str) -> Iterator[Line]:
    usual, name = weapon["system.defaultUsage"].key, weapon["name"].text
    ways = [way for way in sorted(_WAYS, key=usual.__ne__) if weapon[f"system.usage.{way}.damage"].text]
    seen: set[tuple[str, str]] = set()
    for way in ways:
        damage, link = weapon[f"system.usage.{way}.damage"].text, weapon[f"system.usage.{way}.skillRqidLink"]
        skill = skills.get(link["rqid"].key) or link["name"].text
        if (damage, skill) not in seen:
            label, guess = f"{name} ({_WAYS[way]})" if seen else name, WORKED_OUT * sums.adds_bonus(damage)
            yield Line(Part.WEAPON, label, sums.with_bonus(damage, bonus), skill, guess)
            seen.add((damage, skill))
    if not ways:
        yield from _gear([weapon])


def _gear(items: Sequence[_Field]) -> Iterator[Line]:
    for item in items:
        name, count = item["name"].text, item["system.quantity"].number
        if item["system.physicalItemType"].key in ("currency", "consumable"):
            yield Line(Part.RESOURCE, name, str(count))
        else:
            yield Line(Part.GEAR, "Gear", f"{name} × {count}" if count > 1 else name)


def _background(background: _Field) -> Iterator[Line]:
    for key in ("species", "homeland", "tribe", "clan", "occupation", "biography"):
        if text := " ".join(html.unescape(re.sub(r"<[^<>]{0,999}>", " ", background[key].text)).split()):
            yield Line(Part.NOTE, key.capitalize(), text)
