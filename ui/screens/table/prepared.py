"""A campaign's own scenes on the first screen, and where play stopped among them."""

from htpy import Node, div, h2, h3, p, section, span

from engine.save.fault import brief
from engine.table.adventure import Bookmark
from engine.table.scene import Plan
from engine.table.view import AdventureView, View
from ui.page import Page, Primary, routes
from ui.page.actions import does, goes, opens
from ui.page.secrets import covered, has_secret
from ui.screens.kinds.lookup import ui_of
from ui.screens.table.at_hand import at_hand
from ui.screens.table.last_time import ended_at
from ui.widgets.actions import Action, plays
from ui.widgets.buttons import button_row, text_button, tile
from ui.widgets.text import hint, named
from ui.words.adventures import next_label, progress, title_of
from ui.words.wording import capital

MOST_SHOWN, LONGEST_TITLE = 6, 80


def primary(page: Page) -> Primary | None:
    """Going on with an adventure, starting one that waits, or else ending the evening."""
    view = page.view
    if view.adventure and view.choices and not view.adventure.done:
        return Primary(next_label(view), plays(view.choices[0]))
    if view.adventure and ended_at(page.journal) is None:
        return Primary("End the evening", does(routes.end_evening))
    if has_secret(page, lambda referee: any(bookmark.next for bookmark in referee.view.bookmarks)):
        return Primary("Play the adventure", does(routes.play_adventure))
    return None


def own_scenes(page: Page) -> Node:
    """What has not been played is the referee's, so a shared screen keeps it under a cover."""
    running = page.view.adventure
    return section(".section.prepared")[
        _running(running) if running else div(".section-head")[h2["Your scenes"]],
        at_hand(page),
        covered(page, "show the prepared scenes", lambda referee: _prepared(referee.view)),
    ]


def _running(running: AdventureView) -> Node:
    stopped: Node = ["Play stopped after “", named(running.last), "”."] if running.last else None
    cards = [span(class_={"played": at < running.played}) for at in range(running.size)]
    return div(".panel.running")[
        div(".section-head")[
            h2[named(running.title)],
            text_button("Running order", goes(routes.running_order, running.id), "quiet", "scroll"),
        ],
        div(".scene-cards", aria_hidden="true")[cards],
        p[
            "The adventure is over." if running.done else stopped,
            " ",
            span(".hint")[f"{running.played} of {running.size} scenes played."],
        ],
    ]


def _prepared(view: View) -> Node:
    running = view.adventure and view.adventure.id
    others = [bookmark for bookmark in reversed(view.bookmarks) if bookmark.id != running]
    loose = [
        _scene(plan, opens(routes.start_plan, source=at))
        for at, plan in enumerate(view.library.scenes[:MOST_SHOWN])
    ]
    lists = {
        "To come": _to_come(view),
        "Adventures": list(map(_adventure, others[:MOST_SHOWN])),
        "Scenes": loose,
    }
    more = len(others[MOST_SHOWN:]) + len(view.library.scenes[MOST_SHOWN:])
    return [
        [[h3[title], div(".grid")[tiles]] for title, tiles in lists.items() if tiles],
        None if any(lists.values()) else hint("Nothing else is prepared."),
        button_row(text_button(f"{more} more in the library", goes(routes.library), "quiet"))
        if more
        else None,
    ]


def _to_come(view: View) -> list[Node]:
    for bookmark, adventure in zip(view.bookmarks, view.adventures, strict=True):
        if view.adventure and bookmark.id == view.adventure.id and bookmark.next:
            passed = {*bookmark.results, *bookmark.skipped} - {bookmark.next}
            coming = [
                one for one in adventure.order[adventure.place(bookmark.next) :] if one.id not in passed
            ]
            return [
                _scene(one.plan, does(routes.play_adventure, bookmark.id, one.id))
                for one in coming[:MOST_SHOWN]
            ]
    return []


def _scene(plan: Plan, start: Action) -> Node:
    return tile(
        ui_of(plan.kind).glyph, named(brief(title_of(plan), LONGEST_TITLE)), capital(plan.kind), start
    )


def _adventure(bookmark: Bookmark) -> Node:
    title = named(brief(bookmark.title, LONGEST_TITLE))
    return tile("book", title, progress(bookmark), goes(routes.running_order, bookmark.id))
