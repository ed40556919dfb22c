"""Playing an adventure from the library, with a party first if the campaign has none."""

from htpy import p

from engine.adventure.running import PlayScene
from engine.ids import AdventureId, SceneId
from engine.refusal import Refusal
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.screens.preparing import cast
from ui.widgets.text import named
from ui.words.wording import listed


def play(tap: Tap, adventure: AdventureId | None = None, scene: SceneId | None = None) -> None:
    """Play an adventure, by default the latest that is not done, from a scene or from where it stopped."""
    waiting = [bookmark.id for bookmark in tap.referee_view().bookmarks if bookmark.next]
    if adventure is None and not waiting:
        raise Refusal("No adventure has a scene left to play.")
    adventure = adventure or waiting[-1]
    if tap.view.roster.heroes:
        start(tap, adventure, scene)
    else:
        tap.open(party, adventure, scene)


def party(page: Page, adventure: AdventureId, scene: SceneId | None) -> Dialog:
    """Asks who the heroes are."""
    heroes = page.view.roster.heroes
    body = p[named(listed(hero.label for hero in heroes))] if heroes else cast.hero_fields(page)
    return Dialog("Who plays?", body, Primary("Begin", does(start, adventure, scene)))


def start(tap: Tap, adventure: AdventureId, scene: SceneId | None) -> None:
    """Play the scene, with any party that was chosen."""
    tap.play(PlayScene(adventure, scene, cast.new_party(tap.form, tap.view.roster)))
    tap.to_table()
