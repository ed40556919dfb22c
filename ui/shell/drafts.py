"""Keeps what one viewer has typed into a screen or dialog, and puts it back when that is next opened."""

import json
import sys
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from engine.save.codec import encode
from engine.table.facts import SceneStarted
from ui.forms.form import Form
from ui.forms.kept import edits_of, put_values, restore, subject_of
from ui.forms.written import UNREADABLE
from ui.page import Dialog, Place, routes
from ui.page.page import Unsaved
from ui.page.route import ROUTES, SCREENS, Lasts, Route
from ui.shell.bindings import function_of
from ui.shell.draft_store import DraftStore, Kept
from ui.shell.game import Game
from ui.widgets.actions import Target, decoded


class _Opened(NamedTuple):
    name: str
    route: str
    lasts: Lasts
    scene: str


def _name(target: Target) -> str:
    function = function_of(target)
    return f"{function.__module__} {function.__qualname__}"


def _key(place: Place, opened: _Opened) -> str:
    about = [subject_of(place.form) or encode(place.args), opened.scene]
    return f"{opened.name} {crc32(json.dumps(about, sort_keys=True).encode())}"


class Drafts:
    """`draw` draws a place unseen, which fills in its form's defaults."""

    def __init__(self, game: Game, store: DraftStore, draw: Callable[[Place], object]) -> None:
        self._game, self._store, self._draw = game, store, draw
        self._opened: WeakKeyDictionary[Place, _Opened] = WeakKeyDictionary()
        self._last_route = ""
        self._id, self._campaign = game.campaign_id, game.stored_id

    def _mine(self) -> list[Kept]:
        return [kept for kept in self._store.all() if kept.campaign == self._campaign]

    def open(self, place: Place, at_table: bool) -> None:
        """Give a place the draft that was kept for it. Only the first call counts."""
        if place in self._opened:
            return
        opened = self._opened[place] = self._opening(place.target, at_table)
        if drafts := [kept for kept in self._mine() if kept.name == opened.name]:
            try:
                self._draw(place)
            except Exception:  # Drawing the page will meet it again, and report it.
                return
            key = _key(place, opened)
            if kept := next((kept for kept in drafts if kept.key == key), None):
                self._restore(place, kept)

    def _opening(self, target: Target, at_table: bool) -> _Opened:
        """A dialog with no route goes by those in its module."""
        module = function_of(target).__module__
        near = (route for route in ROUTES.values() if route.bound and route.bound.__module__ == module)
        route = target if isinstance(target, Route) else next(near, None)
        self._last_route = route.name if route else self._last_route
        lasts = route.lasts if route else Lasts.MOMENT if at_table else Lasts.CAMPAIGN
        lasts = Lasts.MOMENT if target is routes.table else lasts
        scene = self._game.view().scene if lasts is Lasts.SCENE else None
        return _Opened(_name(target), self._last_route, lasts, scene.title if scene else "")

    def _restore(self, place: Place, kept: Kept) -> None:
        try:
            restore(place.form, kept.edits, lambda: self._draw(place))
        except Exception:  # The note is damaged, or is from a release whose form was different.
            place.form = Form()
            self.discard(kept.key)

    def keep(self, place: Place, is_open: bool = False) -> None:
        """Keep a place's edits, or forget its draft if it has none. `is_open` is for a dialog."""
        if (opened := self._opened.get(place)) is None:
            return
        form, drafts = place.form, self._store.all()
        if (edits := edits_of(form)) is None and not any(kept.name == opened.name for kept in drafts):
            return
        mine = self._campaign, _key(place, opened)
        drafts = [kept for kept in drafts if (kept.campaign, kept.key) != mine]
        if edits:
            name, route, lasts, scene = opened
            about = name, route, json.dumps(encode(place.args)), subject_of(form), form.title
            drafts.insert(0, Kept(mine[0], mine[1], *about, lasts, scene, is_open, edits))
        self._store.replace(drafts)

    def discard(self, key: str) -> None:
        """Forget one draft."""
        self._store.drop(lambda kept: (kept.campaign, kept.key) == (self._campaign, key))

    def forget_campaign(self, id: str) -> None:
        """Forget the drafts of a campaign that has been erased."""
        self._store.drop(lambda kept: kept.campaign == id)

    def is_for_a_moment(self, place: Place) -> bool:
        """Whether a place's draft goes when play moves on."""
        return place in self._opened and self._opened[place].lasts is Lasts.MOMENT

    def move_on(self) -> None:
        """Forget the drafts for a moment that has passed, or for a scene that has gone."""
        if not any(kept.lasts is not Lasts.CAMPAIGN for kept in self._mine()):
            return
        view, last = self._game.view(), self._game.to_undo
        begun = last and not view.paused and any(entry.tells(SceneStarted) for entry in last.entries)
        scenes = (view.scene.title, *view.paused) if view.scene and not begun else ()
        self._store.drop(
            lambda kept: (
                kept.campaign == self._campaign
                and (kept.lasts is Lasts.MOMENT or (kept.lasts is Lasts.SCENE and kept.scene not in scenes))
            )
        )

    @property
    def campaign_changed(self) -> bool:
        """Whether another campaign is on the table than the one that the open places were for."""
        return self._id != self._game.campaign_id and not self._game.autosave.forked

    def follow_campaign(self) -> None:
        """Turn to the campaign on the table. Drafts stay with one that is first stored, or is forked."""
        old, new = self._campaign, self._game.stored_id
        if self.campaign_changed:
            self._opened.clear()
            self.forget_campaign("")
        elif old != new:
            drafts = self._store.all()
            self._store.replace([k._replace(campaign=new) if k.campaign == old else k for k in drafts])
        self._id, self._campaign = self._game.campaign_id, new

    def unsaved(self) -> list[Unsaved]:
        """The editors that were left with changes."""
        return [Unsaved(kept.key, kept.title) for kept in self._mine() if kept.title]

    def editor(self, key: str) -> Place | None:
        """An unsaved editor as it was left, even if what it edits has gone."""
        with suppress(StopIteration, *UNREADABLE):
            kept = next(kept for kept in self._mine() if kept.key == key)
            route = SCREENS[kept.route]
            place = Place(route, decoded(function_of(route), json.loads(kept.args)))
            put_values(place.form, kept.subject)
            place.form.changed.clear()
            return place
        self.discard(key)
        return None

    def left_open(self) -> Place | None:
        """The dialog that was open with a draft when the page was closed. Its screen must have been drawn."""
        drafts = self._store.all()
        kept = next((kept for kept in self._mine() if kept.is_open), None)
        self._store.replace([other._replace(is_open=False) for other in drafts])
        if kept is None:
            return None
        with suppress(*UNREADABLE):
            route, (module, name) = ROUTES[kept.route], kept.name.split()
            target = route if _name(route) == kept.name else getattr(sys.modules[module], name)
            function, self._last_route = function_of(target), route.name
            if function.__annotations__["return"] is Dialog:
                return Place(target, decoded(function, json.loads(kept.args)))
        return None
