"""The odds in the real page: the longest slice of work, and the wait for a forecast.

Each turn of the sample chase, which has 8 participants, calls for a fresh forecast.
"""

from typing import NamedTuple

from playwright.sync_api import Page, expect

from scripts.measures.lab import PATIENCE_MS

TAPS = 10

# A timer's task is a slice of odds work unless it redraws the page or stores it.
STOPWATCH = """() => {
  const watch = (window.oddsWatch = { slices: [], waits: [], tapped: null, other: false });
  const flagged = (run) => function (...args) { watch.other = true; return run.apply(this, args); };
  margins.morph = flagged(margins.morph);
  Storage.prototype.setItem = flagged(Storage.prototype.setItem);
  addEventListener("click", () => { watch.tapped = performance.now(); }, true);
  const later = window.setTimeout;
  window.setTimeout = (task, delay, ...args) => later(() => {
    const start = performance.now();
    watch.other = false;
    task(...args);
    if (watch.tapped === null) return;
    if (!watch.other) watch.slices.push(performance.now() - start);
    else if (watch.slices.length && !document.querySelector(".stale")) {
      watch.waits.push(performance.now() - watch.tapped);
      watch.tapped = null;
    }
  }, delay);
}"""


class OddsTimes(NamedTuple):
    """In milliseconds. A wait runs from the tap until the forecast is in the page."""

    slices: list[float]
    waits: list[float]


def time_odds(page: Page) -> OddsTimes:
    """Play the chase on a page that is ready at the first screen."""
    page.evaluate(STOPWATCH)
    page.locator('[data-sample="chase"]').click()
    expect(page.locator(".lane")).to_have_count(8)
    waits: list[float] = []
    for _ in range(TAPS):
        expect(page.locator(".stale")).to_have_count(0, timeout=PATIENCE_MS)
        waits += page.evaluate("oddsWatch.waits.splice(0)")
        page.locator("[data-primary]").press("Enter")
        if page.locator(".stale").count() == 0:
            page.evaluate("oddsWatch.tapped = null")
    return OddsTimes(page.evaluate("oddsWatch.slices"), waits)
