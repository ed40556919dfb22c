"""What has been typed into a screen or dialog. It outlives redraws and refusals."""

import re
import unicodedata
from collections.abc import Callable
from enum import Enum
from typing import TypeVar

from engine.ids import AbilityId, CharacterId, OwnerId
from engine.limits import short_enough
from engine.refusal import Refusal

E = TypeVar("E", bound=Enum)


class Form:
    """Field widgets call `show` as they draw, so a handler reads just what the user saw.

    `drafts` is reached only through a typed `Draft`. `new_row` is the prefix of a row just
    added, whose first field is owed the focus.
    """

    def __init__(self) -> None:
        self.typed: dict[str, str] = {}
        self.shown: dict[str, str] = {}
        self.error: Refusal | None = None
        self.error_placed = False
        self.drafts: dict[object, object] = {}
        self.new_row = ""
        self._rows: dict[str, list[int]] = {}
        self._next_row: dict[str, int] = {}

    def show(self, name: str, default: object = "") -> str:
        """The value that a field should show: what was typed, or else its default."""
        self.shown[name] = (
            "on" if default is True else "" if default is None or default is False else str(default)
        )
        return self.raw(name)

    def type(self, name: str, value: str) -> None:
        """Put a value in a field, as if it had been typed."""
        self.typed[name] = value

    def error_for(self, name: str) -> str:
        """The refusal that names this field, unless it has been shown already."""
        if self.error is None or self.error.field != name or self.error_placed:
            return ""
        self.error_placed = True
        return self.error.message

    def clear(self, *names: str) -> None:
        """Put fields back to their defaults: those named, or all of them."""
        for name in names or list(self.typed):
            self.typed.pop(name, None)

    def raw(self, name: str) -> str:
        """What was typed, or else what was shown."""
        return self.typed.get(name, self.shown.get(name, ""))

    def text(self, name: str) -> str:
        """A field's text, trimmed. Text that is too long is refused."""
        text = self.raw(name).strip()
        short_enough(text, "This text", name)
        return text

    def flag(self, name: str) -> bool:
        """Whether a box is ticked."""
        return bool(self.raw(name))

    def optional_number(self, name: str, what: str) -> int | None:
        """A whole number, or None if the field is empty. A refusal calls it `what`."""
        text = unicodedata.normalize("NFKC", self.text(name)).replace("−", "-")
        if not text:
            return None
        if not re.fullmatch(r"[+-]?(\d{1,12}|\d{1,3}([, ]\d{3}){1,3})", text):
            raise Refusal(f"{what} must be a whole number, not “{text[:40]}”.", name)
        return int(re.sub("[, ]", "", text))

    def number(self, name: str, what: str) -> int:
        """A whole number. A refusal calls it `what`."""
        number = self.optional_number(name, what)
        if number is None:
            raise Refusal(f"{what} is needed.", name)
        return number

    def choice(self, name: str, kind: Callable[[str], E]) -> E:
        """The member of an enum that is chosen."""
        return kind(self.raw(name))

    def character(self, name: str) -> CharacterId:
        """The character that is chosen."""
        return CharacterId(OwnerId(self.number(name, "Someone")))

    def ability(self, name: str) -> AbilityId:
        """The skill or ability that is chosen or typed."""
        return AbilityId(self.text(name))

    def has_rows(self, name: str) -> bool:
        """Whether a list has been drawn. Asking `rows` first would fix its length at 0."""
        return name in self._rows

    def rows(self, name: str, count: int = 0) -> list[int]:
        """Keys of a list's rows. The first call sets their number; keys from `count` up are new rows."""
        self._next_row.setdefault(name, count)
        return self._rows.setdefault(name, list(range(count)))

    def add_row(self, name: str) -> int:
        """Add a row to a list, and return its key."""
        rows, key = self.rows(name), self._next_row[name]
        rows.append(key)
        self._next_row[name] += 1
        self.new_row = f"{name}.{key}."
        return key

    def remove_row(self, name: str, key: int) -> None:
        """Take a row out of a list."""
        self._rows[name] = [other for other in self.rows(name) if other != key]
