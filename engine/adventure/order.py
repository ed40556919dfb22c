"""Which scene follows which. By default no loop is taken twice, so every adventure reaches its end."""

from collections.abc import Sequence
from itertools import pairwise

from engine.ids import SceneId
from engine.table.adventure import END, Adventure, Bookmark
from engine.table.scene import Result

# Past this, no loop is taken by default, which keeps the visits within their limit.
MOST_VISITS_FOR_LOOPS = 1_000


def next_scene(adventure: Adventure, bookmark: Bookmark) -> SceneId:
    """The scene that was chosen, or else the one that the last leads to, or else the next in order."""
    here = adventure.find(bookmark.at)
    link = bookmark.chosen
    if link is None and here:
        result = bookmark.results.get(here.id)
        link = (
            here.success if result is Result.SUCCESS else here.failure if result is Result.FAILURE else None
        )
        goes_back = link and adventure.place(link) <= adventure.place(here.id)
        if link and goes_back and (link in bookmark.skipped or not _may_repeat(bookmark, here.id, link)):
            link = None
    if link == END:
        return END
    if link and adventure.find(link):
        return _in_order(adventure, bookmark, link) if link in bookmark.skipped else link
    return _in_order(adventure, bookmark, here.id if here else None)


def _taken(bookmark: Bookmark) -> set[tuple[SceneId, SceneId]]:
    return set(pairwise(visit.scene for visit in bookmark.visits))


def _may_repeat(bookmark: Bookmark, here: SceneId, there: SceneId) -> bool:
    return len(bookmark.visits) < MOST_VISITS_FOR_LOOPS and (here, there) not in _taken(bookmark)


def _in_order(adventure: Adventure, bookmark: Bookmark, here: SceneId | None) -> SceneId:
    """A scene that was played is passed over, unless play has looped back and is coming this way again."""
    played, taken = bookmark.results, _taken(bookmark)
    for listed in adventure.order[adventure.place(here) + 1 if here else 0 :]:
        if listed.id not in bookmark.skipped and (listed.id not in played or (here, listed.id) in taken):
            return listed.id
    return END


def usual_path(bookmark: Bookmark, here: SceneId, leads: Sequence[SceneId | None]) -> int | None:
    """Of a story's paths, the first to somewhere new, or else the first not taken before, if any."""
    played = {here, *bookmark.results}
    open_ = [(place, to) for place, to in enumerate(leads) if to not in bookmark.skipped]
    new = [place for place, to in open_ if to not in played]
    again = [place for place, to in open_ if to and _may_repeat(bookmark, here, to)]
    return next(iter(new or again), None)
