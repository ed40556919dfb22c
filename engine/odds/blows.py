"""Attacking, defending and screening."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import comb

from engine.character import DOWN, Attack, Character, Effect
from engine.combat.blow import GREATER_FROM, LESSER_FROM, Blow, effects_of
from engine.combat.defence import Defend, Incoming, Means, defence_aim
from engine.dice import Chance
from engine.odds.body import TRACKS, body_of, knockout, last_stand_targets
from engine.odds.public import tie_chance
from engine.odds.rolls import RollOdds, Toll, against, alone, usual
from engine.odds.spread import gathered, margins, mixed, share
from engine.party.rolls import unspent
from engine.table import Table
from engine.table.roster import Roster
from engine.table.seating import Actor, Reflex
from engine.table.settings import Knockout
from engine.table.view import View

BLANK, LESSER, GREATER = (LESSER_FROM - 1) / 6, (GREATER_FROM - LESSER_FROM) / 6, (7 - GREATER_FROM) / 6


def _effects(attack: Attack, armour: int) -> Mapping[tuple[tuple[Effect, int], ...], float]:
    dice = attack.dice
    return gathered(
        (
            tuple(effects_of(attack, [LESSER_FROM] * low + [GREATER_FROM] * high, armour).items()),
            comb(dice, low)
            * comb(dice - low, high)
            * LESSER**low
            * GREATER**high
            * BLANK ** (dice - low - high),
        )
        for low in range(dice + 1)
        for high in range(dice - low + 1)
    )


@lru_cache(maxsize=256)
def landing(attack: Attack, target: Character, rule: Knockout) -> Toll:
    """What an attack does once nothing has stopped it."""
    body, standing = body_of(target), last_stand_targets(target, rule)
    floored = (
        last_stand_targets(target.with_state(DOWN), rule)
        if Effect.DOWN in (attack.lesser, attack.greater)
        else ()
    )
    cases, outs = [], []
    for effects, chance in _effects(attack, target.sheet.armour).items():
        dealt = {effect.value: amount for effect, amount in effects}
        losses = tuple((place, dealt[track]) for place, track in enumerate(TRACKS) if track in dealt)
        outs.append((chance, knockout(body, floored if Effect.DOWN in dealt else standing, losses)))
        changes = [
            (what, n if what == Effect.BLEEDING else -n) for what, n in dealt.items() if what != Effect.DOWN
        ]
        cases.append((chance, changes))
    return Toll(target.id, usual(cases), mixed(outs))


@lru_cache(maxsize=256)
def _defences(incoming: Incoming, defender: Character, actor: Actor, first: Defend | None) -> tuple[int, ...]:
    """The target of each defence in turn: `first`, and then every one that costs no check."""
    targets: list[int] = []
    while True:
        table = Table(Chance(""), roster=Roster((defender,)), reflex=Reflex(actors=(actor,)))
        defend, first = first or incoming.choices(table)[0], None
        if not isinstance(defend, Defend):
            return tuple(targets)
        aim = defence_aim(defender, incoming.blow, defend.defence)
        targets.append(aim.target)
        defender = replace(defender, states=unspent(defender.states, aim))
        screened = defend.means in (Means.SCREEN, Means.NEW_SCREEN)
        actor = replace(
            actor,
            screening=actor.screening or screened,
            guard=actor.guard and defend.means is not Means.GUARD,
            fend=actor.fend and defend.means is not Means.FEND,
        )
        incoming = replace(incoming, screen_tried=incoming.screen_tried or screened, failed=True)


def _defence_targets(view: View, incoming: Incoming, first: Defend | None = None) -> tuple[int, ...]:
    who = incoming.blow.target
    actor = view.reflex.actor(who) if view.reflex else None
    return _defences(incoming, view.roster[who], actor, first) if actor else ()


@lru_cache(maxsize=1024)
def _gets_past(margin: int, target: int, tie: float) -> float:
    return against({margin: 1.0}, margins(target), tie).success or 0.0


def _through(margin: int, targets: Sequence[int], tie: float) -> float:
    chance = 1.0
    for target in targets:
        chance *= _gets_past(margin, target, tie)
    return chance


def attacking(view: View, blow: Blow, target: int) -> RollOdds:
    """An attack against this check target. Success is a hit, past every defence that costs no check.

    `won` holds the margins that hit. A success that is stopped counts in `lost` as a margin of 0.
    """
    tie, defences = tie_chance(view, blow.attacker, blow.target), _defence_targets(view, Incoming(blow))
    roll = alone(target)
    past = {margin: _through(margin, defences, tie) for margin in roll.won}
    won = gathered((margin, chance * past[margin]) for margin, chance in roll.won.items())
    lost = gathered([*roll.lost.items(), *((0, c * (1 - past[margin])) for margin, c in roll.won.items())])
    hit = share(sum(won.values()), sum(lost.values()))
    dealt = landing(blow.attack, view.roster[blow.target], view.settings.knockout)
    return RollOdds(hit, won, lost, (), dealt._replace(out=hit * dealt.out), tie if defences else None)


def defending(view: View, incoming: Incoming, defend: Defend | None) -> RollOdds:
    """One answer to a blow, or with no defence taking it. The risk allows for free defences that follow."""
    blow = incoming.blow
    risk = landing(blow.attack, view.roster[blow.target], view.settings.knockout)
    targets = _defence_targets(view, incoming, defend) if defend else ()
    if not targets:
        return RollOdds(None, {}, {}, (risk,))
    tie = tie_chance(view, blow.attacker, blow.target)
    risk = risk._replace(out=_through(blow.margin, targets, tie) * risk.out)
    return against(margins(targets[0]), {blow.margin: 1.0}, 1 - tie)._replace(risks=(risk,))
