"""Entering real dice, for any roll in any scene or beside it."""

from htpy import Node, b, button, div, h2, li, p, span, ul

from engine.play import EnterDice
from engine.table.view import DiceView
from ui.forms.fields import field_row, number_field
from ui.page import Page, Primary, Tap
from ui.page.actions import CLOSE, does
from ui.widgets.actions import plays
from ui.widgets.dice import dice_row, die
from ui.widgets.text import hint, named


def dock(page: Page, wanted: DiceView) -> tuple[Node, Primary]:
    """The prompt at the foot of the table. A dialog may be asking for the same dice."""
    if page.dialog_open and wanted.beside_scene:
        return _head(wanted), Primary("Enter the dice", CLOSE)
    return prompt(page, wanted)


def _head(wanted: DiceView) -> Node:
    against = [", against ", named(wanted.against)] if wanted.against else None
    return div(".turn-head")[h2[named(wanted.roller), " rolls"], p["for ", named(wanted.about), against]]


def prompt(page: Page, wanted: DiceView) -> tuple[Node, Primary]:
    """Who rolls, for what and against what, the dice so far, and a field for each that is wanted."""
    form, sides = page.form, wanted.sides
    fields = [
        number_field(
            form,
            f"die{place}",
            f"d{size}" + (f" #{place + 1}" if sides.count(size) > 1 else ""),
            data_live=True,
            data_sides=str(size),
        )
        for place, size in enumerate(sides)
    ]
    pad = [
        button(does(tap_face, face=face), type="button", aria_label=f"A die shows {face}", data_repeats=True)[
            die(6, face)
        ]
        for face in range(1, 7)
    ]
    so_far = [li[b[named(roller)], dice_row(dice)] for roller, dice in wanted.so_far]
    body = [
        _head(wanted),
        div(".dice-so-far")[span(".hint")["So far"], ul[so_far]] if so_far else None,
        div(".dice-entry.buttons", data_enter_next=True)[
            field_row(fields), div(".dice-pad")[pad] if 6 in sides else None
        ]
        if sides
        else hint("The referee is entering the dice."),
    ]
    if any(form.text(f"die{place}") for place in range(len(sides))):
        return body, Primary("Enter these dice", does(enter))
    return body, Primary(
        "Let the app roll", does(leave_to_app) if wanted.beside_scene else plays(EnterDice())
    )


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
    _play(tap, EnterDice(tuple(faces)))


def leave_to_app(tap: Tap) -> None:
    """Let the app roll these dice after all."""
    _play(tap, EnterDice())


def _play(tap: Tap, command: EnterDice) -> None:
    wanted, form = tap.view.question, tap.form
    if isinstance(wanted, DiceView) and wanted.beside_scene:
        from ui.screens.rolls.result import play_and_show

        play_and_show(tap, command)
    else:
        tap.play(command)
    for name in [name for name in form.typed if name.startswith("die")]:
        form.clear(name)
