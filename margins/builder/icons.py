"""PNG icons for home screens, drawn from static/icons/icon.svg by resvg."""

from pathlib import Path

from margins.builder import programs
from margins.builder.checkout import Checkout, read_files
from margins.builder.packages import node_modules

SOURCE = "static/icons/icon.svg"
SCRIPT = Path(__file__).with_suffix(".mjs")
SIZES = (180, 192, 512)
# Fills the rounded corners, since Android and iPadOS each cut their own outline.
BACKGROUND = "#10201c"


def png_icons(checkout: Checkout) -> dict[str, bytes]:
    """An icon of each size, by its path in the site."""

    def make(folder: Path) -> None:
        (folder / "icons").mkdir()
        paths = (SCRIPT, node_modules(checkout), checkout.root / SOURCE)
        options = (BACKGROUND, *map(str, SIZES))
        programs.run("draw the icons", programs.node(), *paths, *options, cwd=folder / "icons")

    inputs = checkout.read(SOURCE, "package-lock.json") | read_files(SCRIPT.parent, "icons.*")
    return read_files(checkout.cached("icons", inputs, make), "icons/*")
