"""What the table knows before anyone commits: the goal, the approaches and what a miss costs."""

from functools import cache, lru_cache

from htpy import Node, b, dd, div, dl, dt, p, span
from markupsafe import Markup

from engine.check import Modifier
from engine.refusal import Refusal
from engine.resource import Resource
from engine.scenes.complication.course import Approach, Stage
from engine.scenes.complication.race import Race
from engine.scenes.complication.view import ComplicationView
from engine.table.roster import Roster
from engine.table.view import View
from ui.page import Dialog, Page, routes
from ui.page.actions import opens
from ui.screens.complication.consequences import cost_words
from ui.widgets import rendered
from ui.widgets.buttons import icon_button, text_button
from ui.widgets.text import badge, named, part, term
from ui.words.wording import capital, counted, isolated, listed, modifier_words


def detail_of(view: View) -> ComplicationView:
    """The complication on the table, or a refusal."""
    if view.scene is None or not isinstance(view.scene.detail, ComplicationView):
        raise Refusal("There is no complication on the table.")
    return view.scene.detail


def approach_words(approach: Approach) -> str:
    """An approach's skill, with its modifiers."""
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


def brief(race: Race, roster: Roster) -> Node:
    """Beside the cards."""
    line = (race.stage.text if race.stage else "") or race.course.goal
    return _brief(line, race.forced_left, race.modifiers, roster.temporary)


@lru_cache(maxsize=8)
def _brief(line: str, forced: int, modifiers: tuple[Modifier, ...], held: tuple[Resource, ...]) -> Markup:
    barred = [term("forced", "Forced"), f": no yielding for {counted(forced, 'exchange')}"]
    badges = [
        badge(span[barred], "bad") if forced else None,
        [badge(modifier_words(m), "good" if m.sign > 0 else "bad") for m in modifiers],
        [badge(span[named(r.name), f": {r.amount:,}"], "accent") for r in held],
    ]
    about = icon_button("book", "About this scene", opens(dialog))
    return rendered(
        div("#brief.brief")[div[p(".goal")[named(line)] if line else None, div(".badges")[badges]], about]
    )


@cache
def scene_tools() -> Markup:
    """The referee's buttons for the whole scene."""
    return rendered(
        div(".buttons.tools")[
            text_button("Conditions", opens(routes.complication_conditions), "quiet", "sliders"),
            text_button("Bring in", opens(routes.join_complication), "quiet", "people"),
            text_button("Change kind", opens(routes.change_kind), "quiet", "swap"),
        ]
    )


def stakes(race: Race, roster: Roster) -> Node:
    """Approaches and consequences, once for all sides that share them."""
    offers: dict[tuple[str, str], list[str]] = {}
    for side in sorted({racer.side for racer in race.racers}):
        words = (
            listed(map(approach_words, race.approaches(side)), "or"),
            cost_words(race.consequences(side), roster),
        )
        offers.setdefault(words, []).append(race.course.sides[side].name)
    return [
        p(".stakes")[
            b[named(listed(sides)), ": "] if len(offers) > 1 else None, f"Roll {ways}. A miss costs {cost}."
        ]
        for (ways, cost), sides in offers.items()
    ]


def dialog(page: Page) -> Dialog:
    """All that the table knows of this complication."""
    from ui.screens.complication.route_map import route_map

    race = detail_of(page.view).race
    course, stage = race.course, race.stage
    until = "each has finished or yielded" if course.each_must_finish else "someone gets there"
    most = course.most_cooperators
    facts: list[tuple[Node, str]] = [
        ("Goal", course.goal),
        ("Reward", course.reward),
        (term("threshold", "Threshold"), f"{course.threshold}, until {until}" if course.threshold else ""),
        (term("duration", "Duration"), counted(course.duration, "exchange") if course.duration else ""),
        ("Also ends", "when only one side is left" if course.last_side_wins else ""),
        (term("stage", "Stage"), f"{stage.name}. {stage.text}" if stage else ""),
        (term("conditions", "Conditions"), listed(map(modifier_words, race.modifiers))),
        (
            term("interference", "Interference"),
            course.mishap + " The total is lost." * course.mishap_wipes_total,
        ),
        (term("cooperate", "Cooperation"), "forbidden" if most == 1 else f"at most {most}" if most else ""),
    ]
    for side in course.sides:
        facts.append(([named(side.name), " ", term("yield")], side.yielding))
    route = part("The route", route_map(course.stages, race.route)) if course.stages else None
    body = [
        dl(".facts")[[[dt[name], dd[named(fact)]] for name, fact in facts if fact]],
        part(
            [term("approach", "Approaches"), " and ", term("consequence", "consequences")],
            stakes(race, page.view.roster),
        ),
        route,
        scene_tools(),
    ]
    return Dialog("This complication", body, wide=bool(route))
