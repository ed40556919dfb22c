"""One round of a trial fight, in which a turn costs the same however many are fighting.

The real rules play each move, on a table that holds only its fighter and its target. What is restated here
is the order of turns and the choice of target, and a test holds whole fights to those of `engine.play`.
"""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from engine.character import Character
from engine.dice import Chance
from engine.ids import CharacterId
from engine.odds.spread import Work
from engine.reflex.turns import begin_turn, end_turn
from engine.scenes.encounter import rules
from engine.scenes.encounter.actions import Screen, Strike, WholeTurn
from engine.scenes.encounter.fighters import leave
from engine.scenes.encounter.options import Options
from engine.scenes.encounter.referee import Withdraw
from engine.scenes.encounter.scene import Encounter, Fighter, Standing
from engine.scenes.encounter.tactics import sensible
from engine.scenes.encounter.zone import AREAS, MOVE, REACH, WIDTH, distance
from engine.table import Table
from engine.table.command import Command, Question
from engine.table.roster import Roster
from engine.table.step import Step


def rest_of_round(table: Table) -> Work[Table]:
    """Play from the turn in hand to the next choice that is nobody's turn. Nobody may hold a hand."""
    round_ = _Round(table)
    for who in table.cards.order(table.roster):
        yield from round_.turn(who)
    step = Step(round_.whole())
    while not step.table.current(Encounter).over and rules.advance(step):
        _follow_through(step)
    return step.table


def _follow_through(step: Step) -> None:
    """Play what has been queued, giving each question its default answer."""
    while agenda := (*step.queued, *step.table.agenda):
        head, step.queued = agenda[0], []
        if isinstance(head, Question):
            step.update(agenda=agenda)
            head.choices(step.table)[0].play(step)
        else:
            step.update(agenda=agenda[1:])
            head.play(step)


@cache
def _rings(area: int) -> tuple[bytes, ...]:
    """The areas in reach of one, and then those at each greater distance."""
    return tuple(
        bytes(other for other in AREAS if max(distance(area, other), REACH) == away)
        for away in range(REACH, WIDTH)
    )


class _Crowd:
    """Who is fighting in each area, by side and with the weakest first. With no map, all are in one area."""

    def __init__(self, mapped: bool) -> None:
        self.mapped = mapped
        self.areas: dict[int, dict[int, list[tuple[int, CharacterId]]]] = {}
        self.fallen: set[int] = set()
        self.sides: dict[int, int] = {}

    def add(self, fighter: Fighter, character: Character) -> None:
        if fighter.fighting:
            sides = self.areas.setdefault(fighter.area if self.mapped else 0, {})
            insort(sides.setdefault(fighter.side, []), (min(character.hits, character.grit), fighter.who))
            self.sides[fighter.side] = self.sides.get(fighter.side, 0) + 1
        elif fighter.on_map:
            self.fallen.add(fighter.area)

    def remove(self, fighter: Fighter, character: Character) -> None:
        area, side = fighter.area if self.mapped else 0, fighter.side
        here = self.areas[area][side]
        del here[bisect_left(here, (min(character.hits, character.grit), fighter.who))]
        self.sides[side] -= 1
        if not self.sides[side]:
            del self.sides[side]
        if not here:
            del self.areas[area][side]
        if not self.areas[area]:
            del self.areas[area]

    def first_enemy(self, me: Fighter) -> CharacterId:
        """The nearest, and of those the weakest."""
        rings = (
            [
                here[0]
                for area in ring
                if area in self.areas
                for side, here in self.areas[area].items()
                if side != me.side
            ]
            for ring in (_rings(me.area) if self.mapped else (bytes(1),))
        )
        return min(next(filter(None, rings)))[1]


@dataclass(frozen=True)
class _InACrowd(Options):
    """Options against one enemy. The rest of the `crowd` only takes up room."""

    crowd: _Crowd

    @cached_property
    def moves(self) -> dict[int, int]:
        if self.character.is_down or not self.field.mapped:
            return {}
        areas = self.crowd.areas.items()
        held = {area for area, sides in areas if len(sides) > 1 or self.me.side not in sides}
        steps = self.field.zone.walk((self.me.area,), MOVE, held)
        return {area: taken for area, taken in steps.items() if taken}

    @property
    def occupied(self) -> frozenset[int]:
        return frozenset((*self.crowd.areas, *self.crowd.fallen))


def _deeds(command: Command) -> tuple[Command, ...]:
    return (command.first, command.second) if isinstance(command, WholeTurn) else (command,)


class _Round:
    """A table taken apart, so that changing one fighter copies no other."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.characters = {character.id: character for character in table.roster.characters}
        field = table.current(Encounter).field
        self.fighters = {fighter.who: fighter for fighter in field.fighters}
        self.actors = {actor.who: actor for actor in table.cards.actors}
        self.counters = dict(table.chance.counters)
        self.crowd = _Crowd(field.mapped)
        for who, fighter in self.fighters.items():
            self.crowd.add(fighter, self.characters[who])

    def turn(self, who: CharacterId) -> Work[None]:
        if not self._to_act(who):
            return
        if self.table.cards.turn != who:
            self._play((who,), lambda step: _begin(step, who))
        while self._to_act(who):
            command = self._choice(who)
            targets = (deed.target for deed in _deeds(command) if isinstance(deed, Strike))
            self._play((who, *targets), command.play)
            yield

    def _to_act(self, who: CharacterId) -> bool:
        return len(self.crowd.sides) > 1 and who in self.actors and not self.actors[who].done

    def _choice(self, who: CharacterId) -> Command:
        me, scene = self.fighters[who], self.table.current(Encounter)
        action, snap = not self.actors[who].acted, not scene.snapped
        enemy = self.crowd.first_enemy(me)
        field = replace(scene.field, fighters=(me, self.fighters[enemy]))
        roster = Roster((self.characters[enemy],))
        command = sensible(_InACrowd(field, roster, me, self.characters[who], self.crowd), action, snap)
        if any(isinstance(deed, Screen | Withdraw) for deed in _deeds(command)):
            # That enemy cannot be harmed or reached, so every other must be weighed.
            whole = self.whole()
            return sensible(Options.of(whole.current(Encounter).field, whole.roster, who), action, snap)
        return command

    def _play(self, cast: tuple[CharacterId, ...], move: Callable[[Step], None]) -> None:
        """Play a move of the first of the cast that touches nobody else, and end the turn if it is spent."""
        streams = (stream for stream in (*map(str, cast), "ties") if stream in self.counters)
        roster = Roster(tuple(self.characters[who] for who in cast))
        step = Step(self._table(cast, roster, {stream: self.counters[stream] for stream in streams}))
        move(step)
        _follow_through(step)
        fallen = [who for who in cast if step.character(who).is_out]
        for who in fallen:
            leave(step, who, Standing.OUT)
        actor = step.table.cards.find(step.table.cards.turn)
        if actor and not self._decided_by(fallen) and rules.HOOKS.turn_is_spent(step.table, actor):
            end_turn(step, actor.who)
        self._keep(step.table)

    def _decided_by(self, fallen: list[CharacterId]) -> bool:
        lost = [self.fighters[who].side for who in fallen]
        return bool(lost) and sum(count > lost.count(side) for side, count in self.crowd.sides.items()) < 2

    def _keep(self, table: Table) -> None:
        self.table = replace(table, roster=self.table.roster)
        self.counters.update(table.chance.counters)
        for fighter in table.current(Encounter).field.fighters:
            who = fighter.who
            self.crowd.remove(self.fighters[who], self.characters[who])
            self.fighters[who], self.characters[who] = fighter, table.roster[who]
            self.crowd.add(fighter, table.roster[who])
            if actor := table.cards.find(who):
                self.actors[who] = actor
            else:
                del self.actors[who]

    def whole(self) -> Table:
        roster = replace(self.table.roster, characters=tuple(self.characters.values()))
        table = self._table(self.fighters, roster, dict(self.counters))
        return replace(table, reflex=replace(table.cards, actors=tuple(self.actors.values())))

    def _table(self, cast: Iterable[CharacterId], roster: Roster, counters: dict[str, int]) -> Table:
        scene, fighters = self.table.current(Encounter), tuple(self.fighters[who] for who in cast)
        actors = tuple(self.actors[fighter.who] for fighter in fighters if fighter.who in self.actors)
        return replace(
            self.table,
            chance=Chance(self.table.chance.seed, counters),
            roster=roster,
            scene=replace(scene, field=replace(scene.field, fighters=fighters)),
            reflex=replace(self.table.cards, actors=actors),
        )


def _begin(step: Step, who: CharacterId) -> None:
    begin_turn(step, who)
    rules.HOOKS.begin_turn(step, who)
