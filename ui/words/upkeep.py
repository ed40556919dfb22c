"""Entries about time passing, experience, loot and weapons."""

from engine.party import upkeep_facts as facts
from ui.words.wording import Wording, amount_words, by_tag, capital, counted, stopped

_SPANS = {1: "a day", 7: "a week", 56: "a season"}


def span_words(days: int) -> str:
    """As in "a week", "3 weeks" or "10 days"."""
    return _SPANS.get(days) or (counted(days, "day") if days % 7 else counted(days // 7, "week"))


def regained_words(e: facts.Regained) -> str:
    """As in "+5 hits, making 13"."""
    return f"+{amount_words(e.amount, e.what)}" + (f", making {e.left:,}" if e.left else "")


def mended_words(e: facts.Mended) -> str:
    """As in "right arm heals 3, with 2 damage left"."""
    return f"{e.location} " + (f"heals {e.amount:,}, with {e.left:,} damage left" if e.left else "is healed")


def used_words(e: facts.UsedUp) -> str:
    """As in "−5 rations, leaving none (ran out on day 3: 9 short)"."""
    short = f": {e.short:,} short" if e.short else ""
    if not e.amount:
        return f"no {e.what} to use{short}"
    used = f"−{amount_words(e.amount, e.what)}, leaving {f'{e.left:,}' if e.left else 'none'}"
    return f"{used} (ran out on day {e.ran_out}{short})" if e.short and e.ran_out > 1 else used + short


def _time(e: facts.TimePassed) -> str:
    return f"{capital(span_words(e.days))} {'passes' if e.days in _SPANS else 'pass'}."


def _improvement(e: facts.ImprovementRoll) -> str:
    result = f"up {e.now - e.was} to {e.now}%" if e.now > e.was else "no gain"
    return f"{e.who} rolls {e.read_from.dice[0].face} to improve {e.ability} {e.was}%: {result}."


def _received(e: facts.Received) -> str:
    spare = " left over" if e.spare == e.amount else f" ({e.spare:,} of it left over)" if e.spare else ""
    return f"{e.who} gets {amount_words(e.amount, e.what)}{spare}, making {e.left:,}."


WORDS = by_tag(
    Wording(facts.TimePassed, lambda e: f"passing {span_words(e.days)}", _time),
    Wording(facts.Regained, "the recovery", lambda e: f"{e.who}: {regained_words(e)}."),
    Wording(facts.Mended, "the healing", lambda e: f"{e.who}’s {mended_words(e)}."),
    Wording(facts.UsedUp, "the upkeep", lambda e: f"{e.who}: {used_words(e)}."),
    Wording(
        facts.Ticked,
        lambda e: f"{'ticking' if e.on else 'clearing'} {e.who}’s {e.ability}",
        lambda e: f"{e.who}’s {e.ability} is {'ticked' if e.on else 'no longer ticked'}.",
    ),
    Wording(facts.Improvement, "the improvement", "The referee calls for improvement."),
    Wording(facts.ImprovementRoll, lambda e: f"{e.who}’s roll to improve {e.ability}", _improvement),
    Wording(facts.SkillsUsed, "the list of skills", lambda e: f"{e.who} used {e.skills}."),
    Wording(
        facts.SkillRaised,
        lambda e: f"raising {e.who}’s {e.skill}",
        lambda e: f"{e.who}’s {e.skill} rises to {e.score}.",
    ),
    Wording(
        facts.WeaponUsed,
        lambda e: f"{e.target}’s wound",
        lambda e: f"{e.who}’s {e.weapon} strikes {e.target}.",
    ),
    Wording(facts.Loot, "giving the loot", lambda e: f"Loot: {stopped(e.reason)}" if e.reason else ""),
    Wording(facts.Received, lambda e: f"giving {e.what}", _received),
    Wording(facts.GearGiven, lambda e: f"giving {e.what}", lambda e: f"{e.who} gets {stopped(e.what)}"),
)
