"""The app without a browser, tapped by the names on its buttons."""

from html.parser import HTMLParser
from itertools import count

from engine.play import Played
from engine.table.journal import Entry
from engine.table.viewer import TABLET
from ui.screens.odds.jobs import JOBS
from ui.shell.game import Game
from ui.shell.session import Session
from ui.storage.autosave import Autosave
from ui.storage.store import MemoryStore

VOID = {"input", "br", "img", "hr"}


class Element:
    def __init__(self, tag, attrs):
        self.tag, self.attrs, self.text = tag, attrs, ""

    @property
    def name(self):
        return self.attrs.get("aria-label") or self.text.strip()


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append(Element(tag, {name: value or "" for name, value in attrs}))
        if tag not in VOID:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        for element in self._open:
            element.text += data

    def having(self, attribute):
        return [element for element in self.elements if attribute in element.attrs]

    @property
    def text(self):
        return self.elements[0].text


class Tablet(Session):
    """The tablet's session, with the table and its storage to hand. Its referee opens the library's cover."""

    opens_covers = True

    def __init__(self, autosave, report=None):
        super().__init__(Game(autosave), TABLET, report)
        self.autosave = autosave

    def html(self):
        self.covers.at_work |= self.opens_covers
        return super().html()

    @property
    def table(self):
        return self.autosave.table


def app_at(table=None, store=None):
    """A fresh app, whose first step puts this table in place."""
    autosave = Autosave(store or MemoryStore(), lambda: "seed", lambda: 0)
    if table is not None:
        autosave.record(Played(table, (Entry("step"),)))
    return Tablet(autosave)


def catch_up():
    while JOBS.has_work():
        JOBS.work()


def page_of(app):
    return Parsed(app.html())


def tap(app, name):
    """Tap the button whose name starts so: in the dialog, if one is open."""
    found = [e for e in page_of(app).elements if e.tag == "button" and e.name.startswith(name)]
    assert found, f"no button named {name!r}"
    app.tap(found[-1 if app.dialog else 0].attrs)
    return page_of(app)


def press_primary(app):
    (primary,) = page_of(app).having("data-primary")
    app.tap(primary.attrs)


def reloaded(app):
    """The app as it comes back after a reload, on a copy of its storage."""
    app.html()
    app.keep_drafts()
    seeds = (f"reloaded {number}" for number in count())
    again = Tablet(Autosave(MemoryStore(dict(app.autosave.store.items)), lambda: next(seeds), lambda: 0))
    again.html()
    return again
