"""Entering real dice, for any roll in any scene."""

from htpy import Node, button, div, h2

from engine.play import EnterDice
from engine.table.view import DiceView
from ui.forms.fields import field_row, number_field
from ui.page import Page, Primary, Tap
from ui.page.actions import does
from ui.widgets.actions import plays
from ui.widgets.dice import die
from ui.widgets.text import hint, named


def dock(page: Page, wanted: DiceView) -> tuple[Node, Primary]:
    """A field for each die that is wanted."""
    form, sides = page.form, wanted.sides
    fields = [
        number_field(
            form,
            f"die{place}",
            f"d{size}" + (f" #{place + 1}" if sides.count(size) > 1 else ""),
            data_live=True,
        )
        for place, size in enumerate(sides)
    ]
    pad = [
        button(does(tap_face, face=face), type="button", aria_label=f"A die shows {face}", data_repeats=True)[
            die(6, face)
        ]
        for face in range(1, 7)
    ]
    body = [
        div(".turn-head")[h2[named(wanted.roller), " rolls"], hint(["for ", named(wanted.about)])],
        div(".dice-entry.buttons", data_enter_next=True)[
            field_row(fields), div(".dice-pad")[pad] if 6 in sides else None
        ],
    ]
    if any(form.text(f"die{place}") for place in range(len(sides))):
        return body, Primary("Enter these dice", does(enter))
    return body, Primary("Let the app roll", plays(EnterDice()))


def _sides(tap: Tap) -> tuple[int, ...]:
    wanted = tap.view.question
    return wanted.sides if isinstance(wanted, DiceView) else ()


def tap_face(tap: Tap, face: int) -> None:
    """Fill the next blank d6. The last one enters the roll."""
    blank = [(place, size) for place, size in enumerate(_sides(tap)) if not tap.form.text(f"die{place}")]
    if (place := next((place for place, size in blank if size == 6), None)) is not None:
        tap.form.type(f"die{place}", str(face))
        if len(blank) == 1:
            enter(tap)


def enter(tap: Tap) -> None:
    """Enter the dice as typed."""
    faces = []
    for place, size in enumerate(_sides(tap)):
        name = f"die{place}"
        tens_zero = (size, tap.form.text(name)) in ((100, "00"), (10, "0"))
        faces.append(size if tens_zero else tap.form.number(name, f"This d{size}"))
    form = tap.form
    tap.play(EnterDice(tuple(faces)))
    form.clear(*(f"die{place}" for place in range(len(faces))))
