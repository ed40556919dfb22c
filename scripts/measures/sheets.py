"""How long the page takes to read a stat block of 60 lines."""

from pathlib import Path

from playwright.sync_api import Page

SAMPLE = Path(__file__).parents[2] / "tests/sheets/samples/rqg-pregen.txt"
LINES, PASTES = 60, 15
# Python's share ends where it hands the page its HTML.
PASTE = """(text) => {
  const box = document.querySelector("#field-text"), { draw } = margins;
  let drawn;
  margins.draw = (...given) => { drawn ??= performance.now(); draw(...given); };
  box.value = text;
  const start = performance.now();
  box.dispatchEvent(new Event("input", { bubbles: true }));
  margins.draw = draw;
  return drawn - start;
}"""


def long_block(variant: int = 0) -> str:
    """A RuneQuest character with so many skills added that it has 60 lines."""
    lines = SAMPLE.read_text(encoding="utf-8").splitlines()
    more = (
        f"Lore ({chr(65 + n % 26)}{'abc'[n // 26]}) {10 + n + variant}%" for n in range(LINES - len(lines))
    )
    return "\n".join((*lines[:-1], *more, lines[-1], ""))


def time_pasting(page: Page) -> list[float]:
    """Milliseconds of Python for each paste: reading it, and writing its preview."""
    page.get_by_role("button", name="Paste your heroes").click()
    return [page.evaluate(PASTE, f"Hero {chr(65 + n)} {long_block(n)}") for n in range(PASTES)]
