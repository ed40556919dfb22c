from dataclasses import replace
from random import Random

import pytest
from markupsafe import escape

from engine.character import Ability, Attack, Effect, Location, Mark, Range, Sheet, State, Talent
from engine.party.wounds import SetWound
from engine.play import EnterDice
from engine.resource import Resource
from engine.save.validity import validate_table
from engine.scenes.contest.plan import ContestPlan
from engine.scenes.lifecycle import CloseScene, StartScene
from engine.table.roster import Hero, Opponents
from engine.table.settings import Games, Knockout
from tests.support.parties import VASANA, Shown, app_with, fill, tap
from ui.forms.form import Form
from ui.page import routes
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.shell.bindings import function_of

PARTY = routes.party


def at_party(*cast, **settings):
    app = app_with(*cast, **settings)
    app.go(PARTY)
    return app


def at_sheet(hero=VASANA, **settings):
    app = at_party(hero, **settings)
    app.go(routes.sheet, who=1)
    return app


def correcting(**settings):
    app = app_with(VASANA, **settings)
    app.open(routes.correct_character, who=1)
    return app


def labels(app):
    return [character.label for character in app.table.roster.characters]


def refused_fields(shown):
    return [name for name, attrs in shown.fields.items() if "aria-invalid" in attrs]


def test_a_name_alone_adds_a_hero_or_a_group():
    app = at_party()
    fill(app, {"hero-name": " Ada ", "group-name": "Guard", "group-count": "2"})
    shown = tap(app, "Add hero", "Add opponents")
    assert labels(app) == ["Ada", "Guard 1", "Guard 2"]
    assert [shown.fields[name]["value"] for name in ("hero-name", "group-name")] == ["", ""]


@pytest.mark.parametrize(
    ("name", "count", "field"),
    [("", "2", "group-name"), ("Wolf", "0", "group-count"), ("Wolf", "x", "group-count")],
)
def test_a_bad_group_is_refused_beside_its_field_and_stays_typed(name, count, field):
    app = at_party()
    fill(app, {"group-name": name, "group-count": count})
    shown = tap(app, "Add opponents")
    assert (refused_fields(shown), shown.fields["group-count"]["value"], labels(app)) == ([field], count, [])


def test_groups_are_resized_duplicated_and_removed():
    app = at_party(Opponents(Sheet("Wolf"), 2))
    tap(app, "One more in Wolf", "Remove Wolf 1", "Duplicate group Wolf", "Remove group Wolf")
    assert labels(app) == ["Wolf 4", "Wolf 5"]


def test_a_hero_is_set_to_follow_another():
    app = at_party(Hero(Sheet("Ada")), Hero(Sheet("Brin")))
    assert "follows Ada" in tap(app, "Follow a hero as Brin", "AdaAct on their card").text


@pytest.mark.parametrize("games", Games)
def test_an_untouched_form_reads_back_the_same_whatever_is_hidden(games):
    form, opponents = Form(), Opponents(VASANA.sheet, 3, "Riders", VASANA.resources, side=2)
    opponents_fields(form, opponents, games, "foes.0.")
    assert read_opponents(form, "foes.0.") == opponents


def test_abilities_attacks_and_talents_are_added_in_the_editor():
    app = at_sheet(Hero(Sheet("Ada")))
    tap(
        app,
        "Edit",
        "Abilities",
        "Add ability",
        "Add ability",
        "Attacks",
        "Add attack",
        "Talents",
        "Add talent",
    )
    fill(app, {"abilities.0.name": "Orate", "abilities.0.percent": "7M"})
    fill(app, {"attacks.0.name": "Bow", "attacks.0.range": "short", "attacks.0.greater": "down"})
    fill(app, {"talents.0.name": "Lame", "talents.0.sign": "-1", "talents.0.skill": "agility"})
    tap(app, "Save")
    assert app.table.roster[1].sheet == Sheet(
        "Ada",
        abilities=(Ability("Orate", 135),),
        attacks=(Attack("Bow", range=Range.SHORT, greater=Effect.DOWN),),
        talents=(Talent("Lame", "agility", -1),),
    )


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("name", " "),
        ("strength", "0"),
        ("max_hits", "0"),
        ("armour", "100"),
        ("plate-head", "=-1"),
        ("skills-combat", "100"),
        ("abilities.1.percent", "high"),
        ("abilities.1.name", ""),
        ("spells.0.cost", ""),
        ("attacks.0.dice", "0"),
        ("talents.1.uses", "=-1"),
    ],
)
def test_a_bad_entry_in_a_closed_fold_opens_it_at_the_field(field, typed):
    app = at_sheet()
    tap(app, "Edit")
    app.type(field, typed)
    shown = tap(app, "Save")
    assert (refused_fields(shown), shown.fields[field]["value"]) == ([field], typed.lstrip("="))
    assert app.table.roster[1].sheet == VASANA.sheet


@pytest.mark.parametrize(
    ("games", "present", "absent"),
    [
        (Games.THREE_D6, ["strength", "Javelin", "wits"], ["Bargain", "%", "Bladesharp", "Body"]),
        (Games.PERCENT, ["Bargain", "Bladesharp", "Body"], ["strength", "Javelin", "wits", "≈"]),
        (Games.BOTH, ["agility 12 ≈74% (converted)", "Bargain  65%", "As a 3d6 check"], []),
    ],
)
def test_a_sheet_shows_only_the_games_in_play(games, present, absent):
    text = Shown(at_sheet(games=games)).text
    assert [word for word in (*present, *absent) if word in text] == present


def test_a_tap_on_a_skill_rolls_it_over_the_sheet():
    app = at_sheet(games=Games.THREE_D6)
    app.tap(Shown(app).buttons["agility 12 "])
    assert not app.at_table and app.table.scene is None
    assert "Agility 12, +2 for Sure-footed = 14. Rolled" in Shown(app).text


@pytest.mark.parametrize(
    ("against", "told"), [("50", "Resistance, 50%"), ("100", "Resistance, 100%"), ("check", "(converted)")]
)
def test_a_tap_on_an_ability_rolls_it(against, told):
    app = at_sheet()
    fill(app, {"open.against": against})
    tap(app, "Air rune  135%")
    assert (bool(app.dialog), "Air rune" in app.announcement, told in app.announcement) == (True, True, True)


@pytest.mark.parametrize(
    ("taps", "route"),
    [
        (("silver 250", "Replenish…"), routes.replenish),
        (("Frame a check…",), routes.new_check),
        (("More", "Share"), routes.share),
        (("Back", "Paste heroes"), routes.paste),
    ],
)
def test_the_sheet_leads_to_other_dialogs(taps, route):
    app = at_sheet()
    tap(app, *taps)
    assert app.dialog.target is route


def test_a_group_is_edited_and_saved_to_the_library():
    app = at_party(Opponents(Sheet("Wolf"), 2))
    tap(app, "Edit group Wolf")
    fill(app, {"count": "3", "group": "The pack", "strength": "11"})
    tap(app, "Save", "Save The pack to the library")
    assert app.table.library.opponents == (Opponents(Sheet("Wolf", 11), 3, "The pack"),)


def test_what_a_scene_brought_can_be_added_to_and_kept():
    app = app_with(VASANA)
    app.play(StartScene(ContestPlan(opponents=(Opponents(Sheet("Wolf")),))))
    app.go(PARTY)
    tap(app, "Add hours", "Add days", "days 7", "Hand to someone else", "Hand over", "Keep Wolf")
    assert [resource.name for resource in app.table.roster.temporary] == ["hours"]
    app.play(CloseScene())
    roster = app.table.roster
    assert (labels(app), roster.shared, roster.temporary) == (["Vasana", "Wolf"], (Resource("days", 7),), ())


def test_an_amount_that_was_typed_is_not_dropped_by_done():
    app = correcting()
    fill(app, {"fix-amount": "14"})
    assert refused_fields(tap(app, "Done")) == ["fix-amount"]


@pytest.mark.slow
@pytest.mark.parametrize("games", Games)
def test_any_taps_on_a_sheet_leave_a_table_that_loads_and_a_journal_in_words(games):
    random, app = Random(games.value), at_sheet(games=games, knockout=Knockout.LAST_STAND)
    for _ in range(100):
        if not app.dialog and app.screen.target != routes.sheet:
            app.go(routes.sheet, who=1)
        html = app.html()
        live = html[html.index('id="dialog"') :] if app.dialog else html[html.index("<main") :]
        buttons = [b for name, b in Shown(app).buttons.items() if name != "Remove" and _action(b) in live]
        app.tap(random.choice(buttons))
        assert "cannot describe" not in app.announcement
        if app.dialog and ".party." not in function_of(app.dialog.target).__module__:
            app.close()
    validate_table(app.table)
    assert app.autosave.step > 8


def _action(button):
    return str(escape(button.get("data-play") or button.get("data-args") or button["data-do"]))


def test_damage_and_healing_take_a_track_and_an_amount():
    app = correcting()
    tap(app, "grit 12 of 12", "−5 grit")
    assert (app.table.roster[1].grit, app.dialog) == (7, None)
    app.open(routes.correct_character, who=1)
    assert "+6 grit" not in tap(app, "grit 7 of 12").buttons
    tap(app, "+5 grit")
    assert app.table.roster[1].grit == 12


def test_a_loss_by_hand_can_call_for_a_last_stand():
    app = correcting(knockout=Knockout.LAST_STAND)
    fill(app, {"fix-amount": "-3"})
    assert refused_fields(tap(app, "Lose")) == ["fix-amount"]
    fill(app, {"fix-amount": "45"})
    tap(app, "Lose")
    assert Mark.DYING in app.table.roster[1].marks


def test_marks_states_and_talents_are_set_without_closing_the_dialog():
    app = correcting()
    tap(app, "shaken", "out", "One bleeding marker more", "down", "End down", "Use Battle cry", "Add a state")
    fill(app, {"fix-state": "blinded", "fix-sign": "-1", "fix-rounds": "2"})
    assert "To wake, needs the referee’s word." in tap(app, "Add state").text
    hero = app.table.roster[1]
    assert (hero.marks, hero.is_out, hero.bleeding) == ((Mark.SHAKEN,), True, 1)
    assert hero.states == (State("Battle cry", 1, once=True), State("blinded", -1, 2))


def test_one_tap_adds_a_usual_resource_once():
    app = at_sheet()
    assert "Add followers" not in tap(app, "Add a resource", "Add followers", "Add a resource").buttons
    assert app.table.roster[1].resources[-1].kind == "followers"


def test_a_resource_is_spent_handed_over_and_edited():
    app = at_sheet()
    tap(app, "silver 250")
    fill(app, {"change-amount": "300"})
    assert "has only 250 silver" in tap(app, "Spend").text
    assert refused_fields(tap(app, "Save")) == ["change-amount"]
    fill(app, {"change-amount": "50"})
    tap(app, "Spend", "silver 200", "Hand to someone else")
    fill(app, {"give-amount": "20"})
    tap(app, "Hand over", "silver 180")
    fill(app, {"name": "lunars", "maximum": "500"})
    tap(app, "Save")
    assert app.table.roster[1].resources[0] == Resource("lunars", 180, 500, ability="Bargain")
    assert app.table.roster.shared == (Resource("silver", 20, ability="Bargain"),)


def test_casting_says_what_it_cost_or_what_is_short():
    app = at_sheet()
    assert "−2 magic points, leaving 7" in tap(app, "Cast Bladesharp 2 magic points").text
    assert "costs 1 rune point, and Vasana has none" in tap(app, "Cast Lightning 1 rune point").text


def test_a_wound_explains_itself_and_is_healed():
    app = at_sheet(real_dice=True)
    app.open(routes.deal_wound, who=1)
    fill(app, {"damage": "1d8+axe"})
    assert refused_fields(tap(app, "Roll the wound")) == ["damage"]
    fill(app, {"damage": "1d8"})
    tap(app, "Roll the wound")
    app.play(EnterDice((7, 14)))
    assert app.announcement == (
        "Vasana is wounded in the right arm (d20: 14). 1d8 rolls 7, less 2 for armour: "
        "−5 there and in hits, leaving 10. It is useless."
    )
    app.go(routes.sheet, who=1)
    tap(app, "Right arm: 5 damage of 4, useless", "+5 to the right arm")
    assert (app.table.roster[1].hits, app.table.roster[1].wounds) == (15, ())


def test_the_body_says_its_wounds_in_words():
    app = at_sheet()
    app.play(SetWound(1, Location.LEFT_LEG, 10, maimed=True))
    assert "Left leg: 10 damage of 5, maimed." in app.html()


def test_removing_a_character_from_the_sheet_goes_back_to_the_party():
    assert "0 heroes" in tap(at_sheet(), "More", "Remove").text


def test_users_text_stays_text():
    nasty = '<img src=x>{who}"'
    sheet = replace(VASANA.sheet, name=nasty, abilities=(Ability(nasty, 5),), talents=(Talent(nasty, nasty),))
    app = at_sheet(Hero(sheet, (Resource(nasty, 1),)))
    for taps in (
        (),
        (
            "More",
            "Correct",
        ),
        ("Close", "Edit"),
        ("Close", "Back"),
    ):
        assert nasty in tap(app, *taps).text
        assert "<img" not in app.html()


def primary(app):
    return next(name for name, attrs in Shown(app).buttons.items() if "data-primary" in attrs)


@pytest.mark.parametrize(("field", "label"), [("hero-name", "Add hero"), ("group-name", "Add opponents")])
def test_the_primary_button_adds_a_typed_name_before_it_leaves(field, label):
    app = at_party(VASANA)
    fill(app, {field: "Brin"})
    assert primary(app) == label
    tap(app, label)
    assert (labels(app), primary(app)) == (["Vasana", "Brin"], "To the table")


def test_a_card_shows_the_best_abilities_in_the_percent_game():
    assert "Air rune 135%Bargain 65%" in Shown(at_party(VASANA, games=Games.PERCENT)).text
