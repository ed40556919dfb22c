"""Storage that is cleared under an open tab is saved again. A campaign that was erased never is."""

import contextlib
from functools import cache

import pytest

from engine.refusal import Refusal
from tests.support.saves import FailingStore, Killed, autosave_on, spend, started, state_of
from ui.storage.listing import stored_campaigns
from ui.storage.opening import Trouble
from ui.storage.store import MemoryStore, StoreFull


@cache
def long_campaign():
    return spend(started(), 198).store.items


def reloaded(store=None):
    return autosave_on(MemoryStore(store.items if store else long_campaign()))


def test_a_tab_with_its_copy_saves_all_of_it_again_at_the_next_step():
    autosave = reloaded()
    autosave.keep_copy()
    autosave.store.items.clear()
    assert not autosave.catch_up()
    assert autosave.store.items == {}
    again = reloaded(spend(autosave).store)
    assert state_of(again) == state_of(spend(reloaded()))
    assert not autosave.campaign.history.damaged
    for _ in range(100):
        again.undo()


def test_a_tab_that_had_not_read_it_all_keeps_the_table_and_says_that_the_journal_has_lost_steps():
    autosave, whole = reloaded(), spend(reloaded())
    autosave.recent(12)
    autosave.store.items.clear()
    spend(autosave)
    assert autosave.campaign.history.damaged
    again = reloaded(autosave.store)
    assert (again.table, again.step, again.recent(13)) == (whole.table, 201, whole.recent(13))
    assert {record.entries[0].kind for record in again.recent(188, skip=13)} == {"lost"}
    for _ in range(13):
        again.undo()
    assert again.to_undo is None


def test_saving_it_again_waits_for_room():
    autosave = started(steps=3)
    autosave.store.items.clear()
    autosave.store.quota = 1_000
    assert spend(autosave).unsaved is Trouble.FULL
    autosave.store.quota = None
    autosave.retry()
    assert state_of(reloaded(autosave.store)) == state_of(spend(started(steps=3)))


def test_two_tabs_save_one_copy_between_them():
    first = started(steps=3)
    second = autosave_on(first.store)
    first.store.items.clear()
    second.catch_up()
    spend(first)
    assert second.catch_up()
    assert [found.step for found in stored_campaigns(spend(second).store)] == [7]


def test_it_is_saved_again_beside_a_campaign_begun_since():
    autosave = started(steps=3)
    autosave.store.items.clear()
    started(store=autosave.store, seed="another")
    assert sorted(found.step for found in stored_campaigns(spend(autosave).store)) == [2, 6]


def test_it_is_saved_again_before_the_tab_turns_to_another():
    autosave = autosave_on(started(steps=3).store)
    autosave.store.items.clear()
    autosave.turn_to(autosave.begin("Another"))
    assert sorted(found.step for found in stored_campaigns(autosave.store)) == [0, 5]


@pytest.mark.parametrize("unsaved_play", [False, True])
@pytest.mark.parametrize("once_cleared", [False, True])
def test_an_erase_in_another_tab_is_never_undone(unsaved_play, once_cleared):
    eraser = started(steps=3)
    store, other = eraser.store, autosave_on(eraser.store)
    if unsaved_play:
        store.quota = store.size
        spend(other)
        store.quota = None
    if once_cleared:
        store.items.clear()
        other.catch_up()
        spend(eraser)
    eraser.erase(eraser.campaign.folder.id)
    with pytest.raises(Refusal, match="another tab"):
        spend(other)
    other.retry()
    assert (other.step, other.unsaved, stored_campaigns(store)) == (0, None, [])


@pytest.mark.parametrize("failure", [Killed, StoreFull])
def test_an_erase_cut_short_leaves_the_campaign_whole_or_gone(failure):
    whole = started(steps=3)
    id, gone = whole.campaign.folder.id, []
    for writes in range(len(whole.store.items) + 2):
        store = FailingStore(whole.store.items, writes, failure)
        with contextlib.suppress(failure):
            autosave_on(store).erase(id)
        assert not any(found.damaged or found.newer for found in stored_campaigns(store))
        again = reloaded(store)
        assert again.unopened is None
        gone.append(not any(id in key for key in again.store.items))
        assert again.step == 0 if gone[-1] else state_of(again) == state_of(whole)
    assert gone == [False] + [True] * writes


def test_an_erase_needs_no_room():
    autosave = started(steps=3)
    autosave.store.quota = 0
    autosave.erase(autosave.campaign.folder.id)
    assert not any("/" in key for key in autosave.store.items)
