"""What happened, as data. It is put into words when it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.check import Check
from engine.dice import Die


@dataclass(frozen=True)
class Entry:
    """Everyone may read the journal, so an entry never holds a secret. Names are labels as they stood."""

    kind: str
    facts: Mapping[str, str | int] = field(default_factory=dict)
    check: Check | None = None
    dice: tuple[Die, ...] = ()
