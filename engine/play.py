"""The one way into the rules: see the table, list what may be done, and play it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.refusal import Refusal
from engine.scenes.lifecycle import CloseScene
from engine.table import Library, Table
from engine.table.card_view import reflex_view
from engine.table.command import Answer, Command, DiceWanted, Question, Task
from engine.table.journal import Entry
from engine.table.scene import rules
from engine.table.step import NeedDice, Step, validate_faces
from engine.table.view import DiceView, SceneView, View
from engine.table.viewer import Role, Viewer


@dataclass(frozen=True)
class Played:
    table: Table
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class EnterDice(Answer):
    """Give the real dice that are wanted. With no faces, the app rolls them after all."""

    faces: tuple[int, ...] = ()

    def play(self, step: Step) -> None:
        agenda = step.table.agenda
        if not agenda or not isinstance(wanted := agenda[0], DiceWanted):
            raise Refusal("No dice are wanted just now.")
        faces = self.faces or step.app_roll(wanted.who, wanted.sides)
        validate_faces(faces, wanted.sides)
        step.by_hand = step.by_hand or bool(self.faces)
        step.update(agenda=(replace(wanted, typed=wanted.typed + faces), *agenda[1:]))


def choices(table: Table, viewer: Viewer) -> Sequence[Command]:
    """What moves play on from here, the sensible default first. Corrections are always open besides."""
    if table.agenda:
        head = table.agenda[0]
        return head.choices(table) if isinstance(head, Question) else (EnterDice(),)
    if table.scene is None:
        return ()
    offered = rules(table.scene.kind).choices(table)
    return (CloseScene(), *offered) if table.scene.over else offered


def play(
    table: Table, command: Command, by: Viewer, typed: Sequence[int] = (), by_hand: bool = False
) -> Played:
    """Play a command and all that follows from it, up to the next choice.

    `typed` dice are used before the app's. With `by_hand`, play stops to ask for any that are missing.
    """
    if not (command.any_time or isinstance(command, Answer)):
        table.require_nothing_waiting()
    step = Step(table, typed, by_hand)
    if _run(step, command):
        _follow_through(step)
    if step.typed:
        raise Refusal(f"{len(step.typed)} of those dice were not needed.")
    if not step.entries and step.table.agenda and isinstance(wanted := step.table.agenda[0], DiceWanted):
        step.note("dice-wanted", who=wanted.roller, purpose=wanted.purpose)
    if not step.entries:
        step.note("step")
    return Played(step.table, tuple(step.entries))


def view_of(table: Table, viewer: Viewer) -> View:
    """The table as one viewer may see it."""
    return View(
        table.settings,
        table.roster,
        _scene(table, viewer),
        reflex_view(table.reflex, table.roster, viewer.heroes) if table.reflex else None,
        _question(table),
        tuple(choices(table, viewer)),
        tuple(paused.scene.title or paused.scene.kind for paused in table.paused),
        table.library if viewer.role is Role.REFEREE else Library(),
    )


def _scene(table: Table, viewer: Viewer) -> SceneView | None:
    scene = table.scene
    if scene is None:
        return None
    hidden = bool(scene.risk) and not scene.risk_revealed
    risk = scene.risk if viewer.role is Role.REFEREE or scene.risk_revealed else ""
    detail = rules(scene.kind).view(table, viewer)
    return SceneView(scene.kind, scene.title, scene.over, hidden, risk, scene.cast, detail)


def _question(table: Table) -> Question | DiceView | None:
    head = table.agenda[0] if table.agenda else None
    if isinstance(head, DiceWanted):
        return DiceView(head.roller, head.purpose, head.sides)
    return head if isinstance(head, Question) else None


def _run(step: Step, task: Task | Command) -> bool:
    """Play one task whole or not at all. False means that it is waiting for real dice."""
    table, written, typed = step.table, len(step.entries), step.typed
    step.queued = []
    try:
        task.play(step)
    except (NeedDice, Refusal) as stop:
        step.table, step.typed = table, ()
        del step.entries[written:]
        if isinstance(stop, Refusal):
            raise
        assert isinstance(task, Task), "A command that rolls dice must be able to wait for them."
        wanted = DiceWanted(task, stop.who, stop.roller, stop.purpose, stop.sides, typed)
        step.update(agenda=(wanted, *table.agenda))
        return False
    _take_up_queue(step)
    return True


def _take_up_queue(step: Step) -> None:
    if step.queued:
        step.update(agenda=(*step.queued, *step.table.agenda))
        step.queued = []


def _follow_through(step: Step) -> None:
    while step.table.agenda or _advance(step):
        if not step.table.agenda:
            continue
        head = step.table.agenda[0]
        if isinstance(head, Question) and not head.lapsed(step.table):
            return
        step.update(agenda=step.table.agenda[1:])
        if not isinstance(head, Question) and not _take_turn(step, head):
            return


def _take_turn(step: Step, task: Task) -> bool:
    by_hand, typed = step.by_hand, step.typed
    if isinstance(task, DiceWanted):
        step.by_hand, step.typed, task = True, task.typed + typed, task.task
    try:
        with suppress(Refusal):
            return _run(step, task)
        step.typed = typed
        return True
    finally:
        step.by_hand = by_hand


def _advance(step: Step) -> bool:
    scene = step.table.scene
    step.queued = []
    moved = scene is not None and not scene.over and rules(scene.kind).advance(step)
    _take_up_queue(step)
    return moved
