"""Thresholds that would make a complication easy, even or hard for the party."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.complication.race import Complication
from engine.odds.forecast import SEED, forecast
from engine.odds.programme import Programme
from engine.odds.spread import Work
from engine.odds.trial import Runner, Trial
from engine.table import Table

LEVELS = {"easy": 0.85, "even": 0.5, "hard": 0.25}
LOWEST, HIGHEST = 3, 60
NEAR_ENOUGH = 0.12
USUAL = range(5, 26)
SWEEPS, GAMES_A_PROBE = 1000, 400
# Of thresholds that are much alike, one in the usual range is proposed.
COST_OF_A_STEP_OUTSIDE = 0.002


class Proposal(NamedTuple):
    """`chance` is rough, and may be far from the level's when no threshold gets nearer."""

    level: str
    threshold: int
    chance: float

    @property
    def fits(self) -> bool:
        return abs(self.chance - LEVELS[self.level]) <= NEAR_ENOUGH


def proposals(table: Table) -> Work[tuple[Proposal, ...]]:
    """For a complication that has just opened, whatever threshold it has now."""
    each = table.current(Complication).race.course.each_must_finish
    chances = yield from (_probed(table) if each else _swept(table))

    def nearest(aim: float) -> int:
        def distance(threshold: int) -> float:
            outside = max(USUAL[0] - threshold, threshold - USUAL[-1], 0)
            return abs(chances[threshold] - aim) + COST_OF_A_STEP_OUTSIDE * outside

        return min(sorted(chances), key=distance)

    found = {level: nearest(aim) for level, aim in LEVELS.items()}
    return tuple(Proposal(level, threshold, chances[threshold]) for level, threshold in found.items())


class _Sweep(Trial):
    """Play is alike under every threshold until someone reaches it, so one game tries them all."""

    def __init__(self, programme: Programme, random: Callable[[], float], wins: dict[int, int]) -> None:
        super().__init__(programme, random)
        self.threshold, self.wins = 1, wins

    def arrive(self, runner: Runner) -> None:
        self.credit(runner.entry.is_hero, runner.total)
        self.over = runner.total >= HIGHEST

    def credit(self, heroes_won: bool, up_to: int) -> None:
        if heroes_won:
            for threshold in range(int(self.threshold), min(up_to, HIGHEST) + 1):
                self.wins[threshold] += 1
        self.threshold = up_to + 1


def _swept(table: Table) -> Work[Mapping[int, float]]:
    programme, random = Programme(table), Random(SEED).random
    wins = dict.fromkeys(range(1, HIGHEST + 1), 0)
    yield from programme.extend()
    for _ in range(SWEEPS):
        sweep = _Sweep(programme, random, wins)
        yield from sweep.play(())
        sweep.credit(any(runner.entry.is_hero for runner in sweep.winners), HIGHEST)
        yield
    return {threshold: count / SWEEPS for threshold, count in wins.items() if threshold >= LOWEST}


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
