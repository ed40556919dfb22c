"""An evening in brief, for the players to read. It is made from what the table was told, and no secret."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.adventure.facts import EveningEnded, HeroAtEnd, Written
from engine.character import Mark
from engine.party import facts as party
from engine.party import upkeep_facts as upkeep
from engine.refusal import Refusal
from engine.save.record import Record
from engine.scenes.contest import facts as contest
from engine.table.facts import SceneStarted
from engine.table.journal import Entry
from engine.table.scene import Result
from ui.page.sources import Journal
from ui.screens.campaigns.wording import date
from ui.screens.journal.chapters import Chapter, evenings
from ui.words.throws import RESULTS
from ui.words.wording import amount_words, capital, counted, isolated, listed, stopped

MOST_STEPS, MOST_STEPS_IN_A_SCENE = 3_000, 400
SCENES = "What happened"
_OUTCOMES: dict[str, str] = {Result.SUCCESS: ": a success", Result.FAILURE: ": a failure"}
_HARMS = (Mark.WOUNDED, Mark.DYING, Mark.DEAD)


class Recap(NamedTuple):
    """`parts` has the lines under each heading."""

    day: str
    parts: dict[str, list[str]]


def recap_of(journal: Journal, step: int) -> Recap:
    """The evening that ended at this step, as everyone may read it."""
    found = evenings(_back_from(journal.public, step))
    if not found or found[-1].ended != step:
        raise Refusal("That evening’s end has been undone.")
    # An evening that is ended the morning after is still the one that was played.
    played = [evening for evening in found if any(map(_was_played, evening.chapters))]
    since = found[found.index(played[-1]) :] if played else found[-1:]
    chapters = [chapter for evening in since for chapter in evening.chapters]
    told = [(chapter, record) for chapter in chapters for record in chapter.steps]
    entries = [entry for _, record in told for entry in record.entries]
    at_end = [*filter(None, map(HeroAtEnd.whole, entries))]
    heroes = {hero.who for hero in at_end}
    ticks = [
        f"{isolated(hero.who)} may roll to improve {isolated(hero.ticks)}." for hero in at_end if hero.ticks
    ]
    parts = {
        SCENES: [_scene(journal, chapter) for chapter in chapters if _was_played(chapter)],
        "Best and worst rolls": _rolls(told, heroes),
        "What was paid": [line for _, record in told for line in _payments(record.entries, heroes)],
        "Wounds": [line for entry in entries if entry.facts.get("who") in heroes and (line := _harm(entry))],
        "Loot": [line for _, record in told if (line := _loot(record.entries))],
        "Experience": [line for entry in entries if (line := _experience(entry))] + ticks,
        "Notes": [journal.sentence(entry) for entry in entries if entry.tells(Written)],
    }
    day = date(since[0].at) if since[0].at else "An evening"
    return Recap(day, {title: lines for title, lines in parts.items() if lines})


def _was_played(chapter: Chapter) -> bool:
    """A scene that only lay on the table while an evening ended was not."""
    return bool(chapter.kind) and not any(entry.tells(EveningEnded) for entry in chapter.steps[0].entries)


def _back_from(journal: Journal, step: int) -> list[Record]:
    """The steps since the evening before was ended, and before them the start of a scene that was left."""
    records: list[Record] = []
    later = journal.step - step
    for skip in range(later, min(journal.step, later + MOST_STEPS)) if later >= 0 else ():
        (record,) = journal.recent(1, skip)
        if records and any(entry.tells(EveningEnded) for entry in record.entries):
            return [*_left_open(journal, skip), *reversed(records)]
        records.append(record)
    return records[::-1]


def _left_open(journal: Journal, skip: int) -> list[Record]:
    """One step that stands for the scene that was on the table when an evening ended, if there was one."""
    before = evenings(journal.recent(MOST_STEPS_IN_A_SCENE, skip))[-1]
    chapter, record = before.chapters[-1], before.chapters[-1].steps[-1]
    if not chapter.kind or chapter.result or chapter.closed:
        return []
    started = SceneStarted(scene=chapter.kind, title=chapter.title, opponents="").entry()
    return [Record(record.number, record.at, (started, EveningEnded().entry()))]


def _scene(journal: Journal, chapter: Chapter) -> str:
    outcome = _OUTCOMES.get(chapter.result, "" if chapter.result or chapter.closed else ": unfinished")
    ending = journal.sentence(chapter.ending) if chapter.ending else ""
    return f"{stopped(isolated(chapter.name) + outcome)} {ending}".strip()


def _rolls(told: Sequence[tuple[Chapter, Record]], heroes: Collection[str]) -> list[str]:
    """In each game, the greatest success and the greatest failure."""
    checks: list[tuple[tuple[int, int], str]] = []
    throws: list[tuple[tuple[int, int], str]] = []
    for chapter, record in told:
        where = f", in “{isolated(chapter.title)}”" if chapter.title else ""
        for entry in (entry for entry in record.entries if entry.facts.get("who") in heroes):
            who = isolated(str(entry.facts["who"]))
            if check := entry.check:
                how = f"made it by {check.margin}" if check.succeeded else f"missed by {check.failure_margin}"
                said = f"{who} rolled {check.roll} on {isolated(check.aim.skill)} and {how}{where}."
                checks.append(((check.margin + check.succeeded, -check.roll), said))
            elif (throw := contest.Throw.whole(entry)) and entry.dice and throw.successes in RESULTS:
                face, ability = entry.dice[0].face, f"{isolated(throw.ability)} {throw.percent}%"
                throws.append(
                    (
                        (throw.successes, -face),
                        f"{who} rolled {face} on {ability}, a {RESULTS[throw.successes]}{where}.",
                    )
                )
    best = [f"Best: {max(rolls)[1]}" for rolls in (checks, throws) if rolls and max(rolls)[0][0] > 0]
    return best + [f"Worst: {min(rolls)[1]}" for rolls in (checks, throws) if rolls and min(rolls)[0][0] <= 0]


def _payments(entries: Sequence[Entry], heroes: Collection[str]) -> Iterator[str]:
    for paid in filter(None, map(contest.Paid.whole, entries)):
        if paid.who in heroes:
            losses = [
                amount_words(loss.amount, loss.what) for loss in filter(None, map(party.Loss.whole, entries))
            ]
            price = listed(losses + [counted(paid.wounds, "wound")] * bool(paid.wounds)) or counted(
                paid.units, "unit"
            )
            yield f"{isolated(paid.who)} paid {price}: “{isolated(paid.reason)}”"


def _harm(entry: Entry) -> str:
    if wound := party.Wound.whole(entry):
        return f"{isolated(wound.who)} took {wound.taken} damage to the {wound.location}."
    if out := party.Out.whole(entry):
        return f"{isolated(out.who)} was knocked out."
    marked = party.Marked.whole(entry)
    return f"{isolated(marked.who)} was left {marked.mark}." if marked and marked.mark in _HARMS else ""


def _loot(entries: Sequence[Entry]) -> str:
    if not (loot := next(filter(None, map(upkeep.Loot.whole, entries)), None)):
        return ""
    gains = [
        f"{isolated(got.who)} got {amount_words(got.amount, got.what)}"
        for got in filter(None, map(upkeep.Received.whole, entries))
    ]
    gains += [
        f"{isolated(got.who)} got {isolated(got.what)}"
        for got in filter(None, map(upkeep.GearGiven.whole, entries))
    ]
    return stopped(f"{capital(isolated(loot.reason))}: " * bool(loot.reason) + listed(gains))


def _experience(entry: Entry) -> str:
    if (roll := upkeep.ImprovementRoll.whole(entry)) and roll.now > roll.was:
        return f"{isolated(roll.who)}’s {isolated(roll.ability)} rose from {roll.was}% to {roll.now}%."
    raised = upkeep.SkillRaised.whole(entry)
    return f"{isolated(raised.who)}’s {isolated(raised.skill)} rose to {raised.score}." if raised else ""
