"""The groups that a scene brings, each with its side: written on the spot, or copied from the library."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node

from engine.character import Sheet
from engine.roster import Opponents
from engine.staging.curtain import OPPONENTS
from engine.staging.library import shelved
from engine.view import REFEREE
from ui.actions import does
from ui.app import App
from ui.form import Form
from ui.page import Page
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.widgets.buttons import button_row, text_button
from ui.widgets.drawers import Drawers
from ui.widgets.fields import fold, select_field
from ui.widgets.text import named

BLANK = Opponents(Sheet(""))
USUAL_SIDES = ("Heroes", "Opponents")


def groups(form: Form, name: str) -> Drawers[Opponents]:
    return Drawers(form, name, read_opponents)


def headcount(opponents: Opponents) -> Node:
    title = named(opponents.title or "New opponents")
    return [title, f" × {opponents.count}"] if opponents.count > 1 else title


def group_fields(
    page: Page, name: str, written: Sequence[Opponents], sides: Sequence[str], noun: str = "opponents"
) -> Node:
    """The page must be the referee's, to offer the library."""
    form, drawers = page.form, groups(page.form, name).fill(written)

    def side_name(side: int) -> str:
        return (sides[side] if side < len(sides) else "") or f"Side {side + 1}"

    def body(key: int, opponents: Opponents) -> Node:
        at = drawers.prefix(key)
        sheet = opponents_fields(form, opponents, page.view.settings.games, at)
        # A side that has been removed stays on offer, so that nobody changes sides unasked.
        offered = sorted({*range(len(sides)), opponents.side, int(form.raw(at + "side"))})
        side = select_field(form, at + "side", "Side", [(s, side_name(s)) for s in offered], opponents.side)
        return [side, sheet]

    def heading(key: int) -> tuple[Node, Node]:
        opponents = drawers.last_good(key)
        return headcount(opponents), ["Side: ", named(side_name(opponents.side))]

    def shelf() -> Node:
        return button_row(
            [
                text_button(headcount(opponents), does(add, name=name, place=place), glyph="plus")
                for place, opponents in enumerate(page.view.library.opponents)
            ]
        )

    return [
        drawers.draw("group", body, heading),
        text_button(f"Add {noun}", does(add, name=name), "quiet", "plus"),
        fold(form, f"{name}-library", "From the library", shelf) if page.view.library.opponents else None,
    ]


def add(app: App, name: str, place: int | None = None) -> None:
    opponents = BLANK if place is None else shelved(app.view(REFEREE).library.opponents, place)
    groups(app.form, name).add(replace(opponents, side=OPPONENTS), opened=place is None)
