"""Users' Markdown as HTML. Raw HTML stays text, no image is fetched, and a link can only be to the web."""

from collections.abc import Callable
from functools import lru_cache
from html import unescape
from typing import Any

import htpy
from htpy import Node, a, code, div, ol, p, pre, td, th, thead, tr, ul
from markupsafe import Markup

from ui.widgets import rendered

Token = dict[str, Any]

_WRAPPERS = {
    "strong": htpy.strong,
    "emphasis": htpy.em,
    "strikethrough": htpy.s,
    "list_item": htpy.li(dir="auto"),
    "paragraph": p(dir="auto"),
    "block_quote": htpy.blockquote,
    "heading": htpy.h3(dir="auto"),
    "table_body": htpy.tbody,
    "table_row": htpy.tr,
}
_SPACES = {"softbreak": " ", "linebreak": htpy.br, "thematic_break": htpy.hr}


def _parser(keep_lines: bool) -> Callable[[str], object]:
    import mistune

    return mistune.create_markdown(renderer=None, hard_wrap=keep_lines, plugins=["table", "strikethrough"])


def blocks(source: str, keep_lines: bool = False) -> list[Token]:
    """The blocks of a text. With `keep_lines`, a new line in a paragraph is a break."""
    tokens = _parser(keep_lines)(source)
    assert isinstance(tokens, list)
    return [token for token in tokens if token["type"] != "blank_line"]


def web_link(url: str, label: Node) -> Node:
    """A link to anything but a web page is left as its words."""
    is_web = url.lower().startswith(("https://", "http://"))
    return a(href=url, target="_blank", rel="noreferrer")[label] if is_web else label


def draw(
    token: Token, text: Callable[[str], Node] = str, link: Callable[[str, Node], Node] = web_link
) -> Node:
    """One block, with its own way of drawing `text` and each `link`. An image is left as its words."""
    kind, attrs = token["type"], token.get("attrs", {})
    if kind in _SPACES:
        return _SPACES[kind]
    if "children" not in token:
        words = text(unescape(token["raw"]) if kind == "text" else token.get("raw", ""))
        return {"codespan": code[words], "block_code": pre[code[words]], "block_html": p[words]}.get(
            kind, words
        )
    inside = [draw(child, text, link) for child in token["children"]]
    match kind:
        case "link":
            return link(attrs["url"], inside)
        case "list":
            return (ol(start=attrs.get("start")) if attrs["ordered"] else ul)[inside]
        case "table":
            return div(".manual-table", tabindex="0")[htpy.table[inside]]
        case "table_head":
            return thead[tr[inside]]
        case "table_cell":
            return (th(scope="col") if attrs["head"] and inside else td)[inside]
    return _WRAPPERS[kind][inside] if kind in _WRAPPERS and inside else inside


@lru_cache(maxsize=16)
def markdown(source: str) -> Markup:
    """Text to read aloud, or notes. Lines break where they were typed."""
    try:
        return rendered(div(".prose")[[draw(block) for block in blocks(source, keep_lines=True)]])
    except RecursionError:
        return rendered(div(".prose")[pre[source]])
