import pytest

from engine.check import BONUS, Modifier
from engine.play import view_of
from engine.reflex.conditions import NextExchange
from engine.reflex.joining import Join
from engine.refusal import Refusal
from engine.scenes.complication.course import Approach, Stage, numbered
from engine.scenes.complication.race import Ending, Standing
from engine.scenes.complication.route import stage_warnings
from engine.scenes.complication.stages import Fork, TakeExit
from engine.table.roster import Opponents
from engine.table.viewer import TABLET
from tests.support.races import Racing
from tests.support.tables import sheet

PARTY = [sheet(name, agility=10) for name in ("Ada", "Brin", "Cato")]
ROUTE = (
    Stage("Roofs", modifiers=(Modifier("slates"),), exits=(1, 2)),
    Stage("Lines", modifiers=(Modifier("sheets", BONUS),)),
    Stage("Tower", approaches=(Approach("machinery"),), exits=(0,)),
)


def after_a_stage(totals, stages=ROUTE, cards=(12, 88, 40), **course):
    names = ("Ada", "Brin", "Cato")
    game = Racing(*PARTY, stages=stages, **course).set_total(**dict(zip(names, totals, strict=True)))
    return game.idle(5, **dict(zip(names, cards, strict=True)))


def test_under_half_the_pole_is_cut():
    game = after_a_stage((9, 5, 4))
    assert (game.race.cut.pole, game.race.cut.yielded) == (1, (3,))
    assert (game.racer("Cato").standing, game.total("Cato"), game.total("Brin")) == (Standing.YIELDED, 0, 5)


def test_the_better_card_takes_a_tied_pole_and_exactly_half_stays():
    game = after_a_stage((10, 10, 5))
    assert (game.race.cut.pole, game.race.cut.yielded) == (game.id("Brin"), ())


def test_the_pole_and_the_cut_are_live_during_a_stage():
    detail = view_of(Racing(*PARTY, stages=ROUTE).set_total(Ada=9, Brin=5, Cato=4).table, TABLET).scene.detail
    assert (detail.pole, detail.cut_at, detail.at_risk) == (1, 5, (3,))


def test_the_pole_picks_the_next_stage_whose_modifiers_replace_the_last():
    game = after_a_stage((9, 5, 5))
    assert game.table.agenda == (Fork((1, 2)),)
    with pytest.raises(Refusal, match="no way"):
        game.play(TakeExit(0))
    assert [aim.target for aim in game.play(TakeExit(1)).race.aims(game["Ada"])] == [12]


def test_routes_loop_and_a_stage_with_no_exit_repeats():
    game = after_a_stage((2, 2, 2)).play(TakeExit(2))
    assert [aim.skill for aim in game.race.aims(game["Ada"])] == ["agility", "machinery"]
    game.play(NextExchange()).idle(5).play(NextExchange()).idle(5).play(TakeExit(1)).play(
        NextExchange()
    ).idle(5)
    assert game.race.route == (0, 2, 0, 1, 1)


@pytest.mark.parametrize(("forced", "cut"), [(1, (2, 3)), (2, ())])
def test_the_cut_is_skipped_while_the_next_exchange_is_forced(forced, cut):
    assert after_a_stage((9, 0, 0), forced=forced).race.cut.yielded == cut


def test_the_cut_spares_a_newcomer_once():
    game = (
        Racing(PARTY[0], stages=ROUTE[1:2])
        .set_total(Ada=9)
        .idle(1)
        .play(Join(groups=(Opponents(sheet("Dog")),)))
    )
    game.roll(game.race.aims(game["Ada"])[0].target)
    assert game.idle(3).race.cut.yielded == ()
    assert game.play(NextExchange()).idle(5).race.cut.yielded == (game.id("Dog"),)


def test_one_who_joins_between_stages_is_spared_the_next_cut_as_reinforcements_are():
    game = Racing(PARTY[0], stages=ROUTE[1:2]).set_total(Ada=9).idle(5)
    game.play(Join(groups=(Opponents(sheet("Dog")),)))
    assert game.play(NextExchange()).idle(5).race.cut.yielded == ()
    assert game.play(NextExchange()).idle(5).race.cut.yielded == (game.id("Dog"),)


def test_a_cut_that_leaves_one_side_ends_the_race_with_no_route_to_pick():
    game = (
        Racing(PARTY[0], Opponents(sheet("Dog")), stages=ROUTE, last_side_wins=True).set_total(Ada=9).idle(5)
    )
    assert (game.race.ending, game.table.agenda, game.race.route) == (Ending.LAST_SIDE, (), (0,))


def test_the_editor_warns_of_dull_and_unreachable_stages():
    assert stage_warnings(numbered(ROUTE)) == []
    same = Stage("Again", modifiers=ROUTE[0].modifiers)
    dull, repeated, lost = stage_warnings(
        numbered((ROUTE[0], Stage("Dull"), same, Stage("Lost", approaches=ROUTE[2].approaches)))
    )
    assert "“Dull” brings nothing new" in dull
    assert "“Again” brings nothing new after “Roofs”" in repeated
    assert "“Lost” cannot be reached" in lost


def test_fifty_stages_is_the_limit():
    assert Racing(*PARTY, stages=(ROUTE[1],) * 50).race.stage.name == "Lines"
    with pytest.raises(Refusal, match="at most 50 stages, not 51"):
        Racing(*PARTY, stages=(ROUTE[1],) * 51)
