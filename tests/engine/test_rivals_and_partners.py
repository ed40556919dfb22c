from dataclasses import replace

import pytest

from engine.character import Attack, Effect
from engine.combat.defence import Defence, Defend, Incoming, Means, TakeBlow
from engine.reflex.conditions import NextExchange
from engine.refusal import Refusal
from engine.scenes.complication.cooperation import Cooperate, Partner, Share, Sharing, Split
from engine.scenes.complication.rivalry import AttackRival, ContestRival
from engine.table.roster import Opponents
from engine.table.seating import Phase
from tests.support.races import Racing
from tests.support.tables import d6s, sheet

ADA, BRIN, CATO = (sheet(name, agility=10, combat=10) for name in ("Ada", "Brin", "Cato"))
TEAM = Cooperate((Partner(1), Partner(2), Partner(3)))
SCREEN = Defend(Defence.DODGE, Means.NEW_SCREEN)


def rivals(ada=ADA, **course):
    return Racing(ada, BRIN, each_alone=True, **course)


def team(**course):
    return Racing(ADA, BRIN, CATO, **course).reveal(Ada=90, Brin=50, Cato=70)


@pytest.mark.parametrize(
    ("score", "rolls", "losses"), [(12, (9, 12), (0, 7)), (10, (11, 14), (1, 7)), (10, (9, 6), (3, 0))]
)
def test_the_loser_of_contesting_suffers_the_difference_and_each_their_failure(score, rolls, losses):
    game = rivals(sheet("Ada", agility=score)).reveal(Ada=71, Brin=18).play(ContestRival(1, 2), d6s(*rolls))
    assert (8 - game["Ada"].grit, 8 - game["Brin"].grit) == losses
    assert len(game.noted("loss")) == sum(map(bool, losses))
    assert (game.total("Ada"), game.total("Brin"), game.turn) == (0, 0, "Brin")


def test_a_tie_goes_to_the_better_card_and_costs_nothing():
    game = rivals().reveal(Ada=71, Brin=18).play(ContestRival(1, 2), d6s(8, 8))
    assert (game.noted("tie")[0].facts["who"], game.noted("loss")) == ("Ada", [])
    assert game.play(ContestRival(2, 1), d6s(8, 8)).noted("tie")[0].facts["who"] == "Ada"


def test_on_a_shared_card_the_starter_loses_the_tie_and_own_side_needs_consent():
    game = Racing(Opponents(ADA, 2)).reveal()
    first, second = game.id("Ada 1"), game.id("Ada 2")
    with pytest.raises(Refusal, match="consent"):
        game.play(ContestRival(first, second))
    assert (
        game.play(ContestRival(first, second, consent=True), d6s(8, 8)).noted("tie")[0].facts["who"]
        == "Ada 2"
    )


def test_cooperators_pay_their_own_failures_and_split_the_rest():
    game = team().play(TEAM, d6s(5, 12, 9))
    assert game["Brin"].grit == 6
    with pytest.raises(Refusal, match="exactly 6, not 5"):
        game.play(Split((Share(2, 5),)))
    game.play(Split((Share(2, 6),)))
    assert [game.total(name) for name in ("Ada", "Brin", "Cato")] == [0, 6, 0]
    assert (game.table.reflex.round, game.table.reflex.phase) == (2, Phase.CHOOSING)


def test_one_knocked_out_by_cooperating_gets_no_share():
    game = team().play(TEAM, d6s(5, 18, 9))
    with pytest.raises(Refusal, match="Brin can take from 0 to 0"):
        game.play(Split((Share(2, 6),)))


def test_of_two_carried_past_the_threshold_the_higher_card_is_first():
    game = team(threshold=3).play(TEAM, d6s(4, 10, 10)).play(Split((Share(2, 3), Share(3, 3))))
    assert game.race.winners == (game.id("Cato"),)


def test_only_those_yet_to_act_can_join_and_a_scene_can_cap_or_forbid_it():
    with pytest.raises(Refusal, match="Ada cannot join"):
        team().roll(10).play(Cooperate((Partner(3), Partner(1))))
    with pytest.raises(Refusal, match="At most 2"):
        team(most_cooperators=2).play(TEAM)
    with pytest.raises(Refusal, match="does not allow"):
        team(most_cooperators=1).play(TEAM)
    with pytest.raises(Refusal, match="does not allow"):
        team(duration=1).play(TEAM)


def test_in_a_duration_margin_cancels_failures_point_for_point():
    game = team(duration=1, covering=True).play(TEAM, d6s(6, 13, 12))
    assert isinstance(game.table.agenda[0], Sharing) and game["Brin"].grit == 8
    game.play(Split((Share(2, 2), Share(3, 2))))
    assert (game["Brin"].grit, game["Cato"].grit) == (7, 8)


def test_nobody_is_asked_when_there_is_one_way_to_split():
    game = team(duration=1, covering=True).play(TEAM, d6s(3, 13, 12))
    assert (game.table.agenda, game["Brin"].grit, game["Cato"].grit) == ((), 8, 8)


def test_a_failed_attack_costs_its_margin_and_a_hit_earns_no_total():
    game = rivals().reveal(Ada=9, Brin=1).play(AttackRival(1, 2), d6s(13))
    assert game["Ada"].grit == 5
    game.play(AttackRival(2, 1), d6s(5))
    assert game.choices[0] == TakeBlow() and all(c.means is Means.NEW_SCREEN for c in game.choices[1:])
    game.play(TakeBlow(), [4, 6, 1])
    assert (game["Ada"].grit, game["Ada"].hits, game.total("Brin")) == (4, 7, 0)


def attacked(game):
    """Brin hits Ada by 1, and she hooks it if she can."""
    game.play(AttackRival(2, 1), d6s(9))
    assert isinstance(game.table.agenda[0], Incoming)
    free = game.choices[0] != TakeBlow()
    game.play(None if free else SCREEN, d6s(5))
    assert game.noted("attack-stopped")
    return free


def test_a_screen_after_acting_costs_the_next_round_and_lasts_until_the_turn_after():
    game = rivals().reveal(Ada=9, Brin=1).roll(10)
    assert not attacked(game)
    assert game.reveal(Ada=9, Brin=1).turn == "Brin"
    assert game["Ada"].grit == 8
    assert attacked(game)
    assert attacked(game.reveal(Ada=1, Brin=9))
    assert game.turn == "Ada" and not game.table.reflex.actor(1).screening


def test_a_screen_before_acting_costs_this_rounds_check():
    game = rivals().reveal(Ada=1, Brin=9)
    attacked(game)
    assert game.table.reflex.round == 2
    assert game.reveal(Ada=9, Brin=1).turn == "Ada"


def test_the_check_that_a_screen_costs_carries_into_a_new_exchange():
    game = rivals().idle(4).reveal(Ada=9, Brin=1).roll(10)
    attacked(game)
    assert game.play(NextExchange()).reveal(Ada=9, Brin=1).turn == "Brin"


def test_a_screen_does_not_stop_contesting_and_a_failed_defence_costs_nothing_more():
    game = rivals().reveal(Ada=9, Brin=1).roll(10).play(AttackRival(2, 1), d6s(9))
    assert game.play(SCREEN, [*d6s(18), 1, 1, 1])["Ada"].grit == 8
    assert game.reveal(Ada=1, Brin=9).play(ContestRival(2, 1), d6s(7, 10))["Ada"].grit == 5


def test_states_tick_on_their_owners_card_and_standing_up_is_free():
    cut = Attack("cut", dice=4, lesser=Effect.BLEEDING, greater=Effect.DOWN)
    game = rivals(replace(ADA, attacks=(cut,))).reveal(Ada=9, Brin=1)
    game.play(AttackRival(1, 2, "cut"), d6s(9)).play(TakeBlow(), [4, 4, 5, 6])
    brin = game["Brin"]
    assert (game.turn, brin.hits, brin.bleeding, brin.is_down) == ("Brin", 6, 2, False)
