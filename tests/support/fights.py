"""Encounters for tests: who stands where, with the first cards already turned over."""

from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.zone import AREAS, Zone, area_name
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Opponents
from tests.support.tables import Game, sheet

_AREA_NAMED = {area_name(area): area for area in AREAS}


def at(name):
    return _AREA_NAMED[name]


def areas(names):
    return tuple(map(at, names.split()))


def fight(hero=None, foe=None, *, here="E5", there="E4", cover="", blocked="", settings=None, **plan):
    """Ada against the Thug group, one for each area in `there`. Ada holds the better card: it is her turn."""
    game = Game(hero or sheet("Ada", combat=12, agility=11), real_cards=True, **(settings or {}))
    opponents = Opponents(foe or sheet("Thug", combat=10, agility=9), len(there.split()))
    zone = Zone(areas(cover), areas(blocked))
    starts = (areas(here), areas(there))
    game.play(StartScene(EncounterPlan(opponents=(opponents,), zone=zone, starts=starts, **plan)))
    return game.reveal(Ada=90, Thug=10)


def where(game, label):
    return area_name(game.scene.field.fighter(game.id(label)).area)


def actor(game, label):
    return game.table.cards.actor(game.id(label))


def play_out(game, most=5000):
    """Press the primary button until the scene is over, and count the presses."""
    for presses in range(most):
        if game.scene.over and not game.table.agenda:
            return presses
        game.play()
    raise AssertionError(f"Not over after {most} presses.")
