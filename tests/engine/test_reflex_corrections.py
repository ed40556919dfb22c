"""The referee corrects cards, turns and screens, and the course of a complication."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.party.corrections import SetBleeding
from engine.reflex.corrections import CorrectCard, CorrectRound, CorrectScreen, GiveTurn, SkipTurn
from engine.refusal import Refusal
from engine.scenes.complication.consequences import AddOpponents
from engine.scenes.complication.corrections import CorrectApproaches, CorrectStage, EndComplication
from engine.scenes.complication.course import Approach
from engine.table.roster import Opponents
from engine.table.seating import Phase
from tests.support.races import Racing, races
from tests.support.random_play import check_invariants, play_defaults, random_steps, saved_and_loaded
from tests.support.tables import sheet

PARTY = [sheet(name, agility=10) for name in ("Ada", "Brin", "Cato")]
ADA, BRIN, CATO = 1, 2, 3


def revealed():
    return Racing(*PARTY).reveal(Ada=90, Brin=50, Cato=10)


def rest_of_the_round(game):
    turns = []
    while game.turn:
        turns.append(game.turn)
        game.roll(10)
    return turns


def test_a_corrected_card_reorders_those_who_are_still_to_act():
    assert rest_of_the_round(revealed().play(CorrectCard(CATO, 95))) == ["Cato", "Ada", "Brin"]
    assert rest_of_the_round(revealed().roll(10).play(CorrectCard(ADA, 1))) == ["Brin", "Cato"]


def test_a_corrected_card_trades_places_with_one_in_a_hand():
    game = Racing(*PARTY, settings={"real_cards": False}).play().play()
    old, new = game.table.reflex.seat(ADA).top, game.table.reflex.seat(BRIN).unplayed[0]
    reflex = game.play(CorrectCard(ADA, new)).table.reflex
    assert (reflex.seat(ADA).top, reflex.seat(BRIN).unplayed[0]) == (new, old)
    check_invariants(game.table, game.entries)
    with pytest.raises(Refusal, match="already in play"):
        game.play(CorrectCard(CATO, new))


def test_a_turn_is_given_early_given_again_or_skipped():
    assert rest_of_the_round(revealed().play(GiveTurn(CATO))) == ["Cato", "Ada", "Brin"]
    assert rest_of_the_round(revealed().roll(10).play(GiveTurn(ADA))) == ["Ada", "Brin", "Cato"]
    assert rest_of_the_round(revealed().play(SkipTurn(ADA)).play(SkipTurn(CATO))) == ["Brin"]


def test_a_turn_that_is_set_aside_bleeds_only_once():
    game = Racing(*PARTY).play(SetBleeding(ADA, 3)).reveal(Ada=90, Brin=50, Cato=10)
    rest_of_the_round(game.play(GiveTurn(CATO)))
    assert game["Ada"].bleeding == 2
    assert game.reveal(Ada=90, Brin=50, Cato=10)["Ada"].bleeding == 1


def test_a_screen_put_up_by_hand_costs_a_check_unless_it_is_taken_down():
    assert rest_of_the_round(revealed().play(CorrectScreen(BRIN, True, True))) == ["Ada", "Cato"]
    game = revealed().play(CorrectScreen(BRIN, True, True)).play(CorrectScreen(BRIN, False, True))
    assert rest_of_the_round(game) == ["Ada", "Brin", "Cato"]


def test_the_referee_can_say_that_nobody_won_after_all():
    game = revealed().set_total(Ada=20)
    assert game.play(EndComplication()).race.winners == (ADA,)
    assert game.play(EndComplication(())).race.winners == ()


def test_added_opponents_find_their_group_by_the_name_of_its_members():
    game = Racing(PARTY[0], Opponents(sheet("Guard"), 2, "The watch"), consequences=(AddOpponents("guard"),))
    game.reveal(**{"Ada": 90, "The watch": 1}).roll(11)
    assert game["Guard 3"].group == game["Guard 1"].group


def test_a_corrected_round_deals_a_card_for_each_round_left():
    game = Racing(*PARTY, settings={"real_cards": False}).set_total(Ada=4).play(CorrectRound(1, 4))
    reflex = game.table.cards
    assert (reflex.exchange, reflex.round, reflex.phase) == (1, 4, Phase.CHOOSING)
    assert [(len(seat.hand), seat.played) for seat in reflex.seats] == [(2, ())] * 3
    assert game.race.racer(ADA).total == 4


def test_a_corrected_exchange_keeps_the_cards_and_counts_toward_what_is_forced():
    game = Racing(*PARTY, forced=2).reveal(Ada=90, Brin=50, Cato=10)
    seats = game.table.cards.seats
    assert game.play(CorrectRound(2, 1)).race.forced_left == 1
    assert game.play(CorrectRound(3, 1)).race.forced_left == 0
    assert game.play(CorrectRound(1, 1)).race.forced_left == 2
    assert (game.table.cards.seats, game.turn) == (seats, "Ada")


@pytest.mark.parametrize(
    ("exchange", "round", "field"), [(0, 1, "exchange"), (1, 6, "round"), (1, 0, "round")]
)
def test_there_is_no_such_round(exchange, round, field):
    with pytest.raises(Refusal) as refusal:
        revealed().play(CorrectRound(exchange, round))
    assert refusal.value.field == field


def correction(table, random):
    who = random.choice(table.roster.characters)
    return random.choice(
        [
            CorrectCard(who.group or who.id, random.randint(1, 60)),
            CorrectRound(random.randint(1, 3), random.randint(1, 5)),
            GiveTurn(who.id),
            SkipTurn(who.id),
            CorrectScreen(who.id, random.random() < 0.7, random.random() < 0.5),
            CorrectStage(random.randrange(3)),
            CorrectApproaches((Approach("rank"),)),
        ]
    )


@settings(derandomize=True, deadline=None, max_examples=12, suppress_health_check=list(HealthCheck))
@given(races(), st.integers(0, 10**6).map(Random))
def test_any_run_of_corrections_leaves_a_sound_table_that_plays_to_an_end(table, random):
    for _, _, played in random_steps(table, random, 80, correction, meddling_rate=0.4):
        table = played.table
    assert saved_and_loaded(table) == table
    assert play_defaults(table).scene.over
