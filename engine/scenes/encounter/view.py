"""An encounter as the table sees it. Guards, fends and screens are on the actors of the reflex view."""

from dataclasses import dataclass

from engine.scenes.encounter.referee import LULL_THAT_ENDS_IT, twists_due
from engine.scenes.encounter.scene import Encounter, Ending, Field, Twist
from engine.scenes.encounter.turn import Turn, turn_in_hand
from engine.table import Table
from engine.table.scene import Scene


@dataclass(frozen=True)
class EncounterView:
    """`twists` are only those now due. `frozen` has the totals of a complication that can be resumed."""

    summary: str
    field: Field
    turn: Turn | None
    twists: tuple[Twist, ...]
    standoff: bool
    ending: Ending | None
    winner: int | None
    frozen: tuple[tuple[int, int], ...] | None


def encounter_view(table: Table) -> EncounterView:
    scene = table.current(Encounter)
    return EncounterView(
        scene.summary,
        scene.field,
        turn_in_hand(table),
        twists_due(table),
        scene.lull >= LULL_THAT_ENDS_IT,
        scene.ending,
        scene.winner,
        _totals(scene.frozen) if scene.frozen else None,
    )


def _totals(frozen: Scene) -> tuple[tuple[int, int], ...]:
    from engine.scenes.complication.race import Complication

    assert isinstance(frozen, Complication)
    return tuple((racer.who, racer.total) for racer in frozen.race.racing)
