"""One viewer of the campaign: taps go in, HTML comes out."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, assert_never

from engine.ids import CharacterId, OwnerId, SeatId
from engine.refusal import Refusal
from engine.save.codec import decode
from engine.table.command import Command
from engine.table.facts import SceneStarted
from engine.table.journal import Entry, entries_for
from engine.table.view import View
from engine.table.viewer import REFEREE, TABLET, Viewer, player
from ui.forms.form import Form
from ui.page import Dialog, Page, Place, Screen, Tap, routes
from ui.page.actions import CLOSE
from ui.page.page import TABLET_ONLY, Covered
from ui.page.route import Route
from ui.page.secrets import drawn_for
from ui.page.sources import Campaigns, Device
from ui.screens.kinds.sentences import shows_cards, step_name
from ui.screens.odds.jobs import JOBS
from ui.shell import frame
from ui.shell.bindings import function_of
from ui.shell.campaigns import StoredCampaigns
from ui.shell.game import Game
from ui.shell.no_device import NoDevice
from ui.shell.places import P, Places
from ui.shell.reader import Reader
from ui.widgets import rendered
from ui.widgets.actions import Action, Target, Verb, decoded, offered_as

FAULT = "Something went wrong, so that tap did nothing. The table is as it was."
NOT_WHILE_EDITING = "Undo takes back a step of the campaign, not typing. Save this or leave it first."
THEME = "theme"


class Session(Places):
    """Handlers see it as their `Tap`. Its pages are drawn from the view and journal of its `sight`."""

    def __init__(self, game: Game, viewer: Viewer, report: Callable[[Exception], None] | None) -> None:
        super().__init__(viewer, game, self._draw_unseen)
        self.game = game
        self.device: Device = NoDevice()
        self.secret_open = self.by_hand = False
        self.toast = self.announcement = ""
        self.theme = (game.recall(THEME) if viewer == TABLET else None) or "system"
        self._stored = StoredCampaigns(game, self._forget_campaign) if viewer == TABLET else None
        self._report = report
        self._dialog_primary: Action = {}
        self._drawn_yet = False
        self._played_in: Form | None = None

    def tap(self, action: Mapping[str, str]) -> None:
        """Do what a control's attributes say."""
        self._by_side_button = any(action.get(name) != text for name, text in self._dialog_primary.items())
        self.guard(lambda: self._obey(action))
        self._by_side_button = False

    def type(self, name: str, value: str) -> None:
        """Take what has been typed into a field."""
        self.form.type(name, value)

    def receive(self, reader: Mapping[str, str], content: bytes | str | Refusal, name: str) -> None:
        """Give a chosen file to the function that its input's attributes name."""
        self.guard(lambda: function_of(offered_as(reader["data-file"]))(self, content, name))

    def call(self, handler: Route[Tap, P, None], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Go on to a handler that is reached by its route."""
        function_of(handler)(self, *args, **kwargs)

    def guard(self, handle: Callable[[], object]) -> None:
        """Run a handler, turning a refusal or a fault into a message."""
        self._follow_campaign()
        front, table = self.front, self.game.table
        front.form.begin_tap()
        self.toast, self._tapping = "", True
        try:
            handle()
        except Refusal as refusal:
            self._refuse(refusal)
        except Exception as error:
            self.fault(error)
            self.say(FAULT)
        self._follow_campaign()
        self._tapping = False
        if self.game.table is not table and self._played_in is front.form:
            front.form.use_what_was_read()
            if front is not self.front:
                self.drafts.keep(front)
        self.form.settle()
        self.keep_drafts()

    def fault(self, error: Exception) -> None:
        """Report an exception that is not a refusal."""
        if self._report is None:
            raise error
        self._report(error)

    def _refuse(self, refusal: Refusal) -> None:
        self.form.error, self.announcement = refusal, refusal.message

    def _obey(self, action: Mapping[str, str]) -> None:
        if "data-play" in action:
            self.play(decode(json.loads(action["data-play"]), Command), "data-stay" in action)
            return
        written, _, name = action["data-do"].partition(" ")
        verb, target = Verb(written), offered_as(name)
        function = function_of(target)
        args = decoded(function, json.loads(action.get("data-args", "{}")))
        match verb:
            case Verb.DO:
                tap: Tap = self
                function(tap, **args)
            case Verb.OPEN:
                self.open(target, **args)
            case Verb.GO:
                self.return_to(Place(target, args))
            case Verb.EDIT:
                function(self.form, **args)
                if function is Form.type and args["name"] not in self.form.kinds:
                    self.form.looking.add(str(args["name"]))
            case Verb.SAY:
                self.say(function(**args))
            case _:
                assert_never(verb)

    @property
    def sight(self) -> Viewer:
        """Whose view this session shows: the referee's, on a tablet that only the referee sees."""
        return REFEREE if self.covers.referee_only or self.viewer == REFEREE else TABLET

    @property
    def view(self) -> View:
        """The table as this viewer's screen shows it."""
        return self.game.view(self.sight)

    @property
    def journal(self) -> Reader:
        """The steps as this viewer's screen shows them."""
        return self.game.journal(self.sight)

    def referee_view(self) -> View:
        """The table with the referee's secrets."""
        return self._view_for(REFEREE)

    def referee_journal(self) -> Reader:
        """The steps with the referee's secrets."""
        self.require_sight_of(REFEREE)
        return self.game.journal(REFEREE)

    def public_journal(self) -> Reader:
        """The steps as everyone may read them."""
        return self.game.journal()

    def hand_view(self, seat: SeatId) -> View:
        """The table with one seat's hand."""
        return self._view_for(player(CharacterId(OwnerId(seat))))

    def _view_for(self, viewer: Viewer) -> View:
        self.require_sight_of(viewer)
        return self.game.view(viewer)

    @property
    def campaigns(self) -> Campaigns:
        """The stored campaigns, for the tablet alone."""
        if self._stored is None:
            raise Refusal(TABLET_ONLY)
        return self._stored

    def play(self, command: Command, stay: bool = False) -> tuple[Entry, ...]:
        """Play and save one step. A new scene or question brings the table forward."""
        before, form = self.game.table, self.form
        played = self.game.play(command, self.viewer, self.by_hand)
        self._played_in = form
        after, entries = played.table, entries_for(played.entries, self.sight)
        self.announcement = " ".join(filter(None, map(self.journal.sentence, entries)))
        if not stay:
            self.close()
        asked = bool(after.agenda) and after.agenda[:1] != before.agenda[:1]
        asked = asked and self.screen.target is not routes.improvement  # Which takes its own real dice.
        opened = type(after.scene) is not type(before.scene) or after.paused != before.paused
        if asked or opened or entries[0].tells(SceneStarted):
            self.to_table()
        rolled = any(entry.check or entry.dice for entry in entries_for(played.entries, REFEREE))
        self.by_hand = self.by_hand and not rolled
        return entries

    def undo(self) -> None:
        """Take back the last step."""
        self._require_undo()
        if self.game.to_undo and self._is_editing():
            raise Refusal(NOT_WHILE_EDITING)
        if record := self.game.undo():
            record = self.journal.read(record)
            warning = " Those cards have been seen." if shows_cards(record.entries) else ""
            self._give_way()
            self.say(f"Undone: {step_name(record.entries)}.{warning}")
        elif why := self.game.autosave.undo_ends:
            self.say(why)

    def _is_editing(self) -> bool:
        """Undo would then take back something out of sight, and saving would put it beyond redo."""
        form = self.form
        if self.screen.form.title:
            return True
        typing = form.edited_lists() or any(form.kinds.get(name) != "choice" for name in form.edits())
        return bool(self.dialog and typing and self._played_in is not form)

    def redo(self) -> None:
        """Play the step that was taken back."""
        self._require_undo()
        if record := self.game.redo():
            self._give_way()
            self.say(f"Redone: {step_name(self.journal.read(record).entries)}.")

    def _require_undo(self) -> None:
        if not self.viewer.runs_the_table:
            raise Refusal("Only the referee can undo and redo.")

    def say(self, message: str) -> None:
        """Show a toast."""
        self.toast = self.announcement = message

    def set_theme(self, theme: str) -> None:
        """Choose this viewer's theme. The tablet's is remembered."""
        self.theme = theme
        if self.viewer == TABLET:
            self.notes.remember(THEME, theme)

    def rehearse(self) -> Iterator[None]:
        """Work for an idle moment, after which a tap on the primary button is quicker."""
        if self.at_table and not self.dialog and (choices := self.view.choices):
            draw = function_of(routes.table)
            yield from self.game.rehearsal.steps(
                self.game.table,
                choices[0],
                self.viewer,
                self.by_hand,
                self.sight,
                lambda view: draw(self.page(view)),
            )

    def page(self, view: View, form: Form | None = None, sight: Viewer | None = None) -> Page:
        """What a screen is given to draw from. The view is that of `sight`, or else this session's."""
        game, form, sight = self.game, form or Form(), sight or self.sight
        here = self.theme, self.at_table, self.dialog is not None
        sources = game.journal(sight), game, self.device, self._stored, game.roster_with
        page = Page(view, form, *sources, *here, self.drafts.unsaved, sight)
        if self.viewer == sight == TABLET:
            under = Covered(lambda: self.page(self.referee_view(), form, REFEREE), self.covers.lifted)
            return page._replace(covered=under)
        return page

    def html(self) -> str:
        """The whole page. A dialog or screen that can no longer be drawn gives way to what is under it."""
        JOBS.watch(lambda: self.game.table)
        self._follow_campaign()
        while True:
            try:
                self.drafts.open(self.screen, self.at_table)
                html = self._html(self.screen, self.dialog)
                if self._reopen_dialog():
                    continue
                return html
            except Exception as error:
                if not isinstance(error, Refusal):
                    self.fault(error)
                    self.say("That could not be shown. The table is as it was.")
                if self.dialog:
                    self._give_way()
                elif not self.at_table:
                    self.back()
                else:
                    return self._html(Place(routes.trouble, {}), None)
                if isinstance(error, Refusal) and error.message == TABLET_ONLY:
                    self._refuse(error)

    def _reopen_dialog(self) -> bool:
        """Once, after a reload. Drawing the screen has loaded the dialogs that it leads to."""
        first, self._drawn_yet = not self._drawn_yet, True
        if not (first and (dialog := self.drafts.left_open())) or self.dialog:
            return False
        self._open(dialog)
        self.keep_drafts()
        return True

    def public_html(self) -> str:
        """The table as everyone may see it, with nothing open."""
        page = self.page(self.game.view(), sight=TABLET)
        page = page._replace(covered=page.covered and page.covered._replace(lifted=()))
        with page.form.drawing():
            screen: Screen = function_of(routes.table)(page)
        return frame.draw(page, self._state("", None, self.game.journal()), screen, None, at_table=True)

    @property
    def shows_only_the_table(self) -> bool:
        """Whether the page that was last drawn is the public one."""
        extra = self.dialog or self.toast or self.form.error or self.covers.lifted
        return self.sight == TABLET and self.at_table and not extra

    def cover_secrets(self, at_work_too: bool = False) -> bool:
        """Cover whatever is held open, and perhaps the referee's own screens. True if a redraw is due."""
        changed = bool(self.secret_open or self.covers.lifted or (at_work_too and self.covers.at_work))
        if self.secret_open:
            self.set_aside()
        self.covers.lifted.clear()
        self.covers.at_work &= not at_work_too
        return changed

    def _html(self, screen_place: Place, dialog_place: Place | None) -> str:
        screen: Screen = self._drawn(screen_place)
        dialog: Dialog | None = self._drawn(dialog_place) if dialog_place else None
        self.secret_open = bool(dialog and dialog.secret)
        self._dialog_primary = dialog.primary.action if dialog and dialog.primary else CLOSE
        if dialog_place and self.secret_open:
            dialog_place.form.looking.update(dialog_place.form.shown)  # So that none of it is kept.
        page = self.page(self.view, (dialog_place or screen_place).form)
        state = self._state(self.toast, dialog_place.target if dialog_place else None, self.journal)
        state = state._replace(
            screen_draft=self.depth > 0 and not dialog and screen_place.form.is_kept_draft,
            dialog_draft=dialog_place is not None and dialog_place.form.is_kept_draft,
        )
        return frame.draw(page, state, screen, dialog, self.at_table)

    def _state(self, toast: str, dialog: Target | None, journal: Reader) -> frame.State:
        autosave = self.game.autosave
        undo, redo = (journal.to_undo, journal.to_redo) if self.viewer.runs_the_table else (None, None)
        explains = self.viewer.runs_the_table and not undo and bool(autosave.undo_ends)
        return frame.State(toast, self.by_hand, dialog is routes.menu, undo, redo, explains)

    def _draw_unseen(self, place: Place) -> None:
        with JOBS.undisturbed():
            rendered(self._drawn(place).body)

    def _drawn(self, place: Place) -> Any:
        draw = function_of(place.target)
        sight = self.sight if (wanted := drawn_for(draw, place.args)) == TABLET else wanted
        with place.form.drawing():
            return draw(self.page(self._view_for(sight), place.form, sight), **place.args)
