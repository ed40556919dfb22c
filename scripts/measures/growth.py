"""Time and peak memory at ten times the usual size, over those at the usual size. It needs no browser.

Time is the least CPU time of several runs, taking turns, so other work on the machine hardly moves it.
"""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from time import process_time
from typing import NamedTuple

from engine.character import Character, Sheet
from engine.damage import DamageDice
from engine.ids import CharacterId, OwnerId
from engine.odds.lethal import peril
from engine.odds.public import opened_for_odds
from engine.odds.spread import finished
from engine.odds.trial_fights import trial_fights
from engine.party.characters import AddGroup, AddHeroes, Follow
from engine.scenes.encounter.scene import EncounterPlan
from engine.sheets.text.read import read_text
from engine.sheets.written import written
from engine.table.roster import Opponents
from engine.table.viewer import TABLET
from scripts.measures.caches import find_caches
from scripts.measures.sheets import long_block
from ui.page import routes
from ui.screens.preparing.samples import sample_party, sample_plan
from ui.shell.game import Game
from ui.shell.session import Session
from ui.storage.autosave import Autosave
from ui.storage.store import MemoryStore

TIMES = 10
RUNS = 5
FIGHTS = range(10)

Job = Callable[[], object]


class Growth(NamedTuple):
    """`seconds` and `bytes` are each at the usual size, and then for a `job` so many times as large."""

    name: str
    job: int
    seconds: tuple[float, float]
    bytes: tuple[int, int]


def _session(heroes: int) -> Session:
    session = Session(Game(Autosave(MemoryStore(), lambda: "benchmark", lambda: 0)), TABLET, None)
    session.play(AddHeroes(tuple(islice(cycle(sample_party()), heroes))))
    return session


def encounter_job(times: int) -> Job:
    """Three heroes against three of the sample ambush. More heroes follow those, since hands are limited."""
    session, plan = _session(3 * times), sample_plan("ambush")
    heroes = session.view.roster.heroes
    for hero, leader in zip(heroes[3:], cycle(heroes[:3])):
        session.play(Follow(hero.id, leader.id))
    assert isinstance(plan, EncounterPlan)
    opponents, view = (replace(plan.opponents[0], count=3 * times),), session.view
    plan = replace(plan, opponents=opponents, conditions=())
    return lambda: finished(trial_fights(opened_for_odds(view, plan), FIGHTS))


def _wounds(hits: int, dice: int, wounds: int) -> Job:
    character = Character(CharacterId(OwnerId(1)), Sheet("Ada", max_hits=hits), hits, 8, 8)
    return lambda: finished(peril(character, DamageDice((8,) * dice), wounds))


def _party(times: int) -> Job:
    """Eight heroes and four groups of ten, drawn with nothing cached."""
    session, caches = _session(8 * times), find_caches().values()
    for number in range(4 * times):
        session.play(AddGroup(Opponents(Sheet(f"Guard of gate {number}:"), 10)))
    session.go(routes.party)

    def draw() -> str:
        for cache in caches:
            if hasattr(cache, "cache_clear"):
                cache.cache_clear()
        return session.html()

    return draw


def _pasted(text: str) -> Job:
    return lambda: [written(reading) for reading in read_text(text)]


# Ten times the wounds on ten times the hits is a hundred times the job: each count of wounds has its spread.
JOBS: tuple[tuple[str, int, Callable[[int], Job]], ...] = (
    ("Encounter forecast, 60 fighters of 6", TIMES, encounter_job),
    ("Wound odds, 20 wounds of 2", TIMES, lambda times: _wounds(12, 1, 2 * times)),
    ("Wound odds, ten times the hits and dice", TIMES, lambda times: _wounds(12 * times, times, 2)),
    ("Wound odds, ten times the hits and wounds", TIMES**2, lambda times: _wounds(12 * times, 1, times)),
    ("Party screen, 480 characters of 48", TIMES, _party),
    ("Reading 30 stat blocks of 3", TIMES, lambda times: _pasted("\n".join([long_block()] * 3 * times))),
    (
        "Reading one line of 99,000 characters, of 9,900",
        TIMES,
        lambda times: _pasted("Okko " + "Dodge 25%, " * 900 * times),
    ),
)


def _seconds(job: Job) -> float:
    """A quick job is repeated until the clock can tell."""
    gc.collect()
    start, runs = process_time(), 0
    while (taken := process_time() - start) < 0.05:
        job()
        runs += 1
    return taken / runs


def _peak(job: Job) -> int:
    gc.collect()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure_growth() -> Iterator[Growth]:
    """Each job at both sizes."""
    for name, job, of_size in JOBS:
        usual, large = of_size(1), of_size(TIMES)
        short, long = map(min, zip(*((_seconds(usual), _seconds(large)) for _ in range(RUNS)), strict=True))
        yield Growth(name, job, (short, long), (_peak(usual), _peak(large)))
