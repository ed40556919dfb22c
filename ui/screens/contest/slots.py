"""Where the odds of a contest are shown. They are imported only then."""

from collections.abc import Sequence

from htpy import Node

from engine.scenes.contest.payment import Spend
from engine.scenes.contest.plan import ContestPlan
from engine.table.command import Command
from engine.table.view import View
from ui.page import Page
from ui.screens.odds.slots import Reading, beside_choice, in_editor, is_withheld, shown


def reading(view: View, command: Command) -> Reading | None:
    """The odds of a choice."""
    from ui.screens.contest import odds

    return odds.read(view, command)


def beside(view: View, command: Command) -> Node:
    """Next to the button that plays this command."""
    return beside_choice(view, command, reading)


def for_plan(view: View, plan: ContestPlan) -> Node:
    """In the editor."""
    from ui.screens.contest import odds

    return in_editor(view, lambda: odds.for_plan(view, plan))


def on_payment(view: View, wounds: int, spends: Sequence[Spend] = ()) -> Node:
    """On the payment sheet, with this many wounds chosen. Any hits among the `spends` are lost first."""
    from ui.screens.contest import odds

    return None if is_withheld(view) else shown(view, lambda: odds.on_payment(view, wounds, spends))


def advice_is_shown(page: Page) -> bool:
    """Whether the line of advice is offering to grant the success."""

    def line() -> Node:
        from ui.screens.contest import advice

        return advice.line(page)

    return not is_withheld(page.view) and shown(page.view, line) is not None
