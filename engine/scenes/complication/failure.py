"""Paying for a failed check."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from engine.character import Character
from engine.check import Check
from engine.ids import CharacterId, OpponentsId, first_name
from engine.party.harm import Loss
from engine.party.spending import take
from engine.reflex.consequence import (
    Arrival,
    Choice,
    ClockFill,
    Consequence,
    Drain,
    Narration,
    RivalGain,
    TotalLoss,
    TrackLoss,
    WhenEmpty,
)
from engine.reflex.joining import reinforce
from engine.scenes.complication import facts
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.course import AfterMishap
from engine.scenes.complication.ending import end
from engine.scenes.complication.entrance import withdraw
from engine.scenes.complication.race import Complication, Ending, Race, Standing, add_to_total, race_on
from engine.scenes.complication.stages import pole_of
from engine.table.roster import Roster, written_as
from engine.table.sides import OPPONENTS
from engine.table.step import Step

CANNOT_CHECK_MARGIN = 10


def consequences_for(race: Race, roster: Roster, character: Character) -> Sequence[Consequence]:
    """What failing costs this character. Grit stands in, once, for any that cannot apply.

    What the other side chooses comes last, so that they know what the rest has done.
    """
    listed = race.consequences(race.racer(character.id).side)
    applying = [consequence for consequence in listed if consequence.applies_to(roster, character)]
    applying += [] if len(applying) == len(listed) else [LoseTrack()]
    return sorted(applying, key=lambda consequence: consequence.is_choice)


def choice_for(choice: Choice, roster: Roster, character: Character) -> Choice:
    """The two that the other side picks from. Grit stands in for one that cannot apply."""
    return Choice(*(option if option.applies_to(roster, character) else LoseTrack() for option in choice))


def suffer(step: Step, who: CharacterId, margin: int, check: Check | None = None) -> None:
    """Deal the consequences of a margin, and the mishap if the check set it off."""
    race = race_on(step.table)
    mishap = race.mishap if check and check.interference else None
    if mishap:
        step.note(facts.Interference(who=step.label(who), mishap=mishap.text))
        if mishap.wipes_total:
            add_to_total(step, who, -race.racer(who).total)
    if margin > 0:
        for consequence in consequences_for(race, step.table.roster, step.character(who)):
            deal_consequence(step, who, consequence, margin)
    if mishap and mishap.then is AfterMishap.END:
        end(step, Ending.MISHAP)
    elif mishap and mishap.then is AfterMishap.YIELD and not race.forced:
        withdraw(step, who, Standing.YIELDED)


def deal_consequence(step: Step, who: CharacterId, consequence: Consequence, margin: int) -> None:
    """Apply each of a consequence's effects, for a failure by this margin."""
    amount = consequence.cost(margin)
    for effect in consequence.effects:
        match effect:
            case TrackLoss():
                step.then(Loss(who, effect.track, amount))
            case TotalLoss():
                add_to_total(step, who, -amount)
            case Arrival():
                bring_more(step, effect.group, amount)
            case Narration():
                step.note(facts.Consequence(who=step.label(who), text=effect.text, amount=amount))
            case Drain():
                _drain(step, who, consequence, effect, margin)
            case RivalGain():
                if rival := pole_of(race_on(step.table), step.table.cards, step.table.roster, against=who):
                    add_to_total(step, rival.who, amount)
            case ClockFill():
                _fill(step, effect, amount)
            case Choice():
                from engine.scenes.complication.choosing import CostChoice

                step.then(
                    CostChoice(who, margin, *choice_for(effect, step.table.roster, step.character(who)))
                )
            case _:
                assert_never(effect)


def bring_more(step: Step, opponents: OpponentsId, count: int) -> None:
    """More of a group of the scene or the campaign, or else of reinforcements that are still to come."""
    scene, roster = step.table.current(Complication), step.table.roster
    if scene.over:
        return
    sides = {roster[who].group: side for who, side in reversed(scene.sides_taken.items())}
    here = [group for group in roster.groups if group.id in sides]
    group = roster.group_written_as(opponents, here) or roster.group_written_as(opponents)
    later = written_as(opponents, (o for conditions in scene.prepared for o in conditions.reinforcements))
    if group:
        reinforce(step, replace(group.written, count=count, side=sides.get(group.id, OPPONENTS)), group.id)
    elif later:
        reinforce(step, replace(later, count=count))
    else:
        step.note(facts.NobodyComes(group=first_name(opponents)))


def _fill(step: Step, effect: ClockFill, amount: int) -> None:
    if holding := effect.holding(step.table.roster):
        take(step, holding, amount)
        if effect.ends and not step.table.roster.resource(holding).amount:
            end(step, Ending.CLOCK)


def _drain(step: Step, who: CharacterId, consequence: Consequence, drain: Drain, margin: int) -> None:
    roster, owed, held = step.table.roster, consequence.cost(margin), 0
    for holding in drain.holdings(roster, roster[who]):
        amount = roster.resource(holding).amount
        if amount and held < owed:
            take(step, holding, min(amount, owed - held))
        held += amount
    if held > owed:
        return
    step.note(facts.RunOut(who=step.label(who), what=drain.what(roster)))
    if drain.when_empty is WhenEmpty.END:
        end(step, Ending.RUN_OUT)
    elif drain.when_empty is WhenEmpty.YIELD and not race_on(step.table).forced:
        withdraw(step, who, Standing.YIELDED)
    elif unpaid := consequence.unpaid_margin(margin, held):
        deal_consequence(step, who, taking_over(drain, step.table.roster, step.character(who)), unpaid)


def taking_over(drain: Drain, roster: Roster, character: Character) -> Consequence:
    """What the rest of a failure costs once a resource has run out, if play goes on."""
    takeover = drain.takeover if drain.when_empty is WhenEmpty.TAKEOVER else None
    return takeover if takeover and takeover.applies_to(roster, character) else LoseTrack()
