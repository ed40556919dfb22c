"""Killed tabs, full and blocked storage, other tabs, damage and newer versions."""

import pytest

from engine.party.characters import AddGroup
from engine.refusal import Refusal
from engine.save.version import VERSION
from engine.table.roster import Opponents
from tests.support.saves import FailingStore, Killed, autosave_on, spend, started, state_of, take
from tests.support.tables import sheet
from ui.storage.autosave import Autosave
from ui.storage.listing import stored_campaigns
from ui.storage.opening import Trouble
from ui.storage.store import MemoryStore, StoreFull


def undone(autosave):
    autosave.undo()
    autosave.undo()
    return autosave


def add_crowd(autosave):
    take(autosave, AddGroup(Opponents(sheet("Crowd"), 30)))


def switch_to_a_copy(autosave):
    autosave.turn_to(autosave.begin("Copy", autosave.table, autosave.campaign.history.journal()))


MOMENTS = {
    "an ordinary step": (lambda: started(steps=3), take),
    "a step that rewrites the roster": (lambda: started(steps=3), add_crowd),
    "a step that packs the journal": (lambda: spend(started(), 147), spend),
    "a step after undo": (lambda: undone(started(steps=3)), spend),
    "undo": (lambda: started(steps=3), Autosave.undo),
    "an import": (lambda: spend(started(), 55), switch_to_a_copy),
    "the very first step": (autosave_on, add_crowd),
}


@pytest.mark.slow
@pytest.mark.parametrize("failure", [Killed, StoreFull])
@pytest.mark.parametrize("moment", MOMENTS)
def test_whichever_write_fails_the_last_whole_step_loads(moment, failure):
    make, act = MOMENTS[moment]
    items = make().store.items
    whole = autosave_on(MemoryStore(items), "s")
    before = state_of(whole)
    act(whole)
    loaded = []
    for writes in range(200):
        store = FailingStore(items, writes, failure)
        autosave = autosave_on(store, "s")
        try:
            act(autosave)
        except Killed:
            autosave = None
        again = autosave_on(MemoryStore(store.items), "s")
        assert again.unopened is None
        loaded.append(state_of(again))
        if autosave and not autosave.unsaved:
            assert loaded[-1] == state_of(whole)
        add_crowd(again)
        assert state_of(autosave_on(again.store)) == state_of(again)
        if store.writes_left:
            break
    assert loaded[0] == before and loaded[-1] == state_of(whole)
    assert all(state in (before, state_of(whole)) for state in loaded)


def test_play_goes_on_when_storage_is_full_and_saving_resumes():
    autosave = started(steps=4)
    store = undone(autosave).store
    store.quota, saved = store.size, dict(store.items)
    spend(autosave, 200)
    assert (autosave.unsaved, autosave.would_lose_play, store.items) == (Trouble.FULL, True, saved)
    with pytest.raises(Refusal, match="Export it first"):
        autosave.turn_to(autosave.begin("Another"))
    store.quota = None
    autosave.retry()
    assert autosave.unsaved is None
    assert state_of(autosave_on(store)) == state_of(autosave)


def test_the_cached_screen_never_costs_a_campaign_its_save():
    autosave = started()
    autosave.remember("theme", "dark")
    autosave.remember("screen", "x" * 20_000)
    autosave.store.quota = autosave.store.size
    spend(autosave, 5)
    assert (autosave.unsaved, autosave.recall("screen"), autosave.recall("theme")) == (None, None, "dark")
    autosave.remember("screen", "small")
    autosave.remember("screen", "x" * 30_000)
    assert autosave.recall("screen") is None


def test_a_note_that_is_not_kept_is_known_to_be_missing_until_it_is():
    autosave = started()
    assert autosave.remember("screen", "x" * 5_000) and not autosave.notes.missing
    autosave.store.quota = autosave.store.size
    spend(autosave)
    assert autosave.notes.missing == {"screen"}
    assert not autosave.remember("screen", "y" * 5_000)
    autosave.store.quota = None
    assert autosave.remember("screen", "y" * 5_000)
    assert (autosave.recall("screen"), autosave.notes.missing) == ("y" * 5_000, set())


def test_play_while_blocked_is_kept_beside_the_older_save_once_it_can_be():
    store = FailingStore(started().store.items)
    store.blocked = True
    autosave = autosave_on(store)
    assert autosave.unsaved is Trouble.BLOCKED
    add_crowd(autosave)
    store.blocked = False
    autosave.retry()
    assert sorted(found.step for found in stored_campaigns(store)) == [1, 2]


def test_a_stale_tab_is_refused_catches_up_and_then_plays_on():
    first = started()
    second = autosave_on(first.store)
    spend(first, 2)
    for act in (spend, Autosave.undo):
        spend(first)
        with pytest.raises(Refusal, match="another tab"):
            act(second)
        assert state_of(second) == state_of(first)
    spend(second)
    assert first.catch_up()
    assert state_of(first) == state_of(second)


def test_a_tab_opened_before_there_was_a_campaign_follows_the_one_that_began():
    store = MemoryStore()
    idle, busy = autosave_on(store), started(store=store)
    assert idle.catch_up()
    assert state_of(idle) == state_of(busy)


def test_two_tabs_with_play_of_their_own_both_keep_it():
    first = started()
    store, second = first.store, autosave_on(first.store)
    store.quota = store.size
    spend(second, 3)
    store.quota = None
    add_crowd(first)
    second.retry()
    assert second.forked
    assert {found.name: found.step for found in stored_campaigns(store)} == {
        "My campaign": 3,
        "My campaign (other tab)": 5,
    }


DAMAGE = {
    "cut short": lambda text: text[: len(text) // 2],
    "emptied": lambda text: "",
    "one character changed": lambda text: text[:-4] + chr(ord(text[-4]) ^ 1) + text[-3:],
    "other JSON": lambda text: "[]",
    "removed": lambda text: None,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_any_one_key_loses_no_table_and_overwrites_nothing(damage):
    whole = spend(started(steps=5), 150)
    add_crowd(whole)
    reported = 0
    for key in [key for key in whole.store.items if "/step." not in key or key.endswith(".158")]:
        items = {**whole.store.items, key: DAMAGE[damage](whole.store.items[key])}
        items = {key: text for key, text in items.items() if text is not None}
        autosave = autosave_on(MemoryStore(items))
        assert autosave.store.items == items
        if autosave.unopened:
            reported += 1
            assert autosave.unopened[1:] == (Trouble.DAMAGED, whole.step)
            autosave.recover(autosave.unopened.id)
            assert all(autosave.store.items[key] == items[key] for key in items if key != "current")
        assert (autosave.table, autosave.step) == (whole.table, whole.step)
        lost = [record for record in autosave.recent(autosave.step) if record.entries[0].kind == "lost"]
        assert bool(lost) == autosave.campaign.history.damaged == ("/step." in key or "/journal." in key)
    assert reported >= 2


def test_a_save_with_no_good_copy_is_kept_while_play_goes_into_another():
    items = {key: "?" if "/" in key else text for key, text in started().store.items.items()}
    autosave = autosave_on(MemoryStore(items))
    assert autosave.unopened[1:] == (Trouble.DAMAGED, None)
    add_crowd(autosave)
    assert all(autosave.store.items[key] == "?" for key in items if "/" in key)
    assert [found.damaged for found in stored_campaigns(autosave.store)] == [False, True]


def test_a_save_from_a_newer_version_is_left_untouched_even_by_a_tab_that_had_it_open():
    old_tab = started()
    store = old_tab.store
    head = next(key for key in store.items if key.endswith("/head"))
    store.items[head] = store.items[head].replace(f'"version":{VERSION}', f'"version":{VERSION + 1}')
    items = dict(store.items)
    with pytest.raises(Refusal):
        spend(old_tab)
    assert old_tab.unopened.trouble is autosave_on(store).unopened.trouble is Trouble.NEWER
    assert store.items == items
