"""One-line explanations of the game's terms, read from the manual."""

import re
from functools import cache

from ui import bundled
from ui.app import App


@cache
def terms() -> dict[str, str]:
    lines = re.findall(r"^- \*\*(.+?)\*\*: (.+)$", bundled.read("docs/manual/terms.md"), re.MULTILINE)
    return {name.casefold(): f"{name}: {meaning}" for name, meaning in lines}


def explain(app: App, name: str) -> None:
    app.say(terms()[name.casefold()])
