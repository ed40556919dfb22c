import pytest

from engine.character import Spell
from engine.party.corrections import Adjust, SetOut
from engine.party.resources import AddResource, CastSpell, EditResource, MoveResource, RemoveResource
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource, ResourceKind
from engine.table.roster import Hero
from tests.support.tables import Game, sheet

ADA, BRIN = 1, 2
SILVER, ARROWS = Holding(ADA, "silver"), Holding(ADA, "arrows")


@pytest.fixture
def game():
    spells = (Spell("Bladesharp", 4), Spell("Lightning", 2, ResourceKind.RUNE), Spell("Light", 0))
    resources = (
        Resource("silver", 250),
        Resource("arrows", 12, 20, ability="Fletching"),
        Resource("magic points", 3, 12, ResourceKind.MAGIC),
        Resource("crystal", 2, 5, ResourceKind.MAGIC),
    )
    return Game(
        Hero(sheet("Ada", spells=spells), resources), Hero(sheet("Brin"), (Resource("Arrows", 8, 10),))
    )


def held(game, owner):
    return {resource.name: resource.amount for resource in game.table.roster.resources(owner)}


def test_resources_are_spent_and_gained_by_plain_arithmetic_up_to_a_maximum(game):
    game.play(Adjust(SILVER, -40)).play(Adjust(ARROWS, 50))
    assert (held(game, ADA)["silver"], held(game, ADA)["arrows"]) == (210, 20)


def test_nobody_spends_what_they_lack(game):
    with pytest.raises(Refusal, match="Ada has only 250 silver"):
        game.play(Adjust(SILVER, -251))


def test_the_party_holds_resources_too(game):
    game.play(AddResource(PARTY, Resource("goats", 12))).play(Adjust(Holding(PARTY, "goats"), -2))
    assert held(game, PARTY) == {"goats": 10}


@pytest.mark.parametrize(
    ("owner", "resource", "reason"),
    [
        (ADA, Resource(" "), "needs a name"),
        (ADA, Resource("Silver"), "two resources called"),
        (ADA, Resource("Grit"), "already has Grit"),
        (ADA, Resource("goats", -1), "not -1"),
        (ADA, Resource("goats", 5, 4), "from 0 to 4"),
        (SCENE, Resource("hours", 5), "needs a scene"),
        (99, Resource("goats"), "no longer in the campaign"),
    ],
)
def test_a_bad_resource_is_refused(game, owner, resource, reason):
    with pytest.raises(Refusal, match=reason):
        game.play(AddResource(owner, resource))


def test_an_edited_resource_keeps_its_place(game):
    game.play(EditResource(SILVER, Resource("lunars", 300, ability="Bargain")))
    assert game["Ada"].resources[0] == Resource("lunars", 300, ability="Bargain")


def test_a_resource_can_be_removed_but_a_track_cannot(game):
    assert "silver" not in held(game.play(RemoveResource(SILVER)), ADA)
    with pytest.raises(Refusal, match="keeps their own hits"):
        game.play(RemoveResource(Holding(ADA, "hits")))


def test_handing_over_joins_a_resource_of_the_same_name(game):
    game.play(MoveResource(ARROWS, BRIN, 2))
    assert (held(game, ADA)["arrows"], held(game, BRIN)) == (10, {"Arrows": 10})


def test_a_whole_resource_moves_with_its_maximum_and_ability(game):
    game.play(MoveResource(ARROWS, PARTY))
    assert "arrows" not in held(game, ADA)
    assert game.table.roster.shared == (Resource("arrows", 12, 20, ability="Fletching"),)


@pytest.mark.parametrize(
    ("to", "amount", "reason"), [(BRIN, 3, "room for only 2"), (PARTY, 13, "only 12"), (ADA, 1, "already")]
)
def test_nothing_is_lost_in_a_handover_that_does_not_fit(game, to, amount, reason):
    with pytest.raises(Refusal, match=reason):
        game.play(MoveResource(ARROWS, to, amount))


def test_casting_draws_on_each_store_of_its_kind_in_turn(game):
    game.play(CastSpell(ADA, "Bladesharp"))
    assert held(game, ADA) == {"silver": 250, "arrows": 12, "magic points": 0, "crystal": 1}
    with pytest.raises(Refusal, match="costs 4 magic points, and Ada has 1"):
        game.play(CastSpell(ADA, "Bladesharp"))


def test_magic_points_do_not_pay_for_a_rune_spell(game):
    with pytest.raises(Refusal, match="costs 2 rune points, and Ada has none"):
        game.play(CastSpell(ADA, "Lightning"))


def test_only_a_conscious_caster_who_knows_the_spell_casts_it(game):
    assert [entry.kind for entry in game.play(CastSpell(ADA, "Light")).entries] == ["spell-cast"]
    with pytest.raises(Refusal, match="does not know"):
        game.play(CastSpell(BRIN, "Light"))
    with pytest.raises(Refusal, match="is out"):
        game.play(SetOut(ADA)).play(CastSpell(ADA, "Light"))
