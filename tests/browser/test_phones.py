import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_violations, press_primary, reload, start_chase, wait_offline
from tests.support.checkouts import build_with

PHONE = {"width": 320, "height": 640}
HAND = "hand.html#cards=88.12.100.7.63&played=B&name=Ada&exchange=2"
BAD_FRAGMENTS = (
    "cards=88.12.4",
    "cards=88.88&exchange=1",
    "cards=0.101&exchange=1",
    "cards=1.2.3.4.5.6&exchange=1",
    "cards=12.QH&exchange=1",
    "cards=1.2&played=C&exchange=1",
    "cards=<img src=x>&exchange=1",
    "%E0%A4%A",
)


def labels(phone):
    return re.findall(r'button "(.+?)"', phone.locator("main").aria_snapshot())


def test_a_player_scans_a_code_and_then_plays_by_letter(app):
    start_chase(app)
    seat = app.get_by_role("button", name=re.compile("Ada: (choose|change) card"))
    seat.click()
    held = app.locator("[data-secret] .pip").all_inner_texts()
    app.get_by_role("button", name="Use a phone").click()
    code = app.locator("[data-secret] img")
    expect(code).to_have_attribute("src", re.compile("^data:image/svg"))
    link = code.get_attribute("data-qr")
    drawn = code.evaluate("async (img) => (await img.decode(), decodeURIComponent(img.src.split(',')[1]))")
    assert drawn == app.evaluate("(link) => margins.qr(link)", link)
    expect(app.get_by_text("A phone cannot reach 127.0.0.1")).to_be_visible()
    assert axe_violations(app) == []

    phone = app.context.new_page()
    phone.goto(link)
    expect(phone.get_by_role("heading")).to_have_text("Ada’s hand")
    cards = parse_qs(urlsplit(link).fragment)["cards"][0].split(".")
    assert labels(phone) == [f"{card} {letter}" for letter, card in zip("ABCDE", cards, strict=True)]
    assert sorted(cards) == sorted(held)
    phone.close()

    app.get_by_role("button", name="The cards are on my phone").click()
    reload(app)
    seat.click()
    expect(app.locator("#dialog .card")).to_have_text(list("ABCDE"))
    assert app.locator("[data-secret], [data-qr], .pip").count() == 0
    assert axe_violations(app) == []
    app.get_by_role("button", name="Play D").click()
    for _ in range(2):
        press_primary(app)
    expect(app.locator("#seat-1 .pip")).to_have_text(cards[3])


def test_the_phone_greys_out_played_cards_and_refuses_a_bad_link(page, site_url, faults):
    page.set_viewport_size(PHONE)
    page.goto(site_url + HAND)
    page.get_by_role("button", name="88 A").click()
    page.get_by_role("button", name="12 B · played").click()
    page.reload()
    assert labels(page) == ["88 A · played", "12 B", "100 C", "7 D", "63 E"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == []

    for fragment in BAD_FRAGMENTS:
        page.goto(site_url + "hand.html#cards=QH.10S&name=<b>אדה&exchange=3")
        expect(page.get_by_role("heading")).to_have_text("<b>אדה’s hand")
        assert labels(page) == ["queen of hearts A", "10 of spades B"]
        page.goto(f"{site_url}hand.html#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text("does not hold a whole hand")
        assert labels(page) == []
    page.goto(site_url + "hand.html")
    expect(page.get_by_role("alert")).to_contain_text("There are no cards in this link")
    assert axe_violations(page) == []


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_phone_works_offline_and_updates_without_downloading_python(page, host, faults, tmp_path):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    page.goto(host.url + HAND)
    wait_offline(page)

    host.deploy(build_with(tmp_path, {"static/css/zzz.css": ".phone h1 { font-style: italic; }"}))
    page.evaluate("""async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    }""")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("about:blank")
    page.goto(host.url + "hand.html#cards=5.6.7&exchange=3")
    assert labels(page) == ["5 A", "6 B", "7 C"]
    expect(page.get_by_role("heading")).to_have_css("font-style", "italic")
    wait_offline(page)

    (cached,) = page.evaluate("""async () => Promise.all((await caches.keys()).map(async (name) =>
      (await (await caches.open(name)).keys()).map((request) => request.url)))""")
    names = {"hand.html", "hand.js", "early.js", "margins.css", "icon.svg"}
    assert {url.rpartition("/")[2] for url in cached} == names
    assert not [url for url in requested if "runtime-" in url or url.endswith(".zip")]
