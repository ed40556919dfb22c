"""The referee's last word on a contest."""

from htpy import Node, div

from engine.scenes.contest.corrections import Join, SetTallies, SetTerms
from engine.scenes.contest.opening import Entrant
from engine.scenes.contest.verdict import GoOn, Grant
from engine.scenes.contest.view import ContestView
from ui.forms.fields import field_row, number_field, select_field, text_field
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, opens
from ui.screens.contest.parts import ability_options, contest_in, read_stakes, stake_fields
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, named, part


def dialog(page: Page) -> Dialog:
    """The tallies, granting the success, and who joins."""
    contest = contest_in(page.view)
    tallies = [
        number_field(page.form, f"tally{at}", named(side.name), side.tally, inputmode="text")
        for at, side in enumerate(contest.sides)
    ]
    grants = [text_button(named(side.name), plays(Grant(at))) for at, side in enumerate(contest.sides)]
    body = [
        button_row(text_button("Stakes and rolls", opens(terms), glyph="scales"), _while_live(contest)),
        part("Tallies", div(".contest-tallies")[tallies]),
        part("Grant the success to", button_row(grants, text_button("Nobody: a draw", plays(Grant(None))))),
        None if contest.outcome else part("Someone joins", _joining(page, contest)),
    ]
    return Dialog("The referee", body, Primary("Done", does(set_tallies)))


def _while_live(contest: ContestView) -> Node:
    if contest.outcome:
        return text_button("Take the contest up again", plays(GoOn()), glyph="redo")
    return [
        text_button(f"Damage {contest.damage}", opens(routes.wound_damage), glyph="edit"),
        text_button("Temporary resource", opens(routes.temporary_resource), glyph="plus"),
    ]


def _joining(page: Page, contest: ContestView) -> Node:
    form, view = page.form, page.view
    present = {member.who for side in contest.sides for member in side.members}
    free = [(c.id, c.label) for c in view.roster.characters if c.id not in present and not c.is_out]
    if not free:
        return hint("Everyone who could is already in this contest.")
    sides = [*enumerate(side.name for side in contest.sides), (len(contest.sides), "A new side")]
    who = select_field(form, "who", "Who", free)
    abilities = ability_options(view.roster[form.character("who")], view.settings.games)
    return field_row(
        who,
        select_field(form, "side", "Side", sides),
        select_field(form, "ability", "Ability", [("", "The most fitting"), *abilities]),
        text_button("Join", does(join)),
    )


def _apply_tallies(tap: Tap) -> None:
    sides = contest_in(tap.view).sides
    tallies = tuple(tap.form.number(f"tally{at}", "The tally") for at in range(len(sides)))
    if tallies != tuple(side.tally for side in sides):
        tap.play(SetTallies(tallies), stay=True)


def set_tallies(tap: Tap) -> None:
    """Set any tallies that were changed, and close."""
    _apply_tallies(tap)
    tap.close()


def join(tap: Tap) -> None:
    """Tallies that were typed beside it are set first, and not lost."""
    form = tap.form
    entrant = Entrant(form.character("who"), int(form.raw("side")), form.ability("ability"))
    _apply_tallies(tap)
    tap.play(Join(entrant))


def terms(page: Page) -> Dialog:
    """The title, the decisive roll and the stakes."""
    form, contest = page.form, contest_in(page.view)
    body = [
        field_row(
            text_field(form, "title", "Title", page.view.scene.title if page.view.scene else ""),
            number_field(form, "rolls", "Decisive roll", contest.rolls),
        ),
        stake_fields(form, contest.stakes),
    ]
    return Dialog("Stakes and rolls", body, Primary("Save", does(set_terms)), wide=True)


def set_terms(tap: Tap) -> None:
    """Set those as typed."""
    form = tap.form
    tap.play(SetTerms(form.text("title"), read_stakes(form), form.number("rolls", "The decisive roll")))
