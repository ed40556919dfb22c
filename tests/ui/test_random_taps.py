"""Tapping and typing at random through checks, complications, encounters and changes of kind."""

from random import Random

import pytest

from tests.support.pages import page_of
from tests.support.parties import VASANA, app_with
from tests.support.saves import autosave_on
from ui.page import routes
from ui.screens.preparing.samples import start_sample
from ui.storage.arrivals import exported, read_arrival

TEXTS = ("", " ", "3", "12", "-1", "grit", "silver", "<b>{0}</b>", "ليلى")
DIALOGS = (routes.change_kind, routes.new_check, routes.bring_in)


def in_front(app):
    elements = page_of(app).elements
    ids = [element.attrs.get("id") for element in elements]
    return elements[ids.index("dialog" if app.dialog else "main") :]


def entries(elements, random):
    """A name and a value for each thing that could be typed or chosen."""
    name = None
    for element in elements:
        name, kind = element.attrs.get("name", name), element.attrs.get("type")
        if element.tag == "option" or kind == "radio":
            yield name, element.attrs["value"]
        elif element.tag in ("input", "textarea") and kind != "file":
            yield name, random.choice(("", "on") if kind == "checkbox" else TEXTS)


def meddle(app, random):
    elements = in_front(app)
    live = [e.attrs for e in elements if e.tag == "button" and "disabled" not in e.attrs]
    buttons = [attrs for attrs in live if "data-area" not in attrs or random.random() < 0.1]
    if (fields := list(entries(elements, random))) and random.random() < 0.3:
        app.type(*random.choice(fields))
    elif random.random() < 0.4:
        app.tap(next(attrs for attrs in live if "data-primary" in attrs))
    else:
        app.tap(random.choice(buttons))


@pytest.mark.parametrize(("seed", "sample"), [(0, "ambush"), (1, "brawl"), (2, "heist")])
def test_no_tap_breaks_the_page_or_the_save(seed, sample):
    """`App` raises any exception that is not a refusal."""
    random, app = Random(seed), app_with(VASANA)
    for _ in range(120):
        if not app.at_table:
            app.to_table()
        if app.table.scene is None or app.table.scene.kind == "contest":
            app.guard(lambda: start_sample(app, sample))
        if not app.dialog and random.random() < 0.15:
            app.open(random.choice(DIALOGS))
        meddle(app, random)
    assert app.autosave.step > 20
    assert read_arrival(autosave_on(), exported(app.autosave.campaign)).table == app.table
