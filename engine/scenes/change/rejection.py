"""A failed check that is rejected, and so becomes a contest."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.contest import USUAL_RESISTANCE, price
from engine.ids import CharacterId
from engine.party.costs import successes_to_buy
from engine.refusal import Refusal
from engine.scenes.check import facts as check_facts
from engine.scenes.check.aftermath import rejecter
from engine.scenes.check.scene import CheckScene, Way
from engine.scenes.contest import facts as contest_facts
from engine.table import Table
from engine.table.command import Command
from engine.table.step import Step
from engine.throw import ENVIRONMENT


@dataclass(frozen=True)
class RejectCheck(Command):
    """Buy a failed or lost check back to level, and go on as an ongoing contest."""

    def actors(self, table: Table) -> Collection[CharacterId]:
        loser = rejecter(table, table.current(CheckScene))
        return (loser.who,) if loser else ()

    def play(self, step: Step) -> None:
        from engine.scenes.contest.plan import Stake
        from engine.scenes.contest.state import Contest, Contestant, Side, Verdict

        check = step.table.current(CheckScene)
        loser = rejecter(step.table, check)
        if loser is None:
            raise Refusal(
                "Only a failed or lost check can be rejected: before its consequence is taken, "
                "outside a complication or encounter, in a campaign that plays both games."
            )
        rival = next((c for c in check.checkers if c is not loser and check.way is Way.OPPOSED), None)
        owed = successes_to_buy(check.margin)
        step.note(check_facts.Rejected(who=step.label(loser.who), owed=owed))
        step.note(contest_facts.Rejected(who=step.label(loser.who), owed=owed, units=price(owed)))
        if rival is None:
            other = Side(ENVIRONMENT, resistance=USUAL_RESISTANCE, tally=owed)
        else:
            other = Side(members=(Contestant(rival.who, rival.skill),), tally=owed)
        # A contest's stakes are for its first side, which is the rejecter's.
        win = -1 if rival is check.checkers[0] else 1
        lines = sorted({win: check.stakes.success, -win: check.stakes.failure}.items(), reverse=True)
        contest = Contest(
            title=check.title,
            summary=check.summary,
            risk=check.risk,
            risk_revealed=check.risk_revealed,
            sides=(Side(members=(Contestant(loser.who, loser.skill),)), other),
            stakes=tuple(Stake(margin, text) for margin, text in lines if text.strip()),
            verdict=Verdict((1,), owed, (0,), loser.who),
        )
        step.update(scene=contest.continuing(check))


def rejections(table: Table) -> tuple[Command, ...]:
    """The offer to reject the check on the table, if it can be."""
    return (RejectCheck(),) if rejecter(table, table.current(CheckScene)) else ()
