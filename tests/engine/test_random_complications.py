from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from engine.play import play
from engine.refusal import Refusal
from engine.save.codec import encode
from engine.table.viewer import TABLET
from tests.support.properties import for_any
from tests.support.races import race_meddling, races
from tests.support.random_play import play_defaults, random_steps, saved_and_loaded

seeds = st.integers(0, 10**6).map(Random)
USES_THE_CHECK = ("attempt", "contesting", "attack", "cannot-check")


@for_any(races(), seeds, quick=8, full=25)
def test_nobody_acts_twice_in_a_round(table, random):
    acted = set()
    for before, _, played in random_steps(table, random, 150, race_meddling):
        ids = {character.label: character.id for character in before.roster.characters}
        for entry in played.entries:
            if entry.kind in ("reveal", "round-begun"):
                acted = set()
            elif entry.kind in USES_THE_CHECK:
                assert ids[entry.facts["who"]] not in acted
                acted.add(ids[entry.facts["who"]])


@for_any(races(), seeds, quick=8, full=25)
def test_save_then_load_gives_an_equal_table(table, random):
    for _, _, played in random_steps(table, random, 50, race_meddling):
        assert saved_and_loaded(played.table) == played.table


@for_any(races(), seeds, quick=8, full=25)
def test_playing_changes_no_table_and_repeats_exactly(table, random):
    stale = []
    for before, command, played in random_steps(table, random, 40, race_meddling):
        written = encode(played.table)
        for old in stale[-3:]:
            with suppress(Refusal):
                play(played.table, old, TABLET)
        assert encode(played.table) == written
        assert play(before, command, TABLET) == play(before, command, TABLET)
        stale.append(command)


@for_any(races(), seeds, st.integers(0, 60), quick=8, full=25)
def test_the_primary_action_alone_reaches_an_end_from_anywhere(table, random, steps):
    for _, _, played in random_steps(table, random, steps, race_meddling):
        table = played.table
    assert play_defaults(table).scene.race.ending is not None
