"""Between exchanges: who was cut, the way on, and the conditions to come."""

from htpy import Node, div, h2, p

from engine.reflex.conditions import NextExchange
from engine.reflex.scene import Conditions
from engine.scenes.complication.corrections import EndComplication
from engine.scenes.complication.race import Race
from engine.scenes.complication.stages import Fork, TakeExit
from engine.scenes.complication.view import ComplicationView
from engine.table.roster import Roster
from engine.table.view import View
from ui.page import Primary, routes
from ui.page.actions import opens
from ui.screens.complication.brief import stage_words
from ui.screens.complication.consequences import cost_words
from ui.screens.complication.route_map import route_map
from ui.widgets.actions import Action, plays
from ui.widgets.buttons import button_row, choice_button, text_button
from ui.widgets.text import hint, named, term
from ui.words.wording import capital, isolated, listed, modifier_words


def route(view: View, race: Race) -> Node:
    """Who was cut, and the map of the ways on."""
    offered: dict[int, Action] = {c.stage: plays(c) for c in view.choices if isinstance(c, TakeExit)}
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
    return div(".turn-head")[
        h2[named(view.roster[cut.pole].label), " has the ", term("pole"), f" with {cut.total}"], p[fate]
    ]


def _changes(coming: Conditions, roster: Roster) -> str:
    changes = [isolated(coming.text)] if coming.text else []
    if coming.modifiers is not None:
        changes.append(capital(listed(map(modifier_words, coming.modifiers)) or "no modifiers") + ".")
    if coming.consequences is not None:
        changes.append(f"A miss will cost {cost_words(coming.consequences, roster)}.")
    if coming.reinforcements:
        changes.append(
            f"Arriving: {listed(f'{isolated(o.title)} ({o.count})' for o in coming.reinforcements)}."
        )
    return " ".join(changes)


def dock(view: View, detail: ComplicationView) -> tuple[Node, Primary]:
    """The pole's choice of way, or else the next deal."""
    race = detail.race
    if isinstance(view.question, Fork):
        return _fork(view, race, view.question)
    stage = race.stage
    head = ["Next: ", named(stage.name)] if stage else [term("conditions", "Conditions"), " may change"]
    deal = f"Deal exchange {view.reflex.exchange + 1}" if view.reflex else "Deal"
    body = [
        div(".turn-head")[h2[head], hint(stage_words(stage, view.roster)) if stage else None],
        _other_choice(view, race),
        p[_changes(detail.coming, view.roster)] if detail.coming else None,
        hint("Nobody has gained ground for three exchanges.") if detail.stalled else None,
        button_row(
            text_button("Change conditions", opens(routes.complication_conditions), glyph="sliders"),
            text_button("Bring in", opens(routes.join_complication), glyph="people"),
            text_button(deal, plays(NextExchange()))
            if detail.stalled
            else text_button("End the scene", plays(EndComplication()), glyph="flag"),
        ),
    ]
    return body, Primary("End the scene" if detail.stalled else deal, plays(view.choices[0]))


def _other_choice(view: View, race: Race) -> Node:
    """A stage with no fork may still put a question to the pole."""
    ended = race.course.stage(race.route[-2]) if len(race.route) > 1 else None
    if race.cut is None or ended is None or not ended.choice or len(ended.exits) > 1:
        return None
    return p[named(view.roster[race.cut.pole].label), " chooses: ", named(ended.choice)]


def _fork(view: View, race: Race, fork: Fork) -> tuple[Node, Primary]:
    stages, asked = {stage.id: stage for stage in race.course.stages}, race.stage.choice if race.stage else ""
    buttons = [
        choice_button(
            named(stages[to].name),
            stage_words(stages[to], view.roster),
            plays(TakeExit(to)),
            default=to == fork.exits[0],
        )
        for to in fork.exits
    ]
    head = div(".turn-head")[
        h2[named(view.roster[race.cut.pole].label if race.cut else "The pole"), " picks the way"],
        hint(named(asked)),
    ]
    return [head, div(".choices")[buttons]], Primary(
        f"Next: {isolated(stages[fork.exits[0]].name)}", plays(view.choices[0])
    )
