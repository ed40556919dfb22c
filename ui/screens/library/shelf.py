"""The library: prepared scenes, reusable opponents and the bundled scenes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from htpy import Node, article, div, h2, h3, p, section, span

from engine.adventure.library import RemoveOpponents, RemovePlan, SaveOpponents, SavePlan, item_at
from engine.character import Attribute
from engine.limits import LONGEST_TEXT
from engine.party.characters import AddGroup
from engine.save.fault import brief
from engine.table.roster import Opponents
from engine.table.scene import Plan
from engine.table.settings import Games
from ui.actions import Action, does, opens
from ui.app import App, Layer
from ui.kinds import KINDS, kinds_played
from ui.page import Page, Primary, Screen, for_referee
from ui.samples import sample, sample_names, sample_plan
from ui.screens.library.start import title_of
from ui.widgets.buttons import button_row, icon_button, text_button
from ui.widgets.icons import icon
from ui.widgets.text import badge, hint, named
from ui.words.wording import capital, counted

SCENE_EDITOR = "ui.screens.library.editor:screen"
OPPONENTS_EDITOR = "ui.screens.library.opponents:screen"
START = "ui.screens.library.start:dialog"
SHARE = "ui.screens.keeping.share:dialog"
LONGEST_TITLE, LONGEST_SUMMARY = 80, 200
# Fields that only record what is folded or open, so that looking is not taken for editing.
LOOKING = ("fold.", "open.")


@for_referee
def screen(page: Page) -> Screen:
    library, games = page.view.library, page.view.settings.games
    kinds = kinds_played(games)
    scenes = [_scene(place, plan) for place, plan in enumerate(library.scenes) if plan.kind in kinds]
    hidden = len(library.scenes) - len(scenes)
    body = [
        _unsaved(page.form.draft),
        _shelf(
            "Prepared scenes",
            scenes,
            "Nothing yet. Prepare a scene of your own, or copy a bundled one and change it.",
            [text_button(f"New {kind}", _new(kind), "quiet", "plus") for kind in kinds],
        ),
        hint(f"Hidden: {counted(hidden, 'scene')} of a game that is not played.") if hidden else None,
        _shelf(
            "Opponents",
            [_opponents(place, opponents, games) for place, opponents in enumerate(library.opponents)],
            "Write opponents once, and bring them into any scene.",
            text_button("New opponents", does(edit, path=OPPONENTS_EDITOR), "quiet", "plus"),
        ),
        _shelf(
            "Bundled scenes",
            [_bundled(n) for kind in kinds for n in sample_names() if sample(n).kind == kind],
        ),
    ]
    kind = "complication" if "complication" in kinds else kinds[0]
    return Screen("Library", body, Primary(f"Prepare a {kind}", _new(kind)))


def _new(kind: str) -> Action:
    return does(edit, path=SCENE_EDITOR, kind=kind)


def _unsaved(editor: Layer | None) -> Node:
    if editor is None or all(name.startswith(LOOKING) for name in editor.form.typed):
        return None
    return div(".banner")[
        icon("edit"),
        p["Your last changes were not saved."],
        text_button("Carry on editing", does(carry_on), "quiet"),
    ]


def _shelf(title: str, cards: Sequence[Node], empty: str = "", tools: Node = None) -> Node:
    return section(".shelf", aria_label=title)[
        div(".shelf-head")[h2[title], button_row(tools)],
        div(".index-cards")[cards] if cards else p(".bare-shelf")[empty],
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


def _tools(title: str, change: Action, **which: int) -> Node:
    title = brief(title, LONGEST_TITLE)
    return div[
        icon_button("edit", f"Edit {title}", change),
        icon_button("copy", f"Duplicate {title}", does(duplicate, **which)),
        icon_button("share", f"Share {title}", opens(SHARE, **which)),
        icon_button("bin", f"Delete {title}", does(delete, **which)),
    ]


def _start(title: str, source: int | str) -> Node:
    return text_button(
        "Start", opens(START, source=source), aria_label=f"Start {brief(title, LONGEST_TITLE)}"
    )


def _scene(place: int, plan: Plan) -> Node:
    title, opponents = title_of(plan), sum(group.count for group in plan.opponents)
    badges = [
        badge(counted(opponents, "opponent")) if opponents else None,
        badge("Hidden risk", glyph="eye") if plan.risk else None,
    ]
    change = does(edit, path=SCENE_EDITOR, kind=plan.kind, place=place)
    return _card(
        KINDS[plan.kind].glyph,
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
            text_button("Add", does(muster, place=place), aria_label=name, title=name),
            _tools(opponents.title, does(edit, path=OPPONENTS_EDITOR, place=place), opponents=place),
        ],
    )


def _bundled(name: str) -> Node:
    found = sample(name)
    copy = text_button(
        "Copy", does(copy_sample, name=name), "quiet", "copy", aria_label=f"Copy {found.title}"
    )
    return _card(
        KINDS[found.kind].glyph,
        found.kind,
        found.title,
        _summary(found.summary),
        [_start(found.title, name), copy],
    )


def edit(app: App, path: str, **args: Any) -> None:
    """The shelf keeps hold of the editor, so that leaving it by mistake loses nothing."""
    shelf = app.form
    app.go(path, **args)
    shelf.draft = app.screens[-1]


def carry_on(app: App) -> None:
    editor: Layer = app.form.draft
    edit(app, editor.path, **editor.args)
    app.screens[-1].form = editor.form


def _copy_of(title: str) -> str:
    return f"{title[: LONGEST_TEXT - 7]} (copy)"


def duplicate(app: App, scene: int | None = None, opponents: int = 0) -> None:
    library = app.table.library
    if scene is None:
        group = item_at(library.opponents, opponents)
        app.play(SaveOpponents(replace(group, name=_copy_of(group.title))))
    else:
        plan = item_at(library.scenes, scene)
        app.play(SavePlan(replace(plan, title=_copy_of(title_of(plan)))))
    app.say("The copy is at the end of the shelf.")


def delete(app: App, scene: int | None = None, opponents: int = 0) -> None:
    app.play(RemoveOpponents(opponents) if scene is None else RemovePlan(scene))
    app.say("Deleted. Undo brings it back.")


def muster(app: App, place: int) -> None:
    app.play(AddGroup(item_at(app.table.library.opponents, place)))
    app.say("Added to the campaign’s opponents, on the party screen.")


def copy_sample(app: App, name: str) -> None:
    app.play(SavePlan(sample_plan(name)))
    app.say(f"“{sample(name).title}” is now among your prepared scenes, to change as you like.")
