"""Reading back the rows of a sheet's lists."""

from collections.abc import Iterator

from engine.limits import named, within
from ui.forms.fields import row_prefixes
from ui.forms.form import Form


def filled(form: Form, name: str, what: str) -> Iterator[tuple[str, str]]:
    """Each row's prefix and name. A row that was added and never touched is passed over."""
    for at in row_prefixes(form, name):
        title = form.text(at + "name")
        if form.shown.get(at + "name") or any(f.startswith(at) and t.strip() for f, t in form.typed.items()):
            named(title, what, at + "name")
            yield at, title


def bounded(form: Form, field: str, what: str, low: int, high: int) -> int:
    """The number in a field, refused if it is outside these bounds."""
    number = form.number(field, what)
    within(number, low, high, what, field)
    return number
