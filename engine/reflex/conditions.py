"""Between exchanges, conditions change."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import reduce

from engine.check import validate_modifiers
from engine.ids import find, first_name
from engine.limits import HIGHEST_AMOUNT, LONGEST_TEXT, short_enough, within
from engine.reflex import facts
from engine.reflex.cards import in_phase
from engine.reflex.consequence import ClockFill, Consequence, Drain, possible_effects
from engine.reflex.dealing import deal, keep_in_play
from engine.reflex.joining import reinforce
from engine.reflex.scene import Conditions, ReflexScene
from engine.refusal import Refusal
from engine.resource import ResourceKind
from engine.table import Table
from engine.table.command import Command, Correction
from engine.table.roster import Roster, validate_opponents
from engine.table.scene import Cast
from engine.table.seating import Phase
from engine.table.step import Step


def coming(table: Table) -> Conditions | None:
    """What is written for the exchange that is about to be dealt. From now, the table may know it."""
    scene = table.current(ReflexScene)
    if scene.over or table.cards.phase is not Phase.BETWEEN:
        return None
    exchange = scene.next_exchange(table.cards)
    due = sorted((written for written in scene.prepared if written.exchange <= exchange), key=_exchange)
    return reduce(_followed_by, due) if due else None


def _exchange(conditions: Conditions) -> int:
    return conditions.exchange


def _followed_by(first: Conditions, then: Conditions) -> Conditions:
    """Several are due at once when the count of exchanges has jumped."""
    replaced = then.modifiers is not None
    return Conditions(
        then.exchange,
        f"{first.text} {then.text}".strip()[:LONGEST_TEXT],
        then.modifiers if replaced else first.modifiers,
        then.consequences or first.consequences,
        first.reinforcements + then.reinforcements,
        then.added if replaced else first.added + then.added,
    )


def _set_coming(step: Step, *conditions: Conditions) -> None:
    scene = step.table.current(ReflexScene)
    exchange = scene.next_exchange(step.table.cards)
    later = (written for written in scene.prepared if written.exchange > exchange)
    step.update(scene=replace(scene, prepared=(*(replace(c, exchange=exchange) for c in conditions), *later)))


def apply_conditions(step: Step, conditions: Conditions) -> None:
    """Put them in force, and bring in their reinforcements."""
    step.update(scene=step.table.current(ReflexScene).under(conditions))
    new = (*(conditions.modifiers or ()), *conditions.added)
    step.note(facts.Conditions(text=conditions.text, reasons=", ".join(m.reason for m in new)[:200]))
    for opponents in conditions.reinforcements:
        reinforce(step, opponents)


@contextmanager
def opening(step: Step, scene: ReflexScene, cast: Cast) -> Iterator[None]:
    """Put a new scene on the table, for its cast to enter within the block.

    Conditions for the first exchange then take hold. An exchange under way goes on, or else hands are dealt.
    """
    fresh = step.table.reflex is None
    step.update(scene=replace(scene, prepared=tuple(c for c in scene.prepared if c.exchange > 1)))
    keep_in_play(step, dict(cast))
    yield
    for conditions in scene.prepared:
        if conditions.exchange == 1:
            apply_conditions(step, conditions)
    if fresh:
        deal(step)


@dataclass(frozen=True)
class ChangeConditions(Correction):
    """Between exchanges this rewrites what is coming. At any other time it takes hold at once."""

    conditions: Conditions

    def play(self, step: Step) -> None:
        written = (*step.table.live(ReflexScene).prepared, self.conditions)
        validate_conditions(self.conditions)
        validate_drains(self.conditions.consequences or (), step.table.roster, written)
        if step.table.cards.phase is Phase.BETWEEN:
            _set_coming(step, self.conditions)
            step.note(facts.ConditionsWritten())
        else:
            apply_conditions(step, self.conditions)


@dataclass(frozen=True)
class NextExchange(Command):
    """Change conditions as they were prepared, unless the referee passes them over, and deal."""

    as_prepared: bool = True

    def play(self, step: Step) -> None:
        in_phase(step.table, Phase.BETWEEN, "This exchange is not over yet.")
        step.note(facts.NextExchange())
        due = coming(step.table)
        _set_coming(step)
        step.update(scene=step.table.current(ReflexScene).before_the_deal())
        if due and self.as_prepared:
            apply_conditions(step, due)
        deal(step)


def validate_conditions(conditions: Conditions) -> None:
    """Refuse conditions that could not take hold."""
    within(conditions.exchange, 1, HIGHEST_AMOUNT, "The exchange", "conditions")
    short_enough(conditions.text, "What changes", "text")
    validate_modifiers((*(conditions.modifiers or ()), *conditions.added))
    if conditions.consequences == ():
        raise Refusal("A complication needs a consequence for failing.", "consequences")
    for consequence in conditions.consequences or ():
        consequence.validate()
    for opponents in conditions.reinforcements:
        validate_opponents(opponents)


def validate_drains(
    consequences: Iterable[Consequence], roster: Roster, prepared: Iterable[Conditions]
) -> None:
    """Refuse to take from a resource that nobody has, not even reinforcements, or to fill no clock."""
    brought = [held for written in prepared for group in written.reinforcements for held in group.resources]
    for effect in possible_effects(consequences):
        if isinstance(effect, ClockFill) and not effect.holding(roster):
            raise Refusal(
                f"A failure would fill the clock “{first_name(effect.clock)}”, and there is none. "
                "Correct the name, or add that clock.",
                "consequences",
            )
        if isinstance(effect, Drain) and not isinstance(effect.takes, ResourceKind):
            if not find(brought, effect.takes):
                roster.require_resource(effect.takes, "consequences")
            if (held := find(roster.every_resource(), effect.takes)) and held.is_clock:
                raise Refusal("That is a clock. Choose “Fill a clock” as the consequence.", "consequences")


def validate_prepared(prepared: Sequence[Conditions]) -> None:
    """Refuse a list of conditions written in advance, if any is wrong or two are for one exchange."""
    for conditions in prepared:
        validate_conditions(conditions)
    if len(set(map(_exchange, prepared))) != len(prepared):
        raise Refusal("Two sets of conditions are written for the same exchange.", "conditions")
