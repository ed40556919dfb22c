"""Controls that change a form and nothing else."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from ui.forms.form import Form
from ui.widgets.actions import Action, Verb, calling, named_args

P = ParamSpec("P")


def edits(change: Callable[Concatenate[Form, P], object], /, *args: P.args, **kwargs: P.kwargs) -> Action:
    """Call `change(form, …)` on the form in front."""
    return calling(Verb.EDIT, change, named_args(change, args, kwargs))
