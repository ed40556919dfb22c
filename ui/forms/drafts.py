"""Values that a screen keeps in its form between taps.

SKIPPED = Draft[int]()

SKIPPED.put(tap.form, 60)
skipped = SKIPPED.get(page.form) or 0
"""

from typing import Generic, TypeVar, cast

from ui.forms.form import Form

T = TypeVar("T")


class Draft(Generic[T]):
    """A place in any form for one value of one type."""

    def get(self, form: Form) -> T | None:
        """The value, or None if this form has none."""
        return cast("T | None", form.drafts.get(self))

    def put(self, form: Form, value: T | None) -> None:
        """Keep a value, or with None forget it."""
        form.drafts[self] = value

    def first(self, form: Form, value: T) -> T:
        """The value that the form has, or else this one, which is then kept."""
        return cast(T, form.drafts.setdefault(self, value))
