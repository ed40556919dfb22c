"""The check as a kind of scene. Importing this module makes its commands known by their tags."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.check import validate_modifiers
from engine.dice import THREE_D6, ways_at_or_under
from engine.limits import HIGHEST_POINTS, MOST_PARTICIPANTS, distinct, named, short_enough, within
from engine.party.rolls import aim_of
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.check.aftermath import RejectCheck, Suffer, Waive, rejecter
from engine.scenes.check.commands import Decline, Grant, Roll, TakePrivilege, must_be_awake
from engine.scenes.check.scene import (
    Bystander,
    Checker,
    CheckPlan,
    CheckScene,
    Outcome,
    Stakes,
    Way,
    holding_for,
)
from engine.scenes.check.view import CheckView, check_view
from engine.table import Table
from engine.table.command import Command
from engine.table.scene import Plan, Scene
from engine.table.step import Step, validate_faces

if TYPE_CHECKING:
    from engine.table.viewer import Viewer


def validate_plan(plan: Plan) -> None:
    assert isinstance(plan, CheckPlan)
    named(plan.skill, "The skill", "skill")
    short_enough(plan.rival_skill, "The rival’s skill", "rival_skill")
    validate_modifiers(plan.modifiers)
    _validate_stakes(plan.stakes)
    if plan.harmless and (plan.stakes.cost or plan.risk):
        raise Refusal("A check with a cost or a hidden risk has a consequence, so it is rolled.", "harmless")


def _validate_stakes(stakes: Stakes) -> None:
    for field in ("success", "failure", "cost", "mishap"):
        short_enough(getattr(stakes, field), f"The {field}", field)
    for benefit in stakes.privileges:
        named(benefit, "A privilege", "privileges")
    distinct(stakes.privileges, "privileges", "privileges")


def begin(step: Step, plan: Plan, cast: Sequence[tuple[int, int]]) -> None:
    """The last of the cast opposes, if anyone does. Of several who could try alone, the best does."""
    assert isinstance(plan, CheckPlan)
    if plan.way is not Way.ALONE and len(cast) < 2:
        raise Refusal("An opposed or cooperative check needs at least two characters.", "cast")
    hopefuls = cast[:-1] if plan.way is Way.OPPOSED else cast
    trying = [who for who, side in hopefuls if side == cast[0][1]]
    if plan.way is not Way.TOGETHER:
        trying = [max(trying, key=lambda who: aim_of(step.character(who), plan.skill).target)]
    elif not plan.opponents:
        trying = [who for who, _ in cast]
    checkers = [Checker(who, plan.skill, plan.modifiers) for who in trying]
    if plan.way is Way.OPPOSED:
        checkers.append(Checker(cast[-1][0], plan.rival_skill.strip() or plan.skill))
    for checker in checkers:
        must_be_awake(step.character(checker.who))
    step.update(
        scene=CheckScene(
            title=plan.title,
            summary=plan.summary,
            risk=plan.risk,
            way=plan.way,
            stakes=plan.stakes,
            checkers=tuple(checkers),
            participants=tuple(Bystander(who, side) for who, side in cast),
        )
    )
    if plan.harmless:
        Grant().play(step)


def choices(table: Table) -> Sequence[Command]:
    scene = table.current(CheckScene)
    if scene.outcome is Outcome.OPEN:
        return _before_the_roll(table, scene)
    owing = [checker.who for checker in scene.checkers if checker.owes]
    costs = (scene.stakes.cost, *reversed(Track))
    return [
        *dict.fromkeys(
            Suffer(who, holding_for(table.roster, who, what).name) for who in owing for what in costs
        ),
        *([] if scene.over else [Waive()]),
        *([RejectCheck()] if rejecter(table, scene) else []),
    ]


def _before_the_roll(table: Table, scene: CheckScene) -> list[Command]:
    roster = table.roster
    if any(roster[checker.who].is_out for checker in scene.checkers):
        return [Decline(), Grant()]
    hopeful = scene.way is Way.OPPOSED or any(ways_at_or_under(c.aim(roster).target) for c in scene.checkers)
    offered: list[Command] = [Roll(), Decline(), Grant()] if hopeful else [Decline(), Roll(), Grant()]
    for checker in scene.checkers[:1] if scene.way is Way.OPPOSED else scene.checkers:
        taken = checker.benefits(roster)
        offered += [TakePrivilege(checker.who, benefit, False) for benefit in taken]
        if not checker.aim(roster).penalised:
            offered += [TakePrivilege(checker.who, b) for b in scene.stakes.privileges if b not in taken]
    return offered


def advance(step: Step) -> bool:
    return False


def forget(step: Step, who: int) -> None:
    scene = step.table.current(CheckScene)
    if any(checker.who == who for checker in scene.checkers):
        raise Refusal(f"{step.label(who)} is in the check on the table. Close it first.")
    step.update(
        scene=replace(scene, participants=tuple(other for other in scene.participants if other.who != who))
    )


def view(table: Table, viewer: "Viewer") -> CheckView:
    return check_view(table)


def validate_scene(table: Table, scene: Scene) -> None:
    assert isinstance(scene, CheckScene)
    short_enough(scene.summary, "The summary")
    _validate_stakes(scene.stakes)
    least, most = {Way.ALONE: (1, 1), Way.OPPOSED: (2, 2), Way.TOGETHER: (1, MOST_PARTICIPANTS)}[scene.way]
    within(len(scene.checkers), least, most, "The number making the check")
    within(len(scene.cast), 1, MOST_PARTICIPANTS, "The number of participants")
    for listed in (scene.checkers, scene.participants):
        if len({member.who for member in listed}) != len(listed):
            raise Refusal("Someone is in the check twice.")
    if any(who not in table.roster for who in scene.cast):
        raise Refusal("Someone in the check is not in the campaign.")
    for other in scene.participants:
        within(other.side, 0, MOST_PARTICIPANTS, "A side")
    for checker in scene.checkers:
        _validate_checker(checker)
    if scene.outcome is Outcome.OPEN and (scene.over or any(c.check or c.owes for c in scene.checkers)):
        raise Refusal("The check has been rolled but has no outcome.")


def _validate_checker(checker: Checker) -> None:
    named(checker.skill, "The skill")
    validate_modifiers(checker.modifiers)
    within(checker.owes, 0, HIGHEST_POINTS, "A failure margin")
    for benefit in checker.privileges:
        named(benefit, "A privilege")
    if checker.check:
        validate_faces(checker.check.dice, THREE_D6)
        within(checker.check.aim.score, 0, HIGHEST_POINTS // 3, "A score")
