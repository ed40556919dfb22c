"""The story as a kind of scene."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from engine.ids import CharacterId
from engine.refusal import Refusal
from engine.scenes.lifecycle import close, note_result
from engine.scenes.story import facts
from engine.scenes.story.scene import Path, Story, validate_paths
from engine.table import Table
from engine.table.command import Command
from engine.table.step import Step

if TYPE_CHECKING:
    from engine.table.viewer import Viewer


class StoryView(NamedTuple):
    """`paths` has the words of each choice, and nothing of where it leads."""

    summary: str
    present: tuple[CharacterId, ...]
    paths: tuple[str, ...]
    why: str


def end_story(step: Step, path: int | None) -> Path:
    """Journal the choice at this place, if any, and the end of the scene."""
    story = step.table.live(Story)
    if path is not None and not 0 <= path < len(story.paths):
        raise Refusal("That is no longer one of the choices.")
    taken = Path("") if path is None else story.paths[path]
    if taken.text:
        step.note(facts.PathTaken(text=taken.text))
    note_result(step, story, taken.result)
    return taken


@dataclass(frozen=True)
class EndStory(Command):
    """End it and clear the table, since there is no result to look at."""

    path: int | None = None

    def play(self, step: Step) -> None:
        end_story(step, self.path)
        close(step)


def choices(table: Table) -> Sequence[Command]:
    """Each path, or else simply the end."""
    return [EndStory(path) for path in range(len(table.current(Story).paths))] or [EndStory()]


def advance(step: Step) -> bool:
    """Nothing in a story happens by itself."""
    return False


def forget(step: Step, who: CharacterId) -> None:
    """Anyone may leave."""
    story = step.table.current(Story)
    step.update(scene=replace(story, present=tuple(other for other in story.present if other != who)))


def view(table: Table, viewer: "Viewer") -> StoryView:
    """It is the same for every viewer."""
    story = table.current(Story)
    return StoryView(story.summary, story.present, tuple(path.text for path in story.paths), story.why)


def validate_scene(table: Table) -> None:
    """Refuse a stored story that makes no sense."""
    story = table.current(Story)
    validate_paths(story.paths)
    if story.over:
        raise Refusal("A story that is over leaves the table.")
