"""Whether a stored contest makes sense."""

from engine.dice import validate_faces
from engine.limits import HIGHEST_AMOUNT, named, short_enough, within
from engine.refusal import Refusal
from engine.scenes.contest.plan import (
    HIGHEST_TALLY,
    MOST_ROLLS,
    MOST_SIDES,
    validate_damage,
    validate_percent,
    validate_stakes,
    validate_units,
)
from engine.scenes.contest.state import Contest, Side, Verdict
from engine.table import Table
from engine.table.sides import validate_cast_size
from engine.throw import Throw


def validate_scene(table: Table) -> None:
    """Refuse a stored contest whose sides, dice or result do not fit together."""
    scene = table.current(Contest)
    within(len(scene.sides), 2, MOST_SIDES, "The number of sides")
    within(scene.rolls, 1, MOST_ROLLS, "The number of rolls")
    within(scene.rolled, 0, HIGHEST_AMOUNT, "The number of rolls made")
    validate_cast_size(len(scene.cast))
    if len(set(scene.cast)) < len(scene.cast):
        raise Refusal("Someone is in the contest twice.")
    for side in scene.sides:
        _validate_side(table, side)
    for text in (scene.summary, *scene.reasons):
        short_enough(text, "A line of the contest")
    validate_stakes(scene.stakes)
    validate_units(scene.units)
    validate_damage(scene.damage)
    for index in scene.bought:
        scene.side(index)
    if scene.side_roll:
        named(scene.side_roll.trial.mine.stance.ability, "An ability")
        _validate_throw(scene.side_roll.trial.mine)
        _validate_throw(scene.side_roll.trial.theirs)
    if scene.over != (scene.outcome is not None) or (scene.over and scene.verdict):
        raise Refusal("A contest has an outcome when it is over, and only then.")
    if scene.outcome and scene.outcome.winner is not None:
        scene.side(scene.outcome.winner)
    if scene.verdict:
        _validate_verdict(scene, scene.verdict)


def _validate_side(table: Table, side: Side) -> None:
    within(side.tally, -HIGHEST_TALLY, HIGHEST_TALLY, "A tally")
    validate_percent(side.next_percent or 0, "An ability")
    if side.resistance is not None:
        validate_percent(side.resistance)
        if side.members:
            raise Refusal("A side is either contestants or a bare resistance, not both.")
    for member in side.members:
        if member.who not in table.roster:
            raise Refusal("A contestant is not in the campaign.")
        named(member.ability, "An ability")
        validate_percent(member.percent or 0, "An ability")
    if side.throw:
        _validate_throw(side.throw)


def _validate_throw(throw: Throw) -> None:
    validate_faces((throw.d100, *throw.d20s), (100, *[20] * throw.stance.edge.d20s))
    validate_percent(throw.stance.percent, "An ability")
    within(throw.extra, 0, 1, "The extra success of a tie-break")


def _validate_verdict(contest: Contest, verdict: Verdict) -> None:
    if not verdict.leaders or any(contest.side(at).tally != verdict.lead for at in verdict.leaders):
        raise Refusal("The contest's result does not match its tallies.")
    losers = [at for at in verdict.waiting if at not in verdict.leaders]
    if len(set(verdict.waiting)) < len(verdict.waiting) or any(
        contest.side(at).tally >= verdict.lead for at in losers
    ):
        raise Refusal("A side is asked about a defeat that it has not suffered.")
    if verdict.payer is not None:
        side, _ = contest.find(verdict.payer)
        if verdict.waiting[:1] != (side,) or side not in losers:
            raise Refusal("Someone is paying for a side that is not being asked.")
