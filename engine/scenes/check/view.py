"""A check as the table sees it."""

from dataclasses import dataclass

from engine.check import Aim, Check, Modifier
from engine.ids import AbilityId, CharacterId
from engine.party.costs import successes_to_buy
from engine.scenes.check.aftermath import rejecter
from engine.scenes.check.scene import Bystander, CheckScene, Outcome, Stakes, Way
from engine.table import Table


@dataclass(frozen=True)
class CheckerView:
    """`aim` has everything worked in. `modifiers` are the referee's; `benefits` are of privileges taken."""

    who: CharacterId
    skill: AbilityId
    aim: Aim
    modifiers: tuple[Modifier, ...]
    benefits: tuple[str, ...]
    check: Check | None
    owes: int


@dataclass(frozen=True)
class CheckView:
    """`rejecter` could reject the result by buying `to_buy` successes."""

    summary: str
    way: Way
    stakes: Stakes
    checkers: tuple[CheckerView, ...]
    outcome: Outcome
    overruled: bool
    margin: int
    rejecter: CharacterId | None
    to_buy: int
    participants: tuple[Bystander, ...]


def check_view(table: Table) -> CheckView:
    """The check on the table, with each aim worked out."""
    scene, roster = table.current(CheckScene), table.roster
    loser = rejecter(table, scene)
    return CheckView(
        scene.summary,
        scene.way,
        scene.stakes,
        tuple(
            CheckerView(c.who, c.skill, c.aim(roster), c.modifiers, c.benefits(roster), c.check, c.owes)
            for c in scene.checkers
        ),
        scene.outcome,
        scene.overruled,
        scene.margin,
        loser.who if loser else None,
        successes_to_buy(scene.margin) if loser else 0,
        scene.participants,
    )
