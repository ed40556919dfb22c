"""Whether each speed trick earns its place: the cost without it, as a ratio of the cost with it.

Cost is the count of lines and calls that Python runs, which a busy machine does not change.
"""

import json
import math
import multiprocessing
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from statistics import median
from types import FrameType
from typing import Any, NamedTuple

from scripts.measures.caches import find_caches, switch_off
from scripts.measures.campaigns import Campaign
from scripts.measures.journeys import JOURNEYS
from scripts.measures.player import Player

CACHE_BAR = 1.02
# These take a file of their own, where a cache takes a line.
MECHANISM_BAR = 1.10
GIVE_UP_AT = 3
OPENINGS = 9
SAMPLES = ("chase", "storm", "bargain", "ambush")

STORED = Campaign(4, hardy=False).furnished(opponents=6, scenes=13).store.items
CACHES = find_caches()


class Run(NamedTuple):
    """A journey's cost, and how much it used each cache that was on."""

    cost: int
    uses: Counter[str]


class _TooCostly(BaseException):
    """Not an `Exception`, which the app would catch."""


class _Counter:
    def __init__(self, limit: float) -> None:
        self.events, self.limit = 0, limit
        self.calls: Counter[object] = Counter()

    def meter(self, work: Callable[[], object]) -> None:
        sys.settrace(self._call)
        try:
            work()
        finally:
            sys.settrace(None)

    def _call(self, frame: FrameType, event: str, _: object) -> Any:
        self.calls[frame.f_code] += 1
        if self.events > self.limit:
            raise _TooCostly
        return self._line

    def _line(self, frame: FrameType, event: str, _: object) -> Any:
        self.events += 1
        return self._line


def _run_here(journey: str, off: Collection[str], limit: float, rehearses: bool) -> Run:
    functions = {name: cache for name, cache in CACHES.items() if not isinstance(cache, cached_property)}
    for cache in functions.values():
        cache.cache_clear()
    switch_off([CACHES[name] for name in off])
    player, counter = Player(STORED, rehearses=rehearses), _Counter(limit)
    steps = JOURNEYS[journey](player)
    next(steps)
    before = Counter({name: cache.cache_info().hits for name, cache in functions.items()})
    player.meter = counter.meter
    with suppress(_TooCostly):
        next(steps, None)
    uses = Counter({name: cache.cache_info().hits for name, cache in functions.items()}) - before
    if still_on := uses.keys() & off:
        raise RuntimeError(f"Something else holds {', '.join(still_on)}, so it could not be switched off.")
    # A cached property does not count its hits, so it counts as used wherever it is worked out.
    uses += Counter({name: counter.calls[CACHES[name].func.__code__] for name in CACHES.keys() - functions})
    return Run(counter.events, uses)


def _run(journey: str, off: Collection[str] = (), limit: float = math.inf, *, rehearses: bool = True) -> Run:
    """In a process of its own, so that every run starts from the same state."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(_run_here, (journey, off, limit, rehearses))


def _say(trick: str, ratio: float, bar: float, where: str) -> None:
    figure = f"over {GIVE_UP_AT}" if ratio > GIVE_UP_AT else f"{ratio:.3f}"
    print(f"{trick:<62} {figure:>7}  {'keep' if ratio >= bar else 'DROP'}  {where}", flush=True)


def _lazy_library() -> None:
    stored = json.dumps(Campaign(4).furnished(opponents=6, scenes=13).chasing(8).store.items)

    def opening(*arguments: str) -> float:
        command = [sys.executable, "-m", "scripts.measures.opening", *arguments]
        return float(subprocess.check_output(command, input=stored, text=True))

    ratio = median(opening("eager") / opening() for _ in range(OPENINGS))
    _say("Decoding the library on first use", ratio, MECHANISM_BAR, "opening a chase, by processor time")


def _caches(first: dict[str, Run]) -> None:
    """One that fails stays off, so that of two that cover for each other, one is kept."""
    runs, off = dict(first), list[str]()
    for name in CACHES:
        without, best, where = {}, 0.0, "never used twice"
        users = [journey for journey, run in runs.items() if run.uses[name]]
        for journey in sorted(users, key=lambda journey: runs[journey].cost / runs[journey].uses[name]):
            without[journey] = _run(journey, [*off, name], GIVE_UP_AT * runs[journey].cost)
            if (ratio := without[journey].cost / runs[journey].cost) >= best:
                best, where = ratio, journey
            if best >= CACHE_BAR:
                break
        else:
            off.append(name)
            runs |= without
        _say(name, best or 1, CACHE_BAR, where)
    print(f"\n{len(off)} of {len(CACHES)} caches do not earn their place. With all of those off:")
    for journey in JOURNEYS if off else ():
        print(f"{journey:<62} {_run(journey, off).cost / first[journey].cost:>7.3f}", flush=True)


def main() -> None:
    """Print each trick's ratio and verdict."""
    print(f"Without, as a ratio of with. A cache stays from {CACHE_BAR}, another trick from {MECHANISM_BAR}.")
    first = {journey: _run(journey) for journey in JOURNEYS}
    for journey in SAMPLES:
        _say(
            "The rehearsal", _run(journey, rehearses=False).cost / first[journey].cost, MECHANISM_BAR, journey
        )
    _lazy_library()
    _caches(first)


if __name__ == "__main__":
    main()
