"""What each coming exchange of a complication will bring, as the real rules set it out."""

from dataclasses import replace
from typing import NamedTuple

from engine.ids import OpponentsId
from engine.odds.body import body_of
from engine.odds.pace import Pace
from engine.odds.pricing import holdings
from engine.odds.spread import Work
from engine.reflex.conditions import apply_conditions
from engine.reflex.dealing import seat_of
from engine.scenes.complication.failure import bring_more
from engine.scenes.complication.race import Complication, Race, Racer, put_race, race_on
from engine.table import Table
from engine.table.step import Step


class Entry:
    """A participant as they start. A group's `seat` goes by its name, since it may not be founded yet."""

    def __init__(self, table: Table, racer: Racer) -> None:
        character, actor = table.roster[racer.who], table.cards.find(racer.who)
        self.racer, self.character, self.actor = racer, character, actor
        self.body, self.held = body_of(character), holdings(table.roster, character)
        self.is_hero = character.is_hero
        group = character.group and table.roster.group(character.group).name
        self.seat: int | str = group or (actor.seat if actor else seat_of(character))


class Exchange(NamedTuple):
    """One exchange: its conditions, who joins for it, and each participant's pace in it."""

    table: Table
    race: Race
    forced: bool
    joining: tuple[Entry, ...]
    paces: dict[Entry, Pace]


class Schedule:
    """The pole is taken to choose the first way on, so every game meets the same exchanges."""

    def __init__(self, table: Table) -> None:
        self.table, self.race = table, race_on(table)
        self.exchanges: list[Exchange] = []
        self._entries: list[Entry] = []
        self._recruits: dict[OpponentsId, Entry | None] = {}

    def extend(self) -> Work[None]:
        """Set out one more exchange."""
        last = self.exchanges[-1] if self.exchanges else None
        table = _next_exchange(last.table) if last else self.table
        race, joining = race_on(table), []
        for racer in race.racers[len(self._entries) :]:
            joining.append(Entry(table, racer))
            yield
        self._entries += joining
        same = last and (last.race.course, last.race.stage, last.forced) == (
            race.course,
            race.stage,
            race.forced,
        )
        exchange = Exchange(table, race, race.forced, tuple(joining), last.paces if last and same else {})
        for entry in self._entries:
            self.pace(exchange, entry).check(entry.character.states, entry.body.marks)
            yield
        self.exchanges.append(exchange)

    def pace(self, exchange: Exchange, entry: Entry) -> Pace:
        """A participant's checks and costs in one exchange, worked out once."""
        if entry not in exchange.paces:
            exchange.paces[entry] = Pace(exchange.table, exchange.race, entry.character, entry.racer.side)
        return exchange.paces[entry]

    def recruit(self, exchange: Exchange, group: OpponentsId) -> Entry | None:
        """One of the opponents that a consequence adds to this group, if there is room for any."""
        if group not in self._recruits:
            step = Step(exchange.table)
            bring_more(step, group, 1)
            added = race_on(step.table).racers[len(exchange.race.racers) :]
            self._recruits[group] = Entry(step.table, added[0]) if added else None
        return self._recruits[group]


def _next_exchange(table: Table) -> Table:
    step, race = Step(table), race_on(table)
    route = (*race.route, (race.stage.exits or race.route[-1:])[0]) if race.stage else ()
    put_race(step, replace(race, completed=race.completed + 1, route=route))
    for conditions in table.current(Complication).prepared:
        if conditions.exchange == race.completed + 2:
            apply_conditions(step, conditions)
    return step.table
