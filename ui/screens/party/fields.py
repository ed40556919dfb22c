"""The fields of a sheet or a group, for any editor. The simple case is short, and the rest is folded.

Fields of a game that the campaign does not play are filled in but not shown, so they are read back unchanged.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from htpy import Node, div

from engine.character import ATTRIBUTE_OF_SKILL, Attribute, Location, Plate, Sheet, Skill, validate_sheet
from engine.character.sheet import USUAL_SCORE
from engine.ids import AbilityId, OpponentsId
from engine.limits import HIGHEST_SCORE, MOST_PARTICIPANTS, named, within
from engine.party.edits import with_own_lines
from engine.refusal import Refusal
from engine.resource import Track
from engine.table.roster import Opponents, validate_opponents
from engine.table.settings import Games
from ui.forms.fields import field_row, fold, long_field, number_field, text_field, tick_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.screens.party import lines
from ui.screens.party.ability_fields import ability_rows, characteristic_fields, read_abilities
from ui.screens.party.links import Owners, owners_of_sheet
from ui.widgets.text import hint


def sheet_fields(form: Form, sheet: Sheet, games: Games, prefix: str = "", private: bool = True) -> Node:
    """A sheet's fields. Without `private`, the caller draws the `private_notes_field`."""
    name = field_row(text_field(form, prefix + "name", "Name", sheet.name))
    return div(".stack")[name, _scores(form, sheet, games, prefix, private)]


def read_sheet(form: Form, prefix: str = "") -> Sheet:
    """The sheet as typed."""
    name = form.text(prefix + "name")
    named(name, "A character", prefix + "name")
    strength, sense, heart = (form.optional_number(prefix + a, a.capitalize()) for a in Attribute)
    hits, wits, grit = (form.optional_number(f"{prefix}max_{t}", f"Maximum {t}") for t in Track)
    rated = _read_ratings(form, prefix)
    sheet = Sheet(
        name,
        USUAL_SCORE if strength is None else strength,
        USUAL_SCORE if sense is None else sense,
        USUAL_SCORE if heart is None else heart,
        hits,
        wits,
        grit,
        rated.skills,
        rated.abilities,
        lines.read_spells(form, prefix + "spells"),
        lines.read_attacks(form, prefix + "attacks", owners_of_sheet(rated)),
        lines.read_talents(form, prefix + "talents", owners_of_sheet(rated)),
        form.optional_number(prefix + "armour", "Armour") or 0,
        _read_plates(form, prefix),
        lines.read_weapons(form, prefix + "weapons", owners_of_sheet(rated)),
        _long_text(form, prefix + "gear"),
        form.optional_number(prefix + "healing", "The healing rate"),
        _long_text(form, prefix + "notes"),
        _long_text(form, prefix + "private_notes"),
    )
    with prefixed(prefix):
        validate_sheet(sheet)
    return sheet


def _long_text(form: Form, name: str) -> str:
    return form.text(name) if name in form.typed else form.raw(name)


def _read_ratings(form: Form, prefix: str) -> Sheet:
    abilities = read_abilities(form, prefix)
    return with_own_lines(Sheet("", skills=_read_skills(form, prefix), abilities=abilities))


def _as_typed(form: Form, sheet: Sheet, prefix: str) -> Owners:
    """What links point into: the skills and abilities as typed, or as they began if those cannot be read."""
    with suppress(Refusal):
        sheet = _read_ratings(form, prefix)
    return owners_of_sheet(sheet)


def opponents_fields(
    form: Form, opponents: Opponents, games: Games, prefix: str = "", private: bool = True
) -> Node:
    """The group's side is kept as it is, unless the caller draws a field named `prefix + "side"`."""
    form.show(prefix + "side", opponents.side)
    form.show(prefix + "id", opponents.id)
    resources = opponents.resources
    return div(".stack")[
        field_row(
            text_field(form, prefix + "name", "Name", opponents.sheet.name),
            number_field(form, prefix + "count", "How many", opponents.count, data_live=True),
            text_field(form, prefix + "group", "Group’s name", opponents.name, placeholder="the same"),
        ),
        tick_field(form, prefix + "hidden", "Hide their numbers from the table", opponents.hidden),
        _scores(form, opponents.sheet, games, prefix, private),
        fold(
            form,
            prefix + "resources",
            _counted("Resources of each", resources),
            lambda: lines.resource_rows(
                form, prefix + "resources", resources, _as_typed(form, opponents.sheet, prefix), games
            ),
        ),
    ]


def read_opponents(form: Form, prefix: str = "", most: int = MOST_PARTICIPANTS) -> Opponents:
    """The group as typed, of at `most` so many."""
    sheet = read_sheet(form, prefix)
    opponents = Opponents(
        sheet,
        form.number(prefix + "count", "The number in the group"),
        form.text(prefix + "group"),
        lines.read_resources(form, prefix + "resources", owners_of_sheet(sheet)),
        form.number(prefix + "side", "The group’s side"),
        OpponentsId(form.raw(prefix + "id")),
        form.flag(prefix + "hidden"),
    )
    with prefixed(prefix):
        within(opponents.count, 1, most, "The number in a group", "count")
        validate_opponents(replace(opponents, count=1))
    return opponents


def _counted(title: str, items: Sequence[object]) -> str:
    return f"{title} ({len(items)})" if items else title


def _scores(form: Form, sheet: Sheet, games: Games, prefix: str, private: bool) -> Node:
    checks, contests = games.has_checks, games.has_contests
    attributes = [
        number_field(form, prefix + a, a.capitalize(), sheet.attribute(a), data_live=True) for a in Attribute
    ]
    owners = cache(partial(_as_typed, form, sheet, prefix))
    folds: list[tuple[bool, str, Sequence[object], lines.Draw]] = [
        (checks, "skills", sheet.skills, lambda name: _skills(form, sheet, name)),
        (
            contests,
            "characteristics",
            [ability for ability in sheet.abilities if ability.score is not None],
            lambda name: characteristic_fields(form, name, sheet.abilities),
        ),
        (
            contests,
            "abilities",
            [ability for ability in sheet.abilities if ability.score is None],
            lambda name: ability_rows(form, name, sheet.abilities),
        ),
        (
            contests or bool(sheet.weapons),
            "weapons",
            sheet.weapons,
            lambda name: lines.weapon_rows(form, name, sheet.weapons, owners()),
        ),
        (contests, "spells", sheet.spells, lambda name: lines.spell_rows(form, name, sheet.spells)),
        (
            checks,
            "attacks",
            sheet.attacks,
            lambda name: lines.attack_rows(form, name, sheet.attacks, owners()),
        ),
        (
            checks,
            "talents",
            sheet.talents,
            lambda name: lines.talent_rows(form, name, sheet.talents, owners()),
        ),
        (True, "armour and healing", (), lambda _: _armour(form, sheet, games, prefix)),
        (checks, "maximums", (), lambda _: field_row(*(_maximum(form, sheet, prefix, t) for t in Track))),
        (True, "gear and notes", (), lambda _: _notes(form, sheet, prefix)),
    ]
    if private:
        folds.append((True, "private notes", (), lambda _: private_notes_field(form, sheet, prefix)))

    def folded(key: str, items: Sequence[object], draw: lines.Draw) -> Node:
        start_open = key == "abilities" and not checks
        name = prefix + key.split()[0]
        return fold(form, name, _counted(key.capitalize(), items), lambda: draw(name), start_open)

    top = field_row(*attributes) if checks else field_row(_maximum(form, sheet, prefix, Track.HITS))
    drawn = [(shown, folded(key, items, draw)) for shown, key, items, draw in folds]
    return [top, [node for shown, node in drawn if shown]]


def _notes(form: Form, sheet: Sheet, prefix: str) -> Node:
    return [
        long_field(form, prefix + "gear", "Gear", sheet.gear, rows=3),
        long_field(form, prefix + "notes", "Notes", sheet.notes, rows=5),
    ]


def private_notes_field(form: Form, sheet: Sheet, prefix: str = "") -> Node:
    """The notes that only the referee reads."""
    name = prefix + "private_notes"
    return long_field(form, name, "For the referee alone", sheet.private_notes, rows=5, data_secret=True)


def _maximum(form: Form, sheet: Sheet, prefix: str, track: Track) -> Node:
    edited: int | None = getattr(sheet, f"max_{track}")
    attribute = list(Attribute)[list(Track).index(track)]
    usual = form.raw(prefix + attribute) or str(USUAL_SCORE)
    return number_field(form, f"{prefix}max_{track}", f"Max. {track}", edited, placeholder=usual)


def _skills(form: Form, sheet: Sheet, name: str) -> Node:
    form.show(f"{name}-order", json.dumps([(skill.name, skill.id) for skill in sheet.skills]))
    scores = {skill.name.casefold(): skill.score for skill in sheet.skills}
    own = [skill for skill in sheet.skills if skill.name.casefold() not in ATTRIBUTE_OF_SKILL]
    return [
        hint("Leave a skill empty if it is untrained."),
        div(".score-fields")[
            [
                number_field(form, f"{name}-{s}", s.capitalize(), scores.get(s), data_live=True)
                for s in ATTRIBUTE_OF_SKILL
            ]
        ],
        lines.skill_rows(form, name, own),
    ]


def _read_skills(form: Form, prefix: str) -> tuple[Skill, ...]:
    """With the sheet's order, spelling and ids, so that saving an untouched form changes nothing."""
    name = prefix + "skills"
    written: list[tuple[str, AbilityId]] = json.loads(form.raw(f"{name}-order") or "[]")
    kept = {title.casefold(): (title, id) for title, id in written}
    skills = []
    for skill in ATTRIBUTE_OF_SKILL:
        if (score := form.optional_number(f"{name}-{skill}", skill.capitalize())) is not None:
            within(score, 1, HIGHEST_SCORE, skill.capitalize(), f"{name}-{skill}")
            title, id = kept.get(skill, (skill, AbilityId("")))
            skills.append(Skill(title, score, id))
    skills += lines.read_skills(form, name)
    order: list[str] = [id for _, id in written]
    # Of two with one id, the one that was renamed had it first.
    return tuple(sorted(skills, key=lambda skill: (_place(order, skill.id), skill.id == skill.name)))


def _place(written: list[str], name: str) -> int:
    return written.index(name) if name in written else len(written)


def _plate_field(prefix: str, location: Location) -> str:
    return f"{prefix}plate-{location.replace(' ', '-')}"


def _armour(form: Form, sheet: Sheet, games: Games, prefix: str) -> Node:
    form.show(prefix + "plates-order", json.dumps([plate.location for plate in sheet.plates]))
    points = {plate.location: plate.points for plate in sheet.plates}
    overall = number_field(form, prefix + "armour", "Armour", sheet.armour or None, placeholder="0")
    plates = [
        number_field(
            form, _plate_field(prefix, place), place.capitalize(), points.get(place), placeholder="0"
        )
        for place in reversed(Location)
    ]
    healing = number_field(form, prefix + "healing", "Heals a week", sheet.healing, placeholder="usual")
    return [
        [hint("Taken off the hits of each attack:"), overall] if games.has_checks else None,
        [hint("Taken off a lethal wound, by location:"), div(".score-fields")[plates]]
        if games.has_contests
        else None,
        healing,
    ]


def _read_plates(form: Form, prefix: str) -> tuple[Plate, ...]:
    written: list[str] = json.loads(form.raw(prefix + "plates-order") or "[]")
    plates = []
    for location in Location:
        field, what = _plate_field(prefix, location), f"Armour on the {location}"
        if (points := form.optional_number(field, what)) is not None:
            within(points, 0, HIGHEST_SCORE, what, field)
            plates.append(Plate(location, points))
    return tuple(sorted(plates, key=lambda plate: _place(written, plate.location)))
