"""What happened, as data. It is put into words when it is shown."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, dataclass_transform

from engine.check import Check
from engine.dice import Die
from engine.table.viewer import Viewer


@dataclass(frozen=True)
class Entry:
    """A `Fact` as it is stored: its tag is the `kind`. Its own fields are what the table reads.

    `secret` is what the referee reads in its place. Pages are given entries only by `entries_for`.
    """

    kind: str
    facts: Mapping[str, str | int] = field(default_factory=dict)
    check: Check | None = None
    dice: tuple[Die, ...] = ()
    secret: "Entry | None" = None

    def tells(self, *kinds: type["Fact"]) -> bool:
        """Whether it is of any of these kinds."""
        return any(self.kind == kind.tag for kind in kinds)


class SecretEntry(Entry):
    """An entry as the referee alone reads it. It is never stored."""


UNTOLD = Entry("step")
# Among the facts of an entry that leaves out hidden numbers. Its value is how their owner looks.
UNNUMBERED = "unnumbered"


def entries_for(entries: Iterable[Entry], viewer: Viewer) -> tuple[Entry, ...]:
    """One step's entries as a viewer may read them. There is always at least one."""
    read = []
    for entry in entries:
        if (secret := entry.secret) is None:
            read.append(entry)
        elif viewer.sees_secrets:
            read.append(SecretEntry(secret.kind, secret.facts, secret.check, secret.dice))
        elif entry.kind != UNTOLD.kind:
            read.append(Entry(entry.kind, entry.facts, entry.check, entry.dice))
    return tuple(read) or (UNTOLD,)


@dataclass_transform(kw_only_default=True)
class Fact:
    """One thing that can happen, with its texts and numbers as fields. Names are labels as they stood.

    mypy checks these as it does dataclasses. They are not, since each of those costs time at start-up.
    The tag and the fields' names are part of the saved format. A field that is added needs a default.
    """

    tag: ClassVar[str]
    read_from: Entry

    def __init_subclass__(cls, tag: str) -> None:
        cls.tag = tag

    def __init__(self, **facts: Any) -> None:
        vars(self).update(facts)

    def entry(self, check: Check | None = None, dice: tuple[Die, ...] = ()) -> Entry:
        """The fact as it is stored, with the roll that it tells of."""
        plain = {name: int(fact) if isinstance(fact, int) else str(fact) for name, fact in vars(self).items()}
        return Entry(self.tag, plain, check, dice)

    @classmethod
    def of(cls, entry: Entry, text: Callable[[str], str] = str) -> Self:
        """The fact in an entry of this kind, with each of its texts passed through `text`."""
        fact = cls(**{name: text(f) if isinstance(f, str) else f for name, f in entry.facts.items()})
        fact.read_from = entry
        return fact

    @classmethod
    def whole(cls, entry: Entry) -> Self | None:
        """The fact in an entry, if it is of this kind and has every field. An imported one may not."""
        if not entry.tells(cls):
            return None
        fact, kinds = cls.of(entry), cls.__annotations__.items()
        sound = all(
            isinstance(getattr(fact, name, None), int if kind is bool else kind) for name, kind in kinds
        )
        return fact if sound else None
