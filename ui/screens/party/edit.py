"""Dialogs that edit one sheet, a whole group, or whom a hero follows."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div

from engine.ids import CharacterId, GroupId
from engine.limits import MOST_PARTICIPANTS
from engine.party.characters import EditSheet, Follow
from engine.party.groups import EditGroup, written_down
from engine.table.roster import Opponents
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import covered_fields, has_secret
from ui.screens.party.fields import (
    opponents_fields,
    private_notes_field,
    read_opponents,
    read_sheet,
    sheet_fields,
)
from ui.screens.party.finding import is_found, paged, search_field
from ui.widgets.actions import plays
from ui.widgets.buttons import choice_button
from ui.widgets.text import hint, named


def _fields(
    page: Page, written: Callable[[Page], Opponents], draw: Callable[[Opponents, bool], Node]
) -> Node:
    """A secret is read back whole, and shown only uncovered: the private notes, or else the whole sheet."""

    def but_notes(seen: Page) -> Opponents:
        found = written(seen)
        return replace(found, sheet=replace(found.sheet, private_notes=""))

    if has_secret(page, lambda referee: but_notes(referee) != but_notes(page)):
        return covered_fields(page, "edit the sheet", lambda referee: draw(written(referee), True))
    return [
        draw(written(page), False),
        covered_fields(page, "private notes", lambda ref: private_notes_field(page.form, written(ref).sheet)),
    ]


def character(page: Page, who: CharacterId) -> Dialog:
    """The editor of one sheet."""
    edited = page.view.roster[who]
    body = _fields(
        page,
        lambda seen: Opponents(seen.view.roster[who].sheet),
        lambda one, private: sheet_fields(page.form, one.sheet, page.view.settings.games, private=private),
    )
    return Dialog(f"Edit {edited.label}", body, Primary("Save", does(save_sheet, who=who)), wide=True)


def save_sheet(tap: Tap, who: CharacterId) -> None:
    """Save the sheet, if it was changed."""
    sheet = read_sheet(tap.form)
    if sheet != tap.referee_view().roster[who].sheet:
        tap.play(EditSheet((who,), sheet))
    tap.close()


def group(page: Page, group: GroupId) -> Dialog:
    """The editor of a whole group."""
    opponents = written_down(page.view.roster, group)
    body = [
        _fields(
            page,
            lambda seen: written_down(seen.view.roster, group),
            lambda one, private: opponents_fields(page.form, one, page.view.settings.games, private=private),
        ),
        hint(
            "This is the group as written, which is how a new member starts. What you change here reaches "
            "every member, and all else of theirs stays. To change one alone, open its sheet."
        ),
    ]
    return Dialog(f"Edit {opponents.title}", body, Primary("Save", does(save_group, group=group)), wide=True)


def save_group(tap: Tap, group: GroupId) -> None:
    """Save the group, if it was changed."""
    written = written_down(tap.referee_view().roster, group)
    opponents = read_opponents(tap.form, most=max(MOST_PARTICIPANTS, written.count))
    if opponents != written:
        tap.play(EditGroup(group, opponents))
    tap.close()


def follow(page: Page, who: CharacterId) -> Dialog:
    """Choosing whose card a hero acts on."""
    hero = page.view.roster[who]
    leaders = [other for other in page.view.roster.heroes if other is not hero and other.follows is None]
    search = search_field(page.form, len(leaders))
    found = [leader for leader in leaders if is_found(page.form, leader.label)]
    shown, more = paged(page.form, "leaders", found, "heroes")
    body = [
        hint("A hero who follows another holds no hand, and acts on that hero’s card from the next deal."),
        search,
        div(".choices")[
            choice_button("Nobody", "Holds a hand", plays(Follow(who)), default=hero.follows is None),
            [
                choice_button(
                    named(leader.label),
                    "Is followed now" if hero.follows == leader.id else "Act on their card",
                    plays(Follow(who, leader.id)),
                    default=hero.follows == leader.id,
                )
                for leader in shown
            ],
        ],
        more,
    ]
    return Dialog(f"Whom {hero.label} follows", body)
