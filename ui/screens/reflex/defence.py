"""The dock while the target of an attack decides how to meet it."""

from htpy import Node, div, h2

from engine.combat.defence import SKILL_OF_DEFENCE, Defend, Incoming, Means, TakeBlow, defence_aim
from engine.table.view import View
from ui.page import Primary
from ui.screens.reflex import slots
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, choice_button
from ui.widgets.talents import talent_buttons
from ui.widgets.text import hint, named, term
from ui.words.wording import aim_words, effect_words

_PAID_BY = {
    Means.SCREEN: "Free while screening",
    Means.FEND: "Uses the fend",
    Means.GUARD: "Uses the guard",
    Means.NEW_SCREEN: "Costs the next check or action",
}


def _title(defend: Defend) -> str:
    return f"Screen and {defend.defence}" if defend.means is Means.NEW_SCREEN else defend.defence.capitalize()


def dock(view: View, incoming: Incoming) -> tuple[Node, Primary]:
    """Each defence that is open, and taking the blow."""
    blow, default = incoming.blow, view.choices[0]
    target, attacker = view.roster[blow.target], view.roster[blow.attacker]
    defences = [choice for choice in view.choices if isinstance(choice, Defend)]
    # A dearer way to pay for the same defence is offered only when it is a screen, which lasts.
    cheapest = {(d.defence, d.means is Means.NEW_SCREEN): d for d in reversed(defences)}
    buttons = [
        choice_button(
            _title(defend),
            f"{aim_words(defence_aim(target, blow, defend.defence))}. {_PAID_BY[defend.means]}",
            plays(defend),
            slots.beside(view, defend),
            defend == default,
        )
        for defend in defences
        if defend in cheapest.values()
    ]
    effect = effect_words(blow.attack)
    take = choice_button(
        "Take it", effect, plays(TakeBlow()), slots.beside(view, TakeBlow()), default == TakeBlow()
    )
    talents = talent_buttons(target, [SKILL_OF_DEFENCE[defend.defence] for defend in defences])
    body = [
        div(".turn-head")[
            h2[named(target.label), " is hit"],
            hint(
                [
                    named(attacker.label),
                    "’s ",
                    named(blow.attack.name),
                    f" has a margin of {blow.margin}. Beat it with a ",
                    term("defence"),
                    ", or ",
                    term("screen"),
                    " to earn one.",
                ]
            ),
        ],
        div(".choices")[buttons, take],
        button_row(*talents) if talents else None,
    ]
    return body, Primary(_title(default) if isinstance(default, Defend) else "Take the blow", plays(default))
