"""How long each list that is stored may be. Play and imports share these, so what is built can be read."""

from collections.abc import Sized
from typing import Any

from engine.limits import MOST_CHARACTERS, MOST_PARTICIPANTS, MOST_STAGES
from engine.refusal import Refusal

_FIELDS = {
    10: "marks causes wounds plates paused d20s reasons recent",
    12: "paths leaders waiting bought parts successes",
    MOST_STAGES: "stages exits",
    MOST_PARTICIPANTS + 1: """
        present cast rollers results
        racers fighters actors checkers participants members team rolls finished winners yielded starts
    """,
    100: """
        adventures bookmarks order skipped tray written scores
        added approaches consequences conditions prepared reinforcements privileges stakes spares
        attacks weapons talents states cover blocked pile hand played drawn handed_in
    """,
    200: """
        modifiers skills spells resources shared temporary lasting pays_for seats sides
        dice subtracted facts faces
    """,
    MOST_CHARACTERS: "characters groups abilities opponents",
    700: "ticks used held",
    2_000: "visits scenes counters agenda units spends",
    10_000: "route typed entries",
    # Every track and resource of a full scene, of the party, and of the scene itself.
    (MOST_PARTICIPANTS + 2) * 203: "opening",
}
# By the name of the field, in whatever type it stands.
LONGEST_LIST = {name: most for most, names in _FIELDS.items() for name in names.split()}
_CALLED = {"characters": "heroes and opponents", "paths": "choices", "written": "written rolls"}


def validate_list(name: str, items: Sized) -> None:
    """Refuse a list that is past the limit for fields of this name."""
    if len(items) > (most := LONGEST_LIST.get(name, len(items))):
        what = _CALLED.get(name) or name.replace("_", " ")
        raise Refusal(f"That makes {len(items):,} {what}; the most is {most:,}.", name)


def validate_growth(new: Any, old: Any = None, name: str = "") -> None:
    """Refuse a value in which a list has grown past its limit. What it shares with `old` is not read."""
    if isinstance(new, tuple):
        before: Any = old if isinstance(old, tuple) else ()
        if len(new) > len(before):
            validate_list(name, new)
        if new and not isinstance(new[0], int | str):
            kept = set(map(id, before))
            for place, item in enumerate(new):
                if id(item) not in kept:
                    validate_growth(item, before[place] if place < len(before) else None, name)
    elif isinstance(new, dict):
        if len(new) > len(old or ()):
            validate_list(name, new)
    elif fields := getattr(new, "__dataclass_fields__", None):
        alike = type(old) is type(new)
        for field in fields:
            item, before = getattr(new, field), getattr(old, field) if alike else None
            if item is not before and not isinstance(item, (int, str)):
                validate_growth(item, before, field)
