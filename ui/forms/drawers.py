"""A list of large items, of which one at a time is open for editing.

Only the open one is drawn, so a long list stays quick. The unopened are read back as they came.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar, get_args

from htpy import Node, button, div, span

from engine.refusal import Refusal
from ui.forms.actions import edits
from ui.forms.drafts import Draft
from ui.forms.fields import error_line
from ui.forms.form import Form
from ui.widgets import rendered
from ui.widgets.buttons import icon_button
from ui.widgets.icons import icon

T = TypeVar("T")


class Drawers(Generic[T]):
    """`read(form, prefix)` reads one item from the fields whose names start with the prefix.

    `originals` keeps the items of each list as they were first given, whatever happens to the table.
    """

    def __init__(
        self, form: Form, name: str, read: Callable[[Form, str], T], originals: Draft[dict[str, list[T]]]
    ) -> None:
        self.form, self.name, self.read = form, name, read
        self._lists = originals.first(form, {})
        self._originals = originals

    def fill(self, items: Sequence[T]) -> "Drawers[T]":
        """Only the first call counts."""
        originals = self._lists.setdefault(self.name, list(items))
        self.form.rows(self.name, len(originals))
        if (rows := self.form.lists[self.name]).items is not originals:
            rows.items, rows.item_kind = originals, get_args(get_args(self._originals.kind)[1])[0]
        return self

    @property
    def keys(self) -> list[int]:
        """The items' keys, in order."""
        return self.form.rows(self.name)

    def prefix(self, key: int) -> str:
        """What the names of one item's fields start with."""
        return f"{self.name}.{key}."

    def add(self, item: T, opened: bool = True) -> int:
        """Add an item at the end, and return its key."""
        self.fill(())._lists[self.name].append(item)
        key = self.form.add_row(self.name)
        self.form.typed[f"open.{self.name}"] = str(key) if opened else ""
        return key

    def original(self, key: int) -> T:
        """An item as it began."""
        return self._lists[self.name][key]

    def every_list(self) -> list[str]:
        """The names of the form's lists of this type."""
        return list(self._lists)

    def item(self, key: int) -> T:
        """An item as typed. One that cannot be read is refused."""
        drawn = self.form.flag(f"drawn.{self.prefix(key)}")
        return self.read(self.form, self.prefix(key)) if drawn else self.original(key)

    def items(self) -> tuple[T, ...]:
        """Every item as typed."""
        return tuple(self.item(key) for key in self.keys)

    def last_good(self, key: int) -> T:
        """The item as typed, or as it began while that cannot be read."""
        with suppress(Refusal):
            return self.item(key)
        return self.original(key)

    def draw(
        self, noun: str, body: Callable[[int, T], Node], heading: Callable[[int], tuple[Node, Node]]
    ) -> Node:
        """`body` draws the fields of the original item. `heading` gives a title and a line under it."""
        form, switch = self.form, f"open.{self.name}"
        for key in self.keys:
            if form.error and form.error.field.startswith(self.prefix(key)):
                form.typed[switch] = str(key)
        inside: dict[int, Node] = {}
        for key in self.keys:
            is_open = form.raw(switch) == str(key)
            # A closed drawer with kept edits is drawn once unseen, so that its other fields can be read.
            if is_open or any(name.startswith(self.prefix(key)) for name in form.restoring):
                form.show(f"drawn.{self.prefix(key)}", True)
                fields = rendered(body(key, self.original(key)))
                if is_open:
                    inside[key] = div(".stack")[fields]
        listed = []
        for place, key in enumerate(self.keys, 1):
            title, detail = heading(key)
            toggle = edits(Form.type, name=switch, value="" if key in inside else str(key))
            remove = edits(Form.remove_row, name=self.name, key=key)
            head = button(toggle, type="button", aria_expanded=str(key in inside).lower())[
                icon("next"), span(".drawer-title")[title], span(".hint")[detail] if detail else None
            ]
            listed.append(
                div(".drawer", id=f"drawer-{self.name}.{key}")[
                    div(".drawer-head")[head, icon_button("bin", f"Remove {noun} {place}", remove)],
                    inside.get(key),
                ]
            )
        return [div(".drawers")[listed] if listed else None, error_line(form, self.name)]
