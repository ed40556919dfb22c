"""The fields of a sheet or a group, for any editor. The simple case is short, and the rest is folded.

Fields of a game that the campaign does not play are filled in but not shown, so they are read back unchanged.
"""

import json
from collections.abc import Sequence

from htpy import Node, div

from engine.character import ATTRIBUTE_OF_SKILL, Attribute, Location, Plate, Sheet, Skill, validate_sheet
from engine.character.sheet import USUAL_SCORE
from engine.ids import OpponentsId
from engine.limits import HIGHEST_SCORE, named, within
from engine.party.edits import with_own_lines
from engine.resource import Track
from engine.table.roster import Opponents, validate_opponents
from engine.table.settings import Games
from ui.forms.fields import field_row, fold, number_field, text_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.screens.party import lines
from ui.widgets.text import hint


def sheet_fields(form: Form, sheet: Sheet, games: Games, prefix: str = "") -> Node:
    """A sheet's name and scores."""
    name = field_row(text_field(form, prefix + "name", "Name", sheet.name))
    return div(".stack")[name, _scores(form, sheet, games, prefix)]


def read_sheet(form: Form, prefix: str = "") -> Sheet:
    """The sheet as typed."""
    name = form.text(prefix + "name")
    named(name, "A character", prefix + "name")
    strength, sense, heart = (form.optional_number(prefix + a, a.capitalize()) for a in Attribute)
    hits, wits, grit = (form.optional_number(f"{prefix}max_{t}", f"Maximum {t}") for t in Track)
    sheet = Sheet(
        name,
        USUAL_SCORE if strength is None else strength,
        USUAL_SCORE if sense is None else sense,
        USUAL_SCORE if heart is None else heart,
        hits,
        wits,
        grit,
        _read_skills(form, prefix),
        lines.read_abilities(form, prefix + "abilities"),
        lines.read_spells(form, prefix + "spells"),
        lines.read_attacks(form, prefix + "attacks"),
        lines.read_talents(form, prefix + "talents"),
        form.optional_number(prefix + "armour", "Armour") or 0,
        _read_plates(form, prefix),
    )
    with prefixed(prefix):
        validate_sheet(sheet := with_own_lines(sheet))
    return sheet


def opponents_fields(form: Form, opponents: Opponents, games: Games, prefix: str = "") -> Node:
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
        _scores(form, opponents.sheet, games, prefix),
        fold(
            form,
            prefix + "resources",
            _counted("Resources of each", resources),
            lambda: lines.resource_rows(form, prefix + "resources", resources),
        ),
    ]


def read_opponents(form: Form, prefix: str = "") -> Opponents:
    """The group as typed."""
    opponents = Opponents(
        read_sheet(form, prefix),
        form.number(prefix + "count", "The number in the group"),
        form.text(prefix + "group"),
        lines.read_resources(form, prefix + "resources"),
        form.number(prefix + "side", "The group’s side"),
        OpponentsId(form.raw(prefix + "id")),
    )
    with prefixed(prefix):
        validate_opponents(opponents)
    return opponents


def _counted(title: str, items: Sequence[object]) -> str:
    return f"{title} ({len(items)})" if items else title


def _scores(form: Form, sheet: Sheet, games: Games, prefix: str) -> Node:
    checks, contests = games.has_checks, games.has_contests
    attributes = [
        number_field(form, prefix + a, a.capitalize(), sheet.attribute(a), data_live=True) for a in Attribute
    ]
    folds: list[tuple[bool, str, Sequence[object], lines.Draw]] = [
        (checks, "skills", sheet.skills, lambda name: _skills(form, sheet, name)),
        (
            contests,
            "abilities",
            sheet.abilities,
            lambda name: lines.ability_rows(form, name, sheet.abilities),
        ),
        (contests, "spells", sheet.spells, lambda name: lines.spell_rows(form, name, sheet.spells)),
        (checks, "attacks", sheet.attacks, lambda name: lines.attack_rows(form, name, sheet.attacks)),
        (checks, "talents", sheet.talents, lambda name: lines.talent_rows(form, name, sheet.talents)),
        (True, "armour", (), lambda _: _armour(form, sheet, games, prefix)),
        (checks, "maximums", (), lambda _: field_row(*(_maximum(form, sheet, prefix, t) for t in Track))),
    ]

    def folded(key: str, items: Sequence[object], draw: lines.Draw) -> Node:
        start_open = key == "abilities" and not checks
        return fold(
            form, prefix + key, _counted(key.capitalize(), items), lambda: draw(prefix + key), start_open
        )

    top = field_row(*attributes) if checks else field_row(_maximum(form, sheet, prefix, Track.HITS))
    drawn = [(shown, folded(key, items, draw)) for shown, key, items, draw in folds]
    return [top, [node for shown, node in drawn if shown]]


def _maximum(form: Form, sheet: Sheet, prefix: str, track: Track) -> Node:
    edited: int | None = getattr(sheet, f"max_{track}")
    attribute = list(Attribute)[list(Track).index(track)]
    usual = form.raw(prefix + attribute) or str(USUAL_SCORE)
    return number_field(form, f"{prefix}max_{track}", f"Max. {track}", edited, placeholder=usual)


def _skills(form: Form, sheet: Sheet, name: str) -> Node:
    form.show(f"{name}-order", json.dumps([skill.name for skill in sheet.skills]))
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
    """In the order and spelling that the sheet had, so that saving an untouched form changes nothing."""
    name = prefix + "skills"
    written: list[str] = json.loads(form.raw(f"{name}-order") or "[]")
    spelling = {skill.casefold(): skill for skill in written}
    skills = []
    for skill in ATTRIBUTE_OF_SKILL:
        if (score := form.optional_number(f"{name}-{skill}", skill.capitalize())) is not None:
            within(score, 1, HIGHEST_SCORE, skill.capitalize(), f"{name}-{skill}")
            skills.append(Skill(spelling.get(skill, skill), score))
    skills += lines.read_skills(form, name)
    return tuple(sorted(skills, key=lambda skill: _place(written, skill.name)))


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
    return [
        [hint("Taken off the hits of each attack:"), overall] if games.has_checks else None,
        [hint("Taken off a lethal wound, by location:"), div(".score-fields")[plates]]
        if games.has_contests
        else None,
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
