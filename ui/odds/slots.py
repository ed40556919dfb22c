"""The places where screens show odds. Each works from a view alone."""

from htpy import Node

from engine.command import Command
from engine.scene import Plan
from engine.view import View


def beside(view: View, command: Command) -> Node:
    """Next to the button that plays this command. It may hold a button, so it goes outside that one."""


def on_lane(view: View, who: int) -> Node:
    """On a participant's lane in a race."""


def on_payment(view: View, wounds: int) -> Node:
    """On the payment sheet, with this many wounds chosen."""


def for_plan(view: View, plan: Plan) -> Node:
    """In a scene's editor."""


def advice(view: View) -> Node:
    """One quiet line above the scene."""


def has_work() -> bool:
    """Whether drawing left heavy odds still to be worked out."""
    return False


def work() -> bool:
    """Do one short slice of that work. True means that there is something new to draw."""
    return False
