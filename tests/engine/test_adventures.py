"""Running orders, scenes from notes, written rolls and clocks."""

from dataclasses import replace

import pytest

from engine.adventure.editing import (
    AddScenes,
    DuplicateScene,
    EditAdventure,
    MarkScene,
    MoveScene,
    RemoveScene,
    SaveScene,
    with_scenes,
)
from engine.adventure.keeping import AddAdventure, PutAway, StartAdventure, StartAgain
from engine.adventure.notes import read_notes
from engine.adventure.running import NextScene, PlayScene
from engine.party.clocks import SetClock
from engine.party.corrections import Adjust
from engine.refusal import Refusal
from engine.resource import ADVENTURE, SCENE, Holding, clock
from engine.save.validity import validate_table
from engine.scenes.check.commands import Roll
from engine.scenes.check.scene import CheckPlan
from engine.scenes.contest.plan import Part, WrittenRoll
from engine.scenes.contest.written import SkipRoll, WriteRolls
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import CloseScene, StartScene
from engine.scenes.story.scene import Path, StoryPlan
from engine.table.adventure import Adventure
from engine.table.roster import Opponents
from engine.table.scene import Kind, Result
from engine.table.settings import Games
from tests.support.contests import contest, hero, scoring, seen, tallies
from tests.support.tables import Game, d6s, sheet
from ui.screens.preparing.samples import evening_adventure, sample_party

ADA = sheet("Ada", agility=10)


def running(*plans, **details):
    """Letters are stories. The adventure's id is 2, and its scenes' are 1, 2, 3…"""
    plans = tuple(StoryPlan(title=plan) if isinstance(plan, str) else plan for plan in plans)
    return Game(ADA).play(StartAdventure(with_scenes(Adventure("Tale", **details), plans)))


def titles_to_the_end(game):
    titles = []
    while game.scene:
        titles.append(game.scene.title)
        game.play(NextScene() if game.scene.kind is not Kind.STORY else None)
    assert game.table.bookmarks[0].done
    return "".join(titles)


@pytest.mark.parametrize(
    ("edit", "played"),
    [
        (MarkScene(2, 3, skipped=True), "BD"),
        (MarkScene(2, 3, Result.SUCCESS), "BD"),
        (MoveScene(2, 4, 2), "BDC"),
        (MoveScene(2, 4, 0), "BC"),
        (DuplicateScene(2, 3, "c"), "BCcD"),
        (RemoveScene(2, 3), "BD"),
        (RemoveScene(2, 2), "BCD"),
        (AddScenes(2, (StoryPlan(title="E"),)), "BCDE"),
        (SaveScene(2, 2, StoryPlan(title="b")), "bCD"),
    ],
)
def test_editing_while_the_second_scene_is_in_play_keeps_the_place(edit, played):
    game = running(*"ABCD").play().play(edit)
    validate_table(game.table)
    assert titles_to_the_end(game) == played


@pytest.mark.parametrize(("roll", "then"), [(5, "Safe"), (15, "Caught")])
def test_a_scene_names_what_follows_on_success_and_on_failure(roll, then):
    game = running("Start", "Gate", "Between", "Caught", "Safe")
    game.play(SaveScene(2, 2, CheckPlan(title="Gate"), success=5, failure=4)).play().play(Roll(), d6s(roll))
    while game.scene.title == "Gate":
        game.play()
    assert game.scene.title == then


def test_a_story_offers_its_choices_and_the_default_does_not_loop_for_ever():
    game = running(*"ABC").play(SaveScene(2, 2, StoryPlan(title="B", paths=(Path("Back", 1), Path("On", 3)))))
    assert titles_to_the_end(game.play()) == "BC"
    game.play(PlayScene(2, 2)).play(NextScene(0))
    assert game.scene.title == "A" and len(titles_to_the_end(game)) < 8


def test_improvising_in_between_never_loses_the_place():
    game = running("A", CheckPlan(title="B"), "C").play().play(Roll(), d6s(5))
    game.play(StartScene(EncounterPlan(title="A brawl", opponents=(Opponents(sheet("Drunk")),))))
    assert game.play(CloseScene()).play().scene.title == "C"
    assert game.play(StartScene(CheckPlan())).play(Roll(), d6s(5)).play().scene.title == "C"
    assert game.play(StartScene(StoryPlan(title="A dream"))).play().scene.title == "C"


def test_an_adventure_that_is_put_away_keeps_its_place_and_its_clock():
    tide = clock("Tide", 6)
    game = running(*"ABC", resources=(tide,)).play().play(Adjust(Holding(ADVENTURE, tide.id), -2))
    assert game.play(PutAway()).table.roster.lasting == ()
    assert (game.play(PlayScene(2)).scene.title, game.table.roster.lasting[0].filled) == ("B", 2)
    assert (game.play(StartAgain(2)).play(PlayScene(2)).scene.title, game.table.roster.lasting) == (
        "A",
        (tide,),
    )


def test_the_cast_is_written_once_for_every_scene():
    wolf = Opponents(sheet("Wolf", combat=9))
    game = running(StoryPlan(opponents=(wolf,)), EncounterPlan(opponents=(replace(wolf, count=3),)))
    (only,) = game.table.adventures[0].opponents
    game.play(EditAdventure(2, "Tale", opponents=(replace(only, sheet=sheet("Warg", combat=14)),))).play()
    assert [c.sheet for c in game.table.roster.characters[1:]] == [sheet("Warg", combat=14)] * 3


def test_limits_are_refused_by_name():
    with pytest.raises(Refusal, match="at most 100 scenes"):
        running(*"A" * 100).play(AddScenes(2, (StoryPlan(),)))
    game = Game(ADA)
    with pytest.raises(Refusal, match="at most 100 adventures"):
        for _ in range(101):
            game.play(AddAdventure(Adventure("Tale")))
    assert len(game.table.adventures) == 100


def test_the_bundled_adventure_uses_every_kind():
    assert {listed.plan.kind for listed in evening_adventure().order} == set(Kind)


@pytest.mark.parametrize(
    ("seed", "games"), [*((n, Games.BOTH) for n in range(6)), (6, Games.PERCENT), (7, Games.THREE_D6)]
)
def test_the_bundled_adventure_plays_to_its_end_by_default(seed, games):
    game = Game(seed=str(seed), games=games).play(StartAdventure(evening_adventure(), sample_party()))
    for _ in range(600):
        if not game.table.bookmarks[0].done:
            game.play()
    assert game.table.bookmarks[0].done and len(game.table.bookmarks[0].visits) >= 6


NOTES = "# The Mill\nFor four.\n\n## The ford\n> Cold water.\nA **troll** waits.\n\n## The wheel\nIt turns.\n"


@pytest.mark.parametrize(
    "text",
    [
        NOTES,
        NOTES.replace("\n", "\r\n"),
        NOTES.replace("## ", "##"),
        NOTES.replace("# ", "#\xa0").replace("> ", ">\xa0"),
        NOTES.replace("## The wheel", "The wheel\n---").replace("# The Mill", "The Mill\n==="),
        "\n\n" + NOTES.replace("\n", "  \n"),
    ],
)
def test_each_heading_of_some_notes_is_a_story(text):
    notes = read_notes(text)
    assert (notes.title, notes.notes) == ("The Mill", "For four.")
    assert [(plan.title, plan.text, plan.notes) for plan in notes.scenes] == [
        ("The ford", "Cold water.", "A **troll** waits."),
        ("The wheel", "", "It turns."),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just words", "No heading"),
        ("## A\n" * 101, "at most 100"),
        ("## A\n" + "x" * 20_000, "another heading"),
    ],
    ids=["no heading", "too many", "too long"],
)
def test_notes_that_make_no_adventure_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_notes(text)


TRIAL = (
    WrittenRoll("The maid", (Part(("Air",)), Part(percent=60))),
    WrittenRoll("The groom", (Part(("Bow",)), Part(percent=95))),
    WrittenRoll("The speech"),
)


def trial():
    return contest([hero("Ada", 60), hero("Brin", 80)], 60, written=TRIAL)


def stances(game):
    return [(side.stance.name, side.stance.ability, side.stance.percent) for side in seen(game).sides]


def test_written_rolls_take_one_step_each_and_only_the_last_decides():
    game = trial().play(dice=scoring(2, 0))
    assert stances(game) == [("Brin", "Bow", 80), ("Resistance", "", 95)]
    assert not game.play(dice=scoring(1, 2)).scene.verdict
    assert game.play(dice=scoring(1, 0)).scene.verdict and tallies(game) == [4, 2]
    assert [(score.title, score.successes) for score in seen(game).scores] == [
        ("The maid", (2, 0)),
        ("The groom", (1, 2)),
        ("The speech", (1, 0)),
    ]


def test_the_referee_skips_and_adds_written_rolls():
    game = trial().play(SkipRoll())
    assert stances(game)[1][2] == 95
    game.play(SkipRoll())
    assert seen(game).decisive and stances(game)[1][2] == 60
    assert not seen(game.play(WriteRolls((WrittenRoll("A surprise"), TRIAL[-1])))).decisive


def test_a_clock_is_set_filled_changed_and_leaves_with_its_scene():
    game = Game(ADA).play(StartScene(StoryPlan())).play(SetClock(SCENE, clock("Dawn", 4)))
    holding = Holding(SCENE, game.table.roster.temporary[0].id)
    assert game.play(Adjust(holding, -4)).table.roster.resource(holding).filled == 4
    assert game.play(SetClock(SCENE, clock("Noon", 8), holding)).table.roster.resource(holding).name == "Noon"
    assert game.play().table.roster.temporary == ()
    with pytest.raises(Refusal, match="under way"):
        game.play(SetClock(SCENE, clock("Dawn", 4)))
