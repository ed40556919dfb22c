"""Random legal play through generated encounters, checks and changes of kind."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.reflex.validity import cards_held
from engine.refusal import Refusal
from engine.save.codec import decode, encode
from engine.save.meaning import check_table
from engine.table import Table
from tests.support.fights import play_out
from tests.support.random_fights import interruption, random_fight

KINDS = ("check", "complication", "encounter")


def wander(seed, steps=120):
    """Yield each table on the way. Every choice that is offered must be accepted."""
    random = Random(seed)
    game = random_fight(random)
    for _ in range(steps):
        before = game.table
        if game.scene.over or random.random() < 0.2:
            with suppress(Refusal):
                game.play(interruption(random, game.table))
        else:
            game.play(game.choices[0] if random.random() < 0.5 else random.choice(game.choices))
        yield before, game
        if game.scene is None:
            return


@pytest.mark.parametrize("seed", range(12))
def test_every_table_on_the_way_makes_sense_and_defaults_finish_it(seed):
    for count, (_, game) in enumerate(wander(seed)):
        check_table(game.table)
        if count % 10 == 0:
            assert decode(encode(game.table), Table) == game.table
    if game.scene:
        play_out(game)
        assert game.scene.over


def test_random_play_makes_all_six_changes_and_none_loses_a_card_or_a_wound():
    changes = Counter()
    for seed in range(100, 115):
        for before, game in wander(seed):
            after = game.table
            if after is before or not game.noted("kind-changed"):
                continue
            changes[before.scene.kind, after.scene.kind] += 1
            if not any(entry.kind in ("loss", "bleeds") for entry in game.entries):
                for old in before.roster.characters:
                    new = after.roster[old.id]
                    assert (new.hits, new.wits, new.grit, new.marks) == (
                        old.hits,
                        old.wits,
                        old.grit,
                        old.marks,
                    )
            if before.reflex and after.reflex and not before.scene.over and not game.noted("deal"):
                assert set(cards_held(before.reflex)) <= set(cards_held(after.reflex))
    assert set(changes) == {(old, new) for old in KINDS for new in KINDS if old != new}


@pytest.mark.parametrize("seed", range(200, 212))
def test_defaults_alone_play_any_encounter_to_its_end(seed):
    game = random_fight(Random(seed))
    play_out(game)
    assert len(game.scene.field.sides_left) < 2 or game.scene.ending == "standoff"
