"""Long lists of characters: a search, and a page at a time."""

import re
from collections.abc import Sequence
from typing import TypeVar

from htpy import Node, div, input, label

from engine.numerals import plain_digits
from ui.forms.actions import edits
from ui.forms.form import Form
from ui.widgets.buttons import button_row, text_button

T = TypeVar("T")

SEARCH = "find"
MOST_WITHOUT_SEARCH = 10
PAGE = 12


def search_field(form: Form, among: int) -> Node:
    """A field that narrows the list at each keystroke, if the list is long."""
    typed = form.show(SEARCH)
    if among <= MOST_WITHOUT_SEARCH and not typed:
        return None
    return div(".field.finder", role="search")[
        label(for_="field-find")["Find by name"],
        input("#field-find", type="search", name=SEARCH, value=typed, autocomplete="off", data_live=True),
    ]


def is_found(form: Form, name: str) -> bool:
    """Whether a name holds every word of the search. A number must be there whole, so 4 does not find 14."""
    return all(
        word in re.findall(r"\d+", name) if word.isdecimal() else word in name.casefold()
        for word in plain_digits(form.raw(SEARCH)).casefold().split()
    )


def page_size(form: Form, name: str) -> int:
    """How many of the list with this name are on show."""
    return int(form.raw(f"most.{name}") or PAGE)


def paged(form: Form, name: str, items: Sequence[T], noun: str) -> tuple[Sequence[T], Node]:
    """The items that are on show, and a button for more of them if there are any."""
    most = page_size(form, name)
    if len(items) <= most:
        return items, None
    more = edits(Form.type, name=f"most.{name}", value=str(most + PAGE))
    return items[:most], button_row(text_button(f"More {noun} ({len(items) - most})", more, "quiet", "plus"))
