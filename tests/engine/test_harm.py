import pytest

from engine.character import Cause, Mark
from engine.party.corrections import Adjust, SetMark, SetOut
from engine.party.rest import Rest
from engine.play import EnterDice
from engine.refusal import Refusal
from engine.resource import Holding
from engine.table.command import DiceWanted
from engine.table.roster import Opponents
from engine.table.settings import Knockout
from tests.support.tables import Game, d6s, sheet


def adjust(game, track, amount, *rolls):
    return game.play(Adjust(Holding(game.id("Ada"), track), amount), d6s(*rolls))["Ada"]


def last_stand(**scores):
    return Game(sheet("Ada", **scores), knockout=Knockout.LAST_STAND)


@pytest.mark.parametrize("track", ["hits", "wits", "grit"])
def test_quick_a_loss_that_empties_a_track_knocks_out(track):
    game = Game(sheet("Ada"))
    assert not adjust(game, track, -7).is_out
    ada = adjust(game, track, -5)
    assert (getattr(ada, track), ada.causes, ada.marks) == (0, (Cause(track),), ())
    assert game.noted("out")


def test_quick_someone_out_is_dying_only_on_losing_hits_that_they_lack():
    game = Game(sheet("Ada"))
    adjust(game, "grit", -8)
    assert adjust(game, "wits", -20).marks == ()
    assert adjust(game, "hits", -8).marks == ()
    assert adjust(game, "hits", -1).marks == (Mark.DYING,)


def test_waking_needs_every_cause_gone():
    game = Game(sheet("Ada"))
    adjust(game, "grit", -8)
    adjust(game, "hits", -8)
    assert adjust(game, "grit", 1).is_out
    assert not adjust(game, "hits", 1).is_out
    assert game.noted("woke")


def test_healing_stops_at_the_maximum():
    game = Game(sheet("Ada"))
    adjust(game, "hits", -2)
    assert adjust(game, "hits", 50).hits == 8
    assert game.noted("gain")[0].facts["amount"] == 2
    with pytest.raises(Refusal, match="already has full hits"):
        adjust(game, "hits", 1)


def test_last_stand_an_empty_track_alone_does_nothing():
    game = last_stand()
    ada = adjust(game, "hits", -8)
    assert (ada.hits, ada.is_out, ada.marks, game.table.agenda) == (0, False, (), ())


def test_last_stand_falling_short_of_the_margin_shakes_but_does_not_put_out():
    game = last_stand(heart=10)
    adjust(game, "grit", -8)
    ada = adjust(game, "grit", -5, 8)
    stand = game.noted("last-stand")[0]
    assert (stand.facts["needed"], stand.check.margin) == (3, 2)
    assert (ada.grit, ada.marks, ada.is_out) == (0, (Mark.SHAKEN,), False)


def test_last_stand_a_full_ten_wounds_first_and_penalises_the_check():
    game = last_stand(strength=12)
    adjust(game, "hits", -12)
    ada = adjust(game, "hits", -13, 7)
    check = game.noted("last-stand")[0].check
    assert (check.aim.target, check.margin) == (10, 3)
    assert (ada.marks, ada.is_out) == ((Mark.WOUNDED,), False)


def test_last_stand_an_excess_of_exactly_ten_still_calls_for_a_check():
    ada = adjust(last_stand(), "wits", -18, 7)
    assert (ada.marks, ada.causes) == ((Mark.FLUSTERED,), (Cause.WITS,))


def test_last_stand_goes_from_wounded_to_out_to_dying():
    game = last_stand()
    assert adjust(game, "hits", -9, 18).marks == (Mark.WOUNDED,)
    ada = adjust(game, "hits", -1, 18)
    assert (ada.is_out, ada.marks) == (True, (Mark.WOUNDED,))
    assert Mark.DYING not in adjust(game, "hits", -1, 3).marks
    assert Mark.DYING in adjust(game, "hits", -1, 18).marks


def test_last_stand_out_for_another_cause_is_wounded_before_dying():
    game = last_stand()
    game.play(SetOut(game.id("Ada")))
    assert adjust(game, "hits", -9, 18).marks == (Mark.WOUNDED,)


def test_last_stand_grit_lost_while_out_does_nothing():
    game = last_stand()
    game.play(SetOut(game.id("Ada")))
    with pytest.raises(Refusal, match="losing grit does nothing"):
        adjust(game, "grit", -30)


def test_last_stand_waits_for_real_dice():
    game = last_stand()
    assert adjust(game, "hits", -9).hits == 8
    assert isinstance(game.table.agenda[0], DiceWanted)
    ada = game.play(EnterDice((6, 6, 6)))["Ada"]
    assert (ada.hits, ada.marks) == (0, (Mark.WOUNDED,))


def battered():
    game = Game(sheet("Ada", strength=13), Opponents(sheet("Ogre")))
    for mark in (Mark.SHAKEN, Mark.FLUSTERED, Mark.WOUNDED, Mark.DYING):
        game.play(SetMark(game.id("Ada"), mark))
    for track, amount in (("hits", -10), ("wits", -3), ("grit", -8)):
        adjust(game, track, amount)
    return game


def test_catching_breath_restores_grit_and_clears_shaken():
    ada = battered().play(Rest())["Ada"]
    assert (ada.hits, ada.wits, ada.grit, ada.is_out) == (3, 5, 8, False)
    assert ada.marks == (Mark.FLUSTERED, Mark.WOUNDED, Mark.DYING)


def test_a_days_rest_heals_by_control_and_leaves_wounded_and_dying_to_the_referee():
    ada = battered().play(Rest(day=True))["Ada"]
    assert (ada.hits, ada.wits, ada.grit, ada.marks) == (6, 8, 8, (Mark.WOUNDED, Mark.DYING))


def test_opponents_rest_only_when_named():
    game = battered()
    game.play(Adjust(Holding(game.id("Ogre"), "grit"), -3))
    assert game.play(Rest())["Ogre"].grit == 5
    assert game.play(Rest(who=(game.id("Ogre"),)))["Ogre"].grit == 8


def test_the_dead_do_not_rest_and_only_the_referee_brings_them_back():
    game = battered()
    game.play(SetMark(game.id("Ada"), Mark.DEAD))
    with pytest.raises(Refusal, match="nobody to rest"):
        game.play(Rest(day=True))
    assert adjust(game, "grit", 8).is_out
    assert not game.play(SetOut(game.id("Ada"), out=False))["Ada"].is_out
