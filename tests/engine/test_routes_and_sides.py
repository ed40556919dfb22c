"""Shared totals, lone runners, what a stage can bring, ways out, and the other side's choice."""

import pytest

from engine.character import Talent
from engine.odds.difficulty import proposals
from engine.odds.public import opened_for_odds
from engine.odds.spread import finished
from engine.play import view_of
from engine.reflex.conditions import NextExchange
from engine.refusal import Refusal
from engine.resource import clock
from engine.scenes.complication.choosing import ChooseCost
from engine.scenes.complication.consequences import EitherOr, FillClock, LoseTrack
from engine.scenes.complication.corrections import Yield
from engine.scenes.complication.course import AfterMishap, Approach, ComplicationPlan, Course, Side, Stage
from engine.scenes.complication.race import Ending, Standing
from engine.scenes.complication.stages import TakeExit
from engine.scenes.complication.together import PlaySide
from engine.table.roster import Opponents
from engine.table.seating import Phase
from engine.table.viewer import TABLET
from tests.support.races import Racing
from tests.support.tables import Game, d6s, sheet

ADA, BRIN, CATO = (sheet(name, agility=10) for name in ("Ada", "Brin", "Cato"))
THUG = Opponents(sheet("Thug", agility=10))
SHARING = (Side("Builders", shared=True), Side("Rivals"))


def test_a_shared_total_keeps_what_one_who_yields_has_added_and_only_the_failer_suffers():
    game = Racing(ADA, BRIN, CATO, THUG, threshold=10, sides=SHARING).reveal(Ada=90, Brin=80, Cato=70, Thug=1)
    game.roll(6).play(Yield(game.id("Ada"))).roll(12).roll(4)
    assert (game.race.ending, game.total("Cato")) == (Ending.THRESHOLD, 10)
    assert set(game.race.winners) == {game.id("Brin"), game.id("Cato")}
    assert [game[name].grit for name in ("Ada", "Brin", "Cato")] == [ADA.heart, ADA.heart - 2, ADA.heart]


def test_a_shared_total_is_lost_with_the_last_member():
    game = Racing(ADA, BRIN, THUG, sides=SHARING).set_total(Ada=7).play(Yield(1))
    assert game.race.shared_total(0) == 7
    assert game.play(Yield(2)).race.shared_total(0) is None


def test_the_cut_counts_a_shared_side_as_one():
    game = Racing(ADA, BRIN, THUG, sides=SHARING, stages=(Stage("Road"),)).set_total(Brin=6, Thug=12).idle(5)
    assert [racer.standing for racer in game.race.racers] == [Standing.RACING] * 3


def test_a_project_takes_one_step_a_round_and_no_cards():
    game = Racing(ADA, BRIN, CATO, sides=SHARING, settings={"real_cards": False})
    assert game.choices[0] == PlaySide(0)
    game.play(dice=d6s(8, 9, 7))
    assert (game.total("Ada"), game.table.cards.round, game.choices[0]) == (6, 2, PlaySide(0))


@pytest.mark.parametrize("real", [False, True])
def test_a_lone_runner_picks_no_cards(real):
    game = Racing(ADA, settings={"real_cards": real})
    for round in range(1, 6):
        assert (game.table.cards.phase, game.table.cards.round, game.turn) == (Phase.TURNS, round, "Ada")
        game.roll(10)
    assert game.play(NextExchange()).turn == "Ada"


def test_the_last_one_left_stops_picking_cards():
    game = Racing(ADA, BRIN, each_alone=True)
    assert game.table.cards.phase is Phase.CHOOSING
    assert game.play(Yield(2)).turn == "Ada"


@pytest.mark.parametrize(
    ("then", "standing", "ending"),
    [
        (AfterMishap.PLAY_ON, Standing.RACING, None),
        (AfterMishap.YIELD, Standing.YIELDED, None),
        (AfterMishap.END, Standing.RACING, Ending.MISHAP),
    ],
)
def test_a_stages_mishap_replaces_the_scenes(then, standing, ending):
    stage = Stage("Roofs", mishap="A slate", mishap_then=then)
    game = Racing(ADA, BRIN, mishap="A fall", mishap_wipes_total=True, stages=(stage,)).set_total(Ada=5)
    game.reveal(Ada=9, Brin=1).roll(17)
    assert game.noted("interference")[0].facts["mishap"] == "A slate"
    assert (game.racer("Ada").standing, game.race.ending) == (standing, ending)
    assert game.total("Ada") == (0 if then is AfterMishap.YIELD else 5)


def test_a_stage_gives_its_bonus_only_to_those_with_the_talent():
    climber = sheet("Ada", agility=10, talents=(Talent("Cat-footed", "combat"),))
    game = Racing(climber, BRIN, stages=(Stage("Roofs", talent="cat-footed"),))
    assert [game.race.aims(game[name])[0].target for name in ("Ada", "Brin")] == [12, 10]


ROUTE = (Stage("Market", exits=(1, 2)), Stage("Alley", exits=(0,)), Stage("Barge", ends=True, least_total=8))


def test_a_way_out_needs_its_total_and_then_wins_for_the_pole():
    short = Racing(ADA, BRIN, stages=ROUTE).set_total(Ada=7, Brin=5).idle(5)
    assert short.race.stage.name == "Alley" and not short.race.ending
    game = Racing(ADA, BRIN, stages=ROUTE).set_total(Ada=5, Brin=8).idle(5)
    assert game.choices[:2] == [TakeExit(2), TakeExit(1)]
    assert (game.play().race.ending, game.race.winners) == (Ending.EXIT, (game.id("Brin"),))


def test_a_way_that_needs_more_is_refused_with_the_total():
    stages = (Stage("Market", exits=(0, 1, 2)), *ROUTE[1:])
    with pytest.raises(Refusal, match="needs a total of 8, and the pole has 7"):
        Racing(ADA, stages=stages).set_total(Ada=7).idle(5).play(TakeExit(2))


def test_the_default_way_does_not_circle():
    stages = (Stage("A", exits=(0, 1)), Stage("B", exits=(0, 2)), Stage("C"))
    game = Racing(ADA, stages=stages).idle(5).play().play(NextExchange()).idle(5).play()
    assert [game.race.course.stage(id).name for id in game.race.route] == ["A", "B", "C"]


def test_the_tuner_is_not_misled_by_a_first_exit_that_loops():
    def thresholds(*exits):
        stages = (Stage("Start", exits=exits), Stage("On", approaches=(Approach("combat"),)))
        plan = ComplicationPlan(Course((Approach("agility"),), (LoseTrack(per=9),), 10, stages=stages))
        view = view_of(Game(sheet("Ada", agility=9, combat=16)).table, TABLET)
        return finished(proposals(opened_for_odds(view, plan)))

    assert thresholds(0, 1) == thresholds(1)


@pytest.mark.parametrize(("second", "totals"), [(False, (2, 3)), (True, (6, 7))])
def test_the_other_side_lowers_the_failers_total_or_raises_its_own(second, totals):
    game = Racing(ADA, THUG, consequences=(EitherOr(),)).set_total(Ada=6, Thug=3).reveal(Ada=9, Thug=1)
    game.roll(14).play(ChooseCost(second))
    assert (game.total("Ada"), game.total("Thug")) == totals


def test_by_default_the_other_side_takes_what_does_something():
    game = Racing(ADA, THUG, consequences=(EitherOr(),)).reveal(Ada=9, Thug=1).roll(14)
    assert game.play().total("Thug") == 4


def test_a_failure_fills_a_clock_which_says_what_happens_and_may_end_the_scene():
    alarm = clock("Alarm", 4, "The guards come")
    game = Racing(ADA, consequences=(FillClock(alarm.id, ends=True),), plan={"resources": (alarm,)}).roll(13)
    assert (game.table.roster.temporary[0].filled, game.race.ending) == (3, None)
    assert game.roll(15).race.ending is Ending.CLOCK
    assert game.noted("clock")[0].facts["text"] == "The guards come"


def test_a_clock_that_is_not_there_is_refused_at_the_start():
    with pytest.raises(Refusal, match="would fill"):
        Racing(ADA, consequences=(FillClock(clock("Alarm", 4).id),))
