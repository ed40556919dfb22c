"""Rulings at the edges of checks, complications and encounters, and between them."""

from dataclasses import replace

import pytest

from engine.character import DOWN, Mark, State, parse_ability
from engine.check import BONUS
from engine.damage import parse_damage
from engine.deck import Deck
from engine.party.corrections import AddState, Adjust, SetBleeding, SetMark, SetOut
from engine.party.rest import Rest
from engine.play import choices, view_of
from engine.reflex.conditions import ChangeConditions
from engine.reflex.consequence import WhenEmpty
from engine.reflex.corrections import CorrectCard
from engine.reflex.scene import Conditions
from engine.refusal import Refusal
from engine.resource import Holding, Resource
from engine.scenes.change.commands import ToCheck, ToComplication, ToEncounter
from engine.scenes.check.commands import Decline, PassCheck, Roll
from engine.scenes.check.scene import CheckPlan, Stakes, Way
from engine.scenes.complication.attempt import Attempt, CannotCheck
from engine.scenes.complication.consequences import AddOpponents, LoseResource, LoseTrack
from engine.scenes.complication.cooperation import Cooperate, Partner
from engine.scenes.complication.corrections import Yield
from engine.scenes.complication.course import Approach, ComplicationPlan, Course, Stage
from engine.scenes.complication.race import Standing
from engine.scenes.complication.stages import TakeExit
from engine.scenes.encounter.actions import EndTurn, Flee
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.viewer import TABLET, player
from tests.support.races import Racing
from tests.support.tables import Game, d6s, sheet

ADA, BRIN = sheet("Ada", agility=12, combat=14), sheet("Brin", agility=10, combat=9)
THUGS = Opponents(sheet("Thug", agility=11), 2)
NO_MAP = EncounterPlan(mapped=False)


def plan_of(*consequences, **plan):
    return ComplicationPlan(Course((Approach("agility"),), consequences or (LoseTrack(),), 20), **plan)


def labels(game, ids):
    return [game.table.roster[who].label for who in ids]


@pytest.mark.parametrize("day", [False, True])
def test_a_rest_clears_bleeding_and_what_lasts_only_rounds(day):
    game, cursed = Game(ADA), State("cursed", -1)
    ada = game.id("Ada")
    for state in (DOWN, State("hasted", BONUS, rounds=3), cursed):
        game.play(AddState(ada, state))
    for mark in (Mark.SHAKEN, Mark.FLUSTERED, Mark.WOUNDED):
        game.play(SetMark(ada, mark))
    for track in ("hits", "wits", "grit"):
        game.play(Adjust(Holding(ada, track), -4))
    rested = game.play(SetBleeding(ada, 3)).play(Rest(day))["Ada"]
    assert (rested.bleeding, rested.states) == (0, (cursed,))
    assert (rested.hits, rested.wits, rested.grit) == ((5, 8, 8) if day else (4, 4, 8))
    assert rested.marks == ((Mark.WOUNDED,) if day else (Mark.FLUSTERED, Mark.WOUNDED))


def chase():
    """On the app's cards, with the first ones turned over."""
    game = Racing(ADA, BRIN, THUGS, settings={"real_cards": False})
    return game.set_total(Ada=5, Brin=3).play().play()


def flee(game, *who):
    """Everyone else lets their turn go."""
    for _ in range(60):
        if not any(game.table.cards.find(game.id(label)) for label in who):
            return game
        turn = game.table.cards.turn
        game.play(turn and (Flee(turn, clear=True) if game.turn in who else EndTurn(turn)))
    raise AssertionError("They did not get away.")


def hands(game):
    return [game.table.cards.seat(game.id(label)).unplayed for label in ("Ada", "Brin")]


@pytest.mark.parametrize("plan", [None, plan_of()])
def test_fleeing_from_a_battle_to_a_chase_keeps_every_hand(plan):
    game = chase()
    before = hands(game)
    assert flee(game.play(ToEncounter(NO_MAP)), "Ada", "Brin").scene.over
    assert hands(game.play(ToComplication(plan))) == before
    assert [game.total("Ada"), game.total("Brin")] == ([0, 0] if plan else [5, 3])


def test_a_runner_left_out_of_the_battle_resumes_with_their_total_and_their_hand():
    game = chase()
    before, cast = hands(game), tuple(who for who in game.scene.cast if who != game.id("Brin"))
    game.play(ToEncounter(NO_MAP, cast)).play(ToComplication())
    assert (game.racer("Brin").standing, game.total("Brin"), hands(game)) == (Standing.RACING, 3, before)


def test_one_who_fled_is_not_the_default_for_the_deciding_check():
    game = flee(chase().play(ToEncounter(NO_MAP)), "Ada", "Thug 1").play(ToCheck())
    assert labels(game, (checker.who for checker in game.scene.checkers)) == ["Brin", "Thug 2"]


def test_a_card_that_the_app_drew_is_journalled_and_gives_way_to_a_real_one():
    game = Racing(ADA, BRIN, settings={"deck": Deck.PLAYING}).reveal(Ada=52)
    assert game.noted("cards-drawn")[0].facts["who"] == "Brin"
    (drawn,) = game.table.cards.seat(game.id("Brin")).played
    game.roll(12, 10).reveal(Ada=drawn)
    assert game.noted("card-redrawn")[0].facts["old"] == Deck.PLAYING.face(drawn)
    first, second = game.table.cards.seat(game.id("Brin")).played
    assert game.table.cards.seat(game.id("Ada")).played == (52, drawn) and drawn not in (first, second)
    game.play(CorrectCard(game.id("Ada"), second))
    assert game.table.cards.seat(game.id("Brin")).top != second == game.table.cards.seat(game.id("Ada")).top
    with pytest.raises(Refusal, match="already in play"):
        game.roll(10, 10).reveal(Brin=52)


def failing(game):
    return game.reveal(Ada=100).play(CannotCheck(game.id("Ada")))


def started(plan, *others):
    game = Racing(ADA, *others)
    return game.play(StartScene(plan, (game.id("Ada"),)))


def test_opponents_that_nobody_wrote_do_not_come():
    game = failing(started(plan_of(AddOpponents("Thugg", per=5))))
    assert game.noted("nobody-comes") and len(game.table.roster.characters) == 1


@pytest.mark.parametrize("written_in", ["campaign", "reinforcements"])
def test_opponents_from_outside_the_scene_come_as_they_were_written(written_in):
    later = (Conditions(3, reinforcements=(THUGS,)),) * (written_in == "reinforcements")
    game = started(plan_of(AddOpponents("Thug", per=5), conditions=later), *[THUGS] * (not later))
    assert [game.table.roster[who].sheet for who in failing(game).scene.cast[1:]] == [THUGS.sheet] * 2


def test_a_scene_that_has_ended_ends_once_and_brings_nobody():
    costs = LoseResource("hours", when_empty=WhenEmpty.END), AddOpponents("Thug")
    game = Racing(ADA, BRIN, THUGS, consequences=costs, plan={"resources": (Resource("hours", 1),)})
    team = (Partner(game.id("Ada")), Partner(game.id("Brin")))
    game.reveal(Ada=100).play(Cooperate(team), d6s(15, 15))
    assert (len(game.noted("complication-ended")), len(game.table.roster.characters)) == (1, 4)


@pytest.mark.parametrize("plan", [plan_of(), NO_MAP])
def test_no_reinforcements_come_for_opponents_who_were_left_out(plan):
    wolves = (Opponents(sheet("Wolf")),)
    plan = replace(plan, opponents=wolves, conditions=(Conditions(1, "Rain", reinforcements=wolves),))
    game = Game(ADA, THUGS)
    game.play(StartScene(plan.without_opponents(), (game.id("Ada"), game.id("Thug 1"))))
    assert (labels(game, game.scene.cast), len(game.noted("conditions"))) == (["Ada", "Thug 1"], 1)


def test_a_prepared_opposed_check_sets_heroes_against_each_other_only_when_asked():
    game, plan = Game(BRIN, ADA), CheckPlan(way=Way.OPPOSED)
    with pytest.raises(Refusal, match="needs an opponent"):
        game.play(StartScene(plan))
    game.play(StartScene(replace(plan, opponents=(replace(THUGS, count=1),))))
    assert labels(game, (checker.who for checker in game.scene.checkers)) == ["Ada", "Thug"]
    game.play(StartScene(plan, (game.id("Brin"), game.id("Ada")), against=(game.id("Ada"),)))
    assert labels(game, (checker.who for checker in game.scene.checkers)) == ["Brin", "Ada"]


SILVR = LoseResource("silvr")


@pytest.mark.parametrize(
    "command",
    [
        StartScene(CheckPlan(stakes=Stakes(cost="silvr"))),
        StartScene(plan_of(SILVR)),
        StartScene(plan_of(LoseResource("silver", when_empty=WhenEmpty.TAKEOVER, takeover=SILVR))),
        StartScene(plan_of(conditions=(Conditions(2, consequences=(SILVR,)),))),
        ChangeConditions(Conditions(consequences=(SILVR,))),
    ],
)
def test_a_mistyped_cost_is_refused(command):
    with pytest.raises(Refusal, match="“silvr”, and nobody has any"):
        Racing(Hero(ADA, (Resource("silver", 9),))).play(command)


def test_grit_that_stands_in_for_a_cost_is_journalled():
    game = Game(Hero(ADA, (Resource("silver", 9),)), BRIN)
    game.play(StartScene(CheckPlan(stakes=Stakes(cost="Silver")), (game.id("Brin"),))).play(
        Roll(), d6s(12)
    ).play()
    assert (game["Brin"].grit, game.noted("grit-instead")[0].facts["what"]) == (6, "silver")


@pytest.mark.parametrize("change", ["yield", "correction", "fall"])
def test_the_pole_at_a_fork_is_whoever_leads_now(change):
    game = Racing(ADA, BRIN, stages=(Stage("Quay", exits=(0, 1)), Stage("Reef")))
    game.set_total(Ada=6, Brin=4).idle(5, Ada=90, Brin=10)
    ada, brin = game.id("Ada"), game.id("Brin")
    game.set_total(Ada=3) if change == "correction" else game.play(
        Yield(ada) if change == "yield" else SetOut(ada)
    )
    cut = view_of(game.table, TABLET).scene.detail.race.cut
    assert (cut.pole, cut.total) == (brin, 4)
    assert TakeExit(1) in choices(game.table, player(brin)) and not choices(game.table, player(ada))
    assert game.play(TakeExit(1)).noted("route")[0].facts["who"] == "Brin"


def test_a_storm_journals_neither_totals_nor_yielding():
    game, told = Game(ADA, BRIN).play(StartScene(CheckPlan())).play(Roll(), d6s(5)), set()
    storm = Course((Approach("agility"),), (LoseTrack(amount=9),), duration=2, covering=True)
    game.play(ToComplication(ComplicationPlan(storm)))
    while not game.scene.over:
        assert {racer.total for racer in game.scene.race.racers} == {0}
        told |= {entry.kind for entry in (*game.entries, *game.play().entries)}
    assert {"attempt", "out"} <= told and not told & {"total", "yielded", "head-start"}


def test_sheltering_offers_every_approach_with_the_best_first():
    game = Racing(ADA, BRIN, duration=1, skills=("agility", "combat"))
    game.play(SetOut(game.id("Brin"))).idle(1).reveal()
    offered = [c for c in game.choices if isinstance(c, Attempt) and c.shelter]
    assert [attempt.approach for attempt in offered] == [1, 0]
    hits = game["Brin"].hits
    assert game.play(offered[1], d6s(10)).noted("attempt")[0].check.aim.target == 10
    assert game["Brin"].hits == hits


def test_a_declined_check_passes_to_another_hero():
    game = Game(ADA, BRIN, sheet("Cato")).play(StartScene(CheckPlan(stakes=Stakes(cost="grit"))))
    passing = PassCheck(game.id("Brin"))
    assert passing not in choices(game.table, player(game.id("Brin")))
    game.play(SetOut(game.id("Cato"))).play(Decline())
    assert (
        [c for c in game.choices if isinstance(c, PassCheck)]
        == choices(game.table, player(game.id("Brin")))
        == [passing]
    )
    game.play(passing).play(Roll(), d6s(13)).play()
    assert (game["Ada"].grit, game["Brin"].grit) == (8, 5)
    with pytest.raises(Refusal, match="cannot take"):
        game.play(PassCheck(game.id("Ada")))


@pytest.mark.parametrize(
    ("read", "typed", "plain"),
    [
        (parse_ability, "６５％", "65"),
        (parse_ability, "٦٥٪", "65"),
        (parse_ability, "\u200f۶۵\u200e", "65"),
        (parse_ability, "７Ｍ２", "7M2"),
        (parse_ability, "１３　ｘ５", "65"),
        (parse_damage, "１ｄ８＋１", "1d8+1"),
        (parse_damage, "２ｄ６ー１", "2d6-1"),
        (parse_damage, "٢d٦−١", "2d6-1"),
        (Deck.NUMBERS.parse, "٨٨", "88"),
        (Deck.PLAYING.parse, "１０Ｓ", "10S"),
    ],
)
def test_digits_of_any_keyboard_are_read(read, typed, plain):
    assert read(typed) == read(plain)


def test_a_footnote_is_not_a_digit():
    with pytest.raises(Refusal, match="not an ability"):
        parse_ability("65²")
