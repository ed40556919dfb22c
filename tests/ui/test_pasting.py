"""The box that characters are pasted into, wherever it is opened from."""

import re

import pytest

from engine.character import Location
from engine.party.corrections import Adjust
from engine.party.experience import SetTick
from engine.party.wounds import SetWound
from engine.resource import Holding
from engine.table.scene import Kind
from tests.support.pages import app_at, page_of, press_primary, reloaded, tap
from tests.support.sheets import FILES, SAMPLES, expected_of
from ui.page import routes
from ui.page.actions import reads_file
from ui.screens.preparing.samples import start_sample

SQUAD = (SAMPLES / "rqg-squad.txt").read_text(encoding="utf-8")
OKKO = (
    "Okko\nSTR 13 CON 12\nHit Points 13 Magic Points 9\nSpear 55% 1D6+1\nDodge 25%, Scan 45%\nSpells: Heal 1"
)


def paste(app, text):
    assert app.dialog.target is routes.paste
    app.html()
    app.type("text", text)
    return page_of(app)


def with_okko():
    app = app_at()
    tap(app, "Paste your heroes")
    paste(app, OKKO)
    press_primary(app)
    return app


def labels(app):
    return [character.label for character in app.table.roster.characters]


def primary(app):
    return page_of(app).having("data-primary")[0].name


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_an_imported_sample_shows_everything_that_was_read_and_is_added(path):
    app, expected = app_at(), expected_of(path)
    app.receive(reads_file(routes.receive_import), path.read_bytes(), path.name)
    cards = [" ".join(card.text.lower().split()) for card in page_of(app).having("data-character")]
    assert len(cards) == len(expected)
    for card, wanted in zip(cards, expected, strict=True):
        said = [wanted["name"], *(f"{key} {wanted[key]}" for key in ("hits", "armour") if key in wanted)]
        for key in ("characteristics", "abilities", "resources", "spells", "weapons"):
            said += [
                f"{name} {value}{'%' * (key == 'abilities')}" for name, value in wanted.get(key, {}).items()
            ]
        assert [text for text in said if not re.search(rf"{re.escape(text.lower())}(?![\d+])", card)] == []
        assert not any(text in card for text in wanted.get("never", ()))
    press_primary(app)
    assert (labels(app), app.autosave.step) == ([wanted["name"] for wanted in expected], 1)


@pytest.mark.parametrize("text", ["The mill has stood empty for years.", "hello", '{"name": "Okko"}'])
def test_text_with_no_character_gets_a_clear_message_and_stays(text):
    app = app_at()
    tap(app, "Paste your heroes")
    assert re.search("No character was found|neither a Margins file", paste(app, text).text)
    press_primary(app)
    assert (app.form.error.field, app.form.raw("text"), labels(app)) == ("text", text, [])


def test_corrections_outlast_more_typing_and_a_reload():
    app = app_at()
    tap(app, "Paste your heroes")
    paste(app, OKKO + "\nGoats kept 7")

    def correct(name, **fields):
        tap(app, name)
        key = app.form.raw("open.line")
        for field, value in fields.items():
            app.type(f"fix.{key}.{field}", value)
            app.html()

    correct("Okko: Scan", value="54")
    correct("Okko: Dodge", part="-")
    correct("Okko: Goats", part="resource")
    correct("Name: Okko", value="Okko the Bold")
    paste(app, OKKO + "\nGoats kept 7\nSwim 30%")
    press_primary(again := reloaded(app))
    (okko,) = again.table.roster.heroes
    rated = {ability.name: ability.percent for ability in okko.sheet.abilities if ability.score is None}
    assert (okko.label, rated) == ("Okko the Bold", {"Spear": 55, "Scan": 54, "Swim": 30})
    assert (okko.resources[-1].name, okko.resources[-1].amount) == ("Goats kept", 7)


def test_a_correction_that_cannot_be_used_says_why():
    app = app_at()
    tap(app, "Paste your heroes")
    paste(app, OKKO)
    tap(app, "Okko: Scan")
    app.type(f"fix.{app.form.raw('open.line')}.value", "high")
    assert "Scan: “high” is not an ability" in page_of(app).text


def test_a_newer_sheet_shows_its_differences_and_keeps_harm_ticks_and_links():
    app = with_okko()
    for command in (SetWound(1, Location.HEAD, 2), Adjust(Holding(1, "hits"), -2), SetTick(1, "Scan")):
        app.play(command)
    app.play(Adjust(Holding(1, "Magic points"), -4))
    tap(app, "Menu")
    tap(app, "Paste characters")
    shown = paste(app, "Okko\nHit Points 14 Magic Points 10\nSpear 60% 1D6+2\nScan 49%, Swim 30%").text
    assert all(change in shown for change in ("Hits 13 → 14", "Scan 45% → 49%", "Swim 30% (new)"))
    assert primary(app) == "Update Okko"
    press_primary(app)
    (okko,) = app.table.roster.heroes
    assert (okko.hits, okko.wounds[0].damage, okko.ticks, okko.resources[0].amount) == (12, 2, ("Scan",), 6)
    assert (okko.percent("Dodge")[0], okko.sheet.weapons[0].ability) == (25, "Spear")
    app.undo()
    assert app.table.roster[1].percent("Scan")[0] == 45


@pytest.mark.parametrize("sample", ["chase", "ambush", "bargain"])
def test_opponents_are_pasted_into_the_running_scene(sample):
    app = app_at()
    start_sample(app, sample)
    before = len(app.table.scene.cast)
    tap(app, "Menu")
    tap(app, "Paste characters")
    paste(app, SQUAD)
    assert primary(app) == "Bring 3 opponents into the scene"
    press_primary(app)
    assert (len(app.table.scene.cast), app.at_table, app.dialog) == (before + 3, True, None)


@pytest.mark.parametrize("kind", ["encounter", "contest", "complication"])
def test_a_new_scene_takes_pasted_opponents_and_keeps_what_was_typed(kind):
    app = with_okko()
    tap(app, f"New {kind}")
    app.type("title", "At the pit")
    if kind == "complication":
        tap(app, "Opponents")
    tap(app, "Paste opponents")
    paste(app, "Troll\nSTR 25 CON 17\nMaul 45% 2D8")
    press_primary(app)
    press_primary(app)
    scene = app.table.scene
    assert (scene.title, [app.table.roster[who].label for who in scene.cast]) == (
        "At the pit",
        ["Okko", "Troll"],
    )


def test_a_prepared_scene_and_the_library_take_pasted_opponents():
    app = app_at()
    app.go(routes.edit_plan, kind=Kind.ENCOUNTER)
    tap(app, "Paste opponents")
    paste(app, "Bandits x4\nSword 50%, Dodge 30%")
    press_primary(app)
    press_primary(app)
    app.go(routes.library)
    tap(app, "Paste opponents")
    paste(app, SQUAD)
    press_primary(app)
    library = app.table.library
    assert [(group.title, group.count) for group in library.scenes[0].opponents] == [("Bandits", 4)]
    assert (len(library.opponents), labels(app)) == (3, [])


def test_pasted_markup_stays_text():
    app = app_at()
    tap(app, "Paste your heroes")
    assert "<img src=x>" in paste(app, "Name,Scan %,<img src=x>\n<img src=x>,60,<img src=x>").text
    assert "<img" not in app.html()
