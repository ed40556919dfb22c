"""Days, weeks and seasons passing for the whole party."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.character import Character, Mark
from engine.ids import CharacterId, OwnerId
from engine.limits import HIGHEST_AMOUNT, within
from engine.party import upkeep_facts as facts
from engine.party.harm import change
from engine.party.rest import after_a_days_rest, after_a_weeks_healing
from engine.resource import PARTY, SCENE, Resource, ResourceKind, Track
from engine.table.command import Correction
from engine.table.roster import Roster
from engine.table.settings import Games
from engine.table.step import Step
from engine.wounds import wound_at

WEEK = 7
SEASON = 8 * WEEK
MOST_DAYS = 366

Change = facts.Regained | facts.Mended | facts.UsedUp


@dataclass(frozen=True)
class PassTime(Correction):
    """A week ends on every seventh day of the campaign, however the days are passed."""

    days: int = 1

    def play(self, step: Step) -> None:
        table = step.table
        after, changes = time_passing(table.roster, table.settings.games, table.day, self.days)
        step.note(facts.TimePassed(days=self.days))
        for owner, noted in changes.items():
            for fact in noted:
                step.note(fact)
            if owner > PARTY:
                change(step, after[CharacterId(owner)])
        step.update(roster=after, day=min(table.day + self.days, HIGHEST_AMOUNT))


def days_to_weeks_end(day: int) -> int:
    """From 1 to 7."""
    return WEEK - day % WEEK


def time_passing(
    roster: Roster, games: Games, since: int, days: int
) -> tuple[Roster, dict[OwnerId, list[Change]]]:
    """The roster after so many days, and what changed for each living hero, the party and the scene.

    `since` is the number of days that had passed already.
    """
    within(days, 1, MOST_DAYS, "The number of days", "days")
    weeks_end = [day % WEEK == 0 for day in range(since + 1, since + days + 1)]
    changes: dict[OwnerId, list[Change]] = {}
    for hero in roster.heroes:
        if Mark.DEAD not in hero.marks:
            rested = _rested(hero, games, weeks_end)
            roster, changes[hero.id] = roster.put(rested), list(_recovery(hero, rested))
    for owner in (*changes, PARTY, SCENE):
        noted, who = changes.setdefault(owner, []), roster.owner_label(owner)
        kept = tuple(_kept_up(held, who, weeks_end, noted) for held in roster.resources(owner))
        if kept != roster.resources(owner):
            roster = roster.with_resources(owner, kept)
    return roster, changes


def _rested(hero: Character, games: Games, weeks_end: list[bool]) -> Character:
    for ends in weeks_end:
        before = hero
        if games.has_checks:
            hero = after_a_days_rest(hero)
        if ends:
            hero = after_a_weeks_healing(hero)
            if hero == before:
                break
    return hero


def _recovery(before: Character, after: Character) -> Iterator[Change]:
    for track in Track:
        if gained := after.points(track) - before.points(track):
            yield facts.Regained(who=before.label, what=track, amount=gained, left=after.points(track))
    for wound in before.wounds:
        if (left := wound_at(after, wound.location).damage) < wound.damage:
            yield facts.Mended(
                who=before.label, location=wound.location, amount=wound.damage - left, left=left
            )


def _kept_up(held: Resource, who: str, weeks_end: list[bool], noted: list[Change]) -> Resource:
    """Each day, what comes in does so before anything goes out."""
    refills = held.kind is ResourceKind.MAGIC and held.maximum is not None
    if not (refills or held.daily or held.weekly):
        return held
    amount, most = held.amount, held.maximum or HIGHEST_AMOUNT
    gained = used = short = ran_out = 0
    for day, ends in enumerate(weeks_end, 1):
        due = (most * refills, held.daily, held.weekly * ends)
        income = min(sum(max(part, 0) for part in due), most - amount)
        owed = sum(max(-part, 0) for part in due)
        paid = min(owed, amount + income)
        amount += income - paid
        gained, used, short = gained + income, used + paid, short + owed - paid
        if owed and not amount:
            ran_out = ran_out or day
    if gained:
        noted.append(facts.Regained(who=who, what=held.name, amount=gained, left=0 if used else amount))
    if used or short:
        noted.append(
            facts.UsedUp(who=who, what=held.name, amount=used, left=amount, ran_out=ran_out, short=short)
        )
    return replace(held, amount=amount)
