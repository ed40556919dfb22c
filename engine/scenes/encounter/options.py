"""What one fighter can do from where they stand. It reads nothing secret, so views can ask it too."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.character import Attack, Character, Range
from engine.character.sheet import AGILITY
from engine.check import Aim, Modifier
from engine.ids import AbilityId, CharacterId
from engine.party.rolls import aim_of
from engine.refusal import Refusal
from engine.scenes.encounter.scene import Field, Fighter
from engine.scenes.encounter.zone import MOVE, REACH, Gap, distance, gap_of, on_edge, straightness
from engine.table.roster import Roster

LONG_SHOT = Modifier("long range")
COVER = Modifier("cover")
CHARGE = Modifier("charging")
FLEEING_SKILL = AGILITY


@dataclass(frozen=True)
class Line:
    """How a target stands to an attacker: read from the map, or judged by the referee when there is none."""

    gap: Gap = Gap.REACH
    cover: bool = False


def in_range(attack: Attack, gap: Gap) -> bool:
    """Only an attack that needs reach can be out of range on a map this size."""
    return attack.range is not Range.REACH or gap is Gap.REACH


def usual_line(attack: Attack) -> Line:
    """What is assumed with no map, until the referee judges otherwise."""
    return Line(Gap.NEAR if in_range(attack, Gap.NEAR) else Gap.REACH)


@dataclass(frozen=True)
class Options:
    """One fighter's position, with moves and aims worked out as they are asked for."""

    field: Field
    roster: Roster
    me: Fighter
    character: Character

    @staticmethod
    def of(field: Field, roster: Roster, who: CharacterId) -> "Options":
        """For a character in the encounter, or a refusal."""
        return Options(field, roster, field.fighter(who), roster[who])

    def at(self, area: int) -> "Options":
        """As they would be from another area."""
        return replace(self, me=replace(self.me, area=area))

    @property
    def enemies(self) -> tuple[Fighter, ...]:
        """The nearest first, and of those the weakest."""

        def order(enemy: Fighter) -> tuple[int, int, int]:
            character = self.roster[enemy.who]
            return self._away(enemy), min(character.hits, character.grit), enemy.who

        return tuple(sorted(self.field.enemies(self.me.side), key=order))

    @cached_property
    def moves(self) -> dict[int, int]:
        """The areas that a move can end in, each with its steps."""
        if self.character.is_down or not self.field.mapped:
            return {}
        held = {enemy.area for enemy in self.enemies}
        steps = self.field.zone.walk((self.me.area,), MOVE, held)
        return {area: taken for area, taken in steps.items() if taken}

    @property
    def occupied(self) -> frozenset[int]:
        """The areas that hold anyone, the fallen included."""
        return frozenset(fighter.area for fighter in self.field.fighters if fighter.on_map)

    @property
    def hustles(self) -> tuple[int, ...]:
        """The areas one step away."""
        return tuple(area for area, taken in self.moves.items() if taken == 1)

    @cached_property
    def _aims(self) -> dict[AbilityId, Aim]:
        skills = {attack.skill for attack in self.character.sheet.every_attack}
        return {skill: aim_of(self.character, skill, self.field.modifiers) for skill in skills}

    def line(self, target: Fighter, judged: Line | None = None, area: int | None = None) -> Line:
        """The line to a target, from here or from another area."""
        if not self.field.mapped:
            return judged or Line()
        away = distance(self.me.area if area is None else area, target.area)
        return Line(gap_of(away), target.area in self.field.zone.cover)

    def aim(self, attack: Attack, line: Line, charging: bool = False) -> Aim:
        """An attack's check with range, cover and any charge, or a refusal if it cannot be made."""
        if not in_range(attack, line.gap):
            raise Refusal(f"The target is out of reach of {attack.name}.")
        aim = self._aims[attack.skill]
        if attack.range is Range.CLOSE and line.gap is Gap.FAR:
            aim = aim.modified(LONG_SHOT)
        if attack.range is not Range.REACH and line.cover:
            aim = aim.modified(COVER)
        return aim.with_privilege(CHARGE) if charging else aim

    def may_charge(self, attack: Attack, line: Line) -> bool:
        """A charge is a privilege, so not while the attack is penalised, nor while down."""
        return (
            not self.character.is_down and in_range(attack, line.gap) and not self.aim(attack, line).penalised
        )

    def run_up(self, target: Fighter) -> int | None:
        """Where to go to bring a target into reach: a near area, and if possible an empty one."""
        if distance(self.me.area, target.area) <= REACH:
            return None
        ends = [area for area in self.moves if distance(area, target.area) <= REACH]

        def effort(area: int) -> tuple[bool, bool, int, int]:
            return (
                self.moves[area] > 1,
                area in self.occupied,
                self.moves[area],
                straightness(area, target.area),
            )

        return min(ends, key=effort, default=None)

    @property
    def clear_to_flee(self) -> bool:
        """At the map's edge with no enemy in reach."""
        threatened = any(distance(self.me.area, enemy.area) <= REACH for enemy in self.enemies)
        return self.field.mapped and on_edge(self.me.area) and not threatened

    def fleeing_aim(self, who: CharacterId) -> Aim:
        """The agility check of whoever flees, or of whoever pursues."""
        return aim_of(self.roster[who], FLEEING_SKILL, self.field.modifiers)

    @property
    def pursuer(self) -> CharacterId | None:
        """Who opposes a flight: the most agile of the nearest enemies."""
        nearest = (enemy.who for enemy in self.enemies if self._away(enemy) == self._away(self.enemies[0]))
        return max(nearest, key=lambda who: self.fleeing_aim(who).target, default=None)

    def _away(self, enemy: Fighter) -> int:
        """All who are in reach count as equally near, and so does everyone when there is no map."""
        return max(distance(self.me.area, enemy.area), REACH) if self.field.mapped else 0
