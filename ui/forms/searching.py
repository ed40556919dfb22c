"""Finding things by a few letters of their names."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar
from unicodedata import normalize

from htpy import Node, input

from ui.forms.form import Form

T = TypeVar("T")
# The combining marks of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")


def plain(text: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", normalize("NFKD", text.casefold()))


def matching(query: str, items: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """Those whose name holds every word, whatever its case or accents.

    First come those that start with it, then those with a word that does. Otherwise the order is kept.
    """
    words = plain(query).split()
    if not words:
        return list(items)

    def rank(text: str) -> int:
        return 0 if text.startswith(words[0]) else 1 if re.search(rf"\b{re.escape(words[0])}", text) else 2

    texts = ((plain(name(item)), item) for item in items)
    found = [(rank(text), item) for text, item in texts if all(word in text for word in words)]
    return [item for _, item in sorted(found, key=lambda ranked: ranked[0])]


def search_box(form: Form, name: str, title: str, placeholder: str = "Search") -> Node:
    """A field that redraws at each keystroke, and is no edit."""
    form.looking.add(name)
    return input(
        id=f"field-{name}",
        type="search",
        name=name,
        value=form.show(name),
        placeholder=placeholder,
        aria_label=title,
        dir="auto",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        data_live=True,
    )
