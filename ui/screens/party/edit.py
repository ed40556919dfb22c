"""Dialogs that edit one sheet, a whole group, or whom a hero follows."""

from htpy import div

from engine.party.characters import EditSheet, Follow
from engine.party.groups import EditGroup, written_down
from ui.actions import does, plays
from ui.app import App
from ui.page import Dialog, Page, Primary
from ui.screens.party.fields import opponents_fields, read_opponents, read_sheet, sheet_fields
from ui.widgets.buttons import choice_button
from ui.widgets.text import hint, named


def character(page: Page, who: int) -> Dialog:
    edited = page.view.roster[who]
    body = sheet_fields(page.form, edited.sheet, page.view.settings.games)
    return Dialog(f"Edit {edited.label}", body, Primary("Save", does(save_sheet, who=who)), wide=True)


def save_sheet(app: App, who: int) -> None:
    sheet = read_sheet(app.form)
    if sheet != app.table.roster[who].sheet:
        app.play(EditSheet((who,), sheet))
    app.close()


def group(page: Page, group: int) -> Dialog:
    opponents = written_down(page.view.roster, group)
    body = [
        opponents_fields(page.form, opponents, page.view.settings.games),
        hint("A change of scores or resources reaches every member. To change one alone, open its sheet."),
    ]
    return Dialog(f"Edit {opponents.title}", body, Primary("Save", does(save_group, group=group)), wide=True)


def save_group(app: App, group: int) -> None:
    opponents = read_opponents(app.form)
    if opponents != written_down(app.table.roster, group):
        app.play(EditGroup(group, opponents))
    app.close()


def follow(page: Page, who: int) -> Dialog:
    hero = page.view.roster[who]
    leaders = [other for other in page.view.roster.heroes if other is not hero and other.follows is None]
    body = [
        hint("A hero who follows another holds no hand, and acts on that hero’s card from the next deal."),
        div(".choices")[
            choice_button("Nobody", "Holds a hand", plays(Follow(who)), default=hero.follows is None),
            [
                choice_button(
                    named(leader.label),
                    "Is followed now" if hero.follows == leader.id else "Act on their card",
                    plays(Follow(who, leader.id)),
                    default=hero.follows == leader.id,
                )
                for leader in leaders
            ],
        ],
    ]
    return Dialog(f"Whom {hero.label} follows", body)
