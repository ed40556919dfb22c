"""What a prepared or a stored check must satisfy."""

from engine.check import validate_modifiers
from engine.dice import THREE_D6, validate_faces
from engine.limits import HIGHEST_POINTS, MOST_PARTICIPANTS, distinct, named, short_enough, within
from engine.refusal import Refusal
from engine.scenes.check.scene import Checker, CheckPlan, CheckScene, Outcome, Stakes, Way
from engine.table import Table


def validate_check_plan(plan: CheckPlan) -> None:
    """Refuse one with no skill, bad stakes, or a consequence though it is harmless."""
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


def validate_scene(table: Table) -> None:
    """Refuse a stored check whose rollers or outcome do not fit its way."""
    scene = table.current(CheckScene)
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
