"""The stored adventures. Each is packed under a key of its own, and is read only when it is looked at."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.ids import SceneId
from engine.save.codec import decode, encode
from engine.save.record import pack, unpack
from engine.save.version import VERSION
from engine.table.adventure import Adventure, AdventureScene, Bookmark
from ui.storage.folder import Damaged, Folder
from ui.storage.unread import unread

LOST = "This adventure could not be read from storage. Bring it in again from a file or a link."


class Adventures:
    """Unlike the table's other parts these have no second copy, which would halve how many fit."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._stored: list[tuple[int, Adventure]] = []
        self._last_edition = 0

    def load(self, head: Any, bookmarks: Sequence[Bookmark]) -> tuple[Adventure, ...]:
        """The adventures that this head names."""
        self._last_edition, *editions = head.get("adventures", [0])
        self._stored = [
            (edition, unread(Adventure, partial(self._read, edition, bookmark)))
            for edition, bookmark in zip(editions, bookmarks, strict=True)
        ]
        return tuple(adventure for _, adventure in self._stored)

    def describe(self) -> dict[str, Any]:
        """What the head must say of them."""
        editions = [self._last_edition, *(edition for edition, _ in self._stored)]
        return {"adventures": editions} if self._last_edition else {}

    def put(self, adventures: Sequence[Adventure]) -> None:
        """Write those that are new or changed, and drop those that have gone."""
        old = {id(adventure): edition for edition, adventure in self._stored}
        self._stored = [(old.pop(id(one), 0) or self._write(one), one) for one in adventures]
        for edition in old.values():
            self._folder.drop(_key(edition))

    def keep_copy(self) -> None:
        """Have every key in memory."""
        for edition, _ in self._stored:
            self._folder.keep_copy(_key(edition))

    def write_again(self) -> None:
        """Have every key written from memory."""
        self._stored = [
            (edition if self._folder.write_again(_key(edition)) else self._write(adventure), adventure)
            for edition, adventure in self._stored
        ]

    def _write(self, adventure: Adventure) -> int:
        self._last_edition += 1
        self._folder.add(_key(self._last_edition), {"packed": pack(encode(adventure))})
        return self._last_edition

    def _read(self, edition: int, bookmark: Bookmark) -> Adventure:
        try:
            return decode(json.loads(unpack(self._folder.read(_key(edition))["packed"])), Adventure)
        except Damaged:
            return _in_place_of_lost(bookmark)


def _key(edition: int) -> str:
    return f"adventure.v{VERSION}.{edition}"


def _in_place_of_lost(bookmark: Bookmark) -> Adventure:
    """Blank scenes wherever play has been, so that the rest of the campaign opens."""
    from engine.scenes.story.scene import StoryPlan

    known = sorted(
        filter(None, {bookmark.next, bookmark.at, bookmark.chosen, *bookmark.skipped, *bookmark.results})
    )
    last = max(known, default=0)
    ids = [*known, *range(last + 1, last + 1 + bookmark.size - len(known))]
    order = tuple(AdventureScene(SceneId(id), StoryPlan(title="A lost scene", notes=LOST)) for id in ids)
    return Adventure(bookmark.title, LOST, order=order, last_id=max(ids, default=0))
