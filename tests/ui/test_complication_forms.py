"""Setting up a complication, changing its conditions, joining it, and the map of its route."""

import re
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.adventure.library import SaveOpponents
from engine.check import Modifier
from engine.deck import Deck
from engine.resource import Track
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.cooperation import Cooperate, Partner
from engine.scenes.complication.corrections import Yield
from engine.scenes.complication.course import Approach, Stage
from engine.scenes.complication.race import Ending, Standing
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.seating import Phase
from tests.support.pages import app_at
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.races import Racing
from tests.support.tables import d6s, sheet
from ui.page import routes
from ui.page.actions import CLOSE
from ui.screens.complication.editor import BLANK
from ui.screens.complication.route_map import MOST_ABREAST, layers_of, route_map
from ui.screens.kinds.sentences import sentence
from ui.screens.preparing.samples import sample_party, sample_plan

SETUP, CONDITIONS = routes.new_complication, routes.complication_conditions
JOINING, RACER = routes.bring_in, routes.racer
TRIO = [sheet(name, agility=10) for name in ("Ada", "Brin", "Cato")]
WOLVES = Opponents(sheet("Wolf"), 3, "Wolves")


def setting_up(*cast, **chosen):
    app = app_with(*cast, **chosen)
    app.open(SETUP)
    return app


def playing(name, dialog):
    app = app_with(*sample_party())
    app.play(StartScene(sample_plan(name)))
    app.open(dialog)
    return app


def racers(app):
    return [(app.table.roster[racer.who].label, racer.side) for racer in app.table.scene.race.racers]


def test_a_threshold_is_all_that_setting_up_needs():
    app = setting_up(*sample_party())
    fill(app, {"threshold": "12"})
    tap(app, "Deal the cards")
    assert app.table.scene.race.course == replace(BLANK.course, threshold=12)
    assert racers(app) == [("Ada", 0), ("Brin", 0), ("Cato", 0), ("Dessa", 0)]


def test_bad_entries_are_refused_beside_their_fields():
    app = setting_up(*sample_party()[:1])
    for field, bad, good, place in [
        ("threshold", "0", "5", "threshold"),
        ("threshold", "ten", "5", "threshold"),
        ("approach.agility", "", "on", "approaches"),
        ("cast.1", "", "on", "cast"),
        ("consequences.0.amount", "", "1", "consequences.0.amount"),
    ]:
        fill(app, {field: bad})
        tap(app, "Deal the cards")
        assert f'id="error-{place}"' in app.html()
        assert (app.form.raw(field), app.table.scene) == (bad, None)
        fill(app, {field: good})


def test_an_empty_campaign_types_names_and_can_meet_a_group_it_has():
    app = setting_up(WOLVES)
    fill(app, {"party": "own"})
    assert "at least one hero’s name" in tap(app, "Deal the cards").text
    tap(app, "Opponents")
    fill(app, {"names": "Ada, ليلى,", "cast.1": "on"})
    step = app.autosave.step
    tap(app, "Deal the cards")
    assert app.autosave.step == step + 1
    assert racers(app) == [("Ada", 0), ("ليلى", 0), ("Wolf 1", 1), ("Wolf 2", 1), ("Wolf 3", 1)]


def test_setting_up_a_storm_with_library_opponents_and_chosen_heroes():
    app = app_with(*sample_party())
    app.play(SaveOpponents(replace(WOLVES, count=1)))
    app.open(SETUP)
    tap(app, "Opponents", "From the library", "Wolves", "More")
    fill(app, {"ends": "duration", "cast.1": "", "cast.2": "", "other-skills": "sailing"})
    fill(app, {"duration": "3", "consequences.0.kind": "hits"})
    tap(app, "Deal the cards")
    course = app.table.scene.race.course
    assert (course.duration, course.threshold, course.consequences) == (3, None, (LoseTrack(Track.HITS),))
    assert course.approaches == (Approach("agility"), Approach("sailing"))
    assert racers(app) == [("Cato", 0), ("Dessa", 0), ("Wolf", 1)]


def test_a_deck_that_is_too_small_is_mentioned_before_dealing():
    app = setting_up(*(Hero(sheet(f"Hero {n}")) for n in range(11)), deck=Deck.PLAYING)
    assert "11 heroes and groups need 55 cards, and it has 52" in Shown(app).text
    fill(app, {"cast.1": ""})
    assert "too small" not in Shown(app).text
    fill(app, {"cast.1": "on"})
    assert "too small" not in tap(app, "Use the number deck").text
    tap(app, "Deal the cards")
    assert app.table.reflex.phase is Phase.CHOOSING


def test_prepared_conditions_are_filled_in_and_can_be_rewritten():
    app = playing("storm", CONDITIONS)
    assert "mainsail" not in app.html()
    while app.table.reflex.phase is not Phase.BETWEEN:
        app.play(app.view.choices[0])
    app.open(CONDITIONS)
    assert "mainsail" in Shown(app).text
    fill(app, {"modifiers.0.reason": "weed"})
    tap(app, "Remove consequence 1", "Add reinforcements")
    fill(app, {"arriving.0.name": "Kraken"})
    tap(app, "Set the conditions")
    assert app.table.scene.race.course.modifiers == ()
    app.play(app.view.choices[0])
    course = app.table.scene.race.course
    assert course.modifiers == (Modifier("weed", skill="machinery"),)
    assert course.consequences == (LoseTrack(Track.HITS, per=2),)
    assert racers(app)[-1] == ("Kraken", 1)


def test_untouched_conditions_take_no_step():
    app = playing("chase", CONDITIONS)
    step = app.autosave.step
    tap(app, "Set the conditions")
    assert (app.autosave.step, app.dialog) == (step, None)


def test_the_finish_moves_and_a_bad_one_changes_nothing():
    app = playing("chase", CONDITIONS)
    before = app.table
    tap(app, "Move the finish", "Add bonus or penalty")
    fill(app, {"threshold": "0", "modifiers.0.reason": "fog"})
    assert tap(app, "Set the conditions").fields["threshold"]["aria-invalid"]
    assert app.table == before
    fill(app, {"threshold": "30", "forced": "1"})
    tap(app, "Set the conditions")
    course = app.table.scene.race.course
    assert (course.threshold, course.forced, course.modifiers) == (30, 1, (Modifier("fog"),))
    app.undo()
    assert app.table == before


def test_an_approach_is_added_and_the_stage_corrected_in_play():
    app = playing("chase", CONDITIONS)
    tap(app, "Change the approaches", "Add approach", "Correct the stage")
    fill(app, {"approaches.1.skill": "rank", "stage": "2"})
    tap(app, "Set the conditions")
    race = app.table.scene.race
    assert (race.approaches(0)[1], race.stage.name) == (Approach("rank"), "The bell tower")


def test_a_racers_total_card_and_screen_are_corrected_in_one_step_or_not_at_all():
    app = app_at(Racing(*TRIO, settings={"deck": Deck.PLAYING}).reveal(Ada=52, Brin=40, Cato=1).table)
    before = app.table
    app.open(RACER, who=3)
    tap(app, "Card, turn, screen and side")
    fill(app, {"total": "4", "screen": "paid", "card": "AS"})
    assert tap(app, "Done").fields["card"]["aria-invalid"]
    assert app.table == before
    fill(app, {"card": "KH"})
    tap(app, "Done")
    reflex = app.table.reflex
    assert (app.table.scene.race.racer(3).total, reflex.actor(3).screening) == (4, True)
    assert (reflex.order(app.table.roster), app.dialog) == ((1, 3, 2), None)
    app.undo()
    assert app.table == before


def test_a_split_shows_each_roll_and_starts_again_when_a_partner_drops_out():
    game = Racing(*TRIO).reveal(Ada=90, Brin=50, Cato=10)
    app = app_at(game.play(Cooperate(tuple(map(Partner, (1, 2, 3)))), d6s(5, 12, 9)).table)
    assert "Ada made 5. Brin failed by 2. Cato made 1." in tap(app, "One more for Brin").text
    app.play(Yield(2))
    tap(app, "Share it so")
    assert app.table.scene.race.racer(1).total == 6


def test_a_stage_with_no_fork_still_puts_its_question_to_the_pole():
    game = Racing(*TRIO[:1], stages=(Stage("Roofs", choice="Cut the rope?"),)).idle(5)
    assert "Ada chooses: Cut the rope?" in Shown(app_at(game.table)).text


def test_a_right_to_left_name_keeps_its_place_in_the_order_of_play():
    game = Racing(sheet("ليلى"), sheet("{Bo}")).reveal(**{"ليلى": 69, "{Bo}": 13})
    assert sentence(game.entries[0]) == "Round 1: \u2068ليلى\u2069 69, {Bo} 13."


def test_the_referee_ends_it_with_a_winner_and_can_correct_that():
    app = playing("chase", CONDITIONS)
    tap(app, "End it now")
    fill(app, {"winner.2": "on"})
    tap(app, "End the complication")
    assert (app.table.scene.race.ending, app.table.scene.race.winners) == (Ending.REFEREE, (2,))
    app.open(CONDITIONS)
    fill(app, {"winner.2": "", "winner.3": "on"})
    tap(app, "Correct the result")
    assert app.table.scene.race.winners == (3,)


def test_one_who_yielded_comes_back_on_a_chosen_side():
    app = playing("chase", JOINING)
    app.play(Yield(2))
    app.open(JOINING)
    assert "Brin (yielded)" in Shown(app).text
    fill(app, {"cast.2": "on", "side": "1"})
    tap(app, "Bring them in")
    racer = app.table.scene.race.racer(2)
    assert (racer.standing, racer.side) == (Standing.RACING, 1)


def test_reinforcements_come_by_name_or_from_the_library_up_to_the_limit():
    app = playing("chase", JOINING)
    fill(app, {"groups.0.name": "Hound", "groups.0.count": "53"})
    assert "at most 60 participants, and this would make 61" in tap(app, "Bring them in").text
    fill(app, {"groups.0.count": "1"})
    tap(app, "Bring them in")
    app.play(SaveOpponents(WOLVES))
    app.open(JOINING)
    fill(app, {"groups.0.source": "0", "groups.0.side": "0"})
    fill(app, {"groups.0.count": "2"})
    tap(app, "Bring them in")
    assert racers(app)[8:] == [("Hound", 1), ("Wolf 1", 0), ("Wolf 2", 0)]


def test_the_map_marks_the_route_and_offers_only_the_ways_given():
    html = str(route_map(sample_plan("chase").course.stages, (0, 2), {3: CLOSE, 4: CLOSE}))
    notes = [re.sub("<.*?>", "", note) for note in re.findall('route-note">(.*?)</span>', html)]
    assert notes == ["Passed", "to 4, 5", "Here now", "Go this way", "Go this way"]
    assert html.count(f'data-do="{CLOSE["data-do"]}"') == html.count("<button") == 2


def test_a_stage_is_drawn_after_all_that_lead_to_it():
    assert layers_of(((1, 2), (3, 4), (3, 4), (4, 0), ())) == [[0], [1, 2], [3], [4]]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(1, 50).flatmap(lambda n: st.lists(st.sets(st.integers(0, n - 1)), min_size=n, max_size=n)))
def test_any_route_shows_each_stage_once_starting_with_the_first(exits):
    layers = layers_of(tuple(map(tuple, exits)))
    assert sorted(stage for layer in layers for stage in layer) == list(range(len(exits)))
    assert layers[0] == [0]
    assert max(map(len, layers)) <= MOST_ABREAST
    html = str(route_map([Stage("<i>", exits=tuple(to)) for to in exits]))
    assert html.count("&lt;i&gt;") == len(exits)
