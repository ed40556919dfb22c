"""Heavy odds, asked for while drawing and worked out afterwards, a slice at a time."""

from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any, TypeVar

from engine.refusal import Refusal

T = TypeVar("T")

SLICE_SECONDS = 0.007
ANSWERS_KEPT = 64


class _Job:
    def __init__(self, key: Hashable, steps: Generator[None, None, Any], long: bool) -> None:
        self.key, self.steps, self.long = key, steps, long
        self.asked = True


class Jobs:
    """A `place` on the page has at most one job, and `key` holds all that its answer depends on."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._table_now: Callable[[], object] = lambda: None
        self._table: object = None
        self._jobs: dict[Hashable, _Job] = {}
        self._answers: dict[Hashable, Any] = {}
        self._shown: dict[Hashable, Any] = {}
        self._news = False

    def ask(
        self,
        place: Hashable,
        key: Hashable,
        start: Callable[[], Generator[None, None, T]],
        long: bool = False,
    ) -> tuple[T | None, bool]:
        """The answer and True, or else whatever this place showed last and False. `long` jobs wait."""
        if (answer := self._answers.get(key, self)) is not self:
            self._jobs.pop(place, None)
            _keep(self._shown, place, answer)
            return answer, True
        if (job := self._jobs.get(place)) and job.key == key:
            job.asked = True
        else:
            self._jobs[place] = _Job(key, start(), long)
        return self._shown.get(place), False

    def watch(self, table_now: Callable[[], object]) -> None:
        """When the table changes, jobs that have not been asked for again are dropped."""
        self._table_now = table_now

    def forget_shown(self) -> None:
        """So that the next scene never opens with this one's figures."""
        self._shown.clear()

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """For drawing a page that is thrown away: whatever it asks is forgotten."""
        jobs, shown = dict(self._jobs), dict(self._shown)
        try:
            yield
        finally:
            self._jobs, self._shown = jobs, shown

    def has_work(self) -> bool:
        """Whether drawing left odds still to be worked out, or to be shown."""
        if (table := self._table_now()) is not self._table:
            self._table = table
            self._jobs = {place: job for place, job in self._jobs.items() if job.asked}
        for job in self._jobs.values():
            job.asked = False
        return self._news or bool(self._jobs)

    def work(self) -> bool:
        """News is told on a call of its own, so that a slice and a redraw never share a task."""
        if self._news or not self._jobs:
            news, self._news = self._news, False
            return news
        place, job = min(self._jobs.items(), key=lambda item: item[1].long)
        until = self._clock() + SLICE_SECONDS
        try:
            next(job.steps)
            while self._clock() < until:
                next(job.steps)
        except StopIteration as done:
            self._finish(place, done.value)
        except Exception as error:
            self._finish(place, None)
            if not isinstance(error, Refusal):
                raise
        return False

    def _finish(self, place: Hashable, answer: object) -> None:
        _keep(self._answers, self._jobs.pop(place).key, answer)
        self._news = True


def _keep(kept: dict[Hashable, Any], key: Hashable, value: object) -> None:
    kept[key] = value
    if len(kept) > ANSWERS_KEPT:
        del kept[next(iter(kept))]


JOBS = Jobs()
