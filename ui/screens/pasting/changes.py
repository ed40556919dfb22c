"""What a newer sheet would change."""

from collections.abc import Iterator
from typing import Any

from htpy import Node, b, div, li, ul

from engine.character import Ability, Attribute, Character, Location, Sheet, Skill, Spell, Weapon
from engine.party.updates import LISTS, Newer, counterparts, updated
from engine.refusal import Refusal
from engine.resource import Resource, Track
from engine.table.roster import Hero
from engine.wounds import armour_at
from ui.forms.fields import tick_field
from ui.forms.form import Form
from ui.screens.party.holdings import amount_of
from ui.screens.pasting.reading import Found
from ui.widgets.text import hint, named
from ui.words.abilities import figure
from ui.words.wording import capital, effect_words, isolated, listed

Change = tuple[str, str, str]


def newer(form: Form, found: Found) -> Newer:
    """The pasted sheet, to lay over an older one."""
    return Newer(found.written.hero, found.written.stated, form.flag(f"whole.{found.key}"))


def changes(form: Form, found: Found, character: Character) -> Node:
    """Each difference, and a choice of what to do with lines that the newer sheet lacks."""
    old, pasted = Hero(character.sheet, character.resources), found.written.sheet
    lacking = [
        line.name
        for name in LISTS
        for kept in [counterparts(getattr(old.sheet, name), getattr(pasted, name))]
        for at, line in enumerate(getattr(old.sheet, name))
        if at not in kept
    ]
    title = f"Remove what the newer sheet lacks: {listed(map(isolated, dict.fromkeys(lacking)))}"
    whole = tick_field(form, f"whole.{found.key}", title) if lacking else None
    try:
        differences = list(_differences(old, updated(old, newer(form, found))))
    except Refusal as refusal:
        return hint(refusal.message)
    rows = [
        li[
            named(capital(name)),
            " ",
            [named(was), " → "] if was else None,
            b[named(now or "removed")],
            None if was else " (new)",
        ]
        for name, was, now in differences
    ]
    return div(".read-changes")[
        ul[rows] if rows else None,
        hint("Harm, ticks and links are kept." if rows else "It changes no score."),
        whole,
    ]


def _differences(old: Hero, new: Hero) -> Iterator[Change]:
    before, after = _scores(old.sheet), _scores(new.sheet)
    yield from ((name, before[name], now) for name, now in after.items() if now != before[name])
    pairs = [(getattr(old.sheet, name), getattr(new.sheet, name)) for name in LISTS]
    for lines in (*pairs, (old.resources, new.resources)):
        was, now = ({line.name: _worth(line) for line in side} for side in lines)
        yield from (
            (name, was.get(name, ""), now.get(name, ""))
            for name in was | now
            if was.get(name) != now.get(name)
        )


def _scores(sheet: Sheet) -> dict[str, str]:
    plates = {f"Armour, {place}": armour_at(sheet, place) for place in Location}
    scores = {
        "Name": sheet.name,
        **{name.value: sheet.attribute(name) for name in Attribute},
        **{track.value: sheet.maximum(track) for track in Track},
        "Armour": sheet.armour,
        **plates,
        "Healing rate": "usual" if sheet.healing is None else sheet.healing,
        "Gear": sheet.gear or "none",
    }
    return {name: str(score) for name, score in scores.items()}


def _worth(line: Any) -> str:
    match line:
        case Ability():
            return figure(line)
        case Skill():
            return str(line.score)
        case Weapon():
            return str(line.damage)
        case Spell():
            return f"{line.cost} {line.source}"
        case Resource():
            return amount_of(line)
    return effect_words(line) if hasattr(line, "dice") else f"on {line.skill or 'any skill'}"
