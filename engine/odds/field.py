"""Who stands where in one imagined game of a complication: totals, arrivals and the end."""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from engine.odds.pace import Pace
from engine.odds.pricing import Held
from engine.odds.schedule import Entry, Schedule
from engine.scenes.complication.race import Standing

RACING, SAFE, YIELDED, OUT = Standing.RACING, Standing.SAFE, Standing.YIELDED, Standing.OUT


class Runner:
    """`plain` says that the next turn is a check and nothing else. `lasted` is set at the first cut.

    `team` is the whole side, if it shares a total.
    """

    pace: Pace
    target: int
    plain: bool
    joined_in: int
    team: "Sequence[Runner]" = ()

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


class Field:
    """The runners of one game. `cards` has this round's seats, and their order from the best card down.

    While it is `settling` a failure, the game cannot be found to be over.
    """

    cards: tuple[Sequence[Sequence[Runner]], Sequence[int]] | None = None
    settling = started = False

    def __init__(self, schedule: Schedule, random: Callable[[], float]) -> None:
        race = schedule.race
        self.schedule, self.random, self.course = schedule, random, race.course
        self.threshold: float = race.course.threshold or inf
        self.completed, self.record, self.record_at = race.completed, race.record, race.record_at
        self.exchange = schedule.first
        self.runners: list[Runner] = []
        self.seats: dict[int | str, list[Runner]] = {}
        self.teams: dict[int, list[Runner]] = {}
        self.held: Held = {}
        self.rounds = int(schedule.begun_unasked)
        self.over = self.cut = False
        for entry in self.exchange.joining:
            self.join(entry)
        self.started = True
        self.winners = [runner for runner in self.runners if runner.entry.racer.who in schedule.first_home]

    def join(self, entry: Entry) -> Runner:
        """Heroes draw on one store of holdings, since they share some."""
        if entry.is_hero:
            self.held.update(entry.held)
        runner = Runner(entry, self.held if entry.is_hero else entry.held.copy())
        runner.pace = self.schedule.pace(self.exchange, entry)
        runner.refresh_target()
        if self.course.sides[runner.side].shared and self.course.duration is None:
            runner.team = team = self.teams.setdefault(runner.side, [])
            if runner.standing is RACING:
                runner.total = next(
                    (mate.total for mate in team if mate.standing in (RACING, SAFE)),
                    0 if self.started else runner.total,
                )
            team.append(runner)
        self.runners.append(runner)
        self.seats.setdefault(entry.seat, []).append(runner)
        return runner

    def set_total(self, runner: Runner, total: int) -> None:
        """For a runner, and for all who share their total."""
        for mate in runner.team or (runner,):
            if mate.standing is RACING:
                mate.total = total

    def by_card(self, runners: Iterable[Runner]) -> list[Runner]:
        """From the best card down."""
        if self.cards:
            seats, order = self.cards
            ranked = [runner for seat in order for runner in seats[seat]]
        else:
            ranked = [self.runners[place] for place in self.schedule.by_card]
        return sorted(runners, key=lambda runner: ranked.index(runner) if runner in ranked else len(ranked))

    def pole(self, against: Runner | None = None) -> Runner | None:
        """The highest total still racing, of all or of someone's rivals."""
        racing = [runner for runner in self.runners if runner.standing is RACING and runner is not against]
        if against and not self.course.each_alone:
            racing = [runner for runner in racing if runner.side != against.side]
        best = max([runner.total for runner in racing], default=0)
        level = [runner for runner in racing if runner.total == best]
        return self.by_card(level)[0] if len(level) > 1 else next(iter(level), None)

    def with_team(self, runner: Runner) -> list[Runner]:
        """Those who count as one with a runner, and are still racing."""
        return [mate for mate in runner.team or (runner,) if mate.standing is RACING]

    def arrive(self, runner: Runner) -> None:
        """Someone has reached the threshold."""
        team = self.with_team(runner)
        for mate in team:
            mate.standing = SAFE
        self.winners = self.winners or team
        self.record, self.record_at = 0, self.completed
        if self.course.each_must_finish:
            self.see_if_over()
        else:
            self.over = True

    def withdraw(self, runner: Runner, standing: Standing) -> None:
        """Yield or fall."""
        if runner.standing is RACING:
            runner.standing, runner.total, runner.spared = standing, 0, True
            self.see_if_over()

    def see_if_over(self) -> None:
        """End the game if the rules would."""
        if self.over or self.settling:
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
