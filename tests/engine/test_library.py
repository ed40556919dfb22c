"""The library's commands, and the bundled complications played by their defaults."""

import json
from dataclasses import replace
from functools import cache

import pytest

from engine.adventure.library import RemoveOpponents, RemovePlan, SaveOpponents, SavePlan
from engine.play import view_of
from engine.reflex.consequence import WhenEmpty
from engine.refusal import Refusal
from engine.resource import Track
from engine.save.codec import encode
from engine.scenes.complication.consequences import (
    AddOpponents,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
)
from engine.scenes.complication.race import Ending, Standing
from engine.scenes.complication.route import stage_warnings
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Opponents
from engine.table.viewer import TABLET
from tests.support.tables import Game, sheet
from ui.screens.kinds import sentences as words
from ui.screens.preparing.samples import sample, sample_names, sample_party, sample_plan

CHASE, STORM, HEIST = map(sample_plan, ("chase", "storm", "heist"))
WOLVES, BEAR = Opponents(sheet("Wolf"), 3), Opponents(sheet("Bear"))
COMPLICATIONS = [name for name in sample_names() if sample(name).kind == "complication"]
GAMES, MOST_STEPS = 20, 400


def test_scenes_are_added_replaced_and_removed():
    game = Game().play(SavePlan(CHASE)).play(SavePlan(STORM)).play(SavePlan(HEIST, 0))
    assert game.table.library.scenes == (HEIST, STORM)
    assert game.play(RemovePlan(0)).table.library.scenes == (STORM,)


def test_opponents_are_added_replaced_and_removed():
    game = Game().play(SaveOpponents(WOLVES)).play(SaveOpponents(WOLVES)).play(SaveOpponents(BEAR, 1))
    assert game.table.library.opponents == (WOLVES, BEAR)
    assert game.play(RemoveOpponents(0)).table.library.opponents == (BEAR,)


@pytest.mark.parametrize("place", [-1, 1])
def test_a_place_past_the_end_of_the_library_is_refused(place):
    game = Game().play(SavePlan(CHASE)).play(SaveOpponents(BEAR))
    for command in (
        SavePlan(STORM, place),
        RemovePlan(place),
        SaveOpponents(BEAR, place),
        RemoveOpponents(place),
    ):
        with pytest.raises(Refusal, match="no longer in the library"):
            game.play(command)


def test_what_could_not_be_played_is_not_kept():
    with pytest.raises(Refusal, match="threshold must be from 1"):
        Game().play(SavePlan(replace(CHASE, course=replace(CHASE.course, threshold=0))))
    with pytest.raises(Refusal, match="from 1 to 60, not 61"):
        Game().play(SaveOpponents(replace(WOLVES, count=61)))


def test_the_table_learns_nothing_of_the_library():
    game = Game()
    for command in (SavePlan(HEIST), SaveOpponents(WOLVES), RemovePlan(0), RemoveOpponents(0)):
        game.play(command)
        public = json.dumps(encode(tuple(game.entries))) + repr(view_of(game.table, TABLET))
        assert not any(secret in public for secret in ("counting-house", "receipt", "Wolf"))
        assert words.step_name(game.entries).endswith(("a prepared scene", "library opponents"))


def test_editing_a_prepared_scene_leaves_the_one_in_play():
    game = Game(*sample_party()).play(SavePlan(CHASE)).play(StartScene(CHASE))
    in_play = game.scene
    assert game.play(SavePlan(STORM, 0)).play(RemovePlan(0)).scene == in_play


@cache
def played(name):
    tables = []
    for seed in range(GAMES * (2 if name == "chase" else 1)):
        game = Game(seed=f"{name} {seed}").play(StartScene(sample_plan(name), party=sample_party()))
        for _ in range(MOST_STEPS):
            if game.play().scene.over:
                break
        tables.append(game.table)
    return tables


@pytest.mark.slow
@pytest.mark.parametrize("name", COMPLICATIONS)
def test_a_bundled_complication_ends_and_can_go_either_way(name):
    assert stage_warnings(sample_plan(name).course.stages) == []
    assert all(table.scene.over for table in played(name))
    course, outcomes = sample_plan(name).course, []
    for table in played(name):
        race, heroes = table.scene.race, [hero.id for hero in table.roster.heroes]
        if course.duration or course.each_must_finish:
            outcomes += [race.racer(who).standing in (Standing.RACING, Standing.SAFE) for who in heroes]
        else:
            outcomes.append(any(who in heroes for who in race.winners))
    assert 0.3 < sum(outcomes) / len(outcomes) < 0.95


@pytest.mark.slow
def test_the_chase_seats_eight_nearly_always_passes_a_fork_and_lets_any_hero_win():
    races = [table.scene.race for table in played("chase")]
    assert len(CHASE.opponents) == 2
    assert {len(race.racers) for race in races} == {8}
    assert sum(len(race.route) > 1 for race in races) >= 0.9 * len(races)
    assert {race.winners[0] for race in races if race.ending is Ending.THRESHOLD} >= {1, 2, 3, 4}


def test_the_storm_always_runs_its_whole_duration():
    assert {table.scene.race.ending for table in played("storm")} == {Ending.DURATION}


def test_the_bundled_complications_use_every_consequence_and_rule():
    plans = [sample_plan(name) for name in COMPLICATIONS]
    courses = [plan.course for plan in plans]
    costs = [c for course in courses for part in (course, *course.stages) for c in part.consequences]
    assert set(map(type, costs)) == {AddOpponents, Line, LoseAllies, LoseResource, LoseTotal, LoseTrack}
    assert {cost.track for cost in costs if isinstance(cost, LoseTrack)} == set(Track)
    assert {cost.when_empty for cost in costs if hasattr(cost, "when_empty")} == set(WhenEmpty)
    for rule in ("each_alone", "each_must_finish", "covering", "forced", "mishap_wipes_total"):
        assert any(getattr(course, rule) for course in courses), rule
    assert any(plan.risk for plan in plans)
    assert any(conditions.reinforcements for plan in plans for conditions in plan.conditions)
