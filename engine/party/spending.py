"""Spending and gaining, alike for tracks and for any other resource."""

from dataclasses import replace

from engine.ids import CharacterId
from engine.limits import HIGHEST_AMOUNT
from engine.party import facts
from engine.party.harm import heal, lose
from engine.resource import Holding
from engine.table.step import Step


def take(step: Step, holding: Holding, amount: int) -> None:
    """Take as much of the amount as is there. Taking from a track is a loss like any other."""
    if track := holding.track:
        lose(step, CharacterId(holding.owner), track, amount)
    else:
        _shift(step, holding, -amount, facts.Loss)


def give(step: Step, holding: Holding, amount: int) -> None:
    """Add up to the maximum."""
    if track := holding.track:
        heal(step, CharacterId(holding.owner), track, amount)
    else:
        _shift(step, holding, amount, facts.Gain)


def _shift(step: Step, holding: Holding, amount: int, kind: type[facts.Loss | facts.Gain]) -> None:
    roster = step.table.roster
    held = roster.resource(holding)
    left = min(max(held.amount + amount, 0), held.maximum or HIGHEST_AMOUNT)
    resources = tuple(replace(held, amount=left) if r is held else r for r in roster.resources(holding.owner))
    step.update(roster=roster.with_resources(holding.owner, resources))
    if held.is_clock:
        size, said = held.maximum or 0, "" if left else held.when_full
        step.note(
            facts.Clock(what=held.name, change=held.amount - left, filled=size - left, size=size, text=said)
        )
        return
    step.note(
        kind(who=roster.owner_label(holding.owner), amount=abs(left - held.amount), what=held.name, left=left)
    )
