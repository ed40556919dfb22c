"""Entries about the table as a whole."""

from engine.party import facts as party_facts
from engine.table import facts
from ui.words.wording import Wording, by_tag, stopped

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


def _setting(e: party_facts.Setting) -> str:
    name, value = e.name, e.value
    return (
        f"{_SWITCHES[name]} are {'on' if value else 'off'}." if name in _SWITCHES else _SETTINGS[str(value)]
    )


def _scene(e: facts.SceneStarted | facts.SceneClosed | facts.SceneEnded) -> str:
    return f"“{e.title}”" if e.title else f"the {e.scene}"


WORDS = by_tag(
    Wording(
        facts.RollDropped, "dropping the roll", lambda e: f"The roll that waited for {e.who} is off. {e.why}"
    ),
    Wording(facts.Lost, "a step", "This step could not be read from storage."),
    Wording(facts.Unnamed, "the last step"),
    Wording(facts.DiceWanted, lambda e: f"asking for {e.who}’s dice"),
    Wording(party_facts.Setting, "the change of settings", _setting),
    Wording(
        facts.SceneStarted, lambda e: f"starting {_scene(e)}", lambda e: f"The table starts {_scene(e)}."
    ),
    Wording(
        facts.SceneClosed,
        lambda e: f"closing {_scene(e)}",
        lambda e: "" if e.over else f"The referee closes {_scene(e)}.",
    ),
    Wording(facts.SceneEnded, lambda e: f"ending {_scene(e)}"),
    Wording(facts.RiskRevealed, "revealing the risk", lambda e: f"The hidden risk: {stopped(e.risk)}"),
    Wording(party_facts.Tie, "the tie", lambda e: f"A tie: {e.who} takes it on the cards."),
    Wording(
        party_facts.TieDrawn,
        "the tie",
        lambda e: f"A tie: each draws a card, and {e.who} takes it with {e.high} over {e.low}.",
    ),
)
