"""A map of stages and the ways between them.

Stages stand in layers, which run across a wide board and down a narrow one. The ways are drawn for both, and
the stylesheet shows one.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from htpy import Node, button, div, path, span, svg
from markupsafe import Markup

from engine.ids import StageId
from engine.scenes.complication.course import Stage, numbered
from engine.scenes.complication.route import reachable
from ui.widgets import rendered
from ui.widgets.actions import Action
from ui.widgets.icons import icon
from ui.widgets.text import named

MOST_ABREAST = 3
LONGEST_NAME = 120
# Each stage has a square cell. The stylesheet insets the stage by GAP along the route.
CELL, GAP, VERGES = 100, 14, (-4, 1, 6)

Exits = tuple[tuple[int, ...], ...]
Way = tuple[int, int]


class Spot(NamedTuple):
    """A stage's place on the map."""

    along: int
    across: int


class Box(NamedTuple):
    """A stage as it is drawn. Its exits are places in the list, which the map numbers."""

    name: str
    exits: tuple[int, ...]
    reachable: bool
    ends: bool
    needs: int


def route_map(
    stages: Sequence[Stage], route: Sequence[StageId] = (), offered: Mapping[StageId, Action] | None = None
) -> Node:
    """`route` is the stages so far, the current one last. Each `offered` stage is a button."""
    if not stages:
        return None
    stages = numbered(tuple(stages))
    places, met = {stage.id: place for place, stage in enumerate(stages)}, reachable(stages)
    boxes = tuple(
        Box(
            stage.name[:LONGEST_NAME],
            tuple(places[to] for to in stage.exits if to in places),
            stage.id in met,
            stage.ends,
            stage.least_total,
        )
        for stage in stages
    )
    actions = tuple((places[stage], tuple(action.items())) for stage, action in (offered or {}).items())
    return _drawn(boxes, tuple(places[stage] for stage in route), actions)


def layers_of(exits: Exits) -> list[list[int]]:
    """Each stage comes after all that lead to it, loops aside. Those out of reach come last."""
    depths: dict[int, int] = {}
    for first in range(len(exits)):
        if first not in depths:
            order = _in_order(exits, first, set(depths))
            depths |= dict.fromkeys(order, max(depths.values(), default=-1) + 1)
            for place, stage in enumerate(order):
                for to in set(exits[stage]).intersection(order[place + 1 :]):
                    depths[to] = max(depths[to], depths[stage] + 1)
    levels = ([s for s in sorted(depths) if depths[s] == depth] for depth in sorted(set(depths.values())))
    return [level[at : at + MOST_ABREAST] for level in levels for at in range(0, len(level), MOST_ABREAST)]


def _in_order(exits: Exits, stage: int, seen: set[int]) -> list[int]:
    seen.add(stage)
    later: list[int] = []
    for to in exits[stage]:
        if to not in seen:
            later = _in_order(exits, to, seen) + later
    return [stage, *later]


@lru_cache(maxsize=8)
def _drawn(
    stages: tuple[Box, ...],
    route: tuple[int, ...],
    actions: tuple[tuple[int, tuple[tuple[str, str], ...]], ...],
) -> Markup:
    offered = {place: dict(action) for place, action in actions}
    layers = layers_of(tuple(stage.exits for stage in stages))
    abreast = max(map(len, layers))
    spots = {
        stage: Spot(CELL * depth, CELL * place + CELL * (abreast - len(layer) + 1) // 2)
        for depth, layer in enumerate(layers)
        for place, stage in enumerate(layer)
    }
    ways = [(place, to) for place, stage in enumerate(stages) for to in stage.exits]
    taken, entered = set(pairwise(route)), {to for _, to in ways}
    looks: dict[str, list[Way]] = {"way": [], "way back": [], "way taken": [], "way open": []}
    for way in ways:
        is_open = route[-1:] == way[:1] and way[1] in offered
        back = spots[way[1]].along <= spots[way[0]].along
        look = "way open" if is_open else "way taken" if way in taken else "way back" if back else "way"
        looks[look].append(way)
    size = Spot(CELL * len(layers), CELL * abreast)
    cells = [
        div(".route-layer")[
            [
                div(class_=["route-cell", {"entered": s in entered, "stray": not stages[s].reachable}])[
                    _stage(s, stages[s], route, offered.get(s))
                ]
                for s in layer
            ]
        ]
        for layer in layers
    ]
    length = next((f"up-to-{most}" for most in (2, 4, 6, 7) if len(layers) <= most), None)
    return rendered(
        div(".route", role="group", aria_label="The route")[
            div(class_=["route-map", f"abreast-{abreast}", length])[
                _ways(looks, spots, size, across=True), _ways(looks, spots, size, across=False), cells
            ]
        ]
    )


def _stage(place: int, stage: Box, route: tuple[int, ...], action: Action | None) -> Node:
    here, passed = route[-1:] == (place,), place in route[:-1]
    leads = f"to {', '.join(str(to + 1) for to in stage.exits)}" if stage.exits else "repeats"
    leads = ("way out" if stage.ends else leads) + (f" · needs {stage.needs}" if stage.needs else "")
    if action:
        note = [icon("next"), "Stay here" if here else "Take it and win" if stage.ends else "Go this way"]
    elif here or passed:
        note = [icon("flag" if here else "tick"), "Here now" if here else "Passed"]
    else:
        note = [leads]
    body = [
        span(".route-name")[span(".route-number")[str(place + 1)], " ", named(stage.name)],
        span(".route-note")[note],
    ]
    look = {
        "route-stage": True,
        "here": here,
        "passed": passed,
        "way-out": stage.ends,
        "offered": bool(action),
    }
    box, wiring = (button, {**action, "type": "button"}) if action else (div, {})
    return box(wiring, class_=look, aria_current="true" if here else None)[body]


def _ways(looks: Mapping[str, Sequence[Way]], spots: Mapping[int, Spot], size: Spot, across: bool) -> Node:
    """Swapping the axes turns the map from across to down."""
    width, height = size if across else reversed(size)
    every = sorted((way for ways in looks.values() for way in ways), key=lambda way: -_span(way, spots))
    # A way that passes other stages keeps a verge of its own, the longest outermost.
    verges = {way: VERGES[at % len(VERGES)] for at, way in enumerate(every)}
    return svg(
        class_="across" if across else "down",
        viewBox=f"0 0 {width} {height}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )[
        [
            path(
                class_=look,
                d="".join(
                    _line(spots[start], spots[to], spots.values(), size, verges[start, to])
                    for start, to in ways
                ),
                transform=None if across else "matrix(0 1 1 0 0 0)",
            )
            for look, ways in looks.items()
            if ways
        ]
    ]


def _span(way: Way, spots: Mapping[int, Spot]) -> int:
    return abs(spots[way[1]].along - spots[way[0]].along - CELL)


def _line(start: Spot, end: Spot, others: Iterable[Spot], size: Spot, inset: int) -> str:
    leave, arrive = start.along + CELL - GAP, end.along + GAP
    verge = inset if start.across + end.across <= size.across else size.across - inset
    if start.along == end.along:
        verge = start.across + (CELL // 2 - inset) * (1 if end.across > start.across else -1)
    opening = f"M{leave} {start.across}"
    if end.along <= start.along:
        out, back = leave + GAP, arrive - GAP
        return (
            f"{opening}C{out} {start.across} {out} {verge} {leave} {verge}H{arrive}"
            f"C{back} {verge} {back} {end.across} {arrive} {end.across}"
        )
    if end.along == start.along + CELL:
        return opening + _bend(leave, start.across, end.across)
    between = [spot.across for spot in others if start.along < spot.along < end.along]
    clear = (lane for lane in (start.across, end.across) if all(abs(lane - b) >= CELL // 2 for b in between))
    lane, last = next(clear, verge), arrive - 2 * GAP
    return f"{opening}{_bend(leave, start.across, lane)}H{last}{_bend(last, lane, end.across)}"


def _bend(along: int, start: int, end: int) -> str:
    """Across the gap between two layers."""
    return f"C{along + GAP} {start} {along + GAP} {end} {along + 2 * GAP} {end}"
