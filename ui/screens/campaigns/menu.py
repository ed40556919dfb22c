"""The Menu's part on campaigns."""

from htpy import Node, div

from ui.page import Page, routes
from ui.screens.campaigns.files import file_button
from ui.screens.campaigns.notices import CAMPAIGNS, EXPORT
from ui.screens.campaigns.wording import last_export
from ui.widgets.buttons import text_button, tile
from ui.widgets.text import hint, named


def menu_items(page: Page) -> Node:
    """The way to the campaigns, and exporting and importing."""
    return div(".stack.keeping-menu")[
        tile("copy", "Campaigns", named(page.journal.campaign_name), CAMPAIGNS),
        div(".buttons")[
            text_button("Export campaign", EXPORT, glyph="share"),
            file_button("Import a file", routes.receive_import, data_import=True),
        ],
        hint(last_export(page.campaigns.safety().exported_at, page.notes.now())),
    ]
