"""A section of the manual as HTML, with the words of a query marked."""

from functools import cache

from htpy import Node, button, mark

from ui.page import routes
from ui.page.actions import goes
from ui.screens.help.pages import Query, Section, topics
from ui.widgets import markdown
from ui.widgets.markdown import Token

MOST_IN_EXCERPT = 3


@cache
def _blocks(section: Section) -> list[Token]:
    return markdown.blocks(section.source)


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
    return markdown.draw(
        token, lambda text: marked(text, query), lambda url, label: _link(url, section.topic, label)
    )


def _link(url: str, here: str, label: Node) -> Node:
    """A link to a file that is not in the app is left as its words."""
    if url.startswith("https://"):
        return markdown.web_link(url, label)
    file, _, place = url.partition("#")
    topic = file.removeprefix("./").removesuffix(".md") or here
    if topic not in topics():
        return label
    return button(".term.link", goes(routes.rules_help, topic=topic, section=place), type="button")[label]
