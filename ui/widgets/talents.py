"""Limited talents, offered at the moment they apply."""

from collections.abc import Sequence

from htpy import Node

from engine.character import Character
from engine.ids import AbilityId
from engine.party.corrections import UseTalent
from ui.widgets.actions import plays
from ui.widgets.buttons import text_button
from ui.widgets.text import named


def talent_buttons(character: Character, skills: Sequence[str]) -> list[Node]:
    """A button for each limited talent that bears on one of these skills."""
    waiting = {state.name for state in character.states}
    asked = (id for skill in skills for id in (AbilityId(skill), character.ability_called(skill)))
    names = [name for id in asked for name in character.known_as(id)]
    return [
        text_button(
            ["Use ", named(talent.name), f" ({talent.uses})"],
            plays(UseTalent(character.id, talent.name), stay=True),
            "quiet",
        )
        for talent in character.sheet.talents
        if talent.uses and talent.name not in waiting and names and talent.modifier.applies_to(*names)
    ]
