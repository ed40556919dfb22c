"""Saving, undo and scale."""

import pytest

from engine.party.muster import AddGroup, AddHeroes
from engine.refusal import Refusal
from engine.roster import Opponents
from engine.staging.library import RemovePlan, SavePlan
from engine.table import Library
from tests.support.saves import (
    EVERY_PLAN,
    PARTY,
    PLANS,
    FailingStore,
    keeper_on,
    spend,
    started,
    state_of,
    take,
    wander,
)
from tests.support.tables import sheet
from ui.storage.history import UNDO_STEPS
from ui.storage.shelf import shelved
from ui.storage.store import MemoryStore


def test_nothing_is_stored_until_something_happens():
    keeper = keeper_on()
    assert (keeper.store.items, keeper.step, keeper.to_undo, keeper.to_redo) == ({}, 0, None, None)


@pytest.mark.parametrize("kind", PLANS)
def test_every_step_of_random_play_loads_again_and_can_be_undone_and_redone(kind):
    keeper = started(kind)
    tables = {keeper.step: keeper.table}
    for _ in wander(keeper, kind, 90):
        tables[keeper.step] = keeper.table
        assert keeper_on(keeper.store).table == keeper.table
    while keeper.step > min(tables):
        keeper = keeper_on(keeper.store)
        keeper.undo()
        assert keeper.table == tables[keeper.step]
    while keeper.to_redo:
        keeper = keeper_on(keeper.store)
        keeper.redo()
        assert keeper.table == tables[keeper.step]
    assert keeper.step == max(tables)


@pytest.mark.parametrize("steps", [148, 149, 197, 198])
def test_a_hundred_steps_of_undo_survive_a_reload_wherever_the_journal_was_last_packed(steps):
    keeper = keeper_on(spend(started(), steps).store)
    for _ in range(UNDO_STEPS):
        keeper.undo()
    assert keeper.table.roster[2].resources[0].amount == 250 + steps - UNDO_STEPS


def test_a_new_step_after_undo_replaces_what_could_be_redone():
    keeper = spend(started(), 3)
    keeper.undo()
    keeper.undo()
    take(keeper, AddHeroes(PARTY[:1]))
    again = keeper_on(keeper.store)
    assert [record.entries[0].kind for record in again.recent(2)] == ["gain", "added"]
    assert again.to_redo is None
    with pytest.raises(Refusal, match="nothing to redo"):
        again.redo()
    assert sum("/step." in key for key in keeper.store.items) == again.step == 4


def test_the_journal_reads_the_same_across_packed_and_loose_steps():
    keeper = keeper_on(spend(started(), 300).store)
    records = keeper.recent(200, skip=90)
    assert [record.number for record in records] == list(range(13, 213))
    assert [record.entries[0].facts["left"] for record in records] == list(range(261, 461))
    assert keeper.recent(5, skip=400) == []


def test_a_tap_writes_what_changed_and_not_the_campaign():
    keeper = started(store=FailingStore())
    for number in range(20):
        take(keeper, AddGroup(Opponents(sheet(f"Crowd {number}", combat=9, agility=9), 20)))
    spend(keeper)
    before = keeper.store.written
    spend(keeper, 10)
    assert (keeper.store.written - before) / 10 < 4_000 < keeper.store.size / 25


def test_a_start_reads_no_more_in_a_long_campaign_than_in_a_short_one():
    def reads(steps):
        store = FailingStore(spend(started(), steps).store.items)
        keeper_on(store).recent(12)
        return store.reads

    assert reads(1_000) == reads(20)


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
    keeper = keeper_on()
    journal = ({**steps[n % len(steps)], "at": 1_800_000_000 + 17 * n} for n in range(20_000))
    keeper.turn_to(keeper.begin("Long", played.table, journal))
    assert keeper.store.size < 2_600_000
    assert keeper_on(keeper.store).recent(1, skip=19_999)[0].entries == played.recent(played.step)[0].entries


def test_campaigns_can_be_switched_deleted_and_erased():
    keeper = started()
    first, before = keeper.campaign.folder.id, state_of(keeper)
    keeper.turn_to(keeper.begin("Second"))
    second = keeper.campaign.folder.id
    assert keeper_on(keeper.store).name == "Second"

    keeper.delete(second)
    assert state_of(keeper) == state_of(keeper_on(keeper.store)) == before
    assert {found.id: found.deleted for found in shelved(keeper.store)} == {first: False, second: True}

    keeper.erase(second)
    assert not any(second in key for key in keeper.store.items)
    keeper.delete(first)
    assert keeper.step == keeper_on(keeper.store).step == 0


def test_the_library_is_not_decoded_until_it_is_looked_at_and_then_is_like_any_other():
    keeper = started()
    libraries = [take(keeper, SavePlan(plan)).table.library for plan in (*EVERY_PLAN, PLANS["check"])]
    assert type(take(keeper_on(MemoryStore(keeper.store.items))).table.library) is not Library
    assert keeper_on(keeper.store).table.library == libraries[-1] == keeper_on(keeper.store).table.library
    assert hash(keeper_on(keeper.store).table.library) == hash(libraries[-1])
    take(keeper_on(keeper.store), RemovePlan(0))
    assert keeper_on(keeper.store).table.library.scenes == libraries[-1].scenes[1:]
    for library in reversed(libraries):
        keeper_on(keeper.store).undo()
        assert keeper_on(keeper.store).table.library == library
