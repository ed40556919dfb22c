"""Tapping and typing at random through checks, complications, encounters and changes of kind."""

from random import Random

import pytest

from tests.support.meddling import meddle
from tests.support.parties import VASANA, app_with
from tests.support.saves import autosave_on
from ui.page import routes
from ui.screens.preparing.samples import start_sample
from ui.storage.arrivals import exported, read_arrival

DIALOGS = (routes.change_kind, routes.new_check, routes.bring_in)


@pytest.mark.slow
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
