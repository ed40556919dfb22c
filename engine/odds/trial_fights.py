"""Trial fights: an encounter played to its end by the real rules, with everyone making the usual choice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.dice import Chance
from engine.odds.body import TRACKS
from engine.odds.spread import Work
from engine.odds.trial_round import rest_of_round
from engine.play import choices, play
from engine.scenes.encounter.scene import Encounter
from engine.table import Table
from engine.table.seating import ROUNDS
from engine.table.viewer import TABLET

MOST_EXCHANGES = 40


class TrialFight(NamedTuple):
    """How one fight went for the heroes. `lost` is for each track, shared out among them."""

    won: bool
    rounds: int
    lost: tuple[float, ...]
    fell: bool


class Summary(NamedTuple):
    """`rounds` are few, usual and many. `falls` counts the fights that left a hero out."""

    fights: int
    wins: int
    rounds: tuple[int, int, int]
    harm: tuple[tuple[str, float], ...]
    falls: int


def trial_fights(opening: Table, numbers: range) -> Work[tuple[TrialFight, ...]]:
    """Each fight's number is its seed, so more can be added to those already played."""
    played = []
    for number in numbers:
        table = yield from played_out(replace(opening, chance=Chance(f"bout {number}")))
        played.append(_trial_fight(opening, table))
    return tuple(played)


def played_out(table: Table) -> Work[Table]:
    """A stand-in table once its encounter is over, or has gone on too long."""
    while not (table.current(Encounter).over or table.cards.exchange > MOST_EXCHANGES):
        if table.agenda or table.cards.turn is None:
            table = play(table, choices(table, TABLET)[0], TABLET).table
        else:
            table = yield from rest_of_round(table)
        yield
    return table


def _trial_fight(opening: Table, table: Table) -> TrialFight:
    scene = table.current(Encounter)
    sides = {fighter.who: fighter.side for fighter in scene.field.fighters}
    heroes = [(hero, table.roster[hero.id]) for hero in opening.roster.heroes if hero.id in sides]
    return TrialFight(
        any(sides[hero.id] == scene.winner for hero, _ in heroes),
        (table.cards.exchange - 1) * ROUNDS + table.cards.round,
        tuple(sum(was.points(t) - now.points(t) for was, now in heroes) / len(heroes) for t in TRACKS),
        any(now.is_out and not was.is_out for was, now in heroes),
    )


def summary_of(played: Sequence[TrialFight]) -> Summary:
    fights, lengths = len(played), sorted(bout.rounds for bout in played)
    lost = (sum(bout.lost[place] for bout in played) / fights for place in range(len(TRACKS)))
    return Summary(
        fights,
        sum(bout.won for bout in played),
        (lengths[fights // 10], lengths[fights // 2], lengths[fights * 9 // 10]),
        tuple((track.value, usual) for track, usual in zip(TRACKS, lost, strict=True) if usual),
        sum(bout.fell for bout in played),
    )
