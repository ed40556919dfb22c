"""How a scene that is being prepared would go for the party."""

from importlib import import_module

from htpy import Node, b, div, p

from engine.odds.public import rehearsal
from engine.odds.spread import Work
from engine.play import choices, view_of
from engine.table.scene import Plan
from engine.table.view import View
from engine.table.viewer import TABLET
from ui.odds.desk import DESK
from ui.odds.figures import WAITING, Line
from ui.widgets.text import hint

FORECASTERS = {"complication": "ui.odds.course", "encounter": "ui.odds.sparring"}


def for_plan(view: View, plan: Plan) -> Node:
    if all(hero.is_out for hero in view.roster.heroes):
        return hint("A forecast appears here once there is a hero to take part.")
    if plan.kind in FORECASTERS:
        node: Node = import_module(FORECASTERS[plan.kind]).for_plan(view, plan)
        return node
    line, fresh = DESK.ask(
        ("opening", plan.kind), (plan, view.roster, view.settings), lambda: _opening(view, plan)
    )
    if fresh and line is None:
        return None
    head, notes = (line.head, line.notes) if line else (WAITING, ())
    return div(class_=["odds-note", {"stale": not fresh}], data_odds=True)[
        p["For the party: ", b[head], "".join(f" · {note}" for note in notes)]
    ]


def _opening(view: View, plan: Plan) -> Work[Line | None]:
    """A check or a contest has the odds of its first roll."""
    table = rehearsal(view, plan, _cast(view, plan))
    yield
    opened = view_of(table, TABLET)
    if plan.kind == "check":
        from ui.odds.check import opening

        return (yield from opening(opened))
    from ui.odds.choice import reading_of

    reading = reading_of(opened, choices(table, TABLET)[0])
    return reading.line if reading else None


def _cast(view: View, plan: Plan) -> tuple[int, ...] | None:
    """A check that is not made together goes to the hero who is best at it."""
    if plan.kind != "check" or getattr(plan, "way", "") == "together":
        return None
    fit = (hero for hero in view.roster.heroes if not hero.is_out)
    return (max(fit, key=lambda hero: hero.score(getattr(plan, "skill", ""))[0]).id,)
