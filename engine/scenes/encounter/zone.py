"""The map: nine tiles of three by three areas. Areas are numbered along each row from the top left."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from engine.limits import within
from engine.refusal import Refusal

TILE = 3
WIDTH = 3 * TILE
AREAS = range(WIDTH * WIDTH)
MOVE = 4
REACH = 1
CLOSE = 3


class Terrain(StrEnum):
    """Cover hinders ranged attacks, and nobody can enter a blocked area."""

    OPEN = "open"
    COVER = "cover"
    BLOCKED = "blocked"


class Gap(StrEnum):
    """All that an attack needs to know of a distance: 0-1 areas, 2-3, or 4-8."""

    REACH = "reach"
    NEAR = "near"
    FAR = "far"


def area_name(area: int) -> str:
    """A1 is the top left and I9 the bottom right."""
    row, column = divmod(area, WIDTH)
    return f"{'ABCDEFGHI'[column]}{row + 1}"


def distance(one: int, other: int) -> int:
    """A diagonal step counts as one."""
    return max(abs(one // WIDTH - other // WIDTH), abs(one % WIDTH - other % WIDTH))


def straightness(one: int, other: int) -> int:
    """Tells apart areas at the same distance: the lowest is the most direct."""
    return (one // WIDTH - other // WIDTH) ** 2 + (one % WIDTH - other % WIDTH) ** 2


def gap_of(areas: int) -> Gap:
    """The band that a distance in areas falls in."""
    return Gap.REACH if areas <= REACH else Gap.NEAR if areas <= CLOSE else Gap.FAR


def on_edge(area: int) -> bool:
    """Whether an area is in an outer row or column."""
    return any(line in (0, WIDTH - 1) for line in divmod(area, WIDTH))


@cache
def around(area: int) -> tuple[int, ...]:
    """The areas one step away, diagonals included."""
    row, column = divmod(area, WIDTH)
    rows, columns = (range(max(line - 1, 0), min(line + 2, WIDTH)) for line in (row, column))
    return tuple(r * WIDTH + c for r in rows for c in columns if (r, c) != (row, column))


def validate_area(area: int) -> None:
    """Refuse a number that is off the map."""
    within(area, 0, len(AREAS) - 1, "An area", "area")


@dataclass(frozen=True)
class Zone:
    """The areas that are marked. All others are open."""

    cover: tuple[int, ...] = ()
    blocked: tuple[int, ...] = ()

    def terrain(self, area: int) -> Terrain:
        """How an area is marked."""
        if area in self.blocked:
            return Terrain.BLOCKED
        return Terrain.COVER if area in self.cover else Terrain.OPEN

    def marked(self, area: int, terrain: Terrain) -> "Zone":
        """With one area's mark replaced."""

        def having(areas: tuple[int, ...], kind: Terrain) -> tuple[int, ...]:
            return tuple(sorted({*areas, area} if terrain is kind else set(areas) - {area}))

        return Zone(having(self.cover, Terrain.COVER), having(self.blocked, Terrain.BLOCKED))

    def walk(
        self, starts: Iterable[int], most: int = len(AREAS), stops: Collection[int] = ()
    ) -> dict[int, int]:
        """The fewest steps to each area that can be walked to. Entering one of the `stops` ends a walk."""
        blocked = frozenset(self.blocked)
        steps = {start: 0 for start in starts if start not in blocked}
        front = list(steps)
        for area in front:
            taken = steps[area]
            if taken == most or (taken and area in stops):
                continue
            for onto in around(area):
                if onto not in steps and onto not in blocked and not _squeezed(area, onto, blocked):
                    steps[onto] = taken + 1
                    front.append(onto)
        return steps

    def nearest_free(self, wanted: int, taken: Collection[int] = ()) -> int:
        """The area itself or the nearest that is open and not taken. On a full map, areas are shared."""
        open_ = (area for area in AREAS if area not in self.blocked)
        return min(open_, key=lambda area: (area in taken, straightness(area, wanted)))


def _squeezed(area: int, onto: int, blocked: frozenset[int]) -> bool:
    """Two blocked areas that meet at a corner make a wall."""
    across = onto % WIDTH - area % WIDTH
    return area + across in blocked and onto - across in blocked


def validate_zone(zone: Zone) -> None:
    """Refuse an area marked twice or off the map, or a map with nowhere to stand."""
    marked = (*zone.cover, *zone.blocked)
    for area in marked:
        validate_area(area)
    if len(set(marked)) != len(marked):
        raise Refusal("An area is marked twice.", "zone")
    if len(zone.blocked) == len(AREAS):
        raise Refusal("Every area is blocked. Leave somewhere to stand.", "zone")
