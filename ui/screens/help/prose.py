"""A section of the manual as HTML, with the words of a query marked."""

from functools import cache
from html import unescape
from typing import Any

import htpy
import mistune
from htpy import Node, a, button, code, div, mark, ol, pre, td, th, thead, tr, ul

from ui.page import routes
from ui.page.actions import goes
from ui.screens.help.pages import Query, Section, topics

Token = dict[str, Any]

MOST_IN_EXCERPT = 3
_WRAPPERS = {
    "paragraph": htpy.p,
    "strong": htpy.strong,
    "emphasis": htpy.em,
    "list_item": htpy.li,
    "block_quote": htpy.blockquote,
    "heading": htpy.h3,
    "table_body": htpy.tbody,
    "table_row": htpy.tr,
}
_SPACES = {"softbreak": " ", "linebreak": htpy.br, "thematic_break": htpy.hr}
_parse = mistune.create_markdown(renderer=None, plugins=["table"])


@cache
def _blocks(section: Section) -> list[Token]:
    tokens = _parse(section.source)
    assert not isinstance(tokens, str)
    return [token for token in tokens if token["type"] != "blank_line"]


def marked(text: str, query: Query) -> Node:
    """Text with the query's words marked."""
    if query.any_word is None:
        return text
    return [mark[part] if place % 2 else part for place, part in enumerate(query.any_word.split(text))]


def whole(section: Section, query: Query) -> Node:
    """All of a section."""
    return [_draw(block, section, query) for block in _blocks(section)]


def excerpt(section: Section, query: Query) -> Node:
    """The few paragraphs, items and rows that have most of the words, or else the first few."""
    blocks = _blocks(section)
    pieces = [piece for block in blocks for piece in _pieces(block)]
    counts = {id(piece): query.count(_text(piece)) for piece in pieces}
    best = max(counts.values(), default=0)
    chosen = [piece for piece in pieces if counts[id(piece)] == best][:MOST_IN_EXCERPT]
    kept = [_only(block, own) for block in blocks if (own := [p for p in _pieces(block) if p in chosen])]
    return [_draw(block, section, query) for block in kept]


def _pieces(block: Token) -> list[Token]:
    holder = block["children"][-1] if block["type"] == "table" else block
    return holder["children"] if block["type"] in ("list", "table") else [block]


def _only(block: Token, pieces: list[Token]) -> Token:
    if block["type"] == "table":
        head, body = block["children"]
        return block | {"children": [head, body | {"children": pieces}]}
    return block | {"children": pieces, "attrs": {"ordered": False}} if block["type"] == "list" else block


def _text(token: Token) -> str:
    return token.get("raw") or " ".join(map(_text, token.get("children", ())))


def _draw(token: Token, section: Section, query: Query) -> Node:
    kind, attrs = token["type"], token.get("attrs", {})
    if kind in _SPACES:
        return _SPACES[kind]
    if "children" not in token:
        text = marked(unescape(token["raw"]) if kind == "text" else token.get("raw", ""), query)
        return {"codespan": code[text], "block_code": pre[code[text]]}.get(kind, text)
    inside = [_draw(child, section, query) for child in token["children"]]
    match kind:
        case "link":
            return _link(attrs["url"], section.topic, inside)
        case "list":
            return (ol(start=attrs.get("start")) if attrs["ordered"] else ul)[inside]
        case "table":
            return div(".manual-table", tabindex="0")[htpy.table[inside]]
        case "table_head":
            return thead[tr[inside]]
        case "table_cell":
            return (th(scope="col") if attrs["head"] and inside else td)[inside]
    return _WRAPPERS[kind][inside] if kind in _WRAPPERS else inside


def _link(url: str, here: str, label: Node) -> Node:
    """A link to a file that is not in the app is left as its words."""
    if url.startswith("https://"):
        return a(href=url, target="_blank", rel="noreferrer")[label]
    file, _, place = url.partition("#")
    topic = file.removeprefix("./").removesuffix(".md") or here
    if topic not in topics():
        return label
    return button(".term.link", goes(routes.rules_help, topic=topic, section=place), type="button")[label]
