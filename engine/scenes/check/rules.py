"""The check as a kind of scene."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.dice import ways_at_or_under
from engine.ids import CharacterId
from engine.party.costs import holding_for
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.check.aftermath import Suffer, Waive
from engine.scenes.check.commands import (
    Decline,
    Grant,
    PassCheck,
    Roll,
    TakePrivilege,
    could_take_over,
)
from engine.scenes.check.scene import (
    CheckScene,
    Outcome,
    Way,
)
from engine.scenes.check.validity import validate_scene
from engine.scenes.check.view import CheckView, check_view
from engine.table import Table
from engine.table.command import Command
from engine.table.step import Step

if TYPE_CHECKING:
    from engine.table.viewer import Viewer


__all__ = ["advance", "choices", "forget", "validate_scene", "view"]


def choices(table: Table) -> Sequence[Command]:
    """Rolling or declining, and afterwards each cost that could be taken."""
    scene = table.current(CheckScene)
    if scene.outcome is Outcome.OPEN:
        return _before_the_roll(table, scene)
    owing = [checker.who for checker in scene.checkers if checker.owes]
    costs = (scene.stakes.cost, *(track.id for track in reversed(Track)))
    return [
        *dict.fromkeys(
            Suffer(who, holding_for(table.roster, who, what).resource) for who in owing for what in costs
        ),
        *([] if scene.over else [Waive()]),
        *_passes(table, scene),
    ]


def _before_the_roll(table: Table, scene: CheckScene) -> list[Command]:
    roster = table.roster
    if any(roster[checker.who].is_out for checker in scene.checkers):
        return [Decline(), Grant(), *_passes(table, scene)]
    hopeful = scene.way is Way.OPPOSED or any(ways_at_or_under(c.aim(roster).target) for c in scene.checkers)
    offered: list[Command] = [Roll(), Decline(), Grant()] if hopeful else [Decline(), Roll(), Grant()]
    for checker in scene.checkers[:1] if scene.way is Way.OPPOSED else scene.checkers:
        taken = checker.benefits(roster)
        offered += [TakePrivilege(checker.who, benefit, False) for benefit in taken]
        if not checker.aim(roster).penalised:
            offered += [TakePrivilege(checker.who, b) for b in scene.stakes.privileges if b not in taken]
    return [*offered, *_passes(table, scene)]


def _passes(table: Table, scene: CheckScene) -> list[Command]:
    return [PassCheck(hero.id) for hero in could_take_over(table.roster, scene)]


def advance(step: Step) -> bool:
    """Nothing in a check happens by itself."""
    return False


def forget(step: Step, who: CharacterId) -> None:
    """A bystander can leave the campaign, but not someone who is making the check."""
    scene = step.table.current(CheckScene)
    if any(checker.who == who for checker in scene.checkers):
        raise Refusal(f"{step.label(who)} is in the check on the table. Close it first.")
    step.update(
        scene=replace(scene, participants=tuple(other for other in scene.participants if other.who != who))
    )


def view(table: Table, viewer: "Viewer") -> CheckView:
    """It is the same for every viewer."""
    return check_view(table)
