"""Finding, rolling and reordering on a sheet of a real size."""

from engine.character import Sheet
from engine.resource import PARTY
from engine.table.roster import Hero
from tests.support.long_sheet import KALLYR
from tests.support.pages import app_at, page_of, press_primary, reloaded, tap
from tests.support.tables import Game
from ui.page import routes


def at_sheet():
    app = app_at(Game(KALLYR, Hero(Sheet("Brin"))).table)
    app.go(routes.sheet, who=1)
    app.html()
    return app


def lines(app):
    found = [e for e in page_of(app).elements if e.attrs.get("class") == "sheet-line"]
    return [" ".join(e.text.split()) for e in found][7:]


def test_a_search_finds_every_kind_of_line_with_the_recent_first():
    app = at_sheet()
    tap(app, "Plant Lore")
    app.go(routes.sheet, who=1)
    app.type("find", "lor")
    assert lines(app)[0].startswith("Plant Lore") and len(lines(app)) == 4
    app.type("find", "dag")
    assert lines(app) == ["Dagger 34%", "Dagger 1d4+2"]


def test_a_new_contest_finds_any_ability_by_a_few_letters():
    app = at_sheet()
    app.open(routes.new_contest)
    app.html()
    app.type("find", "bar")
    press_primary(app)
    assert "Kallyr of the Ford, Bargain 16%" in app.announcement


def test_headings_and_lines_are_reordered_in_one_step_and_the_draft_outlasts_a_reload():
    app = at_sheet()
    tap(app, "More")
    tap(app, "Reorder")
    app.type("open.headings", "Stealth")
    tap(app, "First")
    app.type("open.list", "abilities")
    app.html()
    app.type("open.abilities", "Hide")
    tap(app, "Last")
    step, app = app.autosave.step, reloaded(app)
    press_primary(app)
    assert (lines(app)[:3], app.autosave.step) == (["Move Quietly 76%", "Hide 39%", "Air 15%"], step + 1)
    assert sorted(app.table.roster[1].sheet.abilities, key=str) == sorted(KALLYR.sheet.abilities, key=str)


def test_heroes_are_reordered():
    app = at_sheet()
    app.open(routes.reorder, PARTY)
    tap(app, "Down")
    press_primary(app)
    assert [hero.id for hero in app.table.roster.heroes] == [2, 1]


def test_private_notes_stay_covered():
    app = at_sheet()
    assert "serves the Empire" not in app.html()
    assert "serves the Empire" in tap(app, "Referee: private notes").text
