"""The journal's steps, grouped by evening and by scene."""

from collections.abc import Iterable

from engine.adventure.facts import AdventureStarted, EveningEnded
from engine.save.record import Record
from engine.scenes.change.facts import KindChanged
from engine.scenes.check.facts import Outcome
from engine.scenes.complication import facts as complication
from engine.scenes.contest import facts as contest
from engine.scenes.encounter import facts as encounter
from engine.scenes.story.facts import PathTaken
from engine.table.facts import SceneClosed, SceneEnded, SceneStarted
from engine.table.journal import Entry
from engine.table.scene import ASIDES, Kind

# After so long with nothing played, it is another evening even if the last was not ended.
LONGEST_PAUSE = 6 * 60 * 60
_ENDINGS = (complication.Ended, contest.Ended, encounter.Ended, PathTaken)


class Chapter:
    """One scene with any asides in it, or with no `kind` what came between two.

    `result` is empty until it ends, and `ending` is the entry that says how.
    """

    def __init__(self, kind: str = "", title: str = "") -> None:
        self.kind, self.title, self.result = kind, title, ""
        self.ending: Entry | None = None
        self.steps: list[Record] = []
        self.closed = False
        self._aside: tuple[str, str] | None = None

    @property
    def name(self) -> str:
        """What to call the scene."""
        return self.title or f"{'An' if self.kind == Kind.ENCOUNTER else 'A'} {self.kind}"

    def takes_aside(self, started: SceneStarted) -> bool:
        """Whether a new scene only interrupts this one."""
        return bool(self.kind) and not (self.result or self.closed) and started.scene in ASIDES

    def add(self, record: Record, entry: Entry) -> None:
        """Take one entry of a step."""
        if self.steps and self.steps[-1].number == record.number:
            self.steps[-1] = Record(record.number, record.at, (*self.steps[-1].entries, entry))
        else:
            self.steps.append(Record(record.number, record.at, (entry,)))
        if (started := SceneStarted.whole(entry)) and self.steps[1:]:
            self._aside = started.scene, started.title
        elif changed := KindChanged.whole(entry):
            self.kind, self.result = changed.new if self.kind else "", ""
        elif (ended := SceneEnded.whole(entry)) and (ended.scene, ended.title) != self._aside:
            self.result, self.closed = ended.result, ended.scene == Kind.STORY
            self.ending = self._ending()
        elif closed := SceneClosed.whole(entry):
            self.closed = bool(self.kind) and (closed.scene, closed.title) != self._aside
            self.ending, self._aside = (
                self.ending or (self._ending() if self.closed and closed.over else None),
                None,
            )

    def _ending(self) -> Entry | None:
        last = self.steps[-1].entries
        if self.kind == Kind.CHECK:
            return next((entry for entry in last if entry.tells(Outcome)), None)
        entries = (
            last if self.kind == Kind.STORY else (entry for step in self.steps for entry in step.entries)
        )
        return next((entry for entry in reversed([*entries]) if entry.tells(*_ENDINGS)), None)


class Evening:
    """`ended` is the step at which the referee ended it, if they did."""

    def __init__(self, at: int) -> None:
        self.at = at
        self.ended: int | None = None
        self.chapters: list[Chapter] = []


def evenings(records: Iterable[Record]) -> list[Evening]:
    """From steps, oldest first. A scene that was left on the table goes on in the next evening."""
    found: list[Evening] = []
    chapter, last_at = Chapter(), 0
    for record in records:
        if not found or found[-1].ended or (last_at and record.at - last_at > LONGEST_PAUSE):
            found.append(Evening(record.at))
            chapter = Chapter() if chapter.result or chapter.closed else Chapter(chapter.kind, chapter.title)
        last_at = record.at
        for entry in record.entries:
            started = SceneStarted.whole(entry)
            if started and not chapter.takes_aside(started):
                chapter = Chapter(started.scene, started.title)
            elif chapter.closed or (entry.tells(AdventureStarted) and chapter.kind):
                chapter = Chapter()
            if not chapter.steps:
                found[-1].chapters.append(chapter)
            chapter.add(record, entry)
            if entry.tells(EveningEnded):
                found[-1].ended = record.number
    return found
