"""A campaign that format 1 stored opens by itself, whatever goes wrong meanwhile."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine.party.characters import AddGroup
from engine.refusal import Refusal
from engine.save import format1
from engine.save.codec import encode
from engine.save.version import VERSION
from engine.table.roster import Opponents
from tests.support.saves import (
    NOON,
    PLANS,
    FailingStore,
    Killed,
    autosave_on,
    format_1,
    started,
    state_of,
    take,
)
from tests.support.tables import sheet
from ui.storage.arrivals import copied, exported, read_arrival
from ui.storage.campaign import UNDO_ENDS
from ui.storage.folder import Folder, signed
from ui.storage.listing import stored_campaigns
from ui.storage.opening import Trouble
from ui.storage.store import MemoryStore, StoreBlocked, StoreFull

every_kind = pytest.mark.parametrize("kind", PLANS)
OLD = format_1("complication.storage")
ID = OLD["current"]
HEAD, SPARE = f"campaign/{ID}/head", f"campaign/{ID}/spare"


def imported(raw):
    autosave = autosave_on()
    autosave.turn_to(read_arrival(autosave, raw))
    return autosave


def from_file(kind="complication"):
    return imported(json.dumps(format_1(f"{kind}.margins")))


def reloaded(store):
    return autosave_on(MemoryStore(store.items))


def version(store):
    return json.loads(store.items[HEAD])["version"]


def with_head(items, **changes):
    head = json.loads(items[HEAD])
    del head["sum"]
    return items | dict.fromkeys((HEAD, SPARE), signed(head | changes))


def add_goat(autosave):
    return take(autosave, AddGroup(Opponents(sheet("Goat"))))


def old_tab_renames(store):
    """What a save by the format 1 release comes to: a new head and spare, naming the old keys."""
    store.items |= {key: with_head(OLD, name="Theirs")[key] for key in (HEAD, SPARE)}


@every_kind
def test_it_opens_as_its_exported_file_does_and_is_then_stored_in_this_format(kind):
    store = MemoryStore(format_1(f"{kind}.storage"))
    autosave = autosave_on(store)
    assert (autosave.unopened, autosave.unsaved) == (None, None)
    assert autosave.step == format_1(f"{kind}.read")["step"]
    assert state_of(autosave) == state_of(from_file(kind))
    assert not autosave.campaign.history.damaged
    upgraded = dict(store.items)
    assert json.loads(upgraded[f"campaign/{upgraded['current']}/head"])["version"] == VERSION
    assert state_of(autosave_on(store)) == state_of(autosave)
    assert store.items == upgraded


def dice_in(data):
    if isinstance(data, list):
        return [dice for item in data for dice in dice_in(item)]
    if not isinstance(data, dict):
        return []
    own = [die["face"] if isinstance(die, dict) else die for die in data.get("dice", ())]
    return own + dice_in(data.get("check"))


def test_it_rolls_the_dice_that_format_1_rolled_next():
    """Each frozen campaign holds the step that was played next, and undone."""
    rolled = []
    for kind in PLANS:
        items = format_1(f"{kind}.storage")
        prefix = f"campaign/{items['current']}/"
        undone = json.loads(items[f"{prefix}step.{json.loads(items[prefix + 'head'])['serial']}"])
        autosave = take(autosave_on(MemoryStore(items)))
        assert dice_in(encode(autosave.to_undo.entries)) == dice_in(undone["entries"])
        rolled += dice_in(undone["entries"])
    assert len(rolled) >= 6


def test_the_name_and_the_export_mark_come_along():
    store = MemoryStore(with_head(OLD, name="The salt road", exported=[NOON - 5, 40]))
    autosave_on(store)
    campaign = reloaded(store).campaign
    assert (campaign.name, campaign.exported) == ("The salt road", (NOON - 5, 40))


def test_undo_ends_at_the_upgrade_and_says_so():
    autosave = autosave_on(MemoryStore(OLD))
    table = autosave.table
    assert (autosave.to_undo, autosave.to_redo, autosave.undo_ends) == (None, None, UNDO_ENDS)
    autosave = reloaded(take(autosave).store)
    assert autosave.undo_ends == ""
    autosave.undo()
    assert (autosave.table, autosave.undo_ends) == (table, UNDO_ENDS)
    with pytest.raises(Refusal, match="Undo stops here"):
        autosave.undo()
    assert autosave_on().undo_ends == from_file().undo_ends == ""


def test_each_old_entry_is_migrated_once_wherever_it_is_kept_and_no_new_one_is(monkeypatch):
    migrate = format1.entry

    def counted(data):
        return migrate(data) | {"migrated": data.get("migrated", 0) + 1}

    autosave = autosave_on(MemoryStore(OLD))
    old_steps = autosave.step
    monkeypatch.setattr(format1, "entry", counted)
    for _ in range(60):
        add_goat(autosave)
    journal = list(reloaded(autosave.store).campaign.history.journal())
    counts = [{entry.get("migrated", 0) for entry in step["entries"]} for step in journal]
    assert counts == [{1}] * old_steps + [{0}] * 60


def test_a_table_is_finished_once_by_each_way_in(monkeypatch):
    calls, finished = [], format1.finished
    monkeypatch.setattr(format1, "finished", lambda table: calls.append(1) or finished(table))
    rescued = copied(Folder(MemoryStore(OLD), ID))
    for way_in in (lambda: autosave_on(MemoryStore(OLD)), from_file, lambda: imported(rescued)):
        calls.clear()
        imported(exported(reloaded(way_in().store).campaign))
        assert calls == [1]


@pytest.mark.parametrize("wrapping", [1, VERSION])
@pytest.mark.parametrize("upgraded", [False, True])
def test_a_rescued_copy_is_read_by_the_version_of_its_head(wrapping, upgraded):
    store = autosave_on(MemoryStore(OLD)).store if upgraded else MemoryStore(OLD)
    document = json.loads(copied(Folder(store, ID))) | {"version": wrapping}
    assert state_of(imported(json.dumps(document))) == state_of(from_file())


@pytest.mark.slow
@pytest.mark.parametrize("failure", [Killed, StoreFull, StoreBlocked])
def test_whichever_write_fails_nothing_is_lost(failure):
    """Through the upgrade and the first step after it, which removes the old keys."""
    before, after = state_of(from_file()), state_of(take(from_file()))
    for writes in range(100):
        store = FailingStore(OLD, writes, failure)
        try:
            autosave = take(autosave_on(store))
        except Killed:
            autosave = None
        if version(store) == 1:
            assert OLD.items() <= store.items.items()
        assert state_of(reloaded(store)) in (before, after)
        finished = bool(store.writes_left)
        if autosave:
            assert autosave.unsaved or state_of(reloaded(store)) == after
            store.writes_left = None
            autosave.retry()
            assert autosave.unsaved is None
            assert state_of(reloaded(store)) == after
        if finished:
            break
    assert 12 < writes < 99


class Forgetful(MemoryStore):
    """Takes one write without a word, and does not keep it."""

    def __init__(self, items, dropped):
        super().__init__(items)
        self.dropped = dropped

    def set(self, key, text):
        if key != self.dropped:
            super().set(key, text)


def test_a_key_that_does_not_read_back_stops_the_upgrade():
    written = [key for key in autosave_on(MemoryStore(OLD)).store.items if key not in OLD and "/" in key]
    assert written
    for key in (*written, HEAD):
        autosave = autosave_on(Forgetful(OLD, key))
        assert (autosave.unsaved, autosave.store.items) == (Trouble.BLOCKED, OLD)


def test_with_no_room_for_both_play_goes_on_and_is_saved_when_there_is_room():
    store = MemoryStore(OLD)
    store.quota = store.size + 2_000
    autosave = autosave_on(store)
    assert (autosave.unsaved, autosave.at_risk, autosave.would_lose_play) == (Trouble.FULL, True, False)
    take(take(autosave))
    assert (autosave.unsaved, autosave.would_lose_play, store.items) == (Trouble.FULL, True, OLD)
    whole = state_of(take(take(from_file())))
    assert state_of(imported(exported(autosave.campaign))) == whole
    store.quota = None
    autosave.retry()
    assert (autosave.unsaved, state_of(reloaded(store))) == (None, whole)


def test_the_upgrade_needs_no_room_for_a_second_journal_and_the_next_save_gives_back_what_it_took():
    store = MemoryStore(OLD)
    journal = {key: text for key, text in OLD.items() if "/step." in key or "/journal." in key}
    store.quota = 2 * store.size - sum(map(len, journal.values())) + 20_000
    assert autosave_on(store).unsaved is None
    autosave_on(store).rename("Again")
    last_step = f"campaign/{ID}/step.{json.loads(OLD[HEAD])['serial']}"
    assert OLD.keys() & store.items.keys() == {"current", HEAD, SPARE, *journal} - {last_step}


@pytest.mark.parametrize("act", ["open", "rename", "export"])
def test_another_campaign_is_listed_as_it_is_and_upgraded_when_it_is_used(act):
    store = MemoryStore(OLD | started().store.items)
    autosave = autosave_on(store)
    (listed,) = (found for found in stored_campaigns(store) if found.id == ID)
    assert (listed.name, listed.step, listed.damaged, listed.newer) == (
        *state_of(from_file())[:2],
        False,
        False,
    )
    assert version(store) == 1
    found = autosave.read(ID)
    if act == "open":
        autosave.switch(ID)
    elif act == "rename":
        found.name = "Renamed"
        found.save()
    else:
        autosave.mark_exported(found)
    assert version(store) == VERSION
    store.items["current"] = ID
    assert state_of(reloaded(store))[1:] == state_of(from_file())[1:]


def test_a_deleted_campaign_stays_deleted_even_if_it_is_exported():
    store = MemoryStore(OLD | {f"campaign/{ID}/deleted": ""})
    autosave = autosave_on(store)
    assert (autosave.step, version(store)) == (0, 1)
    autosave.mark_exported(autosave.read(ID))
    assert (reloaded(store).step, version(store)) == (0, VERSION)
    assert [found.deleted for found in stored_campaigns(store)] == [True]


def test_a_damaged_one_is_left_as_it_is_and_its_good_copy_opens():
    items = OLD | {HEAD: OLD[HEAD][:-9]}
    autosave = autosave_on(MemoryStore(items))
    assert (autosave.unopened.trouble, autosave.store.items) == (Trouble.DAMAGED, items)
    autosave.recover(ID)
    assert state_of(autosave) == state_of(from_file())


def test_what_is_stored_keeps_a_tab_of_the_old_release_from_doing_harm():
    """That release stops at a head whose `version` is above 1, and copies unsaved play to a new campaign.

    To do so it reads the journal's keys. To make room it removes long keys that are outside `campaign/`.
    A failed save of its own removes parts named like `roster.2`, and one under way may yet write its head.
    """
    store = autosave_on(MemoryStore(OLD)).store
    assert [json.loads(store.items[key])["version"] > 1 for key in (HEAD, SPARE)] == [True, True]
    assert [key for key in OLD if store.items.get(key) != OLD[key]] == [HEAD, SPARE]
    for key in store.items.keys() - OLD.keys():
        assert key.startswith("campaign/") or len(store.items[key]) <= 100
        assert not re.search(r"/\w+\.\d+(\.twin)?$", key)


class Shared(MemoryStore):
    """Another tab saves just before one of our writes."""

    def __init__(self, items, writes_first):
        super().__init__(items)
        self.writes_first = writes_first

    def set(self, key, text):
        if self.writes_first == 0:
            old_tab_renames(self)
        self.writes_first -= 1
        super().set(key, text)


@pytest.mark.slow
def test_what_an_old_tab_saves_during_the_upgrade_is_kept():
    parts = sum(key not in OLD and "/" in key for key in autosave_on(MemoryStore(OLD)).store.items)
    for writes in range(parts + 1):
        autosave = autosave_on(Shared(OLD, writes))
        autosave.retry()
        assert (autosave.unsaved, autosave.name, version(autosave.store)) == (None, "Theirs", VERSION)
        assert state_of(reloaded(autosave.store))[1:] == state_of(from_file())[1:]


def test_an_old_tabs_save_that_lands_after_the_upgrade_is_upgraded_in_turn():
    autosave = autosave_on(MemoryStore(OLD))
    old_tab_renames(autosave.store)
    take(autosave)
    assert state_of(reloaded(autosave.store)) == ("Theirs", *state_of(take(from_file()))[1:])


def test_an_erased_one_leaves_a_head_so_that_an_old_tab_does_not_save_it_again():
    """Finding no key at all, that release supposes that storage was cleared."""
    autosave = autosave_on(MemoryStore(OLD))
    autosave.erase(ID)
    store = reloaded(autosave.store).store
    assert [key for key in store.items if ID in key] == [HEAD]
    assert version(store) > 1
    assert stored_campaigns(store) == []


def test_an_ordinary_start_imports_neither_the_migration_nor_the_text_library():
    script = """
import json, sys
from ui.storage.autosave import Autosave
from ui.storage.store import MemoryStore
autosave = Autosave(MemoryStore(json.load(sys.stdin)), lambda: "seed", lambda: 0)
assert autosave.recent(12)
print(*(name for name in sys.modules if "format1" in name or "migration" in name or "charset" in name))
"""

    def imports(items):
        options = {"capture_output": True, "text": True, "check": True, "cwd": Path(__file__).parents[2]}
        return subprocess.run(
            [sys.executable, "-c", script], input=json.dumps(items), **options
        ).stdout.split()

    assert imports(started(steps=3).store.items) == []
    assert "engine.save.format1" in imports(OLD)
