"""The kinds of scene, as the referee picks between them."""

from typing import NamedTuple

from htpy import Node

from engine.table.settings import Games
from ui.actions import opens
from ui.widgets.buttons import tile


class Kind(NamedTuple):
    glyph: str
    suits: str


KINDS = {
    "check": Kind("die", "One roll, for a simple action with a plain result."),
    "complication": Kind("cards", "Worth more attention, but should still go quickly."),
    "encounter": Kind("swords", "The set piece, with a map and tactics."),
    "contest": Kind("scales", "Opposed rolls, and a loser who can pay to go on."),
}


def kinds_played(games: Games) -> list[str]:
    return [kind for kind in KINDS if (games.has_contests if kind == "contest" else games.has_checks)]


def new_scene_tile(kind: str, explained: bool = True) -> Node:
    glyph, suits = KINDS[kind]
    return tile(glyph, f"New {kind}", suits if explained else None, opens(f"ui.screens.{kind}.setup:dialog"))
