"""A whole adventure on paper, for the referee."""

from dataclasses import replace

from htpy import Node, b, blockquote, h1, h2, h3, li, p, ul
from markupsafe import Markup

from engine.character import Attribute
from engine.resource import Resource, Track
from engine.table.adventure import Adventure
from engine.table.roster import Opponents
from engine.table.view import View
from ui.screens.adventures.parts import leads
from ui.screens.kinds.lookup import ui_of
from ui.widgets import rendered
from ui.widgets.markdown import markdown
from ui.widgets.text import named
from ui.words.adventures import title_of
from ui.words.wording import amount_words, capital, counted, effect_words, isolated, stopped


def on_paper(view: View, adventure: Adventure) -> Markup:
    """Its notes, each scene with its rules, and the cast."""
    return rendered(
        [
            h1[named(adventure.title)],
            p[named(adventure.summary)],
            markdown(adventure.notes),
            _lines(list(map(_held, adventure.resources))),
            [_scene(view, adventure, place) for place in range(len(adventure.order))],
            h2["The cast"] if adventure.opponents else None,
            [_opponents(some, view.settings.games.has_checks) for some in adventure.opponents],
        ]
    )


def _lines(lines: list[str]) -> Node:
    return ul[[li[stopped(line)] for line in lines if line]] if any(lines) else None


def _held(held: Resource) -> str:
    if not held.is_clock:
        return capital(amount_words(held.amount, held.name))
    boxes = "●" * held.filled + "○" * held.amount
    when = f" When it is full: {isolated(held.when_full)}" if held.when_full else ""
    return f"{'Secret clock' if held.secret else 'Clock'}: {isolated(held.name)} {boxes}.{when}"


def _scene(view: View, adventure: Adventure, place: int) -> Node:
    listed = adventure.order[place]
    plan = adventure.plan(listed.id)
    roster = replace(view.roster, temporary=plan.resources, lasting=adventure.resources)
    present = ", ".join(f"{some.count} × {isolated(some.title)}" for some in plan.opponents)
    return [
        h2[f"{place + 1}. ", named(title_of(plan)), f" ({plan.kind})"],
        p[named(plan.summary)] if plan.summary else None,
        blockquote[markdown(plan.text)] if plan.text else None,
        markdown(plan.notes) if plan.notes else None,
        _lines(
            [
                present and f"Present: {present}",
                plan.risk and f"Hidden risk: {isolated(plan.risk)}",
                *ui_of(plan.kind).in_words(roster, plan),
                *map(_held, plan.resources),
                *map(capital, leads(adventure, listed)),
            ]
        ),
    ]


def _opponents(some: Opponents, checks: bool) -> Node:
    sheet = some.sheet
    tracks = [f"{track} {sheet.maximum(track)}" for track in (Track if checks else [Track.HITS])]
    lists = {
        "Scores": [f"{name} {sheet.attribute(name)}" for name in Attribute if checks] + tracks,
        "Armour": [str(sheet.armour)] * bool(sheet.armour)
        + [f"{a.location} {a.points}" for a in sheet.plates],
        "Skills": [f"{skill.name} {skill.score}" for skill in sheet.skills],
        "Abilities": [f"{ability.name} {ability.percent}%" for ability in sheet.abilities],
        "Attacks": [f"{attack.name} ({attack.range}, {effect_words(attack)})" for attack in sheet.attacks],
        "Weapons": [f"{weapon.name} {weapon.damage}" for weapon in sheet.weapons],
        "Spells": [
            f"{spell.name} ({counted(spell.cost, f'{spell.source} point')})" for spell in sheet.spells
        ],
        "Talents": [talent.name for talent in sheet.talents],
        "Holds": [amount_words(held.amount, held.name) for held in some.resources],
        "Notes": [text for text in (sheet.gear, sheet.notes, sheet.private_notes) if text],
    }
    lines = [p[b[f"{title}: "], named(", ".join(items))] for title, items in lists.items() if items]
    return [h3[named(some.title), " (numbers hidden)" if some.hidden else None], lines]
