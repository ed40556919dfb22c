"""Bringing more characters into a complication that is under way."""

from dataclasses import replace

from htpy import Node

from engine.adventure.library import item_at
from engine.character import Character
from engine.reflex.joining import Join
from engine.refusal import Refusal
from engine.scenes.complication.race import Race, Standing
from engine.table.sides import OPPONENTS
from engine.table.view import View
from ui.forms.fields import chips_field, error_line, field_row, number_field, select_field, tick_field
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.screens.complication.brief import detail_of
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.screens.preparing.cast import chip_set
from ui.screens.preparing.groups import BLANK
from ui.widgets.text import hint, named


def _waiting(view: View) -> list[Character]:
    """Those who could join: not out, and either not in the scene or yielded."""
    race = detail_of(view).race
    return [
        character
        for character in view.roster.characters
        if not character.is_out
        and (not (racer := race.find(character.id)) or racer.standing is Standing.YIELDED)
    ]


@for_referee
def dialog(page: Page) -> Dialog:
    """Choosing who joins, and on which side."""
    form, view, race = page.form, page.view, detail_of(page.view).race
    if race.ending:
        raise Refusal("The complication is over.")
    sources = [
        ("campaign", "From the campaign", bool(_waiting(view))),
        ("new", "New opponents", True),
        ("library", "From the library", bool(view.library.opponents)),
    ]
    offered = [(source, title) for source, title, has_any in sources if has_any]
    choice = chips_field(form, "source", "Who joins", offered)
    source = form.raw("source")
    sides: list[tuple[object, str]] = [(place, side.name) for place, side in enumerate(race.course.sides)]
    if source == "campaign":
        side = chips_field(form, "joins", "Side", [("", "Their usual side"), *sides])
        who = _characters(page, race)
    else:
        side = chips_field(form, "arrives", "Side", sides, OPPONENTS)
        who = opponents_fields(form, BLANK, view.settings.games) if source == "new" else _library(page)
    body = [
        choice if len(offered) > 1 else None,
        side if len(sides) > 1 else None,
        who,
        error_line(form, "cast"),
        hint("They start with a total of 0, and act from the next round to begin."),
    ]
    return Dialog("Join the complication", body, Primary("Bring them in", does(join)))


def _characters(page: Page, race: Race) -> Node:
    waiting = _waiting(page.view)
    chips = [
        tick_field(
            page.form,
            f"cast.{character.id}",
            [named(character.label), " (yielded)" if race.find(character.id) else None],
            len(waiting) == 1,
            "chip",
        )
        for character in waiting
    ]
    return chip_set(page.form, "cast", "Characters", chips)


def _library(page: Page) -> Node:
    form, kept = page.form, page.view.library.opponents
    which = select_field(form, "place", "Opponents", [(place, o.title) for place, o in enumerate(kept)])
    return field_row(which, number_field(form, "count", "How many", kept[int(form.raw("place"))].count))


def join(tap: Tap) -> None:
    """Bring in those who were chosen."""
    form = tap.form
    if form.raw("source") == "campaign":
        who = tuple(c.id for c in _waiting(tap.view) if form.flag(f"cast.{c.id}"))
        tap.play(Join(who, form.optional_number("joins", "The side")))
        return
    if form.raw("source") == "new":
        opponents = read_opponents(form)
    else:
        written = item_at(tap.referee_view().library.opponents, int(form.raw("place")))
        opponents = replace(written, count=form.number("count", "The number in the group"))
    tap.play(Join(groups=(replace(opponents, side=int(form.raw("arrives"))),)))
