"""Entries about resources, spells and wounds."""

from engine.table.journal import Entry
from ui.words.wording import Wording

_INJURIES = {
    "useless": " It is useless.",
    "legs useless": " The legs are useless.",
    "maimed": " It is maimed.",
}


def _wound(entry: Entry) -> str:
    facts = entry.facts
    rolled = "{damage} rolls {rolled}" if len(entry.dice) > 1 else "{rolled} damage"
    armour = ", less {armour} for armour" if facts["armour"] else ""
    blow = int(facts["rolled"]) - int(facts["armour"])
    bound = " (the least)" if blow < 1 else " (the most from one blow)" if blow > int(facts["taken"]) else ""
    return (
        f"{{who}} is wounded in the {{location}} (d20: {entry.dice[-1].face}). {rolled}{armour}: "
        f"−{{taken}}{bound} there and in hits, leaving {{left}}.{_INJURIES.get(str(facts['injury']), '')}"
    )


WORDS = {
    "resource-added": Wording("adding {what}", "{who} now has {amount:,} {what}."),
    "resource-edited": Wording(
        "editing {old}",
        lambda e: (
            "{who}: {what} edited, at {amount:,}."
            if e.facts["old"] == e.facts["what"]
            else "{who}: {old} is now {what}, at {amount:,}."
        ),
    ),
    "resource-removed": Wording("removing {what}", "{who} no longer keeps count of {what}."),
    "resource-moved": Wording("handing over {what}", "{who} → {to}: {amount:,} {what} handed over."),
    "spell-cast": Wording("{who}’s {spell}", "{who} casts {spell}."),
    "group-kept": Wording("keeping {group}", "{group} will stay after the scene."),
    "wound": Wording("{who}’s wound", _wound),
    "wound-healed": Wording(
        "healing {who}’s {location}", "{who}’s {location} is healed by {amount:,}, and hits are now {left}."
    ),
    "wound-set": Wording(
        "correcting {who}’s {location}",
        lambda e: (
            "{who}’s {location} now has {damage:,} damage"
            + (", and is maimed." if e.facts["maimed"] else ".")
        ),
    ),
}
