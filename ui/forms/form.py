"""What has been typed into a screen or dialog. It outlives redraws and refusals."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import Any, Literal, TypeVar

from engine.ids import AbilityId, CharacterId, OwnerId
from engine.limits import short_enough
from engine.numerals import plain_digits
from engine.refusal import Refusal
from ui.forms.sums import whole_number, worked_out

E = TypeVar("E", bound=Enum)
FieldKind = Literal["text", "number", "choice"]
# Fields that only record what is folded or open.
LOOKING = ("fold.", "open.")


class Rows:
    """One list in a form. Keys under `count` are places in `items`, and the rest are rows added since.

    A list of drawers has an `item_kind`, and its `items` go on to hold those that were added.
    """

    def __init__(self, count: int) -> None:
        self.count = self.next_key = count
        self.keys = list(range(count))
        self.items: Sequence[object] = ()
        self.item_kind: Any = None


class Form:
    """Field widgets call `show` as they draw, so a handler reads just what the user saw.

    `drafts` is reached only through a typed `Draft`. `new_row` is the prefix of a row just
    added, whose first field is owed the focus.

    The rest says what is worth keeping when the form is left (see `ui.forms.kept`). `changed` has the
    lists and drafts that a tap has changed, and `used` the fields that have gone into a step. Fields in
    `looking` are no edit, and those in `secret` are never kept. `title` names an editor's draft.
    """

    def __init__(self) -> None:
        self.typed: dict[str, str] = {}
        self.shown: dict[str, str] = {}
        self.error: Refusal | None = None
        self.error_placed = False
        self.drafts: dict[object, object] = {}
        self.new_row = ""
        self.lists: dict[str, Rows] = {}
        self.kinds: dict[str, FieldKind] = {}
        self.placeholders: dict[str, str] = {}
        self.changed: set[object] = set()
        self.used: set[str] = set()
        self.looking: set[str] = set()
        self.secret: set[str] = set()
        self.title = ""
        self.restored = False
        self.restoring: Sequence[str] = ()
        self._settled: dict[str, str] = {}
        self._drawing = False
        self._on_show: set[str] = set()
        self._read_to_draw: set[str] = set()
        self._read: set[str] = set()

    def show(self, name: str, default: object = "") -> str:
        """The value that a field should show: what was typed, or else its default."""
        self.shown[name] = (
            "on" if default is True else "" if default is None or default is False else str(default)
        )
        self._on_show.add(name)
        return self.as_typed(name)

    def type(self, name: str, value: str) -> None:
        """Put a value in a field, as if it had been typed. A refusal that this may have mended goes."""
        self.typed[name] = value
        self.used.discard(name)
        mended = self.error and (self.error.field == name or self.error.field not in self.kinds)
        if mended and not self._drawing:
            self.error = None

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
            self._settled.pop(name, None)

    def as_typed(self, name: str) -> str:
        """The very text in a field."""
        return self.typed.get(name, self.shown.get(name, ""))

    def raw(self, name: str) -> str:
        """What was typed, or else what was shown."""
        (self._read_to_draw if self._drawing else self._read).add(name)
        return self.value(name)

    def value(self, name: str) -> str:
        """The same, without counting as a use. A number field has plain digits, and any sum worked out."""
        if name not in self.typed or self.kinds.get(name) != "number":
            return self.as_typed(name)
        return self.result(name) or plain_digits(self.typed[name])

    def result(self, name: str) -> str:
        """What the sum in a number field comes to. Empty if it holds none."""
        text, settled = self.typed.get(name), self._settled.get(name)
        if text is None or text == settled or self.kinds.get(name) != "number":
            return ""
        before = self.shown.get(name, "") if settled is None else settled
        total = worked_out(text, before, self.placeholders.get(name, ""))
        return "" if total is None else str(total)

    def settle(self) -> None:
        """Put each sum's result in its field, where the next adjustment starts from it."""
        self.typed.update({name: result for name in self.typed if (result := self.result(name))})
        self._settled = dict(self.typed)

    def put_back(self, typed: dict[str, str]) -> None:
        """Fill in fields from a kept draft, whose numbers are values and not adjustments."""
        self.typed.update(typed)
        self._settled.update(typed)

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
        text = self.text(name)
        if not text:
            return None
        if (number := whole_number(text)) is None:
            raise Refusal(f"{what} must be a whole number, not “{text[:40]}”.", name)
        return number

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
        return name in self.lists

    def rows(self, name: str, count: int = 0) -> list[int]:
        """Keys of a list's rows. The first call sets their number; keys from `count` up are new rows."""
        (self._read_to_draw if self._drawing else self._read).add(name)
        if name not in self.lists:
            self.lists[name] = Rows(count)
        return self.lists[name].keys

    def rows_of(self, name: str, items: Sequence[object]) -> list[int]:
        """The same for rows that show these items, which a kept draft then follows if they move."""
        keys, listed = self.rows(name, len(items)), self.lists[name]
        listed.items = listed.items or items
        return keys

    def add_row(self, name: str) -> int:
        """Add a row to a list, and return its key."""
        keys, listed = self.rows(name), self.lists[name]
        keys.append(key := listed.next_key)
        listed.next_key += 1
        self.new_row = f"{name}.{key}."
        self.note_change(name)
        return key

    def remove_row(self, name: str, key: int) -> None:
        """Take a row out of a list."""
        keys = self.rows(name)
        self.lists[name].keys = [other for other in keys if other != key]
        self.note_change(name)

    def note_change(self, what: object) -> None:
        """Count a list or a draft as edited, unless it is the screen that is setting itself up."""
        if not self._drawing:
            self.changed.add(what)

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """While the form's screen is drawn."""
        self._drawing, self.error_placed = True, False
        self._on_show, self._read_to_draw = set(), set()
        try:
            yield
        finally:
            self._drawing = False

    def begin_tap(self) -> None:
        """Before a handler runs."""
        self.error, self._read = None, set()
        self.settle()

    def use_what_was_read(self) -> None:
        """A step has been played, so what its handler read is no longer a draft."""
        self.used |= self._read
        self.changed = {what for what in self.changed if isinstance(what, str) and what not in self._read}

    def use_up(self, but_unread: bool = False) -> None:
        """The form has served. With `but_unread`, text on show that played no part is still a draft."""
        unread = self._on_show - self._read - self._read_to_draw if but_unread else set()
        self.used |= {n for n in self.typed if n not in unread or self.kinds.get(n, "choice") == "choice"}
        self.changed = {what for what in self.changed if any(n.startswith(f"{what}.") for n in self.edits())}

    def is_looking(self, name: str) -> bool:
        """Whether a field only says what is being looked at."""
        return name in self.looking or name.startswith(LOOKING)

    def edits(self) -> list[str]:
        """The fields whose value differs from their default, and has not been used."""
        return [
            name
            for name in self.typed
            if not (name in self.used or self.is_looking(name))
            and self.value(name) != self.shown.get(name, "")
        ]

    def edited_lists(self) -> list[str]:
        """The lists that have gained or lost a row."""
        changed = ((name, rows) for name, rows in self.lists.items() if name in self.changed)
        return [name for name, rows in changed if rows.keys != list(range(rows.count))]

    @property
    def is_kept_draft(self) -> bool:
        """Whether it was opened with earlier edits, and still has some."""
        return self.restored and bool(self.edits() or self.edited_lists() or self.changed - set(self.lists))
