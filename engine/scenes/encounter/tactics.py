"""The sensible move: get up, close in, attack the nearest enemy, and fend with a spare snap."""

from dataclasses import replace
from math import comb

from engine.character import DOWN, Attack, Character, Effect
from engine.check import Aim
from engine.combat.blow import GREATER_FROM, LESSER_FROM
from engine.dice import ways_at_or_under
from engine.scenes.encounter.actions import (
    Deed,
    EndTurn,
    Fend,
    Hustle,
    Move,
    Screen,
    StandUp,
    Strike,
    WholeTurn,
)
from engine.scenes.encounter.options import Line, Options, in_range, usual_line
from engine.scenes.encounter.referee import Withdraw
from engine.scenes.encounter.scene import Fighter
from engine.scenes.encounter.zone import AREAS, Gap, around, straightness
from engine.table.command import Command

LESSER_CHANCE = (GREATER_FROM - LESSER_FROM) / 6
GREATER_CHANCE = (7 - GREATER_FROM) / 6


def usual_harm(attack: Attack, armour: int) -> float:
    """The points and markers that a hit deals on average. Knocking down alone wins no fight."""
    chances = ((attack.lesser, LESSER_CHANCE), (attack.greater, GREATER_CHANCE))
    hit = sum(chance for effect, chance in chances if effect is Effect.HITS)
    other = sum(chance for effect, chance in chances if effect not in (Effect.HITS, Effect.DOWN))
    through = sum(
        (hits - armour) * comb(attack.dice, hits) * hit**hits * (1 - hit) ** (attack.dice - hits)
        for hits in range(armour + 1, attack.dice + 1)
    )
    return attack.dice * other + through


def worth(attack: Attack, aim: Aim, target: Character) -> float:
    """Ranks attacks on a target: the ways to hit, times the usual harm."""
    return ways_at_or_under(aim.target) * usual_harm(attack, target.sheet.armour)


def _best(options: Options, target: Fighter, line: Line) -> Attack | None:
    """The attack that would do most along this line, if any can do anything."""
    worths = {
        attack: worth(attack, options.aim(attack, line), options.roster[target.who])
        for attack in options.character.sheet.every_attack
        if in_range(attack, line.gap)
    }
    return max((attack for attack in worths if worths[attack] > 0), key=worths.__getitem__, default=None)


def sensible(options: Options, action: bool, snap: bool) -> Command:
    """The default for what is left of a turn. One who can harm nobody gives up."""
    who = options.me.who
    if not (action or snap):
        return EndTurn(who)
    if not action:
        return StandUp(who) if options.character.is_down else Fend(who)
    if snap and options.character.is_down:
        standing = replace(options, character=options.character.without_state(DOWN.name))
        deeds = _deeds(standing, snap=False)
        return WholeTurn(StandUp(who), deeds[0]) if deeds else Withdraw(who)
    deeds = _deeds(options, snap)
    if not deeds:
        return Screen(who) if options.character.is_down else Withdraw(who)
    if len(deeds) == 1 and snap:
        deeds.append(Fend(who))
    return WholeTurn(*deeds) if len(deeds) > 1 else deeds[0]


def _deeds(options: Options, snap: bool) -> list[Deed]:
    """The action, and a hustle if it helps. Nothing, for someone who has no way to harm any enemy."""
    hopeful = False
    for target in options.enemies:
        favourite = _best(options, target, Line(Gap.REACH, options.line(target).cover))
        favourite = favourite or _best(options, target, Line())
        if favourite and (deeds := _against(options, target, favourite, snap)):
            return deeds
        hopeful = hopeful or favourite is not None
    return [Screen(options.me.who)] if hopeful else []


def _against(options: Options, target: Fighter, favourite: Attack, snap: bool) -> list[Deed]:
    who = options.me.who
    if not options.field.mapped:
        return [Strike(who, target.who, favourite.name, judged=usual_line(favourite))]
    line = options.line(target)
    attack = _best(options, target, line)
    if not in_range(favourite, line.gap) and not _will_do(options, target, attack, favourite):
        to = options.run_up(target)
        if to is not None and snap and options.moves[to] == 1:
            return [Hustle(who, to), Strike(who, target.who, favourite.name)]
        if to is not None and _worth_charging(options, favourite):
            return [Strike(who, target.who, favourite.name, charge=True, to=to)]
        if closer := _close_in(options, target, snap):
            return closer
    return [Strike(who, target.who, attack.name)] if attack else _close_in(options, target, snap)


def _will_do(options: Options, target: Fighter, attack: Attack | None, favourite: Attack) -> bool:
    """A weapon in range now beats closing in, if it is half as good as the best. Shouting does not."""
    if attack is None or attack.voice:
        return False
    character = options.roster[target.who]
    now = worth(attack, options.aim(attack, options.line(target)), character)
    return 2 * now >= worth(favourite, options.aim(favourite, Line()), character)


def _worth_charging(options: Options, attack: Attack) -> bool:
    return (
        options.may_charge(attack, Line()) and ways_at_or_under(options.aim(attack, Line(), True).target) > 0
    )


def _close_in(options: Options, target: Fighter, snap: bool) -> list[Deed]:
    left = options.field.zone.walk((target.area, *around(target.area)))

    def nearer(start: int, areas: tuple[int, ...]) -> int | None:
        better = [area for area in areas if left.get(area, len(AREAS)) < left.get(start, 0)]
        return min(
            better,
            key=lambda area: (left[area], area in options.occupied, straightness(area, target.area)),
            default=None,
        )

    to = nearer(options.me.area, tuple(options.moves))
    if to is None:
        return []
    further = nearer(to, options.at(to).hustles) if snap else None
    return [Move(options.me.who, to), *([] if further is None else [Hustle(options.me.who, further)])]
