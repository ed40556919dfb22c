"""A complication played for real, and then imagined again with the same cards and dice."""

from collections import deque
from unittest.mock import patch

from engine.dice import OUTCOMES, Purpose
from engine.odds.schedule import Schedule
from engine.odds.spread import finished
from engine.odds.trial import ROLLS, Trial
from engine.play import choices, play
from engine.scenes.complication.race import Standing
from engine.scenes.complication.together import PlaySide
from engine.table.step import Step
from engine.table.viewer import TABLET


class Replay(Trial):
    """A trial picks a last stand's result and not its dice, so a game's last stands all roll 3 or all 18."""

    def __init__(self, table, orders, rolls, steadfast):
        schedule = Schedule(table)
        finished(schedule.begin())
        super().__init__(schedule, lambda: 0)
        self.orders, self.rolls, self.luck = deque(orders), deque(rolls), 0 if steadfast else 1 - 1e-12
        finished(self.play())

    def _roll(self):
        return (ROLLS.index(self.rolls.popleft()) + 0.5) / OUTCOMES

    def _round(self, seats, order):
        real = [self.runners[place] for place in self.orders.popleft()]
        first = [min((real.index(runner) for runner in seat if runner in real), default=0) for seat in seats]
        self.random = self._roll
        self.cards = seats, sorted(order, key=first.__getitem__)
        super()._round(*self.cards)
        self.random = lambda: 0

    def _finish_round(self, to_act, turn):
        self.orders.appendleft(to_act)
        super()._finish_round(to_act, turn)

    def _hurt(self, runner, losses):
        self.random = lambda: self.luck
        slight = super()._hurt(runner, losses)
        self.random = self._roll
        return slight


def still_in(race):
    return {racer.who for racer in race.standing(Standing.RACING, Standing.SAFE)}


def played_out(table, steadfast=None):
    """The last table, who was still in after the first cut, each round's order, and every check's roll."""
    lasted, orders, rolls, usual_roll = None, [], [], Step.roll

    def roll(step, call, *args, **kwargs):
        if steadfast is not None and call.purpose is Purpose.LAST_STAND:
            return (1 if steadfast else 6,) * 3
        return usual_roll(step, call, *args, **kwargs)

    with patch.object(Step, "roll", roll):
        while not table.scene.over or table.agenda:
            # One turn at a time, so that each round's order can be read off the table.
            played = play(table, next(c for c in choices(table, TABLET) if type(c) is not PlaySide), TABLET)
            table, race = played.table, played.table.scene.race
            places = [racer.who for racer in race.racers]
            for entry in played.entries:
                if entry.kind in ("reveal", "empty-round", "round-begun"):
                    orders.append([places.index(who) for who in table.cards.order(table.roster)])
                elif entry.kind == "attempt":
                    rolls.append(entry.check.roll)
            if lasted is None and race.cut and not race.cut.skipped:
                lasted = still_in(race)
    return table, lasted, orders, rolls
