"""Fields where the name of something is typed, and its id is meant."""

from collections.abc import Mapping

from ui.forms.form import Form


def keep_id(form: Form, field: str, id: str) -> None:
    """Note, while drawing, the id of what the field names now. Reading has no roster to look it up in."""
    form.show(f"{field}-named", form.raw(field))
    form.show(f"{field}-id", id)


def typed_id(form: Form, field: str) -> str:
    """The id that was noted for the field's text, or else that text."""
    noted = form.raw(f"{field}-id") if form.raw(f"{field}-named") == form.raw(field) else ""
    return noted or form.text(field)


def follow_rename(form: Form, field: str, rows: Mapping[str, str]) -> None:
    """Keep a typed name the same as that of the row it names. `rows` has each row's name, by its prefix."""
    if field not in form.typed:
        return
    row = form.raw(f"{field}-row")
    if form.raw(f"{field}-row-name") == form.raw(field) and row in rows:
        if rows[row] and rows[row].casefold() != form.raw(field).strip().casefold():
            form.type(field, rows[row])
    else:
        text = form.raw(field).strip().casefold()
        row = next((at for at, name in rows.items() if text and name.casefold() == text), "")
    form.show(f"{field}-row", row)
    form.show(f"{field}-row-name", form.raw(field))
