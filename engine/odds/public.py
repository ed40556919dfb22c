"""A stand-in table made from a view, on which the real rules can be asked what would happen.

It has its own dice and no hands, so nothing that is done to it can use up or reveal a secret.
"""

from dataclasses import replace

from engine.deck import Deck
from engine.dice import Chance
from engine.ids import CharacterId
from engine.play import play
from engine.scenes.lifecycle import StartScene
from engine.table import Table
from engine.table.scene import Plan, Scene
from engine.table.view import View
from engine.table.viewer import TABLET


def stand_in(view: View, scene: Scene | None = None) -> Table:
    """A table with the view's characters and face-up cards, and this scene."""
    roster = view.roster
    return Table(
        Chance("odds"),
        replace(view.settings, deck=Deck.NUMBERS, real_dice=False, real_cards=True),
        roster,
        scene=scene,
        reflex=replace(view.reflex.face_up, deck=Deck.NUMBERS, real=True) if view.reflex else None,
        last_id=max([0, *(c.id for c in roster.characters), *(group.id for group in roster.groups)]),
    )


def opened_for_odds(view: View, plan: Plan, cast: tuple[CharacterId, ...] | None = None) -> Table:
    """A plan as it would open for these characters, or for the party. A bad plan is refused."""
    table = replace(stand_in(view), reflex=None, roster=replace(view.roster, temporary=()))
    return play(table, StartScene(plan, cast), TABLET).table


def tie_chance(view: View, starter: CharacterId, rival: CharacterId) -> float:
    """The starter's chance of taking a tie: by the cards on show, or else by drawing for it."""
    wins = view.reflex.face_up.wins_tie(starter, rival) if view.reflex else None
    return 0.5 if wins is None else float(wins)
