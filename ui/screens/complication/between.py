"""Between exchanges: who was cut, the way on, and the conditions to come."""

from htpy import Node, div, h2, p

from engine.ids import StageId
from engine.scenes.complication.corrections import EndComplication
from engine.scenes.complication.race import Race, Racer
from engine.scenes.complication.stages import Fork, TakeExit, pole_of
from engine.scenes.complication.view import ComplicationView
from engine.table.view import View
from ui.page import Primary, routes
from ui.page.actions import opens
from ui.screens.complication.brief import stage_words
from ui.screens.complication.consequences import cost_words
from ui.screens.complication.route_map import route_map
from ui.screens.reflex.between import Stall, between_dock, coming_words
from ui.screens.reflex.seats import cards_in
from ui.widgets.actions import Action, plays
from ui.widgets.buttons import choice_button, text_button
from ui.widgets.text import hint, named, term
from ui.words.wording import isolated, listed

STALL = Stall("Nobody has gained ground for three exchanges.", "End the scene")


def route(view: View, race: Race) -> Node:
    """Who was cut, and the map of the ways on."""
    offered: dict[StageId, Action] = {c.stage: plays(c) for c in view.choices if isinstance(c, TakeExit)}
    return div(".stage-end", aria_current="true")[
        _cut(view, race), route_map(race.course.stages, race.route, offered)
    ]


def _cut(view: View, race: Race) -> Node:
    cut = race.cut
    if cut is None:
        return None
    names = listed(isolated(view.roster[who].label) for who in cut.yielded)
    fate = (
        "There is no cut while it is forced."
        if cut.skipped
        else f"Cut: {names}."
        if names
        else "Nobody is cut."
    )
    pole = _pole(view, race)
    head: Node = "The stage is over"
    if pole:
        head = [named(view.roster[pole.who].label), " has the ", term("pole"), f" with {pole.total}"]
    return div(".turn-head")[h2[head], p[fate]]


def _pole(view: View, race: Race) -> Racer | None:
    """A yield or a correction may have passed it on since the cut."""
    return pole_of(race, cards_in(view).face_up, view.roster)


def dock(view: View, detail: ComplicationView) -> tuple[Node, Primary]:
    """The pole's choice of way, or else the next deal."""
    race, coming, roster = detail.race, detail.coming, view.roster
    if isinstance(view.question, Fork):
        return _fork(view, race, view.question)
    head: Node = None
    if stage := race.stage:
        title = div(".turn-head")[h2["Next: ", named(stage.name)], hint(stage_words(stage, roster))]
        head = [title, _other_choice(view, race)]
    cost = cost_words(coming.consequences or (), roster, race.forced) if coming else ""
    tools = [
        text_button("Change conditions", opens(routes.complication_conditions), glyph="sliders"),
        text_button("Bring in", opens(routes.bring_in), glyph="people"),
        None if detail.stalled else text_button(STALL.label, plays(EndComplication()), glyph="flag"),
    ]
    return between_dock(
        view, coming_words(coming, roster, cost), STALL if detail.stalled else None, tools, head
    )


def _other_choice(view: View, race: Race) -> Node:
    """A stage with no fork may still put a question to the pole."""
    ended = race.course.stage(race.route[-2]) if len(race.route) > 1 else None
    pole = _pole(view, race)
    if race.cut is None or pole is None or ended is None or not ended.choice or len(ended.exits) > 1:
        return None
    return p[named(view.roster[pole.who].label), " chooses: ", named(ended.choice)]


def _fork(view: View, race: Race, fork: Fork) -> tuple[Node, Primary]:
    stages, asked = {stage.id: stage for stage in race.course.stages}, race.stage.choice if race.stage else ""
    ways = [choice.stage for choice in view.choices if isinstance(choice, TakeExit)]
    buttons = [
        choice_button(
            named(stages[to].name),
            stage_words(stages[to], view.roster),
            plays(TakeExit(to)),
            default=to == ways[0],
        )
        for to in fork.exits
        if to in ways
    ]
    head = div(".turn-head")[
        h2[named(view.roster[race.cut.pole].label if race.cut else "The pole"), " picks the way"],
        hint(named(asked)),
    ]
    return [head, div(".choices")[buttons]], Primary(
        f"Next: {isolated(stages[ways[0]].name)}", plays(view.choices[0])
    )
