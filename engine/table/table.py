"""The whole campaign at one moment, as one immutable value."""

from dataclasses import dataclass
from typing import TypeVar

from engine.dice import Chance
from engine.ids import AdventureId
from engine.refusal import Refusal
from engine.table.adventure import Adventure, Bookmark
from engine.table.command import Question, Task
from engine.table.rolled import Rolled
from engine.table.roster import Opponents, Roster
from engine.table.scene import Paused, Plan, Scene
from engine.table.seating import Reflex
from engine.table.settings import Settings

Q = TypeVar("Q", bound=Question)
S = TypeVar("S", bound=Scene)


@dataclass(frozen=True)
class Library:
    """What the referee has prepared. It is secret from everyone else."""

    scenes: tuple[Plan, ...] = ()
    opponents: tuple[Opponents, ...] = ()


@dataclass(frozen=True)
class Table:
    """Characters, groups and adventures draw their ids from `last_id`, so no id is used twice.

    Each adventure has the bookmark at the same place in `bookmarks`.
    `day` counts the days that have passed. The `tray` has the latest rolls made beside the scene.
    """

    chance: Chance
    settings: Settings = Settings()
    roster: Roster = Roster()
    library: Library = Library()
    scene: Scene | None = None
    reflex: Reflex | None = None
    agenda: tuple[Task, ...] = ()
    paused: tuple[Paused, ...] = ()
    last_id: int = 0
    adventures: tuple[Adventure, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    running: AdventureId | None = None
    day: int = 0
    tray: tuple[Rolled, ...] = ()

    def adventure(self, adventure: AdventureId) -> Adventure:
        """An adventure as it is written, or a refusal. No other is read."""
        return self.adventures[place_of(self.bookmarks, adventure)]

    def bookmark(self, adventure: AdventureId) -> Bookmark:
        """Where play has got to in an adventure, or a refusal."""
        return self.bookmarks[place_of(self.bookmarks, adventure)]

    @property
    def main_scene(self) -> Scene | None:
        """The scene on the table, or the one beneath any asides."""
        return self.paused[0].scene if self.paused else self.scene

    def current(self, kind: type[S]) -> S:
        """The scene on the table, finished or not."""
        if not isinstance(self.scene, kind):
            raise Refusal(f"There is no {getattr(kind, 'kind', 'scene')} on the table.")
        return self.scene

    def live(self, kind: type[S]) -> S:
        """The scene on the table, or a refusal if it is over or of another kind."""
        scene = self.current(kind)
        if scene.over:
            raise Refusal(f"The {scene.kind} is over.")
        return scene

    def question(self, kind: type[Q]) -> Q:
        """The question that is open, which must be of this kind."""
        if not self.agenda or not isinstance(question := self.agenda[0], kind):
            raise Refusal("That question is no longer open.")
        return question

    def require_nothing_waiting(self, field: str = "") -> None:
        """Refuse while a roll or a question is open."""
        if self.agenda:
            raise Refusal("Finish the roll or choice that is waiting first.", field)

    @property
    def cards(self) -> Reflex:
        """The reflex, or a refusal if no scene uses cards."""
        if self.reflex is None:
            raise Refusal("There are no cards on the table.")
        return self.reflex


def place_of(bookmarks: tuple[Bookmark, ...], adventure: AdventureId) -> int:
    """An adventure's place in the library, or a refusal."""
    for place, bookmark in enumerate(bookmarks):
        if bookmark.id == adventure:
            return place
    raise Refusal("That adventure is no longer in the library.")


def new_table(seed: str) -> Table:
    """An empty campaign, whose every card and die follows from the seed."""
    return Table(Chance(seed))
