"""Ways in to the contest screens."""

from engine.play import EnterDice
from engine.resource import Resource
from tests.support.contests import hero, scoring
from tests.support.pages import Tablet
from tests.support.parties import Shown, app_with, fill
from ui.page import routes
from ui.storage.autosave import Autosave


def archer(arrows=20, **rest):
    """Ada, whose arrows fit her Bow."""
    return hero("Ada", holds=(Resource("arrows", arrows, ability="Bow"),), **rest)


def enter(app, *scores):
    """Type in real dice that score this many successes, side by side."""
    for score in scores:
        app.play(EnterDice(tuple(scoring(score))))


def press(app):
    app.tap(next(attrs for attrs in Shown(app).buttons.values() if "data-primary" in attrs))
    return Shown(app)


def tap_first(app, start):
    app.tap(next(attrs for name, attrs in Shown(app).buttons.items() if name.startswith(start)))
    return Shown(app)


def set_up(*cast, values=None, **settings):
    app = app_with(*cast, **settings)
    app.open(routes.new_contest)
    fill(app, values or {})
    return app


def paying(payer, by, **settings):
    """The payment sheet of a hero who has lost by this much to a resistance."""
    app = set_up(payer, values={"first": "1:Bow", "real": "on"}, **settings)
    press(app)
    enter(app, 0, by)
    tap_first(app, "Reject for")
    return app


def reloaded(app):
    return Tablet(Autosave(app.autosave.store, lambda: "test", lambda: 0))
