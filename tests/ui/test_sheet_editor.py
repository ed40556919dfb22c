from dataclasses import replace

import pytest

from engine.character import Ability, Sheet, Weapon
from engine.damage import parse_damage
from engine.party.characters import AddHeroes, Duplicate
from engine.party.experience import SetTick
from engine.save.share import as_written
from engine.table.roster import Hero, Opponents
from engine.table.settings import Games
from tests.support.long_sheet import KALLYR
from tests.support.parties import app_with, tap
from ui.forms.form import Form
from ui.page import routes
from ui.screens.party.fields import opponents_fields, read_opponents

RIDERS = Opponents(KALLYR.sheet, 2, "Riders", KALLYR.resources)


def fill(app, values):
    """Whether or not their folds are open."""
    app.html()
    for name, value in values.items():
        assert name in app.form.shown
        app.type(name, value)


def editing(hero=KALLYR):
    app = app_with(hero)
    app.open(routes.edit_character, who=1)
    app.html()
    return app


@pytest.mark.parametrize("games", Games)
def test_an_untouched_editor_keeps_everything_in_its_order(games):
    odd = (Ability("Luck", 55, heading="Own", score=55), Ability("APP", 61, score=12))
    mixed = (*KALLYR.sheet.abilities[::-1], *odd)
    form, opponents = Form(), replace(RIDERS, sheet=replace(KALLYR.sheet, abilities=mixed))
    opponents_fields(form, opponents, games, "foes.0.")
    assert read_opponents(form, "foes.0.") == opponents


def test_the_new_fields_are_edited_and_covered_notes_are_neither_shown_nor_lost():
    app = editing()
    assert "Empire." not in app.html()
    fill(app, {"characteristics-STR.score": "+2", "characteristics-CHA.score": "", "healing": "4"})
    fill(app, {"abilities.0.heading": "Elements", "weapons.3.damage": "2D4", "gear": "Rope", "notes": "Shy"})
    tap(app, "Save")
    sheet = app.table.roster[1].sheet
    assert (sheet.abilities[0], sheet.abilities[6].heading) == (Ability("STR", 80, score=16), "Elements")
    assert (sheet.weapons[3].damage, sheet.healing) == (parse_damage("2d4"), 4)
    assert (sheet.gear, sheet.notes, sheet.private_notes) == ("Rope", "Shy", KALLYR.sheet.private_notes)


def test_a_characteristic_in_percent_stays_in_percent():
    app = editing(Hero(Sheet("Harvey", abilities=(Ability("STR", 45, score=45),))))
    fill(app, {"characteristics-STR.score": "50", "characteristics-DEX.score": "60%"})
    tap(app, "Save")
    assert [(one.score, one.percent) for one in app.table.roster[1].sheet.abilities] == [(50, 50), (60, 60)]


@pytest.mark.parametrize("dialog", [routes.edit_character, routes.edit_group])
def test_a_weapon_added_as_its_ability_is_renamed_is_linked_to_it(dialog):
    app = app_with(Opponents(Sheet("Troll", abilities=(Ability("Club", 70),))))
    troll = app.table.roster.characters[0]
    app.open(dialog, **({"group": troll.group} if dialog is routes.edit_group else {"who": troll.id}))
    tap(app, "Weapons", "Add weapon")
    fill(app, {"abilities.0.name": "Maul", "weapons.0.name": "Lead maul", "weapons.0.ability": "maul"})
    tap(app, "Save")
    written = app.table.roster.groups[0].written.sheet
    for sheet in (app.table.roster[troll.id].sheet, written):
        assert replace(troll, sheet=sheet).percent(sheet.weapons[0].ability) == (70, False)


def test_a_weapon_and_a_tick_follow_a_renamed_ability_into_a_duplicate_and_a_share():
    sheet = Sheet(
        "Ada", abilities=(Ability("Axe", 70), Ability("Scan", 40)), weapons=(Weapon("Biter", "Axe"),)
    )
    app = editing(Hero(sheet))
    app.play(SetTick(1, "Scan", True), stay=True)
    fill(app, {"abilities.0.name": "Great Axe", "abilities.1.name": "Spot"})
    tap(app, "Save")
    app.play(Duplicate(1))
    app.play(AddHeroes((as_written(app.table.roster[1]),)))
    assert len(app.table.roster.heroes) == 3
    for hero in app.table.roster.heroes:
        assert hero.ability_name(hero.sheet.weapons[0].ability) == "Great Axe"
        assert [hero.ability_name(id) for id in hero.ticks] == ["Spot"]


def test_a_group_edit_keeps_secrets_and_changes_over_time():
    app = app_with(RIDERS)
    app.open(routes.edit_group, group=app.table.roster.groups[0].id)
    app.html()
    fill(app, {"resources.3.daily": "-2", "weapons.0.damage": "1d6"})
    tap(app, "Save")
    for member in app.table.roster.characters:
        assert [(held.daily, held.weekly) for held in member.resources[2:]] == [(0, 15), (-2, 0)]
        assert (str(member.sheet.weapons[0].damage), member.sheet.private_notes[:3]) == ("1d6", "Her")


def test_a_long_list_is_narrowed_and_a_new_ability_joins_the_heading_on_show():
    app = editing()
    shown = tap(app, "Abilities (60)", "Stealth", "Add ability")
    names = [field["value"] for name, field in shown.fields.items() if name.endswith(".name")]
    assert names == ["Hide", "Move Quietly", ""]
    fill(app, {"abilities.60.name": "Shadow", "abilities.0.percent": "lots"})
    assert "aria-invalid" in tap(app, "Save").fields["abilities.0.percent"]
    fill(app, {"abilities.0.percent": "90"})
    tap(app, "Save")
    abilities = app.table.roster[1].sheet.abilities
    assert (len(abilities), abilities[-1]) == (68, Ability("Shadow", 50, heading="Stealth"))
