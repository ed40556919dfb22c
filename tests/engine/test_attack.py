"""Attacks, effect dice, defences and screening."""

import pytest

from engine.character import Attack, Effect, Range
from engine.combat.blow import effects_of
from engine.combat.defence import Defence, Defend, Incoming, Means, TakeBlow
from engine.refusal import Refusal
from engine.scenes.encounter.actions import EndTurn, Fend, Screen, Strike
from tests.support.fights import actor, fight
from tests.support.tables import d6s, sheet

BOW = Attack("bow", range=Range.SHORT)


def slam(game, who="Ada", target="Thug", roll=8, attack="slam", then=()):
    return game.play(Strike(game.id(who), game.id(target), attack), [*d6s(roll), *then])


def defences(game):
    return [(c.defence, c.means) for c in game.choices if isinstance(c, Defend)]


def pass_turn(game):
    return game.play(EndTurn(game.table.cards.turn))


def test_everyone_has_slam_and_voice_with_dice_from_control():
    slam_, voice = sheet("Ada", strength=13, sense=10).every_attack
    assert (slam_.skill, slam_.range, slam_.dice, slam_.lesser, slam_.greater) == (
        "combat", "reach", 5, "grit", "hits",
    )  # fmt: skip
    assert (voice.skill, voice.range, voice.dice, voice.lesser, voice.greater) == (
        "communication", "short", 3, "grit", "wits",
    )  # fmt: skip


def test_an_effect_die_does_nothing_to_three_the_lesser_on_four_or_five_and_the_greater_on_six():
    assert effects_of(Attack("axe"), range(1, 7), armour=0) == {Effect.GRIT: 2, Effect.HITS: 1}


@pytest.mark.parametrize(("armour", "hits"), [(0, 3), (2, 1), (9, 0)])
def test_armour_comes_off_hits_alone(armour, hits):
    effects = effects_of(Attack("axe"), (6, 6, 6, 4), armour)
    assert (effects[Effect.HITS], effects[Effect.GRIT]) == (hits, 1)


def test_a_failed_attack_asks_for_no_defence_and_costs_nothing():
    game = slam(fight(), roll=13)
    assert not game.table.agenda
    assert (game["Thug"].grit, game["Ada"].grit) == (8, 8)


def test_an_undefended_hit_rolls_its_effect_dice():
    game = slam(fight(foe=sheet("Thug", armour=1)))
    assert game.table.agenda[0].blow.margin == 4
    game.play(TakeBlow(), [6, 6, 4])
    assert (game["Thug"].hits, game["Thug"].grit) == (7, 7)
    assert game.noted("effect")[0].facts["absorbed"] == 1
    assert actor(game, "Thug").guard


def test_effects_can_knock_down_and_make_bleed():
    hook = Attack("hook", dice=3, lesser=Effect.BLEEDING, greater=Effect.DOWN)
    game = slam(fight(sheet("Ada", combat=12, attacks=(hook,))), attack="hook").play(TakeBlow(), [4, 5, 6])
    assert (game["Thug"].bleeding, game["Thug"].is_down, game["Thug"].hits) == (2, True, 8)


def test_a_better_margin_stops_the_attack_and_spends_the_guard():
    game = slam(fight()).play(Defend(Defence.PARRY, Means.GUARD), d6s(5))
    assert game.noted("attack-stopped") and not game.table.agenda
    assert not actor(game, "Thug").guard


def test_a_tie_goes_to_the_better_card():
    game = slam(fight()).play(Defend(Defence.PARRY, Means.GUARD), [*d6s(6), 4, 4, 4])
    assert game.noted("tie")[0].facts["who"] == "Ada"
    assert game["Thug"].grit == 5


def test_a_failed_defence_roll_deals_nothing_of_its_own():
    game = slam(fight()).play(Defend(Defence.DODGE, Means.GUARD), [*d6s(18), 1, 1, 1])
    assert (game["Thug"].hits, game["Thug"].wits, game["Thug"].grit) == (8, 8, 8)


@pytest.mark.parametrize(
    ("attack", "there", "offered"),
    [
        ("slam", "E4", {"dodge", "parry"}),
        ("bow", "E4", {"dodge", "parry"}),
        ("bow", "E3", {"dodge"}),
        ("voice", "E4", {"resist"}),
    ],
)
def test_parry_needs_the_attacker_in_reach_and_voice_is_resisted(attack, there, offered):
    ada = sheet("Ada", combat=12, communication=12, attacks=(BOW,))
    game = slam(fight(ada, there=there), attack=attack)
    assert {defence for defence, _ in defences(game)} == offered


def test_a_defence_that_is_not_offered_is_refused():
    game = slam(fight())
    with pytest.raises(Refusal, match="cannot resist"):
        game.play(Defend(Defence.RESIST, Means.GUARD))


def test_the_default_defends_when_it_is_free_and_otherwise_takes_the_blow():
    game = pass_turn(fight(there="E4 D4"))
    slam(game, "Thug 1", "Ada")
    assert game.choices[0] == Defend(Defence.PARRY, Means.GUARD)
    pass_turn(game.play(dice=d6s(3)))
    slam(game, "Thug 2", "Ada")
    assert game.choices[0] == TakeBlow()
    assert {means for _, means in defences(game)} == {Means.NEW_SCREEN}


def test_a_fend_pays_for_one_parry_and_no_dodge():
    game = fight()
    pass_turn(game.play(Fend(game.id("Ada"))))
    slam(game, "Thug", "Ada")
    assert [defence for defence, means in defences(game) if means is Means.FEND] == [Defence.PARRY]
    game.play(Defend(Defence.PARRY, Means.FEND), d6s(3))
    assert (actor(game, "Ada").fend, actor(game, "Ada").guard) == (False, True)


def test_a_screen_meets_every_attack_and_the_guard_may_follow_a_failure():
    game = fight(there="E4 D4")
    pass_turn(game.play(Screen(game.id("Ada"))))
    pass_turn(slam(game, "Thug 1", "Ada").play(Defend(Defence.PARRY, Means.SCREEN), d6s(3)))
    slam(game, "Thug 2", "Ada").play(Defend(Defence.PARRY, Means.SCREEN), d6s(17))
    assert isinstance(game.table.agenda[0], Incoming)
    assert {means for _, means in defences(game)} == {Means.GUARD}
    assert game.play(dice=d6s(3)).noted("attack-stopped")


def test_screening_as_an_action_lasts_until_the_next_action():
    game = fight()
    pass_turn(pass_turn(game.play(Screen(game.id("Ada"))))).reveal(Ada=5, Thug=50)
    assert actor(game, "Ada").screening
    pass_turn(game)
    assert (actor(game, "Ada").screening, actor(game, "Ada").acted) == (False, False)


def test_screening_against_a_blow_costs_the_next_action_but_not_the_snap():
    game = slam(pass_turn(fight()), "Thug", "Ada").play(Defend(Defence.DODGE, Means.NEW_SCREEN), d6s(3))
    pass_turn(game).reveal(Ada=80, Thug=20)
    assert (game.turn, actor(game, "Ada").acted, actor(game, "Ada").screening) == ("Ada", True, True)
    assert game.choices[0] == Fend(game.id("Ada"))
    pass_turn(pass_turn(game)).reveal(Ada=70, Thug=30)
    assert (actor(game, "Ada").acted, actor(game, "Ada").screening) == (False, False)


def test_real_effect_dice_are_asked_for_after_the_defence_is_on_show():
    game = slam(fight()).play(Defend(Defence.DODGE, Means.GUARD), d6s(16))
    assert game.noted("defence")
    assert (game.table.agenda[0].roller, game.table.agenda[0].sides) == ("Ada", (6, 6, 6))
