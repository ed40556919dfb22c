"""The library: adventures, prepared scenes, reusable opponents and the bundled scenes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from htpy import Node, article, div, h2, h3, p, section, span

from engine.adventure.keeping import AddAdventure
from engine.adventure.library import RemoveOpponents, RemovePlan, SaveOpponents, SavePlan, item_at
from engine.character import Attribute
from engine.ids import OpponentsId
from engine.limits import LONGEST_TEXT
from engine.party.characters import AddGroup
from engine.save.fault import brief
from engine.table.adventure import Bookmark
from engine.table.roster import Opponents
from engine.table.scene import Kind, Plan
from engine.table.settings import Games
from engine.table.view import View
from ui.forms.searching import matching, search_box
from ui.page import Page, Primary, Screen, Tap, routes
from ui.page.actions import discard, does, goes, opens
from ui.page.page import Unsaved
from ui.page.routes import Role
from ui.page.secrets import for_referee
from ui.screens.kinds.lookup import kinds_played, ui_of, usual_kind
from ui.screens.party.pasting import paste_button
from ui.screens.preparing.samples import (
    Evening,
    evening,
    evening_adventure,
    sample,
    sample_names,
    sample_plan,
    start_evening,
)
from ui.widgets.actions import Action
from ui.widgets.buttons import button_row, icon_button, text_button
from ui.widgets.icons import icon
from ui.widgets.text import badge, hint, named
from ui.words.adventures import progress, title_of, words_of
from ui.words.wording import capital, counted

LONGEST_TITLE, LONGEST_SUMMARY = 80, 200
FIND, MOST_FOUND = "find", 24


class _List(NamedTuple):
    title: str
    cards: Sequence[Node]
    empty: str = ""
    tools: Node = None


@for_referee
def screen(page: Page) -> Screen:
    """A card for everything in the library."""
    view, form = page.view, page.form
    library, games = view.library, view.settings.games
    kinds = [*kinds_played(games), Kind.STORY]
    search, query = search_box(form, FIND, "Search the library"), form.as_typed(FIND).strip()
    played = [(place, plan) for place, plan in enumerate(library.scenes) if plan.kind in kinds]
    hidden = len(library.scenes) - len(played)
    bundled = [name for kind in kinds for name in sample_names() if sample(name).kind == kind]
    scenes = matching(query, played, lambda found: words_of(found[1]))
    opponents = matching(query, enumerate(library.opponents), lambda found: found[1].title)
    bundled = matching(query, bundled, lambda name: f"{sample(name).title} {sample(name).summary}")
    lists = [
        _List(
            "Adventures",
            [_adventure(one) for one in matching(query, reversed(view.bookmarks), lambda one: one.title)],
            "An adventure is a running order of scenes. Paste your notes, and each heading becomes one.",
            text_button("New adventure", opens(routes.paste_notes), "quiet", "plus"),
        ),
        _List("Scenes in adventures", _in_adventures(view, query) if query else []),
        _List(
            "Prepared scenes",
            [_scene(place, plan) for place, plan in scenes],
            "Nothing yet. Prepare a scene of your own, or copy a bundled one and change it.",
            [text_button(f"New {kind}", _new(kind), "quiet", "plus") for kind in kinds],
        ),
        _List(
            "Opponents",
            [_opponents(place, some, games) for place, some in opponents],
            "Write opponents once, and bring them into any scene.",
            [
                paste_button(Role.LIBRARY, opens(routes.paste, Role.LIBRARY)),
                text_button("New opponents", goes(routes.edit_opponents), "quiet", "plus"),
            ],
        ),
        _List(
            "Bundled scenes",
            [*map(_evening, matching(query, [evening()], lambda one: one.title)), *map(_bundled, bundled)],
        ),
    ]
    shown = [_section(one) for one in lists if one.cards or (one.empty and not query)]
    body: Node = [
        [_unsaved(editor) for editor in page.unsaved()],
        div(".library-search")[search],
        shown or hint(["Nothing in the library has “", named(query[:40]), "”."]),
        hint(f"Hidden: {counted(hidden, 'scene')} of a game that is not played.") if hidden else None,
    ]
    kind = usual_kind(games)
    return Screen("Library", body, Primary(f"Prepare a {kind}", _new(kind)))


def _in_adventures(view: View, query: str) -> list[Node]:
    every = (
        (bookmark, one)
        for bookmark, kept in zip(view.bookmarks, view.adventures, strict=True)
        for one in kept.order
    )
    return [
        _card(
            ui_of(one.plan.kind).glyph,
            one.plan.kind,
            title_of(one.plan),
            _summary(f"In {bookmark.title}"),
            text_button(
                "Edit",
                goes(routes.edit_scene, bookmark.id, one.plan.kind, one.id),
                aria_label=f"Edit {brief(title_of(one.plan))}, in {brief(bookmark.title)}",
            ),
        )
        for bookmark, one in matching(query, every, lambda found: words_of(found[1].plan))[:MOST_FOUND]
    ]


def _adventure(bookmark: Bookmark) -> Node:
    title = brief(bookmark.title, LONGEST_TITLE)
    tools: Node = [
        text_button("Open", goes(routes.running_order, bookmark.id), aria_label=f"Open {title}"),
        div[icon_button("share", f"Share {title}", opens(routes.share, adventure=bookmark.id))],
    ]
    return _card("book", "adventure", bookmark.title, _summary(progress(bookmark)), tools)


def _evening(found: Evening) -> Node:
    tools = [
        text_button("Start", does(start_evening), aria_label=f"Start {found.title}"),
        text_button("Copy", does(copy_evening), "quiet", "copy", aria_label=f"Copy {found.title}"),
    ]
    return _card("book", "adventure", found.title, _summary(found.summary), tools)


def _new(kind: Kind) -> Action:
    return goes(routes.edit_plan, kind=kind)


def _unsaved(editor: Unsaved) -> Node:
    title = brief(editor.title, LONGEST_TITLE)
    return div(".banner.unsaved")[
        icon("edit"),
        p["Your changes to “", named(title), "” are not saved."],
        text_button(
            "Carry on editing", does(carry_on, editor.key), "quiet", aria_label=f"Carry on editing {title}"
        ),
        text_button(
            "Discard", does(discard, editor.key), "quiet", aria_label=f"Discard the changes to {title}"
        ),
    ]


def _section(one: _List) -> Node:
    return section(".section", aria_label=one.title)[
        div(".section-head")[h2[one.title], button_row(one.tools)],
        div(".index-cards")[one.cards] if one.cards else p(".empty-list")[one.empty],
    ]


def _card(glyph: str, kind: str, title: str, body: Node, tools: Node) -> Node:
    return article(".index-card", aria_label=brief(title, LONGEST_TITLE))[
        span(".sample-kind")[icon(glyph), kind],
        h3(".sample-title")[named(brief(title, LONGEST_TITLE))],
        body,
        div(".index-tools")[tools],
    ]


def _summary(text: str) -> Node:
    return p(".sample-summary")[named(brief(text, LONGEST_SUMMARY))] if text else None


def _tools(title: str, change: Action, scene: int | None = None, opponents: int = 0) -> Node:
    title = brief(title, LONGEST_TITLE)
    share = opens(routes.share, opponents=opponents) if scene is None else opens(routes.share, scene=scene)
    return div[
        icon_button("edit", f"Edit {title}", change),
        icon_button("copy", f"Duplicate {title}", does(duplicate, scene, opponents)),
        icon_button("share", f"Share {title}", share),
        icon_button("bin", f"Delete {title}", does(delete, scene, opponents)),
    ]


def _start(title: str, source: int | str) -> Node:
    return text_button(
        "Start", opens(routes.start_plan, source=source), aria_label=f"Start {brief(title, LONGEST_TITLE)}"
    )


def _scene(place: int, plan: Plan) -> Node:
    title, opponents = title_of(plan), sum(group.count for group in plan.opponents)
    badges = [
        badge(counted(opponents, "opponent")) if opponents else None,
        badge("Hidden risk", glyph="eye") if plan.risk else None,
    ]
    change = goes(routes.edit_plan, kind=plan.kind, place=place)
    return _card(
        ui_of(plan.kind).glyph,
        plan.kind,
        title,
        [_summary(plan.summary), div(".badges")[badges]],
        [_start(title, place), _tools(title, change, scene=place)],
    )


def _opponents(place: int, opponents: Opponents, games: Games) -> Node:
    sheet, scores = opponents.sheet, []
    if games.has_checks:
        scores += [f"{name} {sheet.attribute(name)}" for name in Attribute]
        scores += [f"{skill.name} {skill.score}" for skill in sheet.skills]
    if games.has_contests:
        scores += [f"{ability.name} {ability.percent}%" for ability in sheet.abilities]
    name = f"Add {brief(opponents.title, LONGEST_TITLE)} to the campaign"
    return _card(
        "people",
        counted(opponents.count, "opponent"),
        opponents.title,
        _summary(capital(", ".join(scores))),
        [
            text_button("Add", does(add_to_campaign, place=place), aria_label=name, title=name),
            _tools(opponents.title, goes(routes.edit_opponents, place=place), opponents=place),
        ],
    )


def _bundled(name: str) -> Node:
    found = sample(name)
    copy = text_button(
        "Copy", does(copy_sample, name=name), "quiet", "copy", aria_label=f"Copy {found.title}"
    )
    return _card(
        ui_of(found.kind).glyph,
        found.kind,
        found.title,
        _summary(found.summary),
        [_start(found.title, name), copy],
    )


def carry_on(tap: Tap, key: str) -> None:
    """Go back to an editor that was left."""
    tap.resume(key)


def _copy_of(title: str) -> str:
    return f"{title[: LONGEST_TEXT - 7]} (copy)"


def duplicate(tap: Tap, scene: int | None = None, opponents: int = 0) -> None:
    """Copy a scene, or else opponents, by place."""
    library = tap.referee_view().library
    if scene is None:
        group = item_at(library.opponents, opponents)
        tap.play(SaveOpponents(replace(group, name=_copy_of(group.title), id=OpponentsId(""))))
    else:
        plan = item_at(library.scenes, scene)
        tap.play(SavePlan(replace(plan, title=_copy_of(title_of(plan)))))
    tap.say("The copy is at the end of the list.")


def delete(tap: Tap, scene: int | None = None, opponents: int = 0) -> None:
    """Delete a scene, or else opponents, by place."""
    tap.play(RemoveOpponents(opponents) if scene is None else RemovePlan(scene))
    tap.say("Deleted. Undo brings it back.")


def add_to_campaign(tap: Tap, place: int) -> None:
    """Add the library's opponents to the campaign."""
    tap.play(AddGroup(item_at(tap.referee_view().library.opponents, place)))
    tap.say("Added to the campaign’s opponents, on the party screen.")


def copy_sample(tap: Tap, name: str) -> None:
    """Copy a bundled scene into the library."""
    tap.play(SavePlan(sample_plan(name)))
    tap.say(f"“{sample(name).title}” is now among your prepared scenes, to change as you like.")


def copy_evening(tap: Tap) -> None:
    """Copy the bundled adventure into the library, and open it."""
    tap.play(AddAdventure(evening_adventure()))
    tap.go(routes.running_order, tap.referee_view().bookmarks[-1].id)
