"""The dock while the other side chooses what a failure costs."""

from htpy import Node, div, h2

from engine.scenes.complication.choosing import ChooseCost, CostChoice
from engine.scenes.complication.race import Race
from engine.scenes.complication.stages import pole_of
from engine.table.view import View
from ui.page import Primary
from ui.screens.complication.consequences import consequence_words
from ui.screens.reflex.seats import cards_in
from ui.widgets.actions import plays
from ui.widgets.buttons import choice_button
from ui.widgets.text import hint, named
from ui.words.wording import capital


def dock(view: View, race: Race, asked: CostChoice) -> tuple[Node, Primary]:
    """The two consequences, each with what it comes to."""
    roster = view.roster
    chooser = pole_of(race, cards_in(view).face_up, roster, against=asked.who)
    words = {
        ChooseCost(second): capital(consequence_words(option, roster, race.forced, asked.margin))
        for second, option in ((False, asked.first), (True, asked.second))
    }
    usual = view.choices[0]
    assert isinstance(usual, ChooseCost)
    head = div(".turn-head")[
        h2[named(roster[chooser.who].label) if chooser else "The referee", " chooses"],
        hint(["What does ", named(roster[asked.who].label), "’s failure cost?"]),
    ]
    buttons = [choice_button(said, None, plays(pick), default=pick == usual) for pick, said in words.items()]
    return [head, div(".choices")[buttons]], Primary(f"Choose: {words[usual]}", plays(usual))
