"""What can follow a roll: a consequence, a rejection, or the referee's last word."""

from dataclasses import dataclass, replace

from engine.party.spending import take
from engine.refusal import Refusal
from engine.resource import Holding
from engine.scenes.check.commands import conclude, tell_outcome
from engine.scenes.check.scene import Checker, CheckScene, Outcome, Way, holding_for
from engine.table import Table
from engine.table.command import Command, Task
from engine.table.settings import Games
from engine.table.step import Step

MARGIN_FOR_A_SUCCESS = 3


@dataclass(frozen=True)
class Suffer(Command):
    """Lose the failure margin from a track or resource."""

    who: int
    what: str

    def play(self, step: Step) -> None:
        scene = step.table.current(CheckScene)
        checker = scene.checker(self.who)
        if not checker.owes:
            raise Refusal(f"{step.label(self.who)} has no consequence to take.")
        holding = holding_for(step.table.roster, self.who, self.what)
        conclude(step, replace(scene.with_checker(replace(checker, owes=0)), accepted=True))
        step.note("check-consequence", who=step.label(self.who), amount=checker.owes, what=holding.name)
        step.then(Cost(holding, checker.owes))


@dataclass(frozen=True)
class Cost(Task, tag="check.Cost"):
    holding: Holding
    amount: int

    def play(self, step: Step) -> None:
        take(step, self.holding, max(self.amount, 0))


@dataclass(frozen=True)
class Waive(Command):
    """The referee lets the consequence go."""

    def play(self, step: Step) -> None:
        scene = step.table.live(CheckScene)
        if scene.outcome is Outcome.OPEN:
            raise Refusal("There is no consequence before the roll.")
        step.note("check-waived")
        conclude(step, _settled(scene))


@dataclass(frozen=True)
class Overrule(Command):
    """The referee says how the check came out, whatever the dice showed."""

    succeeded: bool

    def play(self, step: Step) -> None:
        scene = step.table.current(CheckScene)
        step.note("check-overruled", who=step.label(scene.checkers[0].who), succeeded=self.succeeded)
        outcome = Outcome.SUCCEEDED if self.succeeded else Outcome.FAILED
        scene = replace(_settled(scene), outcome=outcome, overruled=True)
        tell_outcome(step, scene)
        conclude(step, scene)


def _settled(scene: CheckScene) -> CheckScene:
    return replace(scene, checkers=tuple(replace(c, owes=0) for c in scene.checkers), accepted=True)


def successes_to_buy(margin: int) -> int:
    return max(1, -(-margin // MARGIN_FOR_A_SUCCESS))


def rejecter(table: Table, scene: CheckScene) -> Checker | None:
    """Who may reject this result: the loser, if both games are played and no cards are on the table."""
    loser = scene.loser
    if table.settings.games is not Games.BOTH or table.reflex is not None or scene.accepted:
        return None
    return loser if loser and not table.roster[loser.who].is_out else None


@dataclass(frozen=True)
class RejectCheck(Command):
    """Buy a failed or lost check back to level, and go on as an ongoing contest."""

    def play(self, step: Step) -> None:
        from engine.scenes.contest.from_check import open_rejected_check
        from engine.scenes.contest.plan import Stake
        from engine.scenes.contest.state import Contest

        scene = step.table.current(CheckScene)
        loser = rejecter(step.table, scene)
        if loser is None:
            raise Refusal(
                "Only a failed or lost check can be rejected: before its consequence is taken, "
                "outside a complication or encounter, in a campaign that plays both games."
            )
        rival = next((c for c in scene.checkers if c is not loser and scene.way is Way.OPPOSED), None)
        owed = successes_to_buy(scene.margin)
        step.note("check-rejected", who=step.label(loser.who), owed=owed)
        open_rejected_check(
            step,
            who=loser.who,
            skill=loser.skill,
            rival=rival.who if rival else None,
            rival_skill=rival.skill if rival else "",
            owed=owed,
            title=scene.title,
        )
        # A contest's stakes are for its first side, which is the rejecter's.
        win = -1 if rival is scene.checkers[0] else 1
        lines = sorted({win: scene.stakes.success, -win: scene.stakes.failure}.items(), reverse=True)
        stakes = tuple(Stake(margin, text) for margin, text in lines if text.strip())
        step.update(scene=replace(step.table.current(Contest), summary=scene.summary, stakes=stakes))
