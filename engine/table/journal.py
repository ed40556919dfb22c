"""What happened, as data. It is put into words when it is shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, dataclass_transform

from engine.check import Check
from engine.dice import Die


@dataclass(frozen=True)
class Entry:
    """A `Fact` as it is stored: its tag is the `kind`. Everyone may read it, so it never holds a secret."""

    kind: str
    facts: Mapping[str, str | int] = field(default_factory=dict)
    check: Check | None = None
    dice: tuple[Die, ...] = ()

    def tells(self, *kinds: type["Fact"]) -> bool:
        """Whether it is of any of these kinds."""
        return any(self.kind == kind.tag for kind in kinds)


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
        fact = cls.of(entry) if entry.tells(cls) else None
        return fact if fact and all(hasattr(fact, name) for name in cls.__annotations__) else None
