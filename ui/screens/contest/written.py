"""Rolls that are written in advance: their fields, and the dialog that changes those still to come."""

from collections.abc import Iterable, Mapping, Sequence

from htpy import Node, div

from engine.ids import Named
from engine.limits import named as must_be_named
from engine.scenes.contest.plan import Part, WrittenRoll
from engine.scenes.contest.written import WriteRolls
from ui.forms.fields import row_list, row_prefixes, text_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import look_button
from ui.screens.contest.parts import contest_in, optional_percent, percent_field, side_names
from ui.screens.preparing.references import abilities_field, read_abilities
from ui.widgets.text import hint
from ui.words.wording import isolated


def written_rows(
    form: Form, written: Sequence[WrittenRoll], sides: Mapping[int, str], known: Sequence[Named]
) -> Node:
    """A row for each roll. `sides` has each side's name, by its place when the rolls were written."""

    def side(at: str, name: str, part: Part) -> Node:
        return div(".fields.written-part")[
            abilities_field(
                form, at + "abilities", f"{isolated(name[:40])}: with", part.abilities, known, "as usual"
            ),
            percent_field(form, at + "percent", "At percent", part.percent, data_live=True),
        ]

    def row(at: str, roll: WrittenRoll) -> Node:
        parts = dict(enumerate(roll.parts))
        return [
            div(".written-title")[text_field(form, at + "title", "Roll’s title", roll.title)],
            [side(f"{at}{key}.", name, parts.get(key, Part())) for key, name in sides.items()],
        ]

    rows = row_list(form, "written", "roll", written, WrittenRoll(""), row)
    return [
        hint("Whoever is best at it rolls. The last roll decides.") if form.rows("written") else None,
        rows,
    ]


def read_written(form: Form, sides: Iterable[int]) -> tuple[WrittenRoll, ...]:
    """The rolls as typed."""
    return tuple(_read_roll(form, at, sides) for at in row_prefixes(form, "written"))


def _read_roll(form: Form, at: str, sides: Iterable[int]) -> WrittenRoll:
    must_be_named(title := form.text(at + "title"), "A roll", at + "title")
    parts = [
        Part(read_abilities(form, f"{at}{key}.abilities"), optional_percent(form, f"{at}{key}.percent"))
        for key in sides
    ]
    while parts and parts[-1] == Part():
        parts.pop()
    return WrittenRoll(title, tuple(parts))


def dialog(page: Page) -> Dialog:
    """Adding to or changing the rolls that are still to come."""
    view, contest, title = page.view, contest_in(page.view), "The rolls to come"
    if view.hides_numbers and not view.is_referees:
        return Dialog(title, [hint("They may hold hidden numbers."), look_button(page, "show the rolls")])
    sheets = [character.sheet for character in view.roster.characters]
    known: list[Named] = [
        line for sheet in sheets for lines in (sheet.skills, sheet.abilities) for line in lines
    ]
    rows = written_rows(page.form, contest.written, dict(enumerate(side_names(contest))), known)
    return Dialog(title, rows, Primary("Save", does(save)), wide=True)


def save(tap: Tap) -> None:
    """Save them, if they were changed."""
    contest = contest_in(tap.view)
    if (written := read_written(tap.form, range(len(contest.sides)))) != contest.written:
        tap.play(WriteRolls(written))
    tap.close()
