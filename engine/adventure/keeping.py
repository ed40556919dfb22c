"""Adding, changing and removing whole adventures."""

from dataclasses import dataclass

from engine.adventure import facts
from engine.adventure.place import held, put_away, put_bookmark
from engine.adventure.running import PlayScene
from engine.adventure.validity import MOST_ADVENTURES, validate_adventure
from engine.ids import AdventureId
from engine.refusal import Refusal
from engine.table.adventure import Adventure, Bookmark
from engine.table.command import Correction
from engine.table.roster import Hero
from engine.table.step import Step
from engine.table.table import place_of


def put_adventure(step: Step, bookmark: Bookmark, adventure: Adventure) -> None:
    """Write an adventure back, with the bookmark that `held` gave."""
    kept, place = step.table.adventures, place_of(step.table.bookmarks, bookmark.id)
    validate_adventure(adventure, kept[place])
    step.update(adventures=(*kept[:place], adventure, *kept[place + 1 :]))
    put_bookmark(step, bookmark)


def _add(step: Step, adventure: Adventure) -> AdventureId:
    validate_adventure(adventure)
    if len(step.table.bookmarks) >= MOST_ADVENTURES:
        raise Refusal(f"A campaign holds at most {MOST_ADVENTURES} adventures. Delete one first.")
    bookmark = Bookmark(AdventureId(step.new_id()), adventure.title)
    step.update(adventures=(*step.table.adventures, adventure), bookmarks=(*step.table.bookmarks, bookmark))
    put_bookmark(step, bookmark)
    return bookmark.id


@dataclass(frozen=True)
class AddAdventure(Correction):
    """Put one in the library, after the others."""

    adventure: Adventure

    def play(self, step: Step) -> None:
        step.note(facts.AdventureEdited(how=facts.ADDED))
        _add(step, self.adventure)


@dataclass(frozen=True)
class StartAdventure(Correction):
    """Add one and start its first scene, as one step. `party` joins a campaign that has no heroes yet."""

    adventure: Adventure
    party: tuple[Hero, ...] = ()

    def play(self, step: Step) -> None:
        PlayScene(_add(step, self.adventure), party=self.party).play(step)


@dataclass(frozen=True)
class RemoveAdventure(Correction):
    """A scene of it that is on the table stays there."""

    adventure: AdventureId

    def play(self, step: Step) -> None:
        step.note(facts.AdventureEdited(how=facts.DELETED))
        if step.table.running == self.adventure:
            put_away(step)
        kept, bookmarks = step.table.adventures, step.table.bookmarks
        place = place_of(bookmarks, self.adventure)
        step.update(
            adventures=kept[:place] + kept[place + 1 :], bookmarks=bookmarks[:place] + bookmarks[place + 1 :]
        )


@dataclass(frozen=True)
class PutAway(Correction):
    """Stop running the adventure. It keeps its place and its resources."""

    def play(self, step: Step) -> None:
        if step.table.running is None:
            raise Refusal("No adventure is being played.")
        step.note(facts.AdventureEdited(how=facts.PUT_AWAY))
        put_away(step)


@dataclass(frozen=True)
class StartAgain(Correction):
    """Forget what was played and skipped, as for another group of players."""

    adventure: AdventureId

    def play(self, step: Step) -> None:
        step.note(facts.AdventureEdited(how=facts.RESET))
        if step.table.running == self.adventure:
            put_away(step)
        put_bookmark(step, Bookmark(self.adventure, held(step.table, self.adventure).title))
