"""A result in the tray that is rejected, and so becomes a contest while any scene waits."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.contest import USUAL_RESISTANCE, price
from engine.ids import CharacterId
from engine.party.costs import successes_to_buy
from engine.party.tray import Result, Sequel, open_roll, put_back
from engine.party.tray_moves import may_reject
from engine.refusal import Refusal
from engine.scenes.contest import facts
from engine.scenes.contest.state import Contest, Contestant, Reopened, Side, Verdict
from engine.scenes.lifecycle import pause
from engine.table import Table
from engine.table.command import Correction
from engine.table.step import Step
from engine.throw import ENVIRONMENT, Throw


@dataclass(frozen=True)
class RejectRoll(Correction):
    """A loser goes on to pay. A winner gives up the lead, and after a draw it goes on at no cost."""

    number: int
    who: CharacterId

    def actors(self, table: Table) -> Collection[CharacterId]:
        return (self.who,)

    def play(self, step: Step) -> None:
        roll = open_roll(step.table, self.number)
        result, label = roll.result(self.who), step.label(self.who)
        if not may_reject(step.table, roll, result):
            raise Refusal(f"{label} cannot reject that result now.")
        mine, theirs = _sides(step.table, result)
        behind = theirs.tally - mine.tally
        if behind > 0:
            step.note(facts.Rejected(who=label, owed=behind, units=price(behind)))
        elif behind < 0:
            step.note(facts.PressedOn(who=label, given=-behind, tally=theirs.tally))
        else:
            step.note(facts.GoesOn())
        contest = Contest(
            title=roll.title,
            sides=(mine if behind > 0 else replace(mine, tally=theirs.tally), theirs),
            rolled=int(result.trial is not None),
            verdict=Verdict((1,), theirs.tally, (0,), self.who) if behind > 0 else None,
            reopens=Reopened(roll.number, self.who),
        )
        put_back(step, roll.with_sequel(self.who, Sequel.REJECTED))
        pause(step)
        step.update(scene=contest)


def _sides(table: Table, result: Result) -> tuple[Side, Side]:
    mine = Side(members=(Contestant(result.who, result.ability),))
    if result.trial is None:
        return mine, Side(ENVIRONMENT, resistance=USUAL_RESISTANCE, tally=successes_to_buy(-result.margin))
    stance = result.trial.theirs.stance
    if stance.who is not None and stance.who in table.roster:
        theirs = Side(members=(Contestant(stance.who, stance.ability_id),))
    else:
        theirs = Side(stance.name, resistance=stance.percent)
    return _after(mine, result.trial.mine), _after(theirs, result.trial.theirs)


def _after(side: Side, made: Throw) -> Side:
    return replace(side, tally=made.successes + made.extra, throw=made)
