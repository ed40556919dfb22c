"""Entries about resources, spells and wounds."""

from engine.party import facts
from ui.words.wording import Wording, amount_words, by_tag, stopped

_INJURIES = {
    "useless": " It is useless.",
    "legs useless": " The legs are useless.",
    "maimed": " It is maimed.",
}


def _wound(e: facts.Wound) -> str:
    rolled = f"{e.damage} rolls {e.rolled}" if len(e.read_from.dice) > 1 else f"{e.rolled} damage"
    armour = f", less {e.armour} for armour" if e.armour else ""
    blow = e.rolled - e.armour
    bound = " (the least)" if blow < 1 else " (the most from one blow)" if blow > e.taken else ""
    return (
        f"{e.who} is wounded in the {e.location} (d20: {e.read_from.dice[-1].face}). {rolled}{armour}: "
        f"−{e.taken}{bound} there and in hits, leaving {e.left}.{_INJURIES.get(e.injury, '')}"
    )


def _clock(e: facts.Clock) -> str:
    if not e.change:
        return ""
    if e.filled == e.size:
        return f"“{e.what}” is full. {stopped(e.text) if e.text else ''}".strip()
    return f"“{e.what}” {'fills' if e.change >= 0 else 'turns back'} to {e.filled} of {e.size}."


WORDS = by_tag(
    Wording(
        facts.ResourceAdded,
        lambda e: f"adding {e.what}",
        lambda e: f"{e.who} now has {amount_words(e.amount, e.what)}.",
    ),
    Wording(
        facts.ResourceEdited,
        lambda e: f"editing {e.old}",
        lambda e: (
            f"{e.who}: {e.what} edited, at {e.amount:,}."
            if e.old == e.what
            else f"{e.who}: {e.old} is now {e.what}, at {e.amount:,}."
        ),
    ),
    Wording(
        facts.ResourceRemoved,
        lambda e: f"removing {e.what}",
        lambda e: f"{e.who} no longer keeps count of {e.what}.",
    ),
    Wording(
        facts.ResourceMoved,
        lambda e: f"handing over {e.what}",
        lambda e: f"{e.who} → {e.to}: {amount_words(e.amount, e.what)} handed over.",
    ),
    Wording(facts.Clock, lambda e: f"{'filling' if e.change >= 0 else 'turning back'} {e.what}", _clock),
    Wording(
        facts.ClockSet,
        lambda e: f"setting {e.what}",
        lambda e: f"The clock “{e.what}” stands at {e.filled} of {e.size}.",
    ),
    Wording(facts.SpellCast, lambda e: f"{e.who}’s {e.spell}", lambda e: f"{e.who} casts {e.spell}."),
    Wording(
        facts.GroupKept, lambda e: f"keeping {e.group}", lambda e: f"{e.group} will stay after the scene."
    ),
    Wording(facts.Wound, lambda e: f"{e.who}’s wound", _wound),
    Wording(
        facts.WoundHealed,
        lambda e: f"healing {e.who}’s {e.location}",
        lambda e: f"{e.who}’s {e.location} is healed by {e.amount:,}, and hits are now {e.left}.",
    ),
    Wording(
        facts.WoundSet,
        lambda e: f"correcting {e.who}’s {e.location}",
        lambda e: (
            f"{e.who}’s {e.location} now has {e.damage:,} damage" + (", and is maimed." if e.maimed else ".")
        ),
    ),
)
