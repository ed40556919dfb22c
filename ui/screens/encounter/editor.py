"""The encounter's own part of the library's editor: sides, the map, modifiers and later exchanges."""

import json
from collections.abc import Mapping

from htpy import Node

from engine.limits import MOST_PARTICIPANTS, named, within
from engine.save.codec import decode, encode
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.zone import Terrain, Zone, validate_zone
from ui.forms.fields import (
    chips_field,
    error_line,
    row_list,
    row_prefixes,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.screens.encounter.setup import FREE_FOR_ALL
from ui.screens.encounter.zone import TERRAINS, Token, zone_map
from ui.screens.preparing.conditions import prepared, prepared_fold, read_prepared
from ui.screens.preparing.groups import offer_sides
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.text import hint, part

BLANK = EncounterPlan()
Starts = tuple[tuple[int, ...], ...]


def fields(page: Page, plan: EncounterPlan) -> Node:
    """A prepared encounter's fields."""
    form = page.form
    sides = row_list(
        form,
        "sides",
        "side",
        plan.sides,
        "",
        lambda at, name: text_field(form, at + "name", "Side", name, data_live=True),
    )
    names = offer_sides(form)
    mapped = tick_field(form, "mapped", "Play on a map", plan.mapped)
    form.show("ground", json.dumps(encode((plan.zone, plan.starts))))
    return [
        part("Sides", hint("The heroes are on the first."), sides),
        tick_field(form, "free_for_all", FREE_FOR_ALL, plan.free_for_all),
        part("The map", mapped, _map(form, names) if form.flag("mapped") else None),
        part("Bonuses and penalties on everyone", modifier_rows(page, "modifiers", plan.modifiers)),
        prepared_fold(page, prepared(form).fill(plan.conditions)),
    ]


def _ground(form: Form) -> tuple[Zone, Starts]:
    zone, starts = json.loads(form.raw("ground"))
    return decode(zone, Zone), tuple(map(tuple, starts))


def _map(form: Form, sides: Mapping[int, str]) -> Node:
    zone, starts = _ground(form)
    brushes = [*TERRAINS, *((side, f"Start: {name}") for side, name in sides.items())]
    tokens: dict[int, list[Token]] = {}
    for side, (key, name) in enumerate(sides.items()):
        for place, area in enumerate(starts[key] if key < len(starts) else (), 1):
            tokens.setdefault(area, []).append(Token(str(place), side, f"start {place} of {name}"))
    return [
        chips_field(form, "brush", "A tap marks", brushes),
        zone_map(form, "plan-map", paint, zone, tokens),
        error_line(form, "zone"),
        hint("A side’s members take its starting areas in order. Anyone left over stands nearby."),
    ]


def paint(tap: Tap, area: int) -> None:
    """Tapping an area with the brush that marked it clears it again."""
    form = tap.form
    (zone, starts), brush = _ground(form), form.raw("brush")
    without = [tuple(other for other in areas if other != area) for areas in starts]
    if brush.isdigit():
        side = int(brush)
        without += [()] * (side + 1 - len(without))
        if side >= len(starts) or area not in starts[side]:
            without[side] += (area,)
        zone, starts = zone.marked(area, Terrain.OPEN) if area in zone.blocked else zone, tuple(without)
    else:
        terrain = Terrain.OPEN if zone.terrain(area) == brush else Terrain(brush)
        zone, starts = zone.marked(area, terrain), starts if brush == Terrain.COVER else tuple(without)
    validate_zone(zone)
    tap.form.type("ground", json.dumps(encode((zone, starts))))


def read(form: Form) -> EncounterPlan:
    """The encounter in those fields."""
    sides = []
    for prefix in row_prefixes(form, "sides"):
        named(name := form.text(prefix + "name"), "A side", prefix + "name")
        sides.append(name)
    within(len(sides), 0, MOST_PARTICIPANTS, "The number of sides", "sides")
    zone, starts = _ground(form)
    return EncounterPlan(
        sides=tuple(sides),
        free_for_all=form.flag("free_for_all"),
        mapped=form.flag("mapped"),
        zone=zone,
        starts=tuple(starts[key] for key in form.rows("sides") if key < len(starts)),
        modifiers=read_modifiers(form, "modifiers"),
        conditions=read_prepared(prepared(form)),
    )
