"""A body outline with the damage and armour of each location. The figure faces the reader."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Element, Node
from markupsafe import Markup

from engine.character import Character, Location, Wound
from engine.wounds import Injury, armour_at, injury_at, location_points, wound_at
from ui.widgets.text import badge
from ui.words.wording import counted

svg, g, path, text = (Element(name) for name in ("svg", "g", "path", "text"))

# Each location's outline, and where its numbers go.
PARTS = {
    Location.HEAD: ("M100 4c16 0 25 11 25 25s-10 28-25 28-25-14-25-28 9-25 25-25z", 100, 35),
    Location.CHEST: ("M78 61h44q12 0 12 12l-4 47h-60l-4-47q0-12 12-12z", 100, 96),
    Location.ABDOMEN: ("M70 124h60l5 38h-70z", 100, 148),
    Location.RIGHT_ARM: ("M62 66q-20 0-26 20l-22 70q-3 15 10 18 12 2 17-10l24-58z", 40, 124),
    Location.LEFT_ARM: ("M138 66q20 0 26 20l22 70q3 15-10 18-12 2-17-10l-24-58z", 160, 124),
    Location.RIGHT_LEG: ("M64 166h34l-7 96q-1 12-13 12h-16q-10-4-2-13z", 78, 214),
    Location.LEFT_LEG: ("M136 166h-34l7 96q1 12 13 12h16q10-4 2-13z", 122, 214),
}


def told(character: Character, location: Location) -> str:
    """One location as a player says it: "5 damage of 4, useless"."""
    damage, points = wound_at(character, location).damage, location_points(character.sheet, location)
    injury = injury_at(character, location)
    said = f"{damage:,} damage of {points}" if damage else f"Unhurt, with {counted(points, 'point')}"
    return said if injury in (Injury.SOUND, Injury.HURT) else f"{said}, {injury}"


def wound_badges(wounds: Sequence[Wound]) -> Node:
    """A badge for each wound."""
    return [badge(f"{wound.location} {wound.damage:,}", "bad") for wound in wounds]


@lru_cache(maxsize=32)
def body(character: Character) -> Node:
    """The outline, with each location's numbers."""
    wounds = "; ".join(f"{wound.location}: {told(character, wound.location)}" for wound in character.wounds)
    label = f"{character.label}’s body. {wounds.capitalize() or 'No wounds'}."
    return Markup(
        svg(".body", viewBox="0 0 200 280", role="img", aria_label=label)[
            [_part(character, location) for location in PARTS],
            text(".body-side", x=14, y=70)["R"],
            text(".body-side", x=186, y=70)["L"],
        ]
    )


def _part(character: Character, location: Location) -> Node:
    outline, x, y = PARTS[location]
    injury, damage = injury_at(character, location), wound_at(character, location).damage
    points = location_points(character.sheet, location)
    classes = {
        "body-hurt": injury is Injury.HURT,
        "body-broken": injury not in (Injury.SOUND, Injury.HURT),
        "body-armoured": armour_at(character.sheet, location) > 0,
    }
    return g(class_=["body-part", classes])[
        path(d=outline),
        text(x=x, y=y)[f"{damage}/{points}" if damage else str(points)],
        classes["body-broken"] and path(".body-cross", d=f"M{x - 4} {y + 4}l8 8m0-8l-8 8"),
    ]
