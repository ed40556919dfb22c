"""A story scene as prepared and as played."""

from dataclasses import dataclass

from engine.ids import CharacterId, SceneId
from engine.limits import distinct, named
from engine.table.scene import Cast, Kind, Plan, Result, Rules, Scene
from engine.table.step import Step


@dataclass(frozen=True)
class Path:
    """One way to go on, which the table sees. It leads `to` a scene of the adventure, or else to the next."""

    text: str
    to: SceneId | None = None
    result: Result = Result.NEITHER


@dataclass(frozen=True, kw_only=True)
class StoryPlan(Plan, tag="story.StoryPlan"):
    """Its opponents are only present: nobody is set against anybody."""

    kind = Kind.STORY

    paths: tuple[Path, ...] = ()

    def validate(self) -> None:
        validate_paths(self.paths)

    def begin(self, step: Step, cast: Cast) -> None:
        present = tuple(who for who, _ in cast)
        story = Story(
            title=self.title, summary=self.summary, risk=self.risk, present=present, paths=self.paths
        )
        step.update(scene=story)


@dataclass(frozen=True, kw_only=True)
class Story(Scene, tag="story.Story"):
    """One that stands in for a scene of another kind says `why` that could not be played."""

    kind = Kind.STORY

    summary: str = ""
    present: tuple[CharacterId, ...] = ()
    paths: tuple[Path, ...] = ()
    why: str = ""

    @property
    def rules(self) -> Rules:
        from engine.scenes.story import rules

        return rules

    @property
    def cast(self) -> tuple[CharacterId, ...]:
        return self.present


def validate_paths(paths: tuple[Path, ...]) -> None:
    """Refuse a blank choice, or two alike."""
    for path in paths:
        named(path.text, "A choice", "paths")
    distinct((path.text for path in paths), "choices", "paths")
