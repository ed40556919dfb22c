"""One-line explanations of the game's terms, read from the manual."""

import re

from ui.words import bundled


def terms() -> dict[str, str]:
    """Each term's line, by the term in lower case."""
    lines = re.findall(r"^- \*\*(.+?)\*\*: (.+)$", bundled.read("docs/manual/terms.md"), re.MULTILINE)
    return {name.casefold(): f"{name}: {meaning}" for name, meaning in lines}
