"""Buttons other than the primary one, which the frame draws."""

from typing import Any

from htpy import Element, Node, button, div, span

from ui.actions import Action
from ui.widgets.icons import icon


def text_button(label: Node, action: Action, look: str = "", glyph: str = "", **attrs: Any) -> Element:
    """`look` is "" for outlined, "quiet", "strong" or "danger"."""
    return button(action, class_=["button", look], type="button", **attrs)[
        icon(glyph) if glyph else None, span[label]
    ]


def icon_button(glyph: str, name: str, action: Action, **attrs: Any) -> Element:
    return button(".icon-button", action, type="button", aria_label=name, title=name, **attrs)[icon(glyph)]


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
    return div(".buttons")[buttons]
