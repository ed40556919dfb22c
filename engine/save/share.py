"""An adventure, a prepared scene, a hero or a group of opponents, as a file or in a link."""

import re
from collections.abc import Callable
from typing import Any

from engine.adventure.validity import validate_adventure
from engine.character import Character
from engine.resource import validate_resources
from engine.save.codec import decode, encode
from engine.save.document import SHARE, as_bytes, validate_fields, written
from engine.save.fault import Fault, at
from engine.save.migration import Migration, migrated
from engine.save.record import compact, pack, unpack
from engine.save.validity import sense_at
from engine.save.values import validate_lengths, validate_values
from engine.save.version import VERSION, version_of
from engine.scenes.lifecycle import validate_plan
from engine.table.adventure import Adventure
from engine.table.roster import Hero, Opponents
from engine.table.scene import Plan

Shared = Adventure | Plan | Hero | Opponents
KINDS: dict[str, Any] = {"adventure": Adventure, "scene": Plan, "hero": Hero, "opponents": Opponents}
_MIGRATIONS: dict[str, Callable[[Migration], Callable[[Any], Any]]] = {
    "adventure": lambda migration: lambda data: data,  # Format 1 had none.
    "scene": lambda migration: migration.plan,
    "hero": lambda migration: migration.hero,
    "opponents": lambda migration: migration.opponents,
}
FRAGMENT = "#share="
# A small link can unpack to a great deal, and whatever it holds is stored twice.
LARGEST_SHARE = 1_000_000
MOST_PARTS = 10_000


def as_written(character: Character) -> Hero | Opponents:
    """The sheet, resources and ticks travel. Harm stays behind."""
    if character.is_hero:
        return Hero(character.sheet, character.resources, character.ticks, character.recent)
    return Opponents(character.sheet, resources=character.resources)


def _document(shared: Shared) -> dict[str, Any]:
    name = next(name for name, kind in KINDS.items() if isinstance(shared, kind))
    return {"format": SHARE, "version": VERSION, name: encode(shared)}


def write_share(shared: Shared) -> bytes:
    """What is shared, as a file."""
    return as_bytes(written(_document(shared), indent=1) + "\n")


def fragment_of(shared: Shared) -> str:
    """What is shared, as the end of a link."""
    return FRAGMENT + pack(_document(shared)).translate(str.maketrans("+/", "-_", "="))


def fits_a_link(shared: Shared) -> bool:
    """Whether a link to it could be opened. A file holds more."""
    return len(compact(_document(shared))) <= LARGEST_SHARE


def is_link(text: str) -> bool:
    """Whether pasted text is a share link rather than a file."""
    return FRAGMENT in text[:2000] and not text.lstrip().startswith(("{", "[", "`"))


def text_in_link(link: str) -> str:
    """Mail may have broken the link over several lines, or put a full stop after it."""
    packed = re.split(r"[^\w-]", "".join(link.partition(FRAGMENT)[2].split()), maxsplit=1, flags=re.ASCII)[0]
    try:
        return unpack(packed.translate(str.maketrans("-_", "+/")) + "A" * (-len(packed) % 4), LARGEST_SHARE)
    except Fault as fault:
        raise Fault(f"{fault.cause} Ask for the link again, or for a file.") from None


def read_share(document: dict[str, Any]) -> Shared:
    """What an opened share file holds, brought up to this version. Raises a `Fault`."""
    name = next((name for name in KINDS if name in document), None)
    if name is None:
        raise Fault("It holds no “adventure”, “scene”, “hero” or “opponents”.")
    validate_fields(document, name)
    with at(name):
        most = MOST_PARTS * (10 if name == "adventure" else 1)
        validate_lengths(document[name], most)
        data = migrated(document[name], version_of(document), _MIGRATIONS[name])
        validate_lengths(data, 2 * most)
        shared: Shared = decode(data, KINDS[name])
    with sense_at(name):
        validate_values(shared, "")
        validate_resources(shared.resources)
        if isinstance(shared, Plan):
            validate_plan(shared)
        elif isinstance(shared, Adventure):
            validate_adventure(shared)
    return shared
