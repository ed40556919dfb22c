"""Limited talents, offered at the moment they apply."""

from collections.abc import Sequence

from htpy import Node

from engine.character import Character
from engine.party.corrections import UseTalent
from ui.widgets.actions import plays
from ui.widgets.buttons import text_button
from ui.widgets.text import named


def talent_buttons(character: Character, skills: Sequence[str]) -> list[Node]:
    """A button for each limited talent that bears on one of these skills."""
    waiting = {state.name for state in character.states}
    return [
        text_button(
            ["Use ", named(talent.name), f" ({talent.uses})"],
            plays(UseTalent(character.id, talent.name), stay=True),
            "quiet",
        )
        for talent in character.sheet.talents
        if talent.uses and talent.name not in waiting and any(map(talent.modifier.applies_to, skills))
    ]
