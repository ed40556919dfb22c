"""The odds of what can be done in an encounter, and who has the upper hand."""

from collections import Counter

from engine.combat.blow import Blow
from engine.odds.blows import attacking
from engine.odds.public import tie_chance
from engine.odds.rolls import RollOdds, opposed
from engine.scenes.encounter.actions import Flee, Strike
from engine.scenes.encounter.scene import Field
from engine.scenes.encounter.turn import Turn
from engine.scenes.encounter.zone import Gap
from engine.table.roster import Roster
from engine.table.view import View

TIMES_THAT_MAKE_IT_PLAIN = 4


def striking(view: View, turn: Turn, strike: Strike) -> RollOdds | None:
    """None for an attack that cannot be made as things stand."""
    shot = turn.shot(strike)
    if shot is None:
        return None
    in_reach, conditions = shot.line.gap is Gap.REACH, turn.options.field.modifiers
    return attacking(
        view, Blow(strike.who, strike.target, shot.attack, 0, in_reach, conditions), shot.aim.target
    )


def fleeing(view: View, turn: Turn, flee: Flee) -> RollOdds | None:
    """None when the way is clear, and nothing is rolled."""
    options = turn.options
    pursuer = None if (options.clear_to_flee if options.field.mapped else flee.clear) else options.pursuer
    if pursuer is None:
        return None
    mine, theirs = (options.fleeing_aim(who).target for who in (flee.who, pursuer))
    return opposed(mine, theirs, tie_chance(view, flee.who, pursuer))


def strengths(field: Field, roster: Roster) -> Counter[int]:
    """The hits and grit that each side has standing."""
    standing: Counter[int] = Counter()
    for fighter in field.fighters:
        if fighter.fighting:
            standing[fighter.side] += roster[fighter.who].hits + roster[fighter.who].grit
    return standing


def upper_hand(field: Field, roster: Roster) -> int | None:
    """The side that has four times what all the others have."""
    standing = strengths(field, roster)
    if len(standing) < 2:
        return None
    side, most = standing.most_common(1)[0]
    return side if most and most >= TIMES_THAT_MAKE_IT_PLAIN * (standing.total() - most) else None
