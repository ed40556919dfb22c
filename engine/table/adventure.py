"""An adventure as it is written, and where play has got to in it."""

from dataclasses import dataclass, replace

from engine.ids import AdventureId, OpponentsId, SceneId
from engine.refusal import Refusal
from engine.resource import Resource
from engine.table.roster import Opponents
from engine.table.scene import Plan, Result

# What a link leads to when the adventure stops there.
END = SceneId(0)


@dataclass(frozen=True)
class Appearance:
    """Some of the adventure's cast, in one scene."""

    who: OpponentsId
    count: int = 1
    side: int = 1


@dataclass(frozen=True)
class AdventureScene:
    """A scene in a running order. Its plan has no opponents, since they come from the `cast`.

    With no link for its `success` or `failure`, the next in order follows.
    """

    id: SceneId
    plan: Plan
    cast: tuple[Appearance, ...] = ()
    success: SceneId | None = None
    failure: SceneId | None = None


@dataclass(frozen=True)
class Adventure:
    """Scenes draw their ids from `last_id`. Its `resources` are as they stand when it starts."""

    title: str
    summary: str = ""
    notes: str = ""
    order: tuple[AdventureScene, ...] = ()
    opponents: tuple[Opponents, ...] = ()
    resources: tuple[Resource, ...] = ()
    last_id: int = 0

    def find(self, scene: SceneId | None) -> AdventureScene | None:
        """None for a scene that it does not have."""
        return next((listed for listed in self.order if listed.id == scene), None)

    def scene(self, scene: SceneId) -> AdventureScene:
        """One of its scenes, or a refusal."""
        if listed := self.find(scene):
            return listed
        raise Refusal("That scene is no longer in the adventure.")

    def place(self, scene: SceneId) -> int:
        """How many scenes come before this one."""
        return [listed.id for listed in self.order].index(self.scene(scene).id)

    def plan(self, scene: SceneId) -> Plan:
        """A scene's plan, with its opponents as the cast has them now."""
        listed, cast = self.scene(scene), {opponents.id: opponents for opponents in self.opponents}
        brought = (replace(cast[some.who], count=some.count, side=some.side) for some in listed.cast)
        return replace(listed.plan, opponents=tuple(brought))


@dataclass(frozen=True)
class Visit:
    """One playing of a scene."""

    scene: SceneId
    result: Result = Result.NEITHER


@dataclass(frozen=True)
class Bookmark:
    """Where play has got to in one adventure. It repeats the `title`, `size` and `last` scene's title.

    `next` is the scene to play, or the one in play. It is the one `chosen`, or else follows from where play
    is `at`. The adventure's `resources` wait here while they are not on the table.
    """

    id: AdventureId
    title: str
    size: int = 0
    next: SceneId = END
    at: SceneId | None = None
    chosen: SceneId | None = None
    visits: tuple[Visit, ...] = ()
    skipped: tuple[SceneId, ...] = ()
    resources: tuple[Resource, ...] = ()
    begun: bool = False
    last: str = ""

    @property
    def results(self) -> dict[SceneId, Result]:
        """How each scene that was played came out, the last time."""
        return {visit.scene: visit.result for visit in self.visits}

    @property
    def done(self) -> bool:
        """Whether its last scene has been played."""
        return self.begun and self.next == END
