"""Framing, rolling and settling a check, by tapping."""

import pytest

from engine.adventure.library import SavePlan
from engine.character import Sheet, Talent
from engine.check import Modifier
from engine.resource import Resource
from engine.scenes.check.scene import CheckPlan, Outcome, Stakes, Way
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero
from engine.table.scene import Kind
from tests.support.pages import catch_up
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.tables import sheet
from ui.page import routes

ADA = Hero(
    sheet("Ada", agility=11, talents=(Talent("nimble", "agility", uses=1),)), (Resource("silver", 20),)
)
BRIN = Hero(Sheet("Brin"))
SETUP = routes.new_check


def framing(**settings):
    app = app_with(ADA, BRIN, **settings)
    app.open(SETUP, who=1, skill="agility")
    return app


def roll(app, *faces):
    return tap(app, "Roll agility", *(f"A die shows {face}" for face in faces))


def test_a_framed_check_shows_its_stakes_and_modifiers_before_the_roll():
    app = framing()
    tap(app, "Add bonus or penalty")
    fill(app, {"success": "Over the wall", "failure": "Seen", "cost": "grit", "modifiers.0.reason": "rain"})
    text = tap(app, "Show the table").text
    for line in ("Over the wall", "Seen", "It costs grit", "Agility 11, −2 for rain = 9"):
        assert line in text
    assert "Ada declines to roll" in tap(app, "Decline").text


def test_a_failure_takes_its_named_consequence_in_one_tap():
    app = framing(real_dice=True)
    fill(app, {"cost": "silver"})
    tap(app, "Show the table")
    assert "Ada fails by 3" in roll(app, 6, 6, 2).text
    tap(app, "Take 3 silver from Ada")
    assert (app.table.roster[1].resources[0].amount, app.table.scene.over) == (17, True)


def test_any_failure_offers_each_track_and_a_rejection():
    app = framing(real_dice=True)
    tap(app, "Show the table")
    assert {"−4 grit", "−4 wits", "−4 hits"} <= set(roll(app, 6, 6, 3).buttons)
    tap(app, "Reject: buy 2 successes")
    assert app.table.scene.kind == "contest"


def test_with_no_consequence_there_is_no_roll():
    app = framing()
    fill(app, {"harmless": "on"})
    assert "Ada succeeds without a roll" in tap(app, "Succeed without a roll").text


def test_a_talent_and_a_privilege_are_offered_before_the_roll():
    app = app_with(ADA)
    app.play(StartScene(CheckPlan(stakes=Stakes(privileges=("unseen",)))))
    assert "+2 for nimble = 13" in tap(app, "Use nimble (1)").text
    assert "With a privilege: unseen" in tap(app, "UnseenA privilege: take a penalty for it").text


def test_an_opposed_check_can_make_up_its_rival():
    app = framing()
    fill(app, {"way": "opposed"})
    fill(app, {"rival_name": "Sentry", "rival_score": "many"})
    assert "must be a whole number" in tap(app, "Show the table").text
    fill(app, {"rival_score": "12"})
    assert "Sentry12 or under" in tap(app, "Show the table").text


def test_cooperators_can_each_roll_their_own_skill():
    app = framing()
    fill(app, {"way": "together"})
    tap(app, "Show the table", "Adjust Brin")
    fill(app, {"skill": "strength"})
    tap(app, "Change it", "Roll")
    assert [c.check.aim.target for c in app.table.scene.checkers] == [11, 8]


def test_the_referee_overrules_the_dice():
    app = framing()
    tap(app, "Show the table", "Roll agility", "More…", "Ada fails")
    assert app.table.scene.outcome is Outcome.FAILED


def test_a_hidden_risk_is_in_the_page_only_while_it_is_open_or_once_revealed():
    app = framing()
    tap(app, "Hidden risk")
    app.type("risk", "A viper")
    assert "viper" in app.html()
    for name in ("Show the table", "Roll agility"):
        tap(app, name)
        assert "viper" not in app.html()
    app.go(routes.journal)
    assert "viper" not in app.html()
    app.to_table()
    assert "A viper" in tap(app, "Referee: look").text
    assert "The risk: A viper" in tap(app, "Reveal it to the table").text
    app.undo()
    assert "viper" not in app.html()


def test_the_editor_gives_back_an_untouched_check():
    plan = CheckPlan(
        way=Way.OPPOSED, rival_skill="sense", stakes=Stakes("In", "Out", "wits", "Oops", ("fast",))
    )
    app = app_with(ADA)
    app.play(SavePlan(plan))
    app.go(routes.edit_plan, kind=Kind.CHECK, place=0)
    assert Shown(app).fields["cost"]["value"] == "wits"
    tap(app, "Save")
    assert app.table.library.scenes == (plan,)


def test_a_privilege_that_cannot_be_taken_is_still_shown():
    app = app_with(ADA)
    app.play(StartScene(CheckPlan(modifiers=(Modifier("rain"),), stakes=Stakes(privileges=("unseen",)))))
    assert "Too penalised for a privilege: unseen" in Shown(app).text


def test_the_primary_button_names_grit_for_a_loser_who_lacks_the_resource():
    app = app_with(ADA, BRIN, real_dice=True)
    app.play(StartScene(CheckPlan(stakes=Stakes(cost="silver")), cast=(2,)))
    tap(app, "Roll agility", *["A die shows 3"] * 3, "Take 3 grit from Brin")
    assert app.table.roster[2].grit == 5


def test_the_journal_says_which_line_of_the_stakes_came_true():
    app = framing(real_dice=True)
    fill(app, {"success": "Over the wall", "failure": "Seen!"})
    tap(app, "Show the table")
    roll(app, 6, 6, 2)
    assert app.announcement.endswith("Failed by 3. Seen!")
    tap(app, "More…", "Ada succeeds")
    assert app.announcement.endswith("succeeds. Over the wall.")


@pytest.mark.parametrize(
    ("faces", "rejection", "lines"),
    [
        ((6, 6, 2, 2, 2, 2), "Ada rejects: buy 1 success", {1: "In", -1: "Out"}),
        ((3, 3, 3, 2, 2, 2), "Brin rejects: buy 1 success", {1: "Out", -1: "In"}),
    ],
)
def test_a_rejected_check_takes_its_stakes_into_the_contest(faces, rejection, lines):
    app = app_with(ADA, BRIN, real_dice=True)
    app.play(StartScene(CheckPlan(way=Way.OPPOSED, stakes=Stakes("In", "Out")), cast=(1, 2), against=(2,)))
    tap(app, "Roll", *(f"A die shows {face}" for face in faces), rejection)
    assert {stake.margin: stake.text for stake in app.table.scene.stakes} == lines


def test_a_check_that_grows_into_a_complication_is_not_typed_again():
    app, rain = app_with(ADA), Modifier("rain")
    app.play(StartScene(CheckPlan(modifiers=(rain,), stakes=Stakes("The top", cost="hits", mishap="A slip"))))
    tap(app, "Change kind", "Start the complication")
    course = app.table.scene.race.course
    assert (course.goal, course.mishap, course.modifiers) == ("The top", "A slip", (rain,))
    assert [consequence.track for consequence in course.consequences] == ["hits"]


def prepared(plan, *cast):
    app = app_with(*cast)
    app.play(SavePlan(plan))
    app.go(routes.edit_plan, kind=Kind.CHECK, place=0)
    return app


def test_a_mistyped_cost_is_warned_of_and_then_refused_by_name():
    app = prepared(CheckPlan(stakes=Stakes(cost="silver")), ADA)
    assert "Nobody has" not in Shown(app).text
    fill(app, {"cost": "silvr"})
    assert "Nobody has any “silvr”" in Shown(app).text
    assert "A failure would cost “silvr”" in tap(app, "Save and start", "Start the check").text
    assert app.table.scene is None


def test_a_prepared_opposed_check_does_not_set_two_heroes_against_each_other():
    app = prepared(CheckPlan(way=Way.OPPOSED), ADA, BRIN)
    catch_up()
    assert "The rival is an opponent" in Shown(app).text
    assert "An opposed check needs an opponent" in tap(app, "Save and start", "Start the check").text
    assert app.table.scene is None


def test_the_table_is_told_before_the_roll_that_grit_stands_in():
    app = app_with(ADA, BRIN)
    app.play(StartScene(CheckPlan(stakes=Stakes(cost="silver")), cast=(2,)))
    assert "Brin has no silver, so grit stands in." in Shown(app).text
    assert "stands in" not in tap(app, "Pass to Ada").text


@pytest.mark.parametrize("first", [(), ("Decline",)])
def test_a_check_passes_to_another_hero_before_or_after_it_is_declined(first):
    app = app_with(ADA, BRIN, Hero(sheet("Cato", agility=13)))
    app.play(StartScene(CheckPlan(modifiers=(Modifier("rain"),)), cast=(1,)))
    tap(app, *first, "Pass it on…", "Pass to CatoAgility 13, −2 for rain = 11", "Roll agility")
    assert [(c.who, c.check.aim.target) for c in app.table.scene.checkers] == [(3, 11)]


@pytest.mark.parametrize("button", ["Take it", "Change it"])
def test_either_button_of_adjust_takes_all_that_was_typed(button):
    app = framing()
    tap(app, "Show the table", "Adjust Ada", "Add bonus or penalty")
    fill(app, {"skill": "strength", "benefit": "Unseen!", "modifiers.0.reason": "rain"})
    step = app.autosave.step
    assert "penalised" in tap(app, button).text
    assert app.autosave.step == step
    fill(app, {"modifiers.0.sign": "1"})
    tap(app, button)
    (checker,) = app.table.scene.checkers
    assert (checker.skill, len(checker.modifiers), checker.privileges) == ("strength", 1, ("Unseen!",))
    assert app.announcement.endswith("privilege: Unseen!")


def test_a_skill_chosen_later_beats_one_that_was_typed():
    app = framing()
    tap(app, "Privileges, a mishap and a title")
    fill(app, {"own_skill": "juggling"})
    assert "Juggling 6" in Shown(app).text
    fill(app, {"skill": "strength"})
    assert "Roll strength" in tap(app, "Show the table").buttons


def test_one_point_is_counted_in_the_singular():
    app = framing(real_dice=True)
    fill(app, {"cost": "hits"})
    tap(app, "Show the table")
    assert {"Take 1 hit from Ada", "−1 wit", "−1 grit"} <= set(roll(app, 4, 4, 4).buttons)


def test_the_journal_says_who_beats_whom():
    app = app_with(ADA, BRIN, real_dice=True)
    app.play(StartScene(CheckPlan(way=Way.OPPOSED), cast=(1, 2), against=(2,)))
    tap(app, "Roll", *["A die shows 3"] * 6)
    assert app.announcement.endswith("Ada beats Brin by 5.")
