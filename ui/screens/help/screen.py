"""Rules help: the manual's contents, a page or one section of it, and a live search."""

from functools import lru_cache

from htpy import Node, article, div, h2, input, label, p
from markupsafe import Markup

from ui.forms.actions import edits
from ui.forms.form import Form
from ui.page import Page, Primary, Screen, routes
from ui.page.actions import TO_TABLE, goes
from ui.screens.help import prose
from ui.screens.help.pages import Query, Section, anchor, search, topics
from ui.widgets import rendered
from ui.widgets.buttons import text_button, tile

FIRST_RESULTS = 8


def screen(page: Page, topic: str = "", section: str = "", query: str = "", marks: str = "") -> Screen:
    """`topic` is a page's file name without `.md`, and `section` a heading's anchor in it.

    `query` fills the search field. `marks` are words to mark on the page.
    """
    page.form.looking.add("query")
    typed = page.form.show("query", query)
    field = div(".field", role="search")[
        label(for_="field-query")["Search the rules"],
        input("#field-query", type="search", name="query", value=typed, autocomplete="off", data_live=True),
    ]
    reading = topics().get(topic)
    if Query(typed).words:
        summary, body = _results(typed, page.form.raw("all") == typed)
    else:
        summary, body = "", _reading(topic, section, marks) if reading else _contents()
    manual = div(".manual")[field, p("#found.hint", role="status")[summary], body]
    contents = text_button("Contents", goes(routes.rules_help), "quiet", "book") if reading else None
    leave = Primary("Back to the table", TO_TABLE)
    return Screen("Rules help", manual, leave, contents, reading.title if reading else "")


def _contents() -> Markup:
    tiles = [
        tile(
            "book",
            topic.title,
            " · ".join(section.heading for section in topic.sections if section.heading),
            goes(routes.rules_help, topic=topic.name),
        )
        for topic in topics().values()
    ]
    return rendered(div(".grid")[tiles])


@lru_cache(maxsize=4)
def _reading(name: str, place: str, marks: str) -> Markup:
    topic, query = topics()[name], Query(marks)
    only = topic.section(place)
    parts = [
        [h2[prose.marked(section.heading or topic.title, query)], prose.whole(section, query)]
        for section in ([only] if only else topic.sections)
    ]
    rest = (
        text_button(f"All of “{topic.title}”", goes(routes.rules_help, topic=name), "quiet", "book")
        if only
        else None
    )
    return rendered(article(".panel.prose")[parts, rest])


@lru_cache(maxsize=4)
def _results(typed: str, everything: bool) -> tuple[str, Markup]:
    query = Query(typed)
    found = search(query)
    if not found:
        return "Nothing in the manual has all of that. Try fewer or shorter words.", Markup()
    shown = found if everything else found[:FIRST_RESULTS]
    more = text_button(f"Show all {len(found)}", edits(Form.type, name="all", value=typed))
    body = div(".stack")[[_result(section, typed, query) for section in shown], shown != found and more]
    return f"Found in {len(found)} {'section' if len(found) == 1 else 'sections'}.", rendered(body)


def _result(section: Section, typed: str, query: Query) -> Node:
    title = " › ".join(filter(None, (topics()[section.topic].title, section.heading)))
    read = goes(routes.rules_help, topic=section.topic, section=anchor(section.heading), marks=typed)
    return article(".panel.prose.found")[
        h2[text_button(prose.marked(title, query), read, "quiet")], prose.excerpt(section, query)
    ]
