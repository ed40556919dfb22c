"""The menu: everywhere that is not the table."""

from htpy import Node, a, div

from engine.table.scene import ASIDES
from engine.table.view import View
from ui.actions import TO_TABLE, goes, opens
from ui.kinds import kinds_played, new_scene_tile
from ui.page import Dialog, Page
from ui.screens.keeping.menu import menu_items
from ui.widgets.buttons import tile
from ui.widgets.text import hint, part


def dialog(page: Page) -> Dialog:
    places = [
        None if page.app.at_table else tile("cards", "Table", None, TO_TABLE),
        tile("people", "Party", None, goes("ui.screens.party.roster:screen")),
        tile("book", "Library", None, goes("ui.screens.library.shelf:screen")),
        tile("scroll", "Journal", None, goes("ui.screens.journal:screen")),
        tile("sliders", "Settings", None, opens("ui.screens.settings:dialog")),
        tile("help", "Rules help", None, goes("ui.screens.help:screen")),
        tile("screen", "Other screens", None, opens("ui.screens.around:dialog")),
    ]
    body = [
        div(".menu-tiles")[places],
        _scenes(page.view),
        part("Campaign", menu_items(page.app)),
        _credits(),
    ]
    return Dialog("Menu", body)


def _credits() -> Node:
    return div[
        hint(
            "Rules from Adventure Frameworks by Frameworks Games, and Rivers of Sartar by radmonger. "
            "Neither endorses Margins."
        ),
        a(".button.quiet", href="licences.txt", target="_blank")["Licences"],
    ]


def _scenes(view: View) -> Node:
    scene = view.scene
    live = scene is not None and not scene.over
    tiles = [
        new_scene_tile(kind, False)
        for kind in kinds_played(view.settings.games)
        if kind in ASIDES or not live
    ]
    if scene and scene.kind != "contest" and not view.paused:
        tiles.append(tile("swap", "Change kind", None, opens("ui.screens.change:dialog")))
    if scene:
        tiles.append(tile("flag", "Clear the table", None, opens("ui.screens.closing:dialog")))
    return part("This scene" if live else "Scenes", div(".menu-tiles")[tiles])
