"""Random legal play through generated encounters, checks and changes of kind."""

from contextlib import suppress
from random import Random

import pytest

from engine.play import play
from engine.reflex.validity import cards_held
from engine.refusal import Refusal
from engine.save.validity import validate_table
from engine.scenes.lifecycle import CloseScene
from engine.table.viewer import TABLET
from tests.support.fights import play_out
from tests.support.random_fights import interruption, random_fight
from tests.support.random_play import play_defaults, random_steps, saved_and_loaded

KINDS = ("check", "complication", "encounter")


def wander(seed, steps=100):
    """Each step of a game that goes on from scene to scene. `random_steps` checks the invariants."""
    random = Random(seed)
    table = random_fight(random).table
    while steps > 0 and table.scene:
        if table.scene.over and not table.agenda:
            steps -= 1
            with suppress(Refusal):
                played = play(table, CloseScene() if table.paused else interruption(table, random), TABLET)
                yield table, played
                table = played.table
        for before, _, played in random_steps(table, random, steps, interruption, meddling_rate=0.2):
            yield before, played
            table, steps = played.table, steps - 1


@pytest.mark.parametrize("seed", [0, 1, 2, *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 12))])
def test_every_table_on_the_way_makes_sense_and_defaults_finish_it(seed):
    for count, (_, played) in enumerate(wander(seed)):
        validate_table(played.table)
        if count % 10 == 0:
            assert saved_and_loaded(played.table) == played.table
    assert played.table.scene is None or play_defaults(played.table).scene.over


@pytest.mark.slow
def test_random_play_makes_all_six_changes_and_none_loses_a_card_or_a_wound():
    changes = set()
    for before, played in (step for seed in range(100, 115) for step in wander(seed)):
        after, kinds = played.table, {entry.kind for entry in played.entries}
        if "kind-changed" not in kinds:
            continue
        changes.add((before.scene.kind, after.scene.kind))
        for old in before.roster.characters if "loss" not in kinds else ():
            new = after.roster[old.id]
            assert (new.hits, new.wits, new.grit, new.marks) == (old.hits, old.wits, old.grit, old.marks)
        if before.reflex and after.reflex and not before.scene.over and "deal" not in kinds:
            assert set(cards_held(before.reflex)) <= set(cards_held(after.reflex))
    assert changes == {(old, new) for old in KINDS for new in KINDS if old != new}


@pytest.mark.parametrize("seed", range(200, 212))
def test_defaults_alone_play_any_encounter_to_its_end(seed):
    game = random_fight(Random(seed))
    play_out(game)
    assert len(game.scene.field.sides_left) < 2 or game.scene.ending == "standoff"
