"""One imagined game of a complication, in which everyone makes the usual choice.

This restates the flow of `engine.scenes.complication` for speed. A test gives the two the same dice.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations
from math import inf

from engine.check import INTERFERENCE_FROM
from engine.dice import OUTCOMES, WAYS
from engine.ids import CharacterId
from engine.limits import MOST_PARTICIPANTS
from engine.odds.body import HITS, Losses, after_losses
from engine.odds.pace import Pace, bleeding_loss, stood_up, ticked
from engine.odds.pricing import Cost, Held
from engine.odds.schedule import Entry, Schedule
from engine.odds.spread import Work
from engine.scenes.complication.failure import CANNOT_CHECK_MARGIN
from engine.scenes.complication.options import EXCHANGES_TO_STALL
from engine.scenes.complication.race import Standing
from engine.table.seating import ROUNDS, Phase

ROLLS = tuple(roll for roll, ways in WAYS.items() for _ in range(ways))
MOST_EXCHANGES = 40
MOST_SEATS_LISTED = 7
EXPOSURE = ((HITS, CANNOT_CHECK_MARGIN),)
RACING, SAFE, YIELDED, OUT = Standing.RACING, Standing.SAFE, Standing.YIELDED, Standing.OUT


@cache
def _orders(seats: int) -> list[tuple[int, ...]]:
    return list(permutations(range(seats)))


class Runner:
    """`plain` says that the next turn is a check and nothing else. `lasted` is set at the first cut."""

    pace: Pace
    target: int
    plain: bool
    joined_in: int

    def __init__(self, entry: Entry, held: Held) -> None:
        racer, character = entry.racer, entry.character
        self.entry, self.held, self.body = entry, held, entry.body
        self.total, self.standing, self.side = racer.total, racer.standing, racer.side
        self.newcomer, self.spared = racer.newcomer, racer.spared
        self.states, self.bleeding = character.states, character.bleeding
        self.forfeit = entry.actor is not None and entry.actor.forfeit
        self.begun = self.acted = self.waiting = self.lasted = False

    def refresh_target(self) -> None:
        """Work out the next check again, after states, marks or conditions have changed."""
        self.target, _, hopeful = self.pace.check(self.states, self.body.marks)
        self.plain = hopeful and not (self.states or self.bleeding or self.forfeit or self.waiting)


class Trial:
    """One game, played on from the schedule's table with its own dice."""

    def __init__(self, schedule: Schedule, random: Callable[[], float]) -> None:
        race = schedule.race
        self.schedule, self.random, self.course = schedule, random, race.course
        self.threshold: float = race.course.threshold or inf
        self.completed, self.record, self.record_at = race.completed, race.record, race.record_at
        self.exchange = schedule.exchanges[0]
        self.runners: list[Runner] = []
        self.seats: dict[int | str, list[Runner]] = {}
        self.held: Held = {}
        self.rounds = 0
        self.over = self.cut = False
        for entry in self.exchange.joining:
            self.join(entry)
        self.winners = [runner for runner in self.runners if runner.entry.racer.who in race.finished[:1]]

    def join(self, entry: Entry) -> Runner:
        """Heroes draw on one store of holdings, since they share some."""
        if entry.is_hero:
            self.held.update(entry.held)
        runner = Runner(entry, self.held if entry.is_hero else entry.held.copy())
        runner.pace = self.schedule.pace(self.exchange, entry)
        runner.refresh_target()
        self.runners.append(runner)
        self.seats.setdefault(entry.seat, []).append(runner)
        return runner

    def play(self, to_act: Sequence[int]) -> Work[None]:
        """Play to the end, or give up and leave it not `over`. `to_act` finish the round under way."""
        reflex, exchanges, random = self.schedule.table.cards, self.schedule.exchanges, self.random
        if reflex.phase is Phase.TURNS:
            self._finish_round(to_act, reflex.turn)
        rounds = reflex.rounds_to_start
        for exchange in range(1, MOST_EXCHANGES + 1):
            for _ in range(rounds):
                if self.over:
                    return
                self.rounds += 1
                seats = [*self.seats.values()]
                if len(seats) > MOST_SEATS_LISTED:
                    self._round(seats, sorted(range(len(seats)), key=lambda _: random()))
                else:
                    orders = _orders(len(seats))
                    self._round(seats, orders[int(random() * len(orders))])
            if not self.over:
                self._end_exchange()
            if self.over:
                return
            yield
            if exchange == len(exchanges):
                yield from self.schedule.extend()
            self._begin_exchange(exchange)
            rounds = ROUNDS

    def _finish_round(self, to_act: Sequence[int], turn: CharacterId | None) -> None:
        runners = [self.runners[place] for place in to_act]
        for runner in runners:
            actor = runner.entry.actor
            if actor and (actor.acted or (actor.who == turn and not runner.plain)):
                runner.begun, runner.acted, runner.plain = actor.who == turn, actor.acted, False
        self._round([runners], (0,))

    def _round(self, seats: Sequence[Sequence[Runner]], order: Sequence[int]) -> None:
        random = self.random
        for seat in order:
            for runner in seats[seat]:
                if runner.standing is not RACING:
                    continue
                if runner.plain:
                    margin = runner.target - ROLLS[int(random() * OUTCOMES)]
                    if margin >= 0:
                        runner.total += margin
                        if runner.total < self.threshold:
                            continue
                        self.arrive(runner)
                    elif known := runner.pace.known_failures.get((runner.body, margin)):
                        runner.body, ground = known
                        runner.total = runner.total - ground if runner.total > ground else 0
                        continue
                    else:
                        self._fail(runner, -margin)
                else:
                    self._full_turn(runner)
                if self.over:
                    return
        if self.exchange.forced:
            self._expose()

    def _full_turn(self, runner: Runner) -> None:
        if runner.waiting:
            if self.rounds == runner.joined_in:
                return
            runner.waiting = False
        if not runner.begun:
            if runner.forfeit and not runner.acted:
                runner.forfeit, runner.acted = False, True
            runner.states = stood_up(runner.states)
            self._bleed(runner)
        if runner.standing is RACING and not runner.acted:
            self._check(runner)
        runner.states, runner.begun, runner.acted = ticked(runner.states), False, False
        runner.refresh_target()

    def _check(self, runner: Runner) -> None:
        runner.target, runner.states, hopeful = runner.pace.check(runner.states, runner.body.marks)
        if not (hopeful or self.exchange.forced):
            self._withdraw(runner, YIELDED)
        elif (margin := runner.target - ROLLS[int(self.random() * OUTCOMES)]) < 0:
            self._fail(runner, -margin)
        else:
            runner.total += margin
            if runner.total >= self.threshold:
                self.arrive(runner)

    def _bleed(self, runner: Runner) -> None:
        if runner.bleeding:
            self._hurt(runner, ((HITS, bleeding_loss(runner.bleeding)),))
            runner.bleeding -= 1

    def _fail(self, runner: Runner, margin: int) -> None:
        if wiped := self.course.mishap_wipes_total and runner.target + margin >= INTERFERENCE_FROM:
            runner.total = 0
        before, pricing = runner.body, runner.pace.pricing
        cost = pricing.charge(margin, runner.held)
        if cost.ground:
            runner.total = max(runner.total - cost.ground, 0)
        if cost.arrivals:
            self._recruit(cost)
        if cost.ends:
            self.over = True
        elif cost.yields:
            self._withdraw(runner, YIELDED)
        slight = not cost.losses or self._hurt(runner, cost.losses)
        if slight and runner.plain and not (wiped or cost.arrivals or pricing.drains):
            runner.pace.known_failures[before, -margin] = runner.body, cost.ground

    def _hurt(self, runner: Runner, losses: Losses) -> bool:
        """True if nothing was rolled, and it left neither a mark nor anyone out."""
        before = runner.body
        outcomes = after_losses(before, runner.pace.stand_targets(runner.states), losses)
        luck = self.random() if len(outcomes) > 1 else 0.0
        for body in outcomes:
            luck -= outcomes[body]
            if luck < 0:
                break
        runner.body = body
        if body.out:
            if runner.standing is RACING:
                self._withdraw(runner, OUT)
        elif body.marks != before.marks:
            runner.refresh_target()
        else:
            return len(outcomes) == 1
        return False

    def _recruit(self, cost: Cost) -> None:
        for group, count in cost.arrivals:
            entry = self.schedule.recruit(self.exchange, group)
            for _ in range(min(count, MOST_PARTICIPANTS - len(self.runners))):
                if entry:
                    runner = self.join(entry)
                    runner.waiting, runner.plain, runner.joined_in = True, False, self.rounds

    def _expose(self) -> None:
        for runner in self.runners:
            if runner.standing is OUT:
                if not runner.spared and (runner.body.points[HITS] or not runner.body.dying):
                    self._hurt(runner, EXPOSURE)
                runner.spared = False

    def arrive(self, runner: Runner) -> None:
        """Someone has reached the threshold."""
        runner.standing = SAFE
        self.winners = self.winners or [runner]
        self.record, self.record_at = 0, self.completed
        if self.course.each_must_finish:
            self._see_if_over()
        else:
            self.over = True

    def _withdraw(self, runner: Runner, standing: Standing) -> None:
        runner.standing, runner.total, runner.spared = standing, 0, True
        self._see_if_over()

    def _see_if_over(self) -> None:
        if self.over:
            return
        course, runners = self.course, self.runners
        forced = self.completed < (course.duration or course.forced)
        left = [runner for runner in runners if runner.standing is RACING or runner.standing is SAFE]
        if course.duration is not None and not forced:
            self.over, self.winners = True, left
        elif not any(runner.standing is RACING for runner in left):
            self.over = not (forced and any(runner.standing is OUT for runner in runners))
        if self.over or forced or not course.last_side_wins or course.each_alone:
            return
        if len({runner.side for runner in left}) == 1 < len({runner.side for runner in runners}):
            self.over, self.winners = True, self.winners or left

    def _end_exchange(self) -> None:
        self.completed += 1
        racing = [runner for runner in self.runners if runner.standing is RACING]
        pole = max([runner.total for runner in racing], default=0)
        if pole > self.record:
            self.record, self.record_at = pole, self.completed
        trailing = [runner for runner in racing if 2 * runner.total < pole and not runner.newcomer]
        for runner in racing:
            runner.newcomer = False
        self._see_if_over()
        if self.over or self.completed < (self.course.duration or self.course.forced):
            return
        if self.course.stages:
            for runner in trailing:
                runner.standing, runner.total = YIELDED, 0
            if not self.cut:
                self.cut = True
                for runner in self.runners:
                    runner.lasted = runner.standing is RACING or runner.standing is SAFE
            self._see_if_over()
        self.over = self.over or self.completed - self.record_at >= EXCHANGES_TO_STALL

    def _begin_exchange(self, number: int) -> None:
        last, self.exchange = self.exchange, self.schedule.exchanges[number]
        for runner in self.runners:
            if self.exchange.paces is not last.paces and runner.standing is RACING:
                runner.pace = self.schedule.pace(self.exchange, runner.entry)
                runner.refresh_target()
        for entry in self.exchange.joining[: MOST_PARTICIPANTS - len(self.runners)]:
            self.join(entry)
