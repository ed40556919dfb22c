"""A story scene in play."""

from htpy import Node, article, button, div, h2, p, section, span

from engine.character import Character
from engine.refusal import Refusal
from engine.scenes.story.rules import EndStory, StoryView
from engine.table.command import Command
from engine.table.view import View
from ui.page import Page, Primary, Screen, routes
from ui.page.actions import TO_TABLE, goes
from ui.screens.party.parts import monogram
from ui.widgets.actions import plays
from ui.widgets.buttons import choice_button
from ui.widgets.icons import icon
from ui.widgets.markdown import markdown
from ui.widgets.text import hint, named
from ui.widgets.tracks import condition_badges
from ui.words.wording import isolated

MOST_PRESENT = 16


def screen(page: Page) -> Screen:
    """The words to read aloud, who is there, and the ways on."""
    view, scene = page.view, page.view.scene
    if scene is None or not isinstance(story := scene.detail, StoryView):
        raise Refusal("There is no story on the table.")
    told = (
        markdown(scene.text) if scene.text else p(".prose")[named(story.summary or scene.title or "A story")]
    )
    present = [view.roster[who] for who in story.present]
    body = div(".story")[
        div(".banner")[icon("warning"), p["Told without dice. ", story.why]] if story.why else None,
        article(".aloud")[told],
        _present(present) if present else None,
    ]
    subtitle = view.adventure.title if view.adventure and scene.listed else ""
    dock, primary = (None, Primary("Go on", TO_TABLE)) if view.question else _dock(view, story)
    return Screen(scene.title or "Story", body, primary, dock, subtitle)


def _present(present: list[Character]) -> Node:
    def person(character: Character) -> Node:
        return button(
            goes(routes.sheet, who=character.id),
            class_=["person", {"theirs": not character.is_hero}],
            type="button",
        )[monogram(character), named(character.label), condition_badges(character)]

    more = len(present) - MOST_PRESENT
    return section(".present", aria_label="Who is there")[
        [person(character) for character in present[:MOST_PRESENT]],
        span(".hint")[f"and {more} more"] if more > 0 else None,
    ]


def _path_of(command: Command) -> int | None:
    if isinstance(command, EndStory):
        return command.path
    from engine.adventure.running import NextScene

    return command.path if isinstance(command, NextScene) else None


def _dock(view: View, story: StoryView) -> tuple[Node, Primary]:
    if not view.choices:
        return None, Primary("Go on", TO_TABLE)
    usual = view.choices[0]
    ways = {path: choice for choice in view.choices if (path := _path_of(choice)) is not None}
    buttons = [
        choice_button(named(story.paths[path]), None, plays(ways[path]), default=ways[path] == usual)
        for path in sorted(ways)
    ]
    if (path := _path_of(usual)) is not None:
        label = f"Go on: {isolated(story.paths[path])}" if buttons[1:] else story.paths[path]
    else:
        label = "End the scene" if isinstance(usual, EndStory) else "Go on"
    if len(buttons) > (path is not None):
        return [div(".turn-head")[h2["Which way?"]], div(".choices")[buttons]], Primary(label, plays(usual))
    return hint("No dice are needed. For a roll, tap the die at the top."), Primary(label, plays(usual))
