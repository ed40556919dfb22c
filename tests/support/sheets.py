"""Reading sheets in tests, and comparing them with what must be read."""

import json
from pathlib import Path

from engine.damage import parse_damage
from engine.save.text import parse_json, text_of
from engine.sheets.foundry import export_in, read_actors
from engine.sheets.pasted import read_pasted
from engine.sheets.reading import Part
from engine.sheets.written import written

SAMPLES = Path(__file__).parents[1] / "sheets" / "samples"
FILES = sorted(path for path in SAMPLES.iterdir() if ".expected" not in path.name)
TEXT = (Part.NOTE, Part.NOT_UNDERSTOOD, Part.GEAR)


def readings(content):
    text = text_of(content)
    return read_actors(parse_json(export_in(text))) if export_in(text) else read_pasted(text).readings


def expected_of(path):
    return json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))


def facts(reading):
    """What a reading comes to on a sheet, under the keys of an expected file and in lower case."""
    made = written(reading)
    sheet, plates = made.sheet, {plate.points for plate in made.sheet.plates}
    return {
        "name": sheet.name.lower(),
        "hits": sheet.max_hits,
        "characteristics": {a.name.lower(): a.score for a in sheet.abilities if a.score is not None},
        "abilities": {a.name.lower(): a.percent for a in sheet.abilities if a.score is None},
        "resources": {held.name.lower(): held.maximum or held.amount for held in made.resources},
        "spells": {spell.name.lower(): spell.cost for spell in sheet.spells},
        "weapons": {weapon.name.lower(): str(weapon.damage) for weapon in sheet.weapons},
        "armour": max(plates, default=sheet.armour) if len(plates) < 2 else None,
    }


def differences(reading, expected):
    """Each thing that should have been read and was not."""
    found, wrong = facts(reading), []
    for key, wanted in expected.items():
        if key == "never":
            wrong += [f"read {line}" for line in reading if line.value in wanted]
        elif isinstance(wanted, dict):
            for name, value in wanted.items():
                value = str(parse_damage(value)) if key == "weapons" else value
                if found[key].get(name.lower()) != value:
                    wrong.append(f"{key} {name}: {found[key].get(name.lower())}, not {value}")
        elif found[key] != (wanted.lower() if key == "name" else wanted):
            wrong.append(f"{key}: {found[key]}, not {wanted}")
    return wrong


def in_brief(reading):
    """All that was read but notes and gear, as "Scan 60%". A guess ends in a question mark."""
    return [
        f"{'' if line.part is Part.NAME else line.label + ' '}{line.value}{'?' * bool(line.guess)}"
        for line in reading
        if line.part not in TEXT
    ]
