"""An encounter as the table sees it. Guards, fends and screens are on the actors of the reflex view."""

from dataclasses import dataclass

from engine.ids import CharacterId
from engine.reflex.conditions import coming
from engine.reflex.scene import Conditions, ReflexScene
from engine.scenes.encounter.referee import LULL_THAT_ENDS_IT
from engine.scenes.encounter.scene import Encounter, Ending, Field
from engine.scenes.encounter.turn import Turn, turn_in_hand
from engine.table import Table


@dataclass(frozen=True)
class EncounterView:
    """`frozen` has the runners of a complication that can be resumed, each with its side and total."""

    summary: str
    field: Field
    turn: Turn | None
    coming: Conditions | None
    standoff: bool
    ending: Ending | None
    winner: int | None
    frozen: tuple[tuple[CharacterId, int, int], ...] | None


def encounter_view(table: Table) -> EncounterView:
    """The encounter on the table, with the turn in hand worked out."""
    scene = table.current(Encounter)
    return EncounterView(
        scene.summary,
        scene.field,
        turn_in_hand(table),
        coming(table),
        scene.lull >= LULL_THAT_ENDS_IT,
        scene.ending,
        scene.winner,
        _runners(scene.frozen) if scene.frozen else None,
    )


def _runners(frozen: ReflexScene) -> tuple[tuple[CharacterId, int, int], ...]:
    sides = frozen.sides_taken
    return tuple((who, sides[who], total) for who, total in frozen.totals.items())
