"""One contestant's dice, and a simple contest against a resistance that is over in one step."""

from collections.abc import Sequence
from dataclasses import replace

from engine.contest import Edge, succeeds, tie_break
from engine.dice import Call, Die, Purpose
from engine.ids import AbilityId, CharacterId
from engine.limits import named
from engine.party.practice import record_roll
from engine.refusal import Refusal
from engine.scenes.contest import facts
from engine.scenes.contest.plan import validate_percent
from engine.table.step import Step
from engine.throw import RESISTANCE, Stance, Throw, Trial


def throw(step: Step, stance: Stance, side: int = 0, rivals: Sequence[Stance] = ()) -> Throw:
    """Roll and journal a d100 and its d20s. `side` tells one bare resistance's dice from another's."""
    call = Call(stance.who, Purpose.CONTEST, side if stance.who is None else 0)
    about = f"{stance.ability} {stance.percent}%".strip()
    against = ", ".join(f"{rival.name} {rival.percent}%" for rival in rivals if rival is not stance)
    d100, *d20s = step.roll(call, (100, *[20] * stance.edge.d20s), about, stance.name, against)
    made = Throw(stance, d100, tuple(d20s))
    if stance.who is not None:
        record_roll(step, stance.who, stance.ability_id, succeeds(stance.percent, d100), d100=True)
    step.note(
        facts.Throw(
            who=stance.name,
            ability=stance.ability,
            percent=stance.percent,
            converted=stance.converted,
            edge=stance.edge,
            kept=made.d20 or 0,
            successes=made.successes,
        ),
        dice=(Die(100, d100), *(Die(20, face) for face in d20s)),
    )
    return made


def break_tie(step: Step, tallies: list[int], throws: list[Throw]) -> list[Throw]:
    """The throws, each with any extra success that it wins from level tallies."""
    extras = tie_break(tallies, [(made.successes, made.d100) for made in throws])
    level = [made for made, tally in zip(throws, tallies, strict=True) if tally == max(tallies)]
    for made, extra in zip(throws, extras, strict=True):
        if extra:
            step.note(
                facts.Tie(
                    who=made.stance.name,
                    d100=made.d100,
                    shared=sum(extras) > 1,
                    on_successes=sum(other.successes == made.successes for other in level) == 1,
                )
            )
    return [replace(made, extra=extra) for made, extra in zip(throws, extras, strict=True)]


def try_against(
    step: Step, who: CharacterId, ability: AbilityId, resistance: int, edge: Edge = Edge.NONE
) -> Trial:
    """Roll a simple contest against a bare resistance. Refused for someone who is out."""
    named(ability, "The ability", "ability")
    validate_percent(resistance)
    character = step.character(who)
    if character.is_out:
        raise Refusal(f"{character.label} is out, and cannot roll.", "who")
    percent, converted = character.percent(ability)
    stances = (
        Stance(who, character.label, character.ability_name(ability), percent, edge, converted, ability),
        Stance(None, RESISTANCE, "", resistance),
    )
    throws = [throw(step, stance, rivals=stances) for stance in stances]
    return Trial(*break_tie(step, [made.successes for made in throws], throws))
