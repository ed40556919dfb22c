"""Measure the odds in the real page: the longest slice of work, and the wait for a forecast.

    .venv/bin/python -m scripts.bench_odds

Each turn of the sample chase, which has 8 participants, calls for a fresh forecast.
"""

from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Page, expect

from scripts.measures.lab import open_lab

TAPS = 10
PATIENCE_MS = 120_000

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
    else if (watch.slices.length && !document.querySelector(".odds.stale")) {
      watch.waits.push(performance.now() - watch.tapped);
      watch.tapped = null;
    }
  }, delay);
}"""


class OddsTimes(NamedTuple):
    """In milliseconds. A wait runs from the tap until the forecast is in the page."""

    slices: list[float]
    waits: list[float]

    def figures(self) -> dict[str, float]:
        return {
            "odds slice, median": median(self.slices),
            "odds slice, 99th percentile": quantiles(self.slices, n=100, method="inclusive")[-1],
            "odds slice, longest": max(self.slices),
            "forecast for 8, median": median(self.waits),
            "forecast for 8, longest": max(self.waits),
        }


def measure(page: Page, taps: int = TAPS) -> OddsTimes:
    """Play the chase on a page that is ready at the first screen."""
    page.evaluate(STOPWATCH)
    page.locator('[data-sample="chase"]').click()
    expect(page.locator(".lane")).to_have_count(8)
    waits: list[float] = []
    for _ in range(taps):
        expect(page.locator(".odds.stale")).to_have_count(0, timeout=PATIENCE_MS)
        waits += page.evaluate("oddsWatch.waits.splice(0)")
        page.locator("[data-primary]").press("Enter")
        if page.locator(".odds.stale").count() == 0:
            page.evaluate("oddsWatch.tapped = null")
    return OddsTimes(page.evaluate("oddsWatch.slices"), waits)


def main() -> None:
    with open_lab() as lab, lab.margins({}) as visitor:
        times = measure(visitor.page)
    for name, milliseconds in times.figures().items():
        print(f"{name:<30}{milliseconds:>8.1f} ms")


if __name__ == "__main__":
    main()
