"""Thresholds that would make a complication easy, even or hard for the party."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from engine.odds.field import Runner
from engine.odds.forecast import SEED, forecast
from engine.odds.schedule import Schedule
from engine.odds.spread import Work
from engine.odds.trial import Trial
from engine.scenes.complication.race import Complication
from engine.table import Table

LEVELS = {"easy": 0.85, "even": 0.5, "hard": 0.25}
LOWEST, HIGHEST = 3, 60
NEAR_ENOUGH = 0.12
USUAL = range(5, 26)
SWEEPS, GAMES_A_PROBE = 1000, 400
# Of thresholds that are much alike, one in the usual range is proposed.
COST_OF_A_STEP_OUTSIDE = 0.001


class Proposal(NamedTuple):
    """`chance` is rough, and may be far from the level's when no threshold gets nearer.

    With `unscathed` it is the chance of winning with no hero knocked out.
    """

    level: str
    threshold: int
    chance: float
    unscathed: bool

    @property
    def fits(self) -> bool:
        """Whether its chance is near enough to the level's to go by that name."""
        return abs(self.chance - LEVELS[self.level]) <= NEAR_ENOUGH


def proposals(table: Table) -> Work[tuple[Proposal, ...]]:
    """For a complication that has just opened, whatever threshold it has now.

    A party that nobody races nearly always gets there in the end. Where winning itself cannot be made
    easy, even and hard, winning with no hero knocked out is tried as the measure.
    """
    if table.current(Complication).race.course.each_must_finish:
        return _nearest((yield from _probed(table)), unscathed=False)
    wins, clean_wins = yield from _swept(table)
    plain, clean = _nearest(wins, unscathed=False), _nearest(clean_wins, unscathed=True)
    return clean if sum(p.fits for p in clean) > sum(p.fits for p in plain) else plain


def _nearest(chances: Mapping[int, float], unscathed: bool) -> tuple[Proposal, ...]:
    def distance(aim: float, threshold: int) -> float:
        outside = max(USUAL[0] - threshold, threshold - USUAL[-1], 0)
        return abs(chances[threshold] - aim) + COST_OF_A_STEP_OUTSIDE * outside

    found = {level: min(sorted(chances), key=partial(distance, aim)) for level, aim in LEVELS.items()}
    return tuple(Proposal(level, at, chances[at], unscathed) for level, at in found.items())


class _Sweep(Trial):
    """Play is alike under every threshold until someone reaches it, so one game tries them all."""

    def __init__(self, schedule: Schedule, random: Callable[[], float], wins: Sequence[list[int]]) -> None:
        super().__init__(schedule, random)
        self.threshold, self.wins = 1, wins
        self.heroes = [runner for runner in self.runners if runner.entry.is_hero]

    def arrive(self, runner: Runner) -> None:
        self.credit(runner.entry.is_hero, runner.total)
        self.over = runner.total >= HIGHEST

    def credit(self, heroes_won: bool, up_to: int) -> None:
        if heroes_won:
            fallen = any(hero.body.out for hero in self.heroes)
            for threshold in range(int(self.threshold), min(up_to, HIGHEST) + 1):
                self.wins[fallen][threshold] += 1
        self.threshold = up_to + 1


def _swept(table: Table) -> Work[tuple[Mapping[int, float], Mapping[int, float]]]:
    """By threshold, the chance that a hero wins, and that one does with no hero knocked out."""
    schedule, random = Schedule(table), Random(SEED).random
    clean, costly = [0] * (HIGHEST + 1), [0] * (HIGHEST + 1)
    yield from schedule.begin()
    for _ in range(SWEEPS):
        sweep = _Sweep(schedule, random, (clean, costly))
        yield from sweep.play()
        sweep.credit(any(runner.entry.is_hero for runner in sweep.winners), HIGHEST)
        yield
    tried = range(LOWEST, HIGHEST + 1)
    return {at: (clean[at] + costly[at]) / SWEEPS for at in tried}, {at: clean[at] / SWEEPS for at in tried}


def _probed(table: Table) -> Work[Mapping[int, float]]:
    """When everyone must finish, a higher threshold is harder, so each level is found by halving."""
    scene = table.current(Complication)
    chances: dict[int, float] = {}
    for aim in LEVELS.values():
        low, high = LOWEST, HIGHEST
        while low <= high:
            middle = (low + high) // 2
            if middle not in chances:
                race = replace(scene.race, course=replace(scene.race.course, threshold=middle))
                seen = yield from forecast(replace(table, scene=replace(scene, race=race)), GAMES_A_PROBE)
                chances[middle] = seen.party if seen else 0.0
            low, high = (middle + 1, high) if chances[middle] > aim else (low, middle - 1)
    return chances
