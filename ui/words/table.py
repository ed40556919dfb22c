"""Entries about the table as a whole."""

from engine.table.journal import Entry
from ui.words.wording import Wording

_SWITCHES = {"real_dice": "Real dice", "real_cards": "Real cards", "odds": "Odds"}
_SETTINGS = {
    "both": "The campaign plays both games.",
    "3d6": "The campaign plays the 3d6 game.",
    "percent": "The campaign plays the percent game.",
    "quick": "The quick rule decides who is out.",
    "last stand": "Last stands decide who is out.",
    "numbers": "The number deck is in use.",
    "playing": "Playing cards are in use.",
}


def _setting(entry: Entry) -> str:
    name, value = str(entry.facts["name"]), entry.facts["value"]
    return (
        f"{_SWITCHES[name]} are {'on' if value else 'off'}." if name in _SWITCHES else _SETTINGS[str(value)]
    )


def _scene(entry: Entry) -> str:
    return "“{title}”" if entry.facts["title"] else "the {scene}"


WORDS = {
    "step": Wording("the last step"),
    "dice-wanted": Wording("asking for {who}’s dice"),
    "setting": Wording("the change of settings", _setting),
    "scene-started": Wording(lambda e: f"starting {_scene(e)}", lambda e: f"The table starts {_scene(e)}."),
    "scene-closed": Wording(
        lambda e: f"closing {_scene(e)}",
        lambda e: "" if e.facts["over"] else f"The referee closes {_scene(e)}.",
    ),
    "risk-revealed": Wording("revealing the risk", "The hidden risk: {risk}"),
    "tie": Wording("the tie", "A tie: {who} takes it on the cards."),
    "tie-drawn": Wording("the tie", "A tie: each draws a card, and {who} takes it with {high} over {low}."),
}
