"""Consequences, approaches and stages in plain words."""

from collections.abc import Iterable

from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.consequences import AddOpponents, Line, LoseTotal, LoseTrack, WhenEmpty
from engine.scenes.complication.consequences.resource import Drain
from engine.scenes.complication.course import Approach, Stage
from ui.words.wording import capital, counted, isolated, listed, modifier_words


def consequence_words(consequence: Consequence) -> str:
    """What a miss costs, as in "1 grit a point" or "1 more of Guards for every 3"."""
    amount = f"{consequence.amount:,}"
    rate = "a point" if consequence.per == 1 else f"for every {consequence.per} points"
    match consequence:
        case LoseTrack():
            track = consequence.track.value
            return f"{counted(consequence.amount, track.replace('hits', 'hit'), track)} {rate}"
        case LoseTotal():
            return f"{amount} off the total {rate}"
        case AddOpponents():
            return f"{amount} more of {isolated(consequence.group)} {rate}"
        case Drain():
            lost = counted(consequence.amount, "ally", "allies") if consequence.what == "allies" else None
            return f"{lost or f'{isolated(consequence.what)}, {amount}'} {rate} ({_once_empty(consequence)})"
        case Line():
            return isolated(consequence.text.rstrip("."))
    return consequence.tag


def _once_empty(drain: Drain) -> str:
    if drain.when_empty is WhenEmpty.TAKEOVER and drain.takeover:
        return f"then {consequence_words(drain.takeover)}"
    return "none left ends it" if drain.when_empty is WhenEmpty.END else "yield with none left"


def cost_words(consequences: Iterable[Consequence]) -> str:
    return listed(map(consequence_words, consequences))


def approach_words(approach: Approach) -> str:
    modifiers = ", ".join(map(modifier_words, approach.modifiers))
    return isolated(approach.skill) + (f" ({modifiers})" if modifiers else "")


def stage_words(stage: Stage) -> str:
    """What is new in a stage."""
    new = list(map(modifier_words, stage.modifiers))
    if stage.approaches:
        new.append(f"also roll {listed(map(approach_words, stage.approaches), 'or')}")
    if stage.consequences:
        new.append(f"a miss also costs {cost_words(stage.consequences)}")
    return capital("; ".join(new))
