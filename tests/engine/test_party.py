from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.character import State, Talent
from engine.limits import MOST_CHARACTERS
from engine.party.characters import AddGroup, AddHeroes, Duplicate, EditSheet, Follow, Remove, RenameGroup
from engine.party.corrections import AddState, Adjust, ClearState, SetBleeding, SetOut, UseTalent
from engine.party.groups import EditGroup, ResizeGroup, written_down
from engine.party.rolls import aim_of
from engine.refusal import Refusal
from engine.resource import Holding, Resource
from engine.table.roster import Hero, Opponents
from tests.support.tables import Game, sheet

GUARDS = 1


def labels(game):
    return [character.label for character in game.table.roster.characters]


def guards(count=3):
    return Game(Opponents(sheet("Guard"), count, "The watch"))


def test_those_who_share_a_name_get_labels_of_their_own():
    game = Game(sheet("Ada"), sheet("ada"), Opponents(sheet("Guard"), 2), Opponents(sheet("Guard"), 1))
    assert labels(game) == ["Ada", "ada 2", "Guard 1", "Guard 2", "Guard 3"]
    assert [group.name for group in game.table.roster.groups] == ["Guard", "Guard (2)"]


def test_labels_stay_when_others_come_and_go():
    game = guards()
    game.play(Remove((game.id("Guard 2"),))).play(Duplicate(game.id("Guard 1")))
    assert labels(game) == ["Guard 1", "Guard 3", "Guard 4"]


def test_someone_renamed_alone_drops_their_number():
    game = guards()
    assert labels(game.play(EditSheet((game.id("Guard 3"),), sheet("Captain"))))[2] == "Captain"
    assert labels(game.play(EditSheet((game.id("Guard 2"),), sheet("Captain"))))[1] == "Captain 2"


def test_an_edit_keeps_harm_but_a_full_track_stays_full():
    game = Game(sheet("Ada"))
    game.play(Adjust(Holding(1, "hits"), -3)).play(Adjust(Holding(1, "grit"), -1))
    ada = game.play(EditSheet((1,), sheet("Ada", strength=14, sense=12, heart=5)))["Ada"]
    assert (ada.hits, ada.wits, ada.grit) == (5, 12, 5)


def test_a_duplicate_is_unharmed_and_has_resources_of_its_own():
    game = Game(Hero(sheet("Ada"), (Resource("silver", 9),)))
    game.play(Adjust(Holding(1, "hits"), -8)).play(Duplicate(1)).play(Adjust(Holding(1, "silver"), -9))
    copy = game["Ada 2"]
    assert (copy.hits, copy.is_out, copy.resources[0].amount) == (8, False, 9)


def test_a_group_goes_with_its_last_member():
    game = guards(1)
    assert game.play(Remove((game.id("Guard"),))).table.roster.groups == ()


def test_a_group_grows_with_copies_and_shrinks_from_those_who_are_out():
    game = guards().play(ResizeGroup(GUARDS, 5))
    game.play(SetOut(game.id("Guard 2"))).play(ResizeGroup(GUARDS, 3))
    assert labels(game) == ["Guard 1", "Guard 3", "Guard 4"]
    with pytest.raises(Refusal, match="from 1 to 60"):
        game.play(ResizeGroup(GUARDS, 0))


def test_editing_a_group_changes_sheet_name_size_and_resources_in_one_step():
    edited = Opponents(sheet("Pikeman", strength=12), 4, "The levy", (Resource("silver", 3),))
    game = guards().play(EditGroup(GUARDS, edited))
    assert labels(game) == ["Pikeman 1", "Pikeman 2", "Pikeman 3", "Pikeman 4"]
    assert written_down(game.table.roster, GUARDS) == edited
    assert {(c.hits, c.resources) for c in game.table.roster.characters} == {(12, edited.resources)}


def test_renaming_a_group_leaves_a_members_own_sheet_alone():
    game = guards()
    game.play(EditSheet((game.id("Guard 3"),), sheet("Captain", strength=14)))
    game.play(EditGroup(GUARDS, replace(written_down(game.table.roster, GUARDS), name="Night watch")))
    assert (game["Captain"].hits, game.table.roster.groups[0].name) == (14, "Night watch")


def test_two_groups_cannot_share_a_name():
    with pytest.raises(Refusal, match="already"):
        guards().play(AddGroup(Opponents(sheet("Wolf")))).play(RenameGroup(GUARDS, "wolf"))


def test_a_follower_needs_a_leader_with_a_hand():
    game = Game(sheet("Ada"), sheet("Brin"), sheet("Cato"), Opponents(sheet("Ogre"))).play(Follow(2, 1))
    for who, leader in ((3, 2), (1, 3), (3, 3), (3, game.id("Ogre"))):
        with pytest.raises(Refusal):
            game.play(Follow(who, leader))
    assert game["Brin"].follows == 1
    assert game.play(Remove((1,)))["Brin"].follows is None


def test_a_campaign_has_a_limit():
    game = Game().play(AddHeroes(tuple(Hero(sheet(f"Hero{n}")) for n in range(MOST_CHARACTERS))))
    with pytest.raises(Refusal, match="at most 500"):
        game.play(Duplicate(1))


def test_states_and_bleeding_are_set_by_hand():
    game = Game(sheet("Ada", agility=12)).play(AddState(1, State("drunk", -1, 3))).play(SetBleeding(1, 2))
    assert (aim_of(game["Ada"], "agility").target, game["Ada"].bleeding) == (10, 2)
    assert aim_of(game.play(ClearState(1, "drunk"))["Ada"], "agility").target == 12


def test_a_limited_talent_is_spent_on_its_own_skill():
    game = Game(sheet("Ada", agility=12, combat=9, talents=(Talent("Leap", "agility", uses=1),)))
    assert aim_of(game["Ada"], "agility").target == 12
    ada = game.play(UseTalent(1, "Leap"))["Ada"]
    assert (aim_of(ada, "agility").target, aim_of(ada, "combat").target) == (14, 9)
    with pytest.raises(Refusal, match="no use of Leap left"):
        game.play(UseTalent(1, "Leap"))


SHEETS = st.sampled_from(["Guard", "guard", "Guard 2", "Ada"]).map(sheet)
IDS = st.integers(1, 8)
COMMANDS = st.one_of(
    st.builds(lambda written: AddHeroes((Hero(written),)), SHEETS),
    st.builds(AddGroup, st.builds(Opponents, SHEETS, st.integers(1, 3))),
    st.builds(Duplicate, IDS),
    st.builds(Remove, st.tuples(IDS)),
    st.builds(ResizeGroup, IDS, st.integers(1, 4)),
    st.builds(EditSheet, st.tuples(IDS), SHEETS),
    st.builds(EditGroup, IDS, st.builds(Opponents, SHEETS, st.integers(1, 3))),
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(COMMANDS, max_size=14))
def test_labels_are_distinct_and_change_only_with_their_owners_name(commands):
    game = guards()
    for command in commands:
        before = game.table.roster
        with suppress(Refusal):
            game.play(command)
        assert len({label.casefold() for label in labels(game)}) == len(labels(game))
        for character in game.table.roster.characters:
            if character.id in before and before[character.id].sheet.name == character.sheet.name:
                assert before[character.id].label == character.label
