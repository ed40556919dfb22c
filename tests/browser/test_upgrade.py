"""A campaign that the first release stored opens in the built site."""

import json

from playwright.sync_api import expect

from engine.save.version import VERSION
from tests.support.browser import press_primary, reload, step_number, visit_with
from tests.support.kept import stored, table_text
from tests.support.saves import autosave_on, format_1
from ui.storage.store import MemoryStore


def test_format_1_storage_opens_and_plays_on_after_a_reload(page, site_url, faults):
    old, step = format_1("complication.storage"), format_1("complication.read")["step"]
    visit_with(page, site_url, old)
    expect(page.locator("html")).to_have_attribute("data-scene", "complication")
    assert step_number(page) == step
    assert json.loads(stored(page)[f"campaign/{old['current']}/head"])["version"] == VERSION
    press_primary(page)
    shown = table_text(page)
    reload(page)
    assert (step_number(page), table_text(page)) == (step + 1, shown)
    press_primary(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    journal = autosave_on(MemoryStore(stored(page))).recent(step + 2)
    assert journal[:step] == autosave_on(MemoryStore(old)).recent(step)
