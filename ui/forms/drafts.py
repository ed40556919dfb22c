"""Values that a screen keeps in its form between taps.

SKIPPED = Draft[int]()

SKIPPED.put(tap.form, 60)
skipped = SKIPPED.get(page.form) or 0
"""

import sys
from typing import Any, Generic, TypeVar, cast, get_args

from ui.forms.form import Form

T = TypeVar("T")
DRAFTS: dict[str, "Draft[Any]"] = {}


class Draft(Generic[T]):
    """A place in any form for one value of one type.

    What a handler puts there is kept with the form's typing, unless `kept` is False. A `subject` is the
    thing that the form edits: its typing is kept for that very value, wherever it has moved to.
    """

    __orig_class__: object

    def __init__(self, kept: bool = True, subject: bool = False) -> None:
        self.kept, self.subject = kept, subject
        # It is stored under its module's name. The frame between is that of `Draft[T]`.
        module = sys._getframe(2).f_globals["__name__"]
        self.name = f"{module}:{sum(name.startswith(f'{module}:') for name in DRAFTS)}"
        DRAFTS[self.name] = self

    @property
    def kind(self) -> Any:
        """The type of its value."""
        return get_args(self.__orig_class__)[0]

    def get(self, form: Form) -> T | None:
        """The value, or None if this form has none."""
        return cast("T | None", form.drafts.get(self))

    def put(self, form: Form, value: T | None) -> None:
        """Keep a value, or with None forget it."""
        form.drafts[self] = value
        form.note_change(self)

    def first(self, form: Form, value: T) -> T:
        """The value that the form has, or else this one, which is then kept."""
        return cast(T, form.drafts.setdefault(self, value))
