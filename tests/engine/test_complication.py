import pytest

from engine.character import Mark
from engine.check import Modifier
from engine.party.corrections import Adjust, SetOut
from engine.play import view_of
from engine.reflex.conditions import ChangeConditions, NextExchange, coming
from engine.reflex.consequence import WhenEmpty
from engine.reflex.joining import Join
from engine.reflex.scene import Conditions
from engine.refusal import Refusal
from engine.resource import Holding, Resource, ResourceKind, Track
from engine.scenes.complication.attempt import Attempt, CannotCheck
from engine.scenes.complication.consequences import (
    AddOpponents,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
)
from engine.scenes.complication.corrections import CorrectFinish, EndComplication, Yield
from engine.scenes.complication.course import Approach, Side
from engine.scenes.complication.race import Ending, Standing
from engine.scenes.lifecycle import CloseScene
from engine.table.roster import Hero, Opponents
from engine.table.viewer import TABLET
from tests.support.races import Racing
from tests.support.tables import d6s, sheet

ADA, BRIN = (sheet(name, agility=10, strength=9) for name in ("Ada", "Brin"))
GUARD = Opponents(sheet("Guard", agility=10), name="Guards")
HOURS = {"resources": (Resource("hours", 5),)}


def test_margin_from_any_approach_adds_up_to_the_threshold():
    game = Racing(sheet("Ada", agility=12, combat=10), skills=("agility", "combat"), threshold=10)
    totals = []
    for approach, roll in ((0, 8), (1, 10), (0, 6)):
        assert not game.scene.over
        totals.append(game.reveal().play(Attempt(1, approach), d6s(roll)).total("Ada"))
    assert totals == [4, 4, 10]
    assert (game.race.ending, game.race.winners) == (Ending.THRESHOLD, (1,))


def test_losing_all_grit_puts_one_out_with_nothing():
    game = Racing(ADA, BRIN).set_total(Ada=6).reveal(Ada=9, Brin=1).roll(15, 10)
    assert game["Ada"].grit == 3
    game.reveal(Ada=9, Brin=1).roll(14)
    assert (game["Ada"].grit, game["Ada"].is_out, game.total("Ada")) == (0, True, 0)
    assert game.racer("Ada").standing is Standing.OUT


def test_one_who_is_out_while_forced_loses_ten_hits_from_the_next_round():
    game = Racing(ADA, forced=1).reveal().roll(15).reveal().roll(14)
    assert (game["Ada"].is_out, game["Ada"].hits, game.scene.over) == (True, 9, False)
    game.play()
    assert game["Ada"].hits == 0 and Mark.DYING in game["Ada"].marks
    assert game.play().play().race.ending is Ending.NOBODY_LEFT


def test_shelter_is_a_penalty_that_spares_one_round():
    game = Racing(ADA, BRIN, duration=1).play(SetOut(1)).idle(1).reveal()
    game.play(Attempt(game.id("Brin"), shelter=1), d6s(8))
    assert game["Ada"].hits == 9
    game.reveal().play(Attempt(game.id("Brin"), shelter=1), d6s(9))
    assert (game["Ada"].hits, game["Brin"].grit) == (0, 7)


def test_one_who_comes_round_while_forced_is_back_in_it():
    game = (
        Racing(ADA, BRIN, duration=1).play(Adjust(Holding(1, "grit"), -8)).play(Adjust(Holding(1, "grit"), 1))
    )
    assert game.racer("Ada").standing is Standing.RACING


def test_making_no_check_fails_by_ten_without_interference():
    game = Racing(sheet("Ada", sense=12), consequences=(LoseTrack(Track.WITS),), mishap="A fall")
    game.reveal().play(CannotCheck(1))
    assert (game["Ada"].wits, game.noted("interference")) == (2, [])


def test_interference_can_wipe_the_total():
    game = Racing(sheet("Ada", agility=16), mishap="A fall", mishap_wipes_total=True).set_total(Ada=9)
    game.reveal().roll(17)
    assert (game.total("Ada"), game["Ada"].grit, game.noted("interference")[0].facts["mishap"]) == (
        0,
        7,
        "A fall",
    )


def test_yielding_loses_the_total_and_is_barred_while_forced():
    game = Racing(ADA, BRIN, forced=1).set_total(Ada=7)
    with pytest.raises(Refusal, match="forced"):
        game.play(Yield(1))
    game.idle(5).play(Yield(1))
    assert (game.total("Ada"), game.racer("Ada").standing) == (0, Standing.YIELDED)


def test_whoever_is_not_out_when_a_duration_ends_came_through():
    game = Racing(ADA, BRIN, duration=2).idle(5).play(NextExchange()).idle(4).play(SetOut(1)).idle(1)
    assert (game.race.ending, game.race.winners) == (Ending.DURATION, (game.id("Brin"),))


def test_when_each_must_finish_the_first_still_wins_and_is_safe():
    game = Racing(ADA, BRIN, threshold=5, each_must_finish=True).reveal(Ada=1, Brin=9).roll(5, 10)
    assert (game.scene.over, game.racer("Brin").standing) == (False, Standing.SAFE)
    assert [seat.id for seat in game.table.reflex.seats_in_play] == [1]
    assert game.reveal().roll(4).race.winners == (game.id("Brin"),)


@pytest.mark.parametrize(("last_side_wins", "ending"), [(True, Ending.LAST_SIDE), (False, None)])
def test_the_last_side_left_wins_only_if_the_scene_says_so(last_side_wins, ending):
    game = Racing(ADA, GUARD, last_side_wins=last_side_wins)
    assert game.play(Yield(game.id("Guard"))).race.ending is ending


def test_a_side_can_have_its_own_approaches_and_consequences():
    theirs = Side("Watch", (Approach("rank", (Modifier("dark"),)),), (LoseTrack(Track.WITS),))
    game = Racing(ADA, GUARD, sides=(Side("Thieves"), theirs)).reveal(Ada=1, Guards=9).roll(9)
    assert (game["Guard"].wits, game["Guard"].grit) == (5, 8)


def test_several_consequences_each_have_a_rate_rounded_up():
    costs = (LoseTrack(Track.HITS, per=3), LoseTotal(amount=2), Line("Slates fall"))
    game = Racing(ADA, consequences=costs).set_total(Ada=5).reveal().roll(14)
    assert (game["Ada"].hits, game.total("Ada"), game.noted("consequence")[0].facts["amount"]) == (7, 0, 4)


def test_only_a_heros_failure_adds_opponents():
    game = (
        Racing(ADA, GUARD, consequences=(AddOpponents("guards", per=3),)).reveal(Ada=9, Guards=1).roll(14, 12)
    )
    assert [game[f"Guard {n}"].group for n in (2, 3)] == [game["Guard"].group] * 2
    assert (len(game.race.racers), game.total("Guard 3"), game["Guard"].grit, game["Ada"].grit) == (
        4,
        0,
        6,
        8,
    )


def test_added_opponents_stop_at_the_limit_and_the_journal_says_so():
    game = Racing(ADA, Opponents(GUARD.sheet, 57, "Guards"), consequences=(AddOpponents("Guards"),))
    game.reveal(Ada=9, Guards=1).roll(15)
    assert (len(game.race.racers), game.noted("no-room")[0].facts["count"]) == (60, 3)
    with pytest.raises(Refusal, match="at most 60"):
        game.play(Join(groups=(GUARD,)))


def test_allies_are_followers_and_losing_the_last_is_yielding():
    leader = Hero(ADA, (Resource("spears", 6, kind=ResourceKind.FOLLOWERS),))
    game = Racing(leader, BRIN, consequences=(LoseAllies(),)).reveal(Ada=9, Brin=1).roll(14, 10)
    assert (game["Ada"].resources[0].amount, game.racer("Ada").standing) == (2, Standing.RACING)
    game.reveal(Ada=9, Brin=1).roll(12)
    assert (game["Ada"].resources[0].amount, game.racer("Ada").standing) == (0, Standing.YIELDED)


def test_a_resource_running_out_can_end_the_scene():
    game = Racing(ADA, GUARD, plan=HOURS, consequences=(LoseResource("Hours", when_empty=WhenEmpty.END),))
    game.reveal(Ada=1, Guards=9).roll(13)
    assert (game.table.roster.temporary[0].amount, game["Guard"].grit) == (5, 5)
    assert game.roll(16).race.ending is Ending.RUN_OUT


def test_another_consequence_takes_over_the_margin_that_is_left():
    drain = LoseResource("hours", when_empty=WhenEmpty.TAKEOVER, takeover=LoseTrack(Track.HITS))
    game = Racing(ADA, plan=HOURS, consequences=(drain,)).reveal().roll(17)
    assert (game.table.roster.temporary[0].amount, game["Ada"].hits) == (0, 7)


def test_running_out_while_forced_costs_grit_since_nobody_may_yield():
    game = Racing(ADA, plan=HOURS, consequences=(LoseResource("hours"),), forced=1).reveal().roll(17)
    assert (game["Ada"].grit, game.racer("Ada").standing) == (6, Standing.RACING)


def test_prepared_conditions_stay_hidden_until_their_exchange_and_can_be_rewritten():
    written = Conditions(2, "The watch arrives", (Modifier("smoke"),), (LoseTotal(),), (GUARD,))
    game = Racing(ADA, plan={"conditions": (written,)})
    assert "The watch arrives" not in repr(view_of(game.table, TABLET))
    assert coming(game.idle(5).table) == written
    game.play(ChangeConditions(Conditions(2, "Only smoke", (Modifier("smoke"),)))).play(NextExchange())
    assert (game.race.aims(game["Ada"])[0].target, game.race.consequences(0)) == (8, (LoseTrack(),))
    assert len(game.race.racers) == 1


def test_reinforcements_are_dealt_in_with_the_new_exchange():
    game = Racing(ADA, plan={"conditions": (Conditions(2, reinforcements=(GUARD,)),)}).idle(5).play()
    assert game.reveal(Ada=1, Guards=9).turn == "Guard"


def test_the_default_yields_with_no_chance_and_ends_a_race_that_goes_nowhere():
    assert Racing(sheet("Ada", agility=3)).reveal().choices[0] == Yield(1)
    game = Racing(ADA).idle(5).play().idle(5).play().idle(5)
    assert game.choices[0] == EndComplication()


def test_the_referee_can_move_the_finish_let_someone_back_and_name_the_winner():
    game = Racing(ADA, BRIN).play(Yield(1)).play(Join((1,))).set_total(Ada=6).play(CorrectFinish(6))
    assert game.race.winners == (1,)
    assert game.play(EndComplication((2,))).race.winners == (2,)


def test_the_end_counts_the_cost():
    game = Racing(ADA, plan=HOURS, consequences=(LoseTrack(), LoseResource("hours"))).reveal().roll(13)
    costs = view_of(game.play(EndComplication()).table, TABLET).scene.detail.costs
    assert {(held.holding.resource, held.amount) for held in costs} == {("grit", 3), ("hours", 3)}


@pytest.mark.parametrize("keep", [False, True])
def test_what_a_scene_brought_leaves_with_it_unless_kept(keep):
    game = Racing(ADA, plan={**HOURS, "opponents": (GUARD,)}).reveal(Ada=9, Guards=1).roll(13)
    roster = game.play(CloseScene((game["Guard"].group,), ("hours",)) if keep else CloseScene()).table.roster
    assert (len(roster.characters), len(roster.shared), roster.temporary) == (1 + keep, keep, ())
    assert game["Ada"].grit == 5


@pytest.mark.parametrize(
    ("course", "message"),
    [
        ({"threshold": 0}, "threshold must be from 1"),
        ({"threshold": 5, "duration": 1}, "either a threshold or a duration"),
        ({"skills": ()}, "at least one approach"),
        ({"consequences": (LoseTotal(per=0),)}, "rate"),
        ({"consequences": (LoseAllies(when_empty=WhenEmpty.TAKEOVER),)}, "takes over"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(course, message):
    with pytest.raises(Refusal, match=message):
        Racing(ADA, **course)
