"""Consequences, approaches and stages in plain words."""

from collections.abc import Iterable
from typing import assert_never

from engine.reflex.consequence import (
    Arrival,
    Consequence,
    ConsequenceEffect,
    Drain,
    Narration,
    TotalLoss,
    TrackLoss,
    WhenEmpty,
)
from engine.scenes.complication.course import Approach, Stage
from engine.table.roster import Roster
from ui.words.wording import amount_words, capital, isolated, listed, modifier_words


def consequence_words(consequence: Consequence, roster: Roster) -> str:
    """What a miss costs, as in "1 grit a point" or "1 more of Guards for every 3"."""
    return listed(_effect_words(consequence, effect, roster) for effect in consequence.effects)


def _effect_words(consequence: Consequence, effect: ConsequenceEffect, roster: Roster) -> str:
    amount = consequence.amount
    rate = "a point" if consequence.per == 1 else f"for every {consequence.per} points"
    match effect:
        case TrackLoss():
            return f"{amount_words(amount, effect.track)} {rate}"
        case TotalLoss():
            return f"{amount:,} off the total {rate}"
        case Arrival():
            group = roster.group_written_as(effect.group)
            return f"{amount:,} more of {isolated(group.written.title if group else effect.group)} {rate}"
        case Drain():
            what = effect.what(roster)
            lost = amount_words(amount, what) if what == "allies" else f"{isolated(what)}, {amount:,}"
            return f"{lost} {rate} ({_once_empty(effect, roster)})"
        case Narration():
            return isolated(effect.text.rstrip("."))
        case _:
            assert_never(effect)


def _once_empty(drain: Drain, roster: Roster) -> str:
    if drain.when_empty is WhenEmpty.TAKEOVER and drain.takeover:
        return f"then {consequence_words(drain.takeover, roster)}"
    return "none left ends it" if drain.when_empty is WhenEmpty.END else "yield with none left"


def cost_words(consequences: Iterable[Consequence], roster: Roster) -> str:
    return listed(consequence_words(consequence, roster) for consequence in consequences)


def approach_words(approach: Approach) -> str:
    modifiers = ", ".join(map(modifier_words, approach.modifiers))
    return isolated(approach.skill) + (f" ({modifiers})" if modifiers else "")


def stage_words(stage: Stage, roster: Roster) -> str:
    """What is new in a stage."""
    new = list(map(modifier_words, stage.modifiers))
    if stage.approaches:
        new.append(f"also roll {listed(map(approach_words, stage.approaches), 'or')}")
    if stage.consequences:
        new.append(f"a miss also costs {cost_words(stage.consequences, roster)}")
    return capital("; ".join(new))
