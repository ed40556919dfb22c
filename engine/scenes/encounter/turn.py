"""The turn in hand: all that its fighter may do, with the sums worked out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from engine.character import DOWN, Attack
from engine.check import Aim
from engine.ids import CharacterId
from engine.scenes.encounter.actions import (
    EndTurn,
    Fend,
    Flee,
    Hustle,
    Move,
    Prepare,
    Screen,
    StandUp,
    Strike,
)
from engine.scenes.encounter.options import Line, Options, in_range, usual_line
from engine.scenes.encounter.referee import Withdraw
from engine.scenes.encounter.scene import Encounter, Fighter
from engine.scenes.encounter.tactics import worth
from engine.scenes.encounter.zone import Gap
from engine.table import Table
from engine.table.command import Command


@dataclass(frozen=True)
class Shot:
    """An attack that can be made now."""

    command: Strike
    attack: Attack
    aim: Aim
    line: Line


def shots_at(options: Options, target: Fighter, judged: Line | None = None) -> Iterator[Shot]:
    """Each attack that is in range as things stand, and then each charge."""
    who, mapped = options.me.who, options.field.mapped
    attacks = options.character.sheet.every_attack
    for attack in attacks:
        said = None if mapped else judged or usual_line(attack)
        line = options.line(target, said)
        if in_range(attack, line.gap):
            yield Shot(
                Strike(who, target.who, attack.name, judged=said), attack, options.aim(attack, line), line
            )
    to = options.run_up(target)
    if to is None and (mapped or (judged and judged.gap is Gap.REACH)):
        return
    said = None if mapped else Line(Gap.REACH, bool(judged and judged.cover))
    line = options.line(target, said, to)
    for attack in attacks:
        if not in_range(attack, Gap.NEAR) and options.may_charge(attack, line):
            command = Strike(who, target.who, attack.name, True, to, said)
            yield Shot(command, attack, options.aim(attack, line, charging=True), line)


def charges_at(options: Options, target: Fighter, to: int) -> Iterator[Shot]:
    """Each attack, thrown ones too, that could end a charge to this area."""
    line = options.line(target, area=to)
    for attack in options.character.sheet.every_attack:
        if options.may_charge(attack, line):
            command = Strike(options.me.who, target.who, attack.name, True, to)
            yield Shot(command, attack, options.aim(attack, line, charging=True), line)


@dataclass(frozen=True)
class Turn:
    """`action` and `snap` say what is left. Nothing here is secret."""

    options: Options
    action: bool
    snap: bool

    @property
    def who(self) -> CharacterId:
        """The fighter whose turn it is."""
        return self.options.me.who

    @cached_property
    def shots(self) -> tuple[Shot, ...]:
        """Every attack that could be made now, on the nearest enemy first."""
        enemies = self.options.enemies if self.action else ()
        return tuple(shot for enemy in enemies for shot in shots_at(self.options, enemy))

    def shot(self, command: Strike) -> Shot | None:
        """The sums of any attack by this fighter, or None if it cannot be made as things stand."""
        options = self.options
        target = options.field.find(command.target)
        attack = next((a for a in options.character.sheet.every_attack if a.name == command.attack), None)
        if target is None or attack is None:
            return None
        line = options.line(target, command.judged, command.to if command.charge else None)
        possible = options.may_charge(attack, line) if command.charge else in_range(attack, line.gap)
        return Shot(command, attack, options.aim(attack, line, command.charge), line) if possible else None

    def after(self, snap: Command) -> "Turn":
        """The turn as it would stand after a hustle, or after standing up."""
        options = self.options
        if isinstance(snap, Hustle) and snap.to is not None:
            options = options.at(snap.to)
        elif isinstance(snap, StandUp):
            options = replace(options, character=options.character.without_state(DOWN.name))
        return replace(self, options=options)

    def best(self, shots: Iterable[Shot]) -> Shot | None:
        """The one that would do most harm on average."""
        roster = self.options.roster
        return max(shots, key=lambda s: worth(s.attack, s.aim, roster[s.command.target]), default=None)

    def commands(self) -> Iterator[Command]:
        """Every single action and snap that is open, and then ending the turn or giving up."""
        options, who = self.options, self.who
        down, mapless = options.character.is_down, not options.field.mapped
        if self.action:
            yield from (shot.command for shot in self.shots)
            yield from (Move(who, area) for area in options.moves)
            yield from (Prepare(who), Screen(who))
            if not down:
                yield Flee(who)
                yield from (Flee(who, clear=True), Move(who)) if mapless else ()
        if self.snap:
            yield Fend(who)
            yield from (Hustle(who, area) for area in options.hustles)
            if down or mapless:
                yield StandUp(who) if down else Hustle(who)
        yield from (EndTurn(who), Withdraw(who))


def turn_in_hand(table: Table) -> Turn | None:
    """None between turns, and once the encounter is over."""
    scene, reflex = table.current(Encounter), table.cards
    if scene.over or reflex.turn is None:
        return None
    options = Options.of(scene.field, table.roster, reflex.turn)
    return Turn(options, not reflex.actor(reflex.turn).acted, not scene.snapped)
