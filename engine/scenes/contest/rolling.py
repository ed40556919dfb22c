"""The opposed roll in which every side takes part."""

from dataclasses import dataclass, replace

from engine.refusal import Refusal
from engine.scenes.contest import facts
from engine.scenes.contest.plan import HIGHEST_TALLY, MOST_ROLLS
from engine.scenes.contest.state import Contest, Score, Side
from engine.scenes.contest.throw import break_tie, throw
from engine.scenes.contest.verdict import open_verdict
from engine.scenes.contest.written import lined_up
from engine.table.command import Command, Task
from engine.table.step import Step
from engine.throw import Throw


def between_rolls(step: Step) -> Contest:
    """The contest, or a refusal while a result waits to be accepted."""
    contest = step.table.live(Contest)
    if contest.verdict is not None:
        raise Refusal("Accept or reject the result first.")
    return contest


@dataclass(frozen=True)
class Roll(Command, Task, tag="contest.Roll"):
    """Each side adds its successes to its tally. Only a decisive roll compares them."""

    decisive: bool = True

    def play(self, step: Step) -> None:
        contest, roster = between_rolls(step), step.table.roster
        number = contest.rolled + 1
        title = contest.written[0].title if contest.written else ""
        step.note(facts.Roll(number=number, decisive=self.decisive, title=title))
        typed = {die.call.who for die in step.typed}
        for at, side in enumerate(contest.sides):
            # Whoever has rolled real dice stays the roller, unless the referee chooses another.
            if side.chosen is None and (who := next((m.who for m in side.members if m.who in typed), None)):
                contest = contest.with_side(at, chosen=who)
        stances = {at: stance for at, side in enumerate(contest.sides) if (stance := side.stance(roster))}
        throws = [throw(step, stance, at, list(stances.values())) for at, stance in stances.items()]
        if self.decisive and throws:
            tallies = [contest.sides[at].tally + t.successes for at, t in zip(stances, throws, strict=True)]
            throws = break_tie(step, tallies, throws)
        made = dict(zip(stances, throws, strict=True))
        sides = tuple(_after(side, made.get(at), number) for at, side in enumerate(contest.sides))
        rolls = min(contest.rolls, number) if self.decisive else contest.rolls
        gains = tuple(now.tally - was.tally for now, was in zip(sides, contest.sides, strict=True))
        contest = replace(
            contest,
            sides=sides,
            rolled=number,
            rolls=rolls,
            bought=(),
            side_roll=None,
            written=() if self.decisive else contest.written[1:],
            scores=(*contest.scores, Score(title, gains))[-MOST_ROLLS:],
        )
        step.update(scene=lined_up(contest, step.table.roster))
        if self.decisive:
            open_verdict(step)
        else:
            step.note(facts.Tallies(tallies=" to ".join(str(side.tally) for side in sides)))


def _after(side: Side, made: Throw | None, number: int) -> Side:
    if made is None:
        return replace(side, throw=None)
    members = tuple(
        replace(m, has_supported=False, last_rolled=number if m.who == made.stance.who else m.last_rolled)
        for m in side.members
    )
    tally = min(max(side.tally + made.successes + made.extra, -HIGHEST_TALLY), HIGHEST_TALLY)
    return replace(
        side,
        members=members,
        tally=tally,
        throw=made,
        chosen=None,
        next_edge=None,
        next_ability=None,
        next_percent=None,
        supporter=None,
    )
