"""Setting a check out."""

from engine.party.rolls import aim_of
from engine.refusal import Refusal
from engine.scenes.check.commands import Grant, must_be_awake
from engine.scenes.check.scene import Bystander, Checker, CheckPlan, CheckScene, Way
from engine.table.scene import Cast
from engine.table.step import Step


def begin(step: Step, plan: CheckPlan, cast: Cast) -> None:
    """The last who is not on the first one's side opposes. Of several who could try alone, the best does."""
    trying = [who for who, side in cast if side == cast[0][1]]
    others = [who for who, _ in cast if who not in trying]
    if plan.way is Way.OPPOSED and not others:
        raise Refusal("An opposed check needs an opponent. Choose one, or add one to the scene.", "cast")
    if plan.way is Way.TOGETHER and len(cast) < 2:
        raise Refusal("A cooperative check needs at least two characters.", "cast")
    if plan.stakes.cost:
        step.table.roster.require_resource(plan.stakes.cost, "cost")
    if plan.way is not Way.TOGETHER:
        able = [who for who in trying if not step.character(who).is_out] or trying
        trying = [max(able, key=lambda who: aim_of(step.character(who), plan.skill).target)]
    elif not plan.opponents:
        trying = [who for who, _ in cast]
    checkers = [Checker(who, plan.skill, plan.modifiers) for who in trying]
    if plan.way is Way.OPPOSED:
        checkers.append(Checker(others[-1], plan.rival_skill or plan.skill))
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
