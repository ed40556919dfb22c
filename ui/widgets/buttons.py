"""Buttons other than the primary one, which the frame draws."""

from functools import lru_cache
from typing import Any

from htpy import Element, Node, button, div, span
from markupsafe import Markup

from ui.widgets import rendered
from ui.widgets.actions import Action
from ui.widgets.icons import icon

Pairs = tuple[tuple[str, Any], ...]


def text_button(label: Node, action: Action, look: str = "", glyph: str = "", **attrs: Any) -> Markup:
    """`look` is "" for outlined, "quiet", "strong" or "danger"."""
    text = label if type(label) is str else rendered(label)
    return _text_button(text, tuple(action.items()), look, glyph, tuple(attrs.items()))


# Typed, or a name that reads like markup would be equal to that markup.
@lru_cache(maxsize=256, typed=True)
def _text_button(label: str, action: Pairs, look: str, glyph: str, attrs: Pairs) -> Markup:
    inside = [icon(glyph) if glyph else None, span[label]]
    return rendered(button(dict(action), class_=["button", look], type="button", **dict(attrs))[inside])


def icon_button(glyph: str, name: str, action: Action, **attrs: Any) -> Markup:
    """A button that shows only an icon, and is called `name`."""
    return _icon_button(glyph, name, tuple(action.items()), tuple(attrs.items()))


@lru_cache(maxsize=256)
def _icon_button(glyph: str, name: str, action: Pairs, attrs: Pairs) -> Markup:
    named = {"aria_label": name, "title": name, **dict(attrs)}
    return rendered(button(".icon-button", dict(action), type="button", **named)[icon(glyph)])


def choice_button(
    title: Node, detail: Node, action: Action, odds: Node = None, default: bool = False
) -> Element:
    """A choice with what it means underneath. The `default` is the one that the primary button would take."""
    return div(class_=["choice", {"default": default}])[
        button(action, type="button")[span(".choice-title")[title], span(".choice-detail")[detail]], odds
    ]


def tile(glyph: str, title: Node, detail: Node, action: Action, **attrs: Any) -> Element:
    """A large way in to somewhere."""
    return button(".tile", action, type="button", **attrs)[
        icon(glyph), span(".tile-title")[title], span(".tile-detail")[detail] if detail else None
    ]


def button_row(*buttons: Node) -> Element:
    """Buttons side by side, wrapping."""
    return div(".buttons")[buttons]
