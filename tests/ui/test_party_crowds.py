"""The party screen with hundreds of characters."""

import pytest

from engine.character import Sheet
from engine.party.characters import AddHeroes
from engine.table.roster import Hero, Opponents
from tests.support.parties import Shown, app_with, fill, tap
from ui.page import routes


def at_party(heroes, groups, size):
    app = app_with(*(Opponents(Sheet(f"Band{number}"), size) for number in range(groups)))
    app.play(AddHeroes((Hero(Sheet("Ada")),) * heroes))
    app.go(routes.party)
    return app


def cards(app):
    return app.html().count("<article")


def test_a_usual_table_shows_everyone():
    app = at_party(4, 2, 3)
    assert (cards(app), "find" in Shown(app).fields) == (10, False)
    assert cards(at_party(6, 3, 8)) == 30


@pytest.mark.parametrize("cast", [(4, 8, 60), (480, 0, 0), (1, 48, 10), (1, 150, 1)])
def test_a_crowd_makes_a_small_page(cast):
    assert len(at_party(*cast).html()) < 120_000


def test_a_large_group_opens_on_a_tap_a_page_at_a_time():
    app = at_party(1, 2, 20)
    assert cards(app) == 1
    tap(app, "20 members of Band1", "More of Band1 (8)", "Band1 20: −1 hit")
    assert (cards(app), app.table.roster.characters[39].hits) == (21, 7)
    tap(app, "20 members of Band0")
    assert cards(app) == 13


def test_search_finds_one_among_many():
    app = at_party(20, 14, 11)
    fill(app, {"find": " BAND13  1"})
    shown = Shown(app)
    assert (cards(app), "Correct Band13 1" in shown.buttons, "No hero has" in shown.text) == (1, True, True)
    fill(app, {"find": "band13"})
    assert cards(app) == 11


def test_someone_added_past_the_first_page_is_shown():
    app = at_party(12, 0, 0)
    fill(app, {"hero-name": "Brin"})
    assert "Edit Brin" in tap(app, "Add hero").buttons


def test_whom_to_follow_can_be_searched():
    app = at_party(30, 0, 0)
    tap(app, "Follow a hero as Ada")
    fill(app, {"find": "30"})
    assert "follows Ada 30" in tap(app, "Ada 30Act on their card").text
