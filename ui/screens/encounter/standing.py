"""The referee's corrections to how one fighter stands. Each takes hold as it is tapped."""

from htpy import Node

from engine.ids import CharacterId
from engine.reflex.joining import Join
from engine.scenes.encounter.referee import Restore, SetSide, Withdraw
from engine.scenes.encounter.scene import Field, Fighter
from engine.table.command import Command
from ui.forms.fields import fold
from ui.page import Page, Tap, routes
from ui.page.actions import does
from ui.screens.encounter.parts import encounter_in
from ui.screens.party.correct import done
from ui.screens.preparing.new_groups import with_another_side
from ui.screens.reflex.seats import cards_in
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import named, part
from ui.words.wording import capital


def sides_open(field: Field) -> list[str]:
    """Every side that is named or has someone on it, and one more."""
    return with_another_side(field.sides, max((fighter.side for fighter in field.fighters), default=0) + 2)


def _switch(name: Node, on: bool, command: Command) -> Node:
    return text_button(
        name, plays(command, stay=True), "switch", "tick" if on else "", aria_pressed=str(on).lower()
    )


def in_the_fight(page: Page, fighter: Fighter) -> Node:
    """What their turn has left, their side and their place."""
    who, encounter = fighter.who, encounter_in(page.view)
    if not fighter.on_map:
        return text_button("Let back into the fight", does(finish, Join((who,), fighter.side)))
    actor, turn = cards_in(page.view).actor(who), encounter.turn
    held = {"action": turn.action, "snap": turn.snap} if turn and turn.who == who else {}
    held |= {"guard": actor.guard, "fend": actor.fend, "screening": actor.screening} if actor else {}
    switches = [
        _switch(capital(name), has, Restore(who, **held | {name: not has})) for name, has in held.items()
    ]

    def sides() -> Node:
        names = enumerate(sides_open(encounter.field))
        return button_row(
            [_switch(named(name), side == fighter.side, SetSide(who, side)) for side, name in names]
        )

    return part(
        "In this encounter",
        button_row(switches) if switches else None,
        fold(page.form, "side", "Change side", sides),
        button_row(
            text_button("Place on the map", does(place, who)) if encounter.field.mapped else None,
            text_button("Give up the fight", does(finish, Withdraw(who)), "danger")
            if fighter.fighting
            else None,
        ),
    )


def finish(tap: Tap, command: Command) -> None:
    """Play a command and close, unless something typed has not been used."""
    tap.play(command, stay=True)
    done(tap)


def place(tap: Tap, who: CharacterId) -> None:
    """Go on to the map, unless something typed has not been used."""
    done(tap)
    tap.open(routes.arrange_map, who=who)
