"""Entries about changing the kind of scene."""

from ui.words.wording import Wording

_A = {"check": "one check", "complication": "a complication", "encounter": "an encounter"}

WORDS = {
    "kind-changed": Wording(
        lambda e: f"the change to {_A[str(e.facts['new'])]}",
        lambda e: f"The {{old}} turns into {_A[str(e.facts['new'])]}.",
    ),
    "head-start": Wording("{who}’s opening total", "{who} starts with a total of {total}."),
}
