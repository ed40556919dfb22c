"""Renaming on a sheet or in a group, by tapping: names change everywhere, and links hold."""

from dataclasses import replace

import pytest

from engine.character import Ability, Attack, Sheet, Skill, State, Talent
from engine.party.characters import Duplicate, EditSheet
from engine.party.corrections import AddState, Adjust
from engine.party.resources import AddResource
from engine.party.rolls import aim_of
from engine.resource import PARTY, Holding, Resource
from engine.table.roster import Hero, Opponents
from engine.table.settings import Games
from tests.support.parties import Shown, app_with, fill, tap
from ui.forms.form import Form
from ui.page import routes
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.widgets.talents import talent_buttons

SHEET = Sheet(
    "Ada",
    skills=(Skill("sailing", 11), Skill("combat", 13), Skill("archery", 15)),
    abilities=(Ability("Bargain", 65), Ability("Orate", 30)),
    attacks=(Attack("Bow", "archery"),),
    talents=(Talent("Sea legs", "sailing", uses=2),),
)
SILVER = Resource("silver", 250, ability="Bargain", pays_for=("Orate",))


def at_sheet(**settings):
    app = app_with(Hero(SHEET, (SILVER,)), **settings)
    app.go(routes.sheet, who=1)
    return app


def edit(app, typed, *taps, button="Edit"):
    tap(app, button, *taps)
    for name, value in typed.items():
        app.type(name, value)
    shown = tap(app, "Save")
    assert app.dialog is None, shown.text
    return shown


def values(app, *names):
    fields = Shown(app).fields
    return [fields[name]["value"] for name in names]


def assert_saving_changes_nothing(app, *openers):
    before = app.autosave.step, app.table
    for opener in openers:
        tap(app, opener, "Save")
    assert (app.autosave.step, app.table, app.dialog) == (*before, None)


def test_links_hold_and_show_the_new_names_through_two_renames():
    app = at_sheet()
    app.play(AddState(1, State("seasick", -1, skill="sailing")))
    app.play(AddResource(PARTY, Resource("goats", 4, ability="Bargain")))
    for boats, bows, trade in (("rowing", "shooting", "Haggle"), ("boating", "bows", "Barter")):
        text = edit(app, {"skills.0.name": boats, "skills.1.name": bows, "abilities.0.name": trade}).text
        assert [f"penalty on {boats}" in text, f"bonus on {boats}" in text, f"{bows} 15, reach" in text] == [
            True
        ] * 3
        assert not any(old in text for old in ("sailing", "archery", "Bargain"))
        tap(app, "Edit", "Attacks (1)", "Talents (1)")
        assert values(app, "attacks.0.skill", "talents.0.skill") == [bows, boats]
        tap(app, "Close", "silver 250")
        assert values(app, "ability") == [trade]
        tap(app, "Close")
        assert_saving_changes_nothing(app, "Edit", "silver 250")
    ada = app.table.roster[1]
    assert ada.percent(ada.resources[0].ability) == (65, False)
    assert aim_of(ada, ada.ability_called("boating")).target == 9
    assert talent_buttons(ada, ["boating"]) and not talent_buttons(ada, ["bows"])
    app.go(routes.party)
    tap(app, "goats 4")
    assert values(app, "ability") == ["Barter"]


def test_swapped_names_leave_untouched_links_with_their_lines():
    app = at_sheet()
    tap(app, "Edit", "Skills (3)", "Attacks (1)")
    fill(app, {"skills.0.name": "archery", "skills.1.name": "sailing"})
    assert values(app, "attacks.0.skill") == ["sailing"]
    assert "sailing 15, reach" in tap(app, "Save").text
    assert_saving_changes_nothing(app, "Edit")
    assert "archery 11, reach" in edit(app, {"attacks.0.skill": "Archery"}).text


def test_a_link_can_name_a_line_that_is_renamed_in_the_same_dialog():
    app = at_sheet()
    assert "rowing 11, reach" in edit(app, {"skills.0.name": "rowing", "attacks.0.skill": "rowing"}).text
    assert "boating 11, reach" in edit(app, {"skills.0.name": "boating"}).text


def test_a_new_state_takes_the_skill_by_its_present_name():
    app = at_sheet()
    edit(app, {"skills.0.name": "archery", "skills.1.name": "sailing"})
    tap(app, "More", "Correct", "Add a state")
    fill(app, {"fix-state": "dazzled", "fix-sign": "-1", "fix-skill": "sailing"})
    assert "penalty on sailing" in tap(app, "Add state").text
    ada = app.table.roster[1]
    assert [aim_of(ada, ada.ability_called(name)).target for name in ("sailing", "archery")] == [13, 11]


def test_a_skill_renamed_to_one_of_the_nine_takes_its_place_and_keeps_its_links():
    app = at_sheet(games=Games.THREE_D6)
    shown = edit(app, {"skills.1.name": "agility"})
    assert [name for name in shown.buttons if name.startswith("agility")] == ["agility 15 "]
    assert_saving_changes_nothing(app, "Edit")
    assert "agility 9, reach" in edit(app, {"skills-agility": "9"}).text
    tap(app, "Edit")
    app.type("skills.0.name", "Combat")
    assert "two skills called" in tap(app, "Save").text


def test_one_of_the_nine_that_was_renamed_is_shown_once_and_keeps_its_links():
    brawler = Sheet("Ada", skills=(Skill("brawling", 14, "combat"),))
    app = app_with(Hero(brawler), games=Games.THREE_D6)
    app.go(routes.sheet, who=1)
    assert Shown(app).text.count("brawling 14 ") == 1
    assert_saving_changes_nothing(app, "Edit")
    text = edit(app, {"skills-combat": "7"}).text
    assert ["combat 7 " in text, "brawling 14 " in text, "brawling 14, reach" in text] == [True] * 3


def test_what_a_resource_pays_for_is_seen_and_edited():
    app = at_sheet()
    edit(app, {"abilities.1.name": "Preach"})
    tap(app, "silver 250", "Pays for (1)", "Add ability paid for", "Add ability paid for")
    assert "selected>Preach<" in app.html() and "Orate<" not in app.html()
    fill(app, {"pays_for.1.ability": "sailing"})
    tap(app, "Remove ability paid for 1", "Save")
    assert app.table.roster[1].resources == (replace(SILVER, pays_for=("sailing",)),)


def test_without_contests_what_it_pays_for_is_hidden_and_kept():
    app = at_sheet(games=Games.THREE_D6)
    assert "Pays for" not in tap(app, "silver 250").text
    fill(app, {"name": "lunars"})
    tap(app, "Save")
    assert app.table.roster[1].resources[0].pays_for == ("Orate",)


def test_written_opponents_keep_their_id_through_a_rename():
    form = Form()
    opponents_fields(form, Opponents(Sheet("Wolf")), Games.BOTH)
    form.type("name", "Dire wolf")
    assert read_opponents(form) == Opponents(Sheet("Dire wolf"), id="Wolf")


@pytest.fixture
def guards():
    """Guard 1 is Borin, who is hurt, has spent silver and has an ability of his own."""
    app = app_with(Opponents(replace(SHEET, name="Guard"), 2, resources=(SILVER,)))
    first = app.table.roster.characters[0].id
    own = replace(SHEET, name="Borin", abilities=(*SHEET.abilities, Ability("Sing", 80)))
    for command in (
        EditSheet((first,), own),
        Adjust(Holding(first, "hits"), -3),
        Adjust(Holding(first, "silver"), -50),
    ):
        app.play(command)
    app.go(routes.party)
    return app


def test_editing_a_group_changes_only_what_was_edited(guards):
    tap(guards, "Edit group Guard", "Resources of each (1)")
    assert values(guards, "name", "resources.0.amount") == ["Guard", "250"]
    tap(guards, "Close")
    assert_saving_changes_nothing(guards, "Edit group Guard")
    edit(
        guards,
        {"sense": "12", "abilities.0.name": "Haggle", "resources.0.maximum": "900"},
        button="Edit group Guard",
    )
    tap(guards, "One more in Guard")
    found = [
        (
            c.label,
            c.hits,
            c.sheet.sense,
            len(c.sheet.abilities),
            held.amount,
            held.maximum,
            c.ability_name(held.ability),
        )
        for c in guards.table.roster.characters
        for held in c.resources
    ]
    assert found == [
        ("Borin", 5, 12, 3, 200, 900, "Haggle"),
        ("Guard 2", 8, 12, 2, 250, 900, "Haggle"),
        ("Guard 3", 8, 12, 2, 250, 900, "Haggle"),
    ]


def test_a_group_past_sixty_is_edited_but_grows_no_further():
    app = app_with(Opponents(Sheet("Rat"), 60))
    app.play(Duplicate(app.table.roster.characters[0].id))
    app.go(routes.party)
    edit(app, {"strength": "5"}, button="Edit group Rat")
    assert [rat.sheet.strength for rat in app.table.roster.characters] == [5] * 61
    tap(app, "Edit group Rat")
    fill(app, {"count": "62"})
    assert "from 1 to 61" in tap(app, "Save").text
