"""The Menu's part on campaigns."""

from typing import TYPE_CHECKING

from htpy import Node, div, input, label, span

from ui.screens.keeping.notices import CAMPAIGNS, EXPORT
from ui.screens.keeping.wording import last_export
from ui.widgets.buttons import text_button, tile
from ui.widgets.icons import icon
from ui.widgets.text import hint, named

if TYPE_CHECKING:
    from ui.app import App


def file_button(title: str, reader: str, **attrs: bool) -> Node:
    """Takes a file of any extension, and gives it to `reader(app, content, name)`."""
    return label(".button.file")[icon("scroll"), span[title], input(type="file", data_file=reader, **attrs)]


def menu_items(app: "App") -> Node:
    autosave = app.autosave
    return div(".stack.keeping-menu")[
        tile("copy", "Campaigns", named(autosave.name), CAMPAIGNS),
        div(".buttons")[
            text_button("Export campaign", EXPORT, glyph="share"),
            file_button("Import a file", "ui.screens.keeping.imports:receive", data_import=True),
        ],
        hint(last_export(autosave.campaign.exported[0], autosave.now())),
    ]
