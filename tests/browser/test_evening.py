"""One whole evening, moving between the kinds of scene."""

import re

from playwright.sync_api import expect

from tests.support.browser import axe_violations, press_primary, reload, step_number


def tap(page, name, within="#app"):
    exact = isinstance(name, str)
    page.locator(within).get_by_role("button", name=name, exact=exact).last.click()


def expect_scene(page, kind):
    expect(page.locator("html")).to_have_attribute("data-scene", kind)


def roll(page, *faces):
    for face in faces:
        tap(page, f"A die shows {face}")


def change_kind(page, to):
    tap(page, "Menu")
    tap(page, "Change kind", "#dialog")
    page.get_by_role("radio", name=to).check()


def hand(page, hero):
    tap(page, re.compile(f"{hero}.*choose|choose.*{hero}", re.IGNORECASE), "#seats")
    cards = page.locator("#dialog .hand .card")
    expect(cards).to_have_count(3)
    faces = cards.all_inner_texts()
    page.keyboard.press("Escape")
    return faces


def totals(page):
    found = re.findall(r"Total (\d+) of 99", page.locator("#board").inner_html())
    assert len(found) == 6 and set(found) != {"0"}
    return found


def press_until(page, locator):
    for _ in range(100):
        if locator.count():
            return
        press_primary(page)
    raise AssertionError(f"Never reached {locator}")


def test_a_check_grows_into_a_chase_a_battle_a_chase_a_check_and_a_contest(app):
    page = app
    page.locator('[data-sample="ambush"]').click()
    tap(page, "Menu")
    tap(page, "Clear the table", "#dialog")
    press_primary(page)

    tap(page, re.compile("^New check"))
    page.get_by_label("On a success").fill("She slips past the gate")
    press_primary(page)
    tap(page, "Real dice")
    press_primary(page)
    roll(page, 3, 3, 3)
    expect(page.locator("#turn")).to_contain_text("Ada succeeds by 4")

    change_kind(page, "Complication")
    expect(page.locator("#dialog")).to_contain_text("opening total: Ada 4")
    page.get_by_label("Threshold").fill("99")
    page.get_by_label("A miss costs").select_option("wits")
    tap(page, "Add opponents")
    page.get_by_label("Name").fill("Watchman")
    page.get_by_label("How many").fill("2")
    page.get_by_label("Agility", exact=True).fill("18")
    press_primary(page)
    expect_scene(page, "complication")
    expect(page.locator("#last")).to_contain_text("Ada starts with a total of 4")

    press_until(page, page.get_by_role("img", name="Round 3 of 5"))
    cards, race = hand(page, "Ada"), totals(page)
    step = step_number(page)
    change_kind(page, "Encounter")
    expect(page.locator("#dialog")).to_contain_text("The same hands and cards, in round 3")
    assert axe_violations(page) == []
    press_primary(page)
    expect_scene(page, "encounter")
    assert (hand(page, "Ada"), step_number(page)) == (cards, step + 1)

    reload(page)
    press_until(page, page.locator("#turn h2", has_text="’s turn"))
    tap(page, "Prepare")
    change_kind(page, "Complication")
    expect(page.locator("#dialog")).to_contain_text("The complication resumes as it stood")
    press_primary(page)
    expect_scene(page, "complication")
    assert totals(page) == race

    change_kind(page, "One check")
    expect(page.locator("#dialog")).to_contain_text(re.compile("for being ahead|Nobody leads"))
    press_primary(page)
    expect_scene(page, "check")
    tap(page, "Real dice")
    press_primary(page)
    roll(page, 6, 6, 6, 1, 1, 1)
    expect(page.locator("#turn")).to_contain_text(re.compile(r"Watchman \d wins by"))
    expect(page.locator("html")).to_have_attribute("data-over", "")
    assert axe_violations(page) == []
    press_primary(page)
    expect_scene(page, "none")

    tap(page, re.compile("^New contest"))
    page.get_by_role("checkbox", name="Real dice").check()
    press_primary(page)
    expect_scene(page, "contest")
    for throw in ((99, 5), (10, 5)):
        for place, face in enumerate(throw):
            page.locator(f"[name=die{place}]").fill(str(face))
        press_primary(page)
    tap(page, re.compile("^Reject for 1 unit"))
    page.locator(".contest-holding", has_text="silver").first.click()
    expect(page.locator("[data-primary]")).to_contain_text("Pay")
    press_primary(page)
    expect(page.locator(".contest-tally")).to_have_text(["Tally 1", "Tally 1"])
    press_until(page, page.locator("html[data-over]"))
