"""One imagined game of a complication, in which everyone makes the usual choice.

This restates the flow of `engine.scenes.complication` for speed. A test gives the two the same dice.
"""

from collections.abc import Sequence
from itertools import permutations

from engine.check import INTERFERENCE_FROM
from engine.dice import OUTCOMES, WAYS
from engine.ids import CharacterId, StageId
from engine.limits import MOST_PARTICIPANTS
from engine.odds.body import HITS, Losses, after_losses
from engine.odds.field import OUT, RACING, SAFE, YIELDED, Field, Runner
from engine.odds.pace import bleeding_loss, stood_up, ticked
from engine.odds.pricing import Cost
from engine.odds.spread import Work
from engine.scenes.complication.course import AfterMishap
from engine.scenes.complication.failure import CANNOT_CHECK_MARGIN
from engine.scenes.complication.options import EXCHANGES_TO_STALL
from engine.table.seating import ROUNDS, Phase

ROLLS = tuple(roll for roll, ways in WAYS.items() for _ in range(ways))
MOST_EXCHANGES = 40
MOST_SEATS_LISTED = 7
EXPOSURE = ((HITS, CANNOT_CHECK_MARGIN),)
ORDERS = [list(permutations(range(seats))) for seats in range(MOST_SEATS_LISTED + 1)]


class Trial(Field):
    """One game, played on from the schedule's table with its own dice."""

    def play(self) -> Work[None]:
        """Play to the end, or give up and leave it not `over`."""
        reflex, random = self.schedule.table.cards, self.random
        if reflex.phase is Phase.TURNS:
            self._finish_round(self.schedule.to_act, reflex.turn)
        rounds = reflex.rounds_to_start
        for _ in range(MOST_EXCHANGES):
            for _ in range(rounds):
                if self.over:
                    return
                self.rounds += 1
                seats = [*self.seats.values()]
                if len(seats) > MOST_SEATS_LISTED:
                    self.cards = seats, sorted(range(len(seats)), key=lambda _: random())
                else:
                    orders = ORDERS[len(seats)]
                    self.cards = seats, orders[int(random() * len(orders))]
                self._round(*self.cards)
            stage = None if self.over else self._end_exchange()
            if self.over:
                return
            yield
            if stage not in self.exchange.following:
                yield from self.schedule.extend(self.exchange, stage)
            self._begin_exchange(stage)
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
                        if runner.team:
                            self.set_total(runner, runner.total)
                        if runner.total < self.threshold:
                            continue
                        self.arrive(runner)
                    elif known := runner.pace.known_failures.get((runner.body, margin)):
                        runner.body, ground = known
                        if ground:
                            self.set_total(runner, max(runner.total - ground, 0))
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
            self.withdraw(runner, YIELDED)
        elif (margin := runner.target - ROLLS[int(self.random() * OUTCOMES)]) < 0:
            self._fail(runner, -margin)
        else:
            self.set_total(runner, runner.total + margin)
            if runner.total >= self.threshold:
                self.arrive(runner)

    def _bleed(self, runner: Runner) -> None:
        if runner.bleeding:
            self._hurt(runner, ((HITS, bleeding_loss(runner.bleeding)),))
            runner.bleeding -= 1

    def _fail(self, runner: Runner, margin: int) -> None:
        before, pricing, mishap = runner.body, runner.pace.pricing, self.exchange.mishap
        struck = runner.target + margin >= INTERFERENCE_FROM
        if struck and mishap.wipes_total:
            self.set_total(runner, 0)
        cost = pricing.charge(margin, runner.held)
        if struck and mishap.then is AfterMishap.END:
            cost = cost._replace(ends=True)
        elif struck and mishap.then is AfterMishap.YIELD and not self.exchange.forced:
            cost = cost._replace(yields=True)
        if cost.conceded or cost.choices:
            self._settle(runner, cost, margin)
        elif self._pay(runner, cost) and runner.plain and not (struck or cost.arrivals or pricing.drains):
            runner.pace.known_failures[before, -margin] = runner.body, cost.ground

    def _settle(self, runner: Runner, cost: Cost, margin: int) -> None:
        """A failure that involves a rival is dealt whole before anyone arrives or the game ends."""
        self.settling = True
        self._pay(runner, cost)
        for choice in cost.choices:
            if runner.standing is RACING and not self.over:
                total, rival = runner.total if self.course.duration is None else 0, self.pole(against=runner)
                self._pay(runner, runner.pace.pricing.chosen(choice, margin, runner.held, total, bool(rival)))
        self.settling = False
        for rival in self.by_card(other for other in self.runners if other.total >= self.threshold):
            if rival.standing is RACING and not self.over:
                self.arrive(rival)
        self.see_if_over()

    def _pay(self, runner: Runner, cost: Cost) -> bool:
        """True if any harm was slight."""
        if cost.ground:
            self.set_total(runner, max(runner.total - cost.ground, 0))
        if cost.conceded and (rival := self.pole(against=runner)):
            self.set_total(rival, rival.total + cost.conceded)
        if cost.arrivals:
            self._recruit(cost)
        self.over = self.over or cost.ends
        if cost.yields:
            self.withdraw(runner, YIELDED)
        return not cost.losses or self._hurt(runner, cost.losses)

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
            self.withdraw(runner, OUT)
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

    def _end_exchange(self) -> StageId | None:
        """Returns the next stage, if there are stages."""
        self.completed += 1
        racing = [runner for runner in self.runners if runner.standing is RACING]
        pole = max([runner.total for runner in racing], default=0)
        if pole > self.record:
            self.record, self.record_at = pole, self.completed
        trailing = [runner for runner in racing if 2 * runner.total < pole]
        trailing = [runner for runner in trailing if not all(m.newcomer for m in self.with_team(runner))]
        for runner in racing:
            runner.newcomer = False
        self.see_if_over()
        free = not self.over and self.completed >= (self.course.duration or self.course.forced)
        if free and self.course.stages:
            for runner in trailing:
                runner.standing, runner.total = YIELDED, 0
            if not self.cut:
                self.cut = True
                for runner in self.runners:
                    runner.lasted = runner.standing is RACING or runner.standing is SAFE
            self.see_if_over()
        stage = None
        if self.course.stages and not self.over:
            stage = self.schedule.way_on(self.exchange, pole if racing else None)
            if stage.ends and (leader := self.pole()):
                self.over, self.winners = True, self.winners or self.with_team(leader)
        self.over = self.over or (free and self.completed - self.record_at >= EXCHANGES_TO_STALL)
        return stage.id if stage else None

    def _begin_exchange(self, stage: StageId | None) -> None:
        last, self.exchange = self.exchange, self.exchange.following[stage]
        for runner in self.runners:
            if self.exchange.paces is not last.paces and runner.standing is RACING:
                runner.pace = self.schedule.pace(self.exchange, runner.entry)
                runner.refresh_target()
        for entry in self.exchange.joining[: MOST_PARTICIPANTS - len(self.runners)]:
            self.join(entry)
