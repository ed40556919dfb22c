"""Saving, undo and scale."""

import pytest

from engine.adventure.library import RemovePlan, SavePlan
from engine.party.characters import AddGroup, AddHeroes
from engine.refusal import Refusal
from engine.table import Library
from engine.table.roster import Opponents
from tests.support.saves import (
    EVERY_PLAN,
    PARTY,
    PLANS,
    FailingStore,
    autosave_on,
    spend,
    started,
    state_of,
    take,
    wander,
)
from tests.support.tables import sheet
from ui.storage.history import UNDO_STEPS
from ui.storage.listing import stored_campaigns
from ui.storage.store import MemoryStore


def test_nothing_is_stored_until_something_happens():
    autosave = autosave_on()
    assert (autosave.store.items, autosave.step, autosave.to_undo, autosave.to_redo) == ({}, 0, None, None)


@pytest.mark.parametrize("kind", PLANS)
def test_every_step_of_random_play_loads_again_and_can_be_undone_and_redone(kind):
    autosave = started(kind)
    tables = {autosave.step: autosave.table}
    for _ in wander(autosave, kind, 90):
        tables[autosave.step] = autosave.table
        assert autosave_on(autosave.store).table == autosave.table
    while autosave.step > min(tables):
        autosave = autosave_on(autosave.store)
        autosave.undo()
        assert autosave.table == tables[autosave.step]
    while autosave.to_redo:
        autosave = autosave_on(autosave.store)
        autosave.redo()
        assert autosave.table == tables[autosave.step]
    assert autosave.step == max(tables)


@pytest.mark.parametrize("steps", [148, 149, 197, 198])
def test_a_hundred_steps_of_undo_survive_a_reload_wherever_the_journal_was_last_packed(steps):
    autosave = autosave_on(spend(started(), steps).store)
    for _ in range(UNDO_STEPS):
        autosave.undo()
    assert autosave.table.roster[2].resources[0].amount == 250 + steps - UNDO_STEPS


def test_a_new_step_after_undo_replaces_what_could_be_redone():
    autosave = spend(started(), 3)
    autosave.undo()
    autosave.undo()
    take(autosave, AddHeroes(PARTY[:1]))
    again = autosave_on(autosave.store)
    assert [record.entries[0].kind for record in again.recent(2)] == ["gain", "added"]
    assert again.to_redo is None
    with pytest.raises(Refusal, match="nothing to redo"):
        again.redo()
    assert sum("/step." in key for key in autosave.store.items) == again.step == 4


def test_the_journal_reads_the_same_across_packed_and_loose_steps():
    autosave = autosave_on(spend(started(), 300).store)
    records = autosave.recent(200, skip=90)
    assert [record.number for record in records] == list(range(13, 213))
    assert [record.entries[0].facts["left"] for record in records] == list(range(261, 461))
    assert autosave.recent(5, skip=400) == []


def test_a_tap_writes_what_changed_and_not_the_campaign():
    autosave = started(store=FailingStore())
    for number in range(20):
        take(autosave, AddGroup(Opponents(sheet(f"Crowd {number}", combat=9, agility=9), 20)))
    spend(autosave)
    before = autosave.store.written
    spend(autosave, 10)
    assert (autosave.store.written - before) / 10 < 4_000 < autosave.store.size / 25


def test_a_start_reads_no_more_in_a_long_campaign_than_in_a_short_one():
    def reads(steps):
        store = FailingStore(spend(started(), steps).store.items)
        autosave_on(store).recent(12)
        return store.reads

    assert reads(1_000) == reads(20)


@pytest.mark.slow
def test_twenty_thousand_steps_of_play_fit_in_half_the_quota_with_the_journal_whole():
    played = started(store=MemoryStore())
    for _ in range(40):
        for _ in wander(played, played.step, 25):
            pass
        for hero in played.table.roster.heroes:
            if hero.is_out:
                take(played, AddHeroes(PARTY[:1]))
                break
    steps = list(played.campaign.history.journal())
    assert len(steps) > 500
    autosave = autosave_on()
    journal = ({**steps[n % len(steps)], "at": 1_800_000_000 + 17 * n} for n in range(20_000))
    autosave.turn_to(autosave.begin("Long", played.table, journal))
    assert autosave.store.size < 2_600_000
    assert (
        autosave_on(autosave.store).recent(1, skip=19_999)[0].entries == played.recent(played.step)[0].entries
    )


def test_campaigns_can_be_switched_deleted_and_erased():
    autosave = started()
    first, before = autosave.campaign.folder.id, state_of(autosave)
    autosave.turn_to(autosave.begin("Second"))
    second = autosave.campaign.folder.id
    assert autosave_on(autosave.store).name == "Second"

    autosave.delete(second)
    assert state_of(autosave) == state_of(autosave_on(autosave.store)) == before
    assert {found.id: found.deleted for found in stored_campaigns(autosave.store)} == {
        first: False,
        second: True,
    }

    autosave.erase(second)
    assert not any(second in key for key in autosave.store.items)
    autosave.delete(first)
    assert autosave.step == autosave_on(autosave.store).step == 0


def test_the_library_is_not_decoded_until_it_is_looked_at_and_then_is_like_any_other():
    autosave = started()
    libraries = [take(autosave, SavePlan(plan)).table.library for plan in (*EVERY_PLAN, PLANS["check"])]
    assert type(take(autosave_on(MemoryStore(autosave.store.items))).table.library) is not Library
    assert (
        autosave_on(autosave.store).table.library
        == libraries[-1]
        == autosave_on(autosave.store).table.library
    )
    assert hash(autosave_on(autosave.store).table.library) == hash(libraries[-1])
    take(autosave_on(autosave.store), RemovePlan(0))
    assert autosave_on(autosave.store).table.library.scenes == libraries[-1].scenes[1:]
    for library in reversed(libraries):
        autosave_on(autosave.store).undo()
        assert autosave_on(autosave.store).table.library == library
