"""What is kept of a form that is left: only its edits, to be made again on a fresh form.

So every field that was not touched shows the table as it is by then.
"""

import json
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ui.forms.drafts import DRAFTS, Draft
from ui.forms.form import Form, Rows
from ui.forms.written import UNREADABLE, read, written

T = TypeVar("T")


class KeptRows(NamedTuple):
    """`marks` tell apart the items that the list began with. `added` has new drawers, as JSON."""

    marks: list[int]
    keys: list[int]
    next_key: int
    added: str


class Edits(NamedTuple):
    """`typed` has each field's value and the default that it replaced. `values` has drafts, as JSON."""

    typed: dict[str, tuple[str, str]]
    lists: dict[str, KeptRows]
    values: dict[str, str]
    looking: dict[str, str]


def _json(value: object) -> str:
    return json.dumps(written(value), separators=(",", ":"))


def _marks(rows: Rows) -> list[int]:
    """Rows whose items are not known are the same rows only in a list of the same length."""
    items = rows.items[: rows.count] if len(rows.items) >= rows.count else [rows.count] * rows.count
    names = (getattr(item, "id", None) or getattr(item, "name", None) or item for item in items)
    return [crc32(ascii(name).encode()) for name in names]


def _drafts(form: Form) -> list[tuple[Draft[Any], object]]:
    return [(d, value) for d, value in form.drafts.items() if isinstance(d, Draft) and value is not None]


def subject_of(form: Form) -> dict[str, str]:
    """The thing that an editor edits, as JSON under its draft's name. Empty for any other form."""
    return {draft.name: _json(value) for draft, value in _drafts(form) if draft.subject}


def edits_of(form: Form) -> Edits | None:
    """None if the form is as it began, or all that was typed has been used."""
    if not (form.typed or form.changed):
        return None
    typed = {name: (form.value(name), form.shown.get(name, "")) for name in form.edits()}
    values, edited = {}, form.edited_lists()
    for draft, value in _drafts(form):
        if draft.kept and draft in form.changed:
            with suppress(TypeError):
                values[draft.name] = _json(value)
    if not (typed or values or edited):
        return None
    lists = {
        name: KeptRows(
            _marks(rows),
            list(rows.keys),
            rows.next_key,
            _json(rows.items[rows.count :] if rows.item_kind else ()),
        )
        for name, rows in form.lists.items()
        if name in edited or any(other.startswith(f"{name}.") for other in (*typed, *edited))
    }
    looking = {n: text for n, text in form.typed.items() if form.is_looking(n) and n not in form.secret}
    return Edits(typed, lists, values, looking)


def put_values(form: Form, values: dict[str, str]) -> None:
    """Give a form drafts that were kept as JSON. One that cannot be read is left out."""
    for name, text in values.items():
        with suppress(*UNREADABLE):
            DRAFTS[name].put(form, read(json.loads(text), DRAFTS[name].kind))


def restore(form: Form, edits: Edits, draw: Callable[[], object]) -> None:
    """Make the edits again, on a form that has been drawn once. A list may appear only after other edits."""
    typed, waiting = dict(edits.typed), dict(edits.lists)
    form.put_back(edits.looking)
    form.looking.update(edits.looking)
    put_values(form, edits.values)

    def is_free(name: str) -> bool:
        return not any(name.startswith(f"{outer}.") for outer in waiting)

    def ready() -> str | None:
        return next((name for name in waiting if name in form.lists and is_free(name)), None)

    while True:
        while name := ready():
            moves = _restore_rows(form.lists[name], waiting.pop(name))
            form.changed.add(name)
            typed, waiting = _moved(typed, name, moves), _moved(waiting, name, moves)
        form.put_back({name: value for name, (value, _) in typed.items() if is_free(name)})
        form.restoring = (*typed, *waiting)
        draw()
        if not ready():
            break
    for name, (_, default) in typed.items():
        # Play has changed this number or choice since it was typed, and play is the newer.
        if form.kinds.get(name, "text") != "text" and form.shown[name] != default:
            form.clear(name)
    form.restoring, form.new_row, form.restored = (), "", True


def _restore_rows(rows: Rows, kept: KeptRows) -> dict[int, int]:
    """Returns each kept row's new key. A row whose item has gone has none, and a new item gets a row."""
    unclaimed, moves, began = dict(enumerate(_marks(rows))), {}, len(kept.marks)
    for old, mark in enumerate(kept.marks):
        if (new := next((key for key, other in unclaimed.items() if other == mark), None)) is not None:
            moves[old] = new
            del unclaimed[new]
    added = {key: key - began + rows.count for key in kept.keys if began <= key < kept.next_key}
    stayed = [moves[key] for key in kept.keys if key in moves]
    rows.keys = [*sorted({*stayed, *unclaimed}), *added.values()]
    rows.next_key = max(kept.next_key - began, 0) + rows.count
    if rows.item_kind and isinstance(rows.items, list):
        rows.items[rows.count :] = [read(item, rows.item_kind) for item in json.loads(kept.added)]
    return {old: new for old, new in (moves | added).items() if new in rows.keys}


def _moved(named: dict[str, T], rows: str, moves: dict[int, int]) -> dict[str, T]:
    """Fields or lists, with those in these rows under their rows' new keys."""
    moved = {}
    for name, item in named.items():
        key, _, rest = name.removeprefix(f"{rows}.").partition(".")
        if not (name.startswith(f"{rows}.") and key.isdecimal()):
            moved[name] = item
        elif int(key) in moves:
            moved[f"{rows}.{moves[int(key)]}.{rest}"] = item
    return moved
