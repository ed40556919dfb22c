"""Small pieces of text."""

from functools import cache

from htpy import Element, Node, bdi, button, h2, h3, p, section, span
from markupsafe import Markup

from ui.widgets import rendered
from ui.widgets.actions import says
from ui.widgets.icons import icon


def named(name: str) -> Element:
    """Users' text, kept from reordering the words round it if it runs right to left."""
    return bdi[name]


def badge(text: Node, tone: str = "", glyph: str = "") -> Element:
    """`tone` is "", "good", "bad" or "accent"."""
    return span(class_=["badge", tone])[icon(glyph) if glyph else None, text]


def hint(text: Node) -> Element:
    """A quiet line of text."""
    return p(".hint")[text]


def panel(title: Node, *body: Node) -> Element:
    """A titled box on a screen."""
    return section(".panel")[h2[title], body]


def part(title: Node, *body: Node) -> Element:
    """A titled part of a panel or dialog."""
    return section(".part")[h3[title], body]


def explanation(name: str) -> str:
    """A term's line in the manual."""
    from ui.words.terms import terms

    return terms()[name.casefold()]


@cache
def term(name: str, shown: str = "") -> Markup:
    """A term of the game, whose line in the manual's list of terms is a tap away."""
    return rendered(
        button(".term", says(explanation, name=name), type="button", title="What this means")[shown or name]
    )
