"""Making a check, from framing it to the roll."""

from dataclasses import dataclass, replace

from engine.character import Character
from engine.check import Modifier, validate_modifiers
from engine.limits import named
from engine.party.rolls import roll_check, starter_wins
from engine.refusal import Refusal
from engine.scenes.check.scene import Checker, CheckScene, Outcome, Way, privilege
from engine.scenes.lifecycle import finish, make_way
from engine.table import Table
from engine.table.command import Command, Correction, Task
from engine.table.step import Step


def must_be_awake(character: Character) -> None:
    if character.is_out:
        raise Refusal(f"{character.label} is out and cannot make a check.", "who")


def unrolled(table: Table) -> CheckScene:
    scene = table.live(CheckScene)
    if scene.outcome is not Outcome.OPEN:
        raise Refusal("The check has been rolled already.")
    return scene


def tell_outcome(step: Step, scene: CheckScene) -> None:
    """Journal the line of the stakes that has come true."""
    if text := scene.stakes.failure if scene.outcome is Outcome.FAILED else scene.stakes.success:
        step.note("check-outcome", text=text)


def conclude(step: Step, scene: CheckScene) -> None:
    """End the check, unless the consequence that it named is still to be taken."""
    if scene.stakes.cost and any(checker.owes for checker in scene.checkers):
        step.update(scene=replace(scene, over=False))
    else:
        finish(step, scene)


@dataclass(frozen=True)
class QuickCheck(Correction):
    """A plain check on one skill, rolled at once. Any scene in play waits beneath it."""

    who: int
    skill: str

    def play(self, step: Step) -> None:
        named(self.skill, "The skill", "skill")
        must_be_awake(step.character(self.who))
        make_way(step, aside=True, cast=(self.who,))
        must_be_awake(step.character(self.who))
        step.update(scene=CheckScene(checkers=(Checker(self.who, self.skill),)))
        step.then(Roll())


@dataclass(frozen=True)
class Roll(Command, Task, tag="check.Roll"):
    """Everyone in the check rolls, each with their own dice."""

    def play(self, step: Step) -> None:
        scene = unrolled(step.table)
        scene = replace(scene, checkers=tuple(self._roll(step, scene, checker) for checker in scene.checkers))
        scene = self._opposed(step, scene) if scene.way is Way.OPPOSED else self._joint(step, scene)
        tell_outcome(step, scene)
        conclude(step, scene)

    def _roll(self, step: Step, scene: CheckScene, checker: Checker) -> Checker:
        must_be_awake(step.character(checker.who))
        label, benefits = step.label(checker.who), checker.benefits(step.table.roster)
        check = roll_check(step, checker.who, checker.aim(step.table.roster))
        step.note("check-rolled", check, who=label)
        if check.interference:
            step.note("check-mishap", who=label, mishap=scene.stakes.mishap)
        return replace(checker, check=check, privileges=benefits, owes=check.failure_margin)

    def _joint(self, step: Step, scene: CheckScene) -> CheckScene:
        succeeded = any(checker.check and checker.check.succeeded for checker in scene.checkers)
        if scene.way is Way.TOGETHER:
            step.note("check-together", succeeded=succeeded, margin=scene.margin)
        return replace(scene, outcome=Outcome.SUCCEEDED if succeeded else Outcome.FAILED)

    def _opposed(self, step: Step, scene: CheckScene) -> CheckScene:
        starter, rival = scene.checkers
        assert starter.check and rival.check
        won = starter_wins(step, starter.who, rival.who, starter.check.margin - rival.check.margin)
        winner, loser = (starter, rival) if won else (rival, starter)
        step.note("check-won", who=step.label(winner.who), rival=step.label(loser.who), margin=scene.margin)
        scene = scene.with_checker(replace(winner, owes=0)).with_checker(replace(loser, owes=scene.margin))
        return replace(scene, outcome=Outcome.SUCCEEDED if won else Outcome.FAILED)


@dataclass(frozen=True)
class Decline(Command):
    """Having seen the stakes, the player does not try."""

    def play(self, step: Step) -> None:
        scene = unrolled(step.table)
        step.note("check-declined", who=step.label(scene.checkers[0].who))
        finish(step, replace(scene, outcome=Outcome.DECLINED))


@dataclass(frozen=True)
class Grant(Command):
    """Failure would have no consequence, so the action succeeds without a roll."""

    def play(self, step: Step) -> None:
        scene = unrolled(step.table)
        step.note("check-granted", who=step.label(scene.checkers[0].who))
        tell_outcome(step, scene)
        finish(step, replace(scene, outcome=Outcome.GRANTED))


@dataclass(frozen=True)
class TakePrivilege(Command):
    """Take a penalty by choice for a benefit, or give it back before the roll."""

    who: int
    benefit: str
    taken: bool = True

    def play(self, step: Step) -> None:
        named(self.benefit, "The benefit", "benefit")
        scene, roster = unrolled(step.table), step.table.roster
        checker = scene.checker(self.who)
        others = tuple(benefit for benefit in checker.benefits(roster) if benefit != self.benefit)
        checker = replace(checker, privileges=others)
        if self.taken:
            checker.aim(roster).with_privilege(privilege(self.benefit))
            checker = replace(checker, privileges=(*others, self.benefit))
        step.update(scene=scene.with_checker(checker))
        step.note("check-privilege", who=step.label(self.who), benefit=self.benefit, taken=self.taken)


@dataclass(frozen=True)
class Reframe(Command):
    """Change one character's skill and modifiers before the roll."""

    who: int
    skill: str
    modifiers: tuple[Modifier, ...] = ()

    def play(self, step: Step) -> None:
        named(self.skill, "The skill", "skill")
        validate_modifiers(self.modifiers)
        scene = unrolled(step.table)
        checker = replace(scene.checker(self.who), skill=self.skill, modifiers=self.modifiers)
        step.update(scene=scene.with_checker(checker))
        step.note(
            "check-reframed",
            who=step.label(self.who),
            skill=self.skill,
            target=checker.aim(step.table.roster).target,
        )
