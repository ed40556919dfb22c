"""An adventure's running order."""

from htpy import Node, button, div, li, ol, p, span

from engine.adventure.editing import MoveScene
from engine.ids import AdventureId, SceneId
from engine.save.fault import brief
from engine.table.adventure import END, Adventure, Bookmark
from engine.table.scene import Kind, Result
from ui.forms.fields import fold
from ui.forms.searching import matching, search_box
from ui.page import Page, Primary, Screen, routes
from ui.page.actions import TO_TABLE, does, goes, opens
from ui.page.secrets import for_referee
from ui.screens.adventures import more
from ui.screens.adventures.parts import adventure_in, leads
from ui.screens.kinds.lookup import kinds_played, ui_of
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, icon_button, text_button
from ui.widgets.icons import icon
from ui.widgets.markdown import markdown
from ui.widgets.text import badge, hint, named
from ui.words.adventures import RESULTS, progress, title_of, words_of
from ui.words.wording import capital, isolated

FIND, MOST_WITHOUT_SEARCH, LONGEST_TITLE = "find", 10, 80
_TONES = {Result.SUCCESS: "good", Result.FAILURE: "bad", Result.NEITHER: ""}


@for_referee
def screen(page: Page, adventure: AdventureId) -> Screen:
    """Every scene, with where play has got to."""
    view, form = page.view, page.form
    written, bookmark = adventure_in(view, adventure)
    running = view.adventure is not None and view.adventure.id == adventure
    live = view.scene.listed if running and view.scene and not view.scene.over else None
    search = search_box(form, FIND, "Search the scenes") if written.order[MOST_WITHOUT_SEARCH:] else None
    query = form.as_typed(FIND).strip() if search else ""
    found = {one.id for one in matching(query, written.order, lambda one: words_of(one.plan))}
    rows = [_row(written, bookmark, at, live) for at, one in enumerate(written.order) if one.id in found]
    kinds = [Kind.STORY, *kinds_played(view.settings.games)]
    adding = [
        text_button(
            capital(kind), goes(routes.edit_scene, adventure, kind), "offer", "plus", aria_label=f"New {kind}"
        )
        for kind in kinds
    ]
    body = div(".running-order")[
        p[named(written.summary)] if written.summary else None,
        fold(
            form,
            "notes",
            "Notes on the whole adventure",
            lambda: div(".secret", data_secret=True)[markdown(written.notes)],
        )
        if written.notes
        else None,
        search,
        ol[rows] if rows else hint("No scene has that." if query else "It has no scenes yet."),
        div(".offers", role="group", aria_label="Add a scene")[
            adding,
            text_button("Paste notes", opens(routes.paste_notes, adventure), "offer", "paste"),
            text_button("From the library", opens(more.from_library, adventure), "offer", "book")
            if view.library.scenes
            else None,
        ],
    ]
    dock = button_row(
        text_button("Details and cast", goes(routes.edit_adventure, adventure), glyph="edit"),
        text_button("More", opens(more.whole, adventure), "quiet", "down"),
    )
    return Screen(written.title, body, _primary(written, bookmark, live), dock, progress(bookmark))


def _primary(written: Adventure, bookmark: Bookmark, live: SceneId | None) -> Primary:
    if not written.order:
        return Primary("Write the first scene", goes(routes.edit_scene, bookmark.id, Kind.STORY))
    if live or bookmark.next == END:
        return Primary("To the table", TO_TABLE)
    title = isolated(brief(title_of(written.scene(bookmark.next).plan), LONGEST_TITLE))
    return Primary(f"Play “{title}”", does(routes.play_adventure, bookmark.id))


def _row(written: Adventure, bookmark: Bookmark, at: int, live: SceneId | None) -> Node:
    one, adventure = written.order[at], bookmark.id
    title, result = brief(title_of(one.plan), LONGEST_TITLE), bookmark.results.get(one.id)
    called, is_next, skipped = f"scene {at + 1}, {title}", one.id == bookmark.next, one.id in bookmark.skipped
    badges = [
        badge("In play" if one.id == live else "Next", "accent") if is_next else None,
        badge(RESULTS[result], _TONES[result], "tick") if result else None,
        badge("Skipped") if skipped else None,
    ]

    def move(glyph: str, to: int) -> Node:
        within = 0 <= to < len(written.order)
        action = plays(MoveScene(adventure, one.id, to), stay=True)
        return icon_button(glyph, f"Move {glyph} {called}", action, disabled=not within)

    edit = button(".order-scene", goes(routes.edit_scene, adventure, one.plan.kind, one.id), type="button")[
        span(".visually-hidden")["Edit "],
        span(".order-number")[str(at + 1)],
        span(".badges")[span(".tile-title")[named(title)], badges],
        span(".hint")[
            icon(ui_of(one.plan.kind).glyph), " · ".join([capital(one.plan.kind), *leads(written, one)])
        ],
    ]
    look = {"next": is_next, "passed": bool(result or skipped) and not is_next}
    return li(id=f"scene-{one.id}", class_=look)[
        edit,
        div(".order-tools")[
            icon_button("play", f"Play {called}", does(routes.play_adventure, adventure, one.id)),
            move("up", at - 1),
            move("down", at + 1),
            icon_button("more", f"More for {called}", opens(more.scene, adventure, one.id)),
        ],
    ]
