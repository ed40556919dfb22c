"""Spending and gaining, alike for tracks and for any other resource."""

from dataclasses import replace

from engine.harm import heal, lose
from engine.limits import HIGHEST_AMOUNT
from engine.resource import Purse
from engine.step import Step


def take(step: Step, purse: Purse, amount: int) -> None:
    """Take as much of the amount as is there. Taking from a track is a loss like any other."""
    if track := purse.track:
        lose(step, purse.owner, track, amount)
    else:
        _shift(step, purse, -amount, "loss")


def give(step: Step, purse: Purse, amount: int) -> None:
    """Add up to the maximum."""
    if track := purse.track:
        heal(step, purse.owner, track, amount)
    else:
        _shift(step, purse, amount, "gain")


def _shift(step: Step, purse: Purse, amount: int, kind: str) -> None:
    roster = step.table.roster
    held = roster.resource(purse)
    left = min(max(held.amount + amount, 0), held.maximum or HIGHEST_AMOUNT)
    resources = tuple(replace(held, amount=left) if r is held else r for r in roster.resources(purse.owner))
    step.update(roster=roster.with_resources(purse.owner, resources))
    step.note(
        kind, who=roster.owner_label(purse.owner), amount=abs(left - held.amount), what=held.name, left=left
    )
