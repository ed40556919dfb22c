"""A choice that typed fields can override. Whichever was touched last wins."""

from itertools import takewhile

from ui.forms.form import Form


def last_choice(form: Form, name: str, *overriding: str) -> str:
    """What was last chosen in a field, if anything. A new choice empties what was typed to override the old.

    The choice is moved out of the field, so that the same one made again is noticed too.
    """
    if name in form.typed:
        earlier = set(takewhile(lambda typed: typed != name, form.typed))
        form.type(f"{name}.chosen", form.raw(name))
        form.show(name, form.raw(name))
        form.clear(name, *earlier.intersection(overriding))
    return form.raw(f"{name}.chosen")
