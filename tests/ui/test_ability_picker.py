from dataclasses import replace

from engine.table.settings import Games
from tests.support.long_sheet import KALLYR
from tests.support.pages import Parsed
from tests.support.parties import app_with
from ui.forms.abilities import ability_picker, offered
from ui.forms.form import Form
from ui.forms.searching import matching

HERO = replace(app_with(KALLYR).table.roster[1], recent=("Swim", "POW"))


def chips(form, **options):
    drawn = Parsed(str(ability_picker(form, "ability", "Ability", HERO, Games.BOTH, **options)))
    return [element.text for element in drawn.elements if element.tag == "label"]


def test_everything_is_offered_and_the_recent_come_first():
    assert len(offered(HERO, Games.BOTH)) == 60 + 7 + 9 + 3
    form = Form()
    assert [chip.split()[0] for chip in chips(form)[:2]] == ["Swim", "POW"]
    form.type("open.all-ability", "on")
    assert len(chips(form)) == 79


def test_three_letters_pick_the_best_match_and_a_tap_overrules_it():
    form = Form()
    form.type("find-ability", "LOR")
    assert len(chips(form, default="Scan")) == 4
    assert "Lore" in form.ability("ability")
    form.type("ability", "Plant Lore")
    chips(form, default="Scan")
    assert form.ability("ability") == "Plant Lore"


def test_a_search_that_finds_nothing_keeps_the_choice():
    form = Form()
    form.type("find-ability", "zzz")
    assert [chip.split()[0] for chip in chips(form, default="Ride")] == ["Ride"]
    assert form.ability("ability") == "Ride (Bison)"


def test_a_search_ignores_accents_and_puts_beginnings_first():
    assert matching("epe", ["Trepeze", "Grande épée", "Épée", "Axe"], str) == [
        "Épée",
        "Grande épée",
        "Trepeze",
    ]
