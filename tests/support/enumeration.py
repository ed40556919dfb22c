"""Plain enumeration: every way that the dice can fall, played through the real rules."""

from collections import Counter
from functools import cache
from itertools import product

from engine.dice import Purpose
from engine.play import EnterDice, play
from engine.table.command import DiceWanted
from engine.table.viewer import TABLET


@cache
def _throws(sides, by_sum):
    """One throw for each that the rules can tell apart, with its chance."""
    every = list(product(*(range(1, die + 1) for die in sides)))
    kinds = {}
    for faces in every:
        # Effect dice show a blank, a lesser or a greater effect.
        kind = sum(faces) if by_sum else tuple(sorted((face > 3) + (face > 5) for face in faces))
        kinds.setdefault(kind, []).append(faces)
    return [(alike[0], len(alike) / len(every)) for alike in kinds.values()]


def outcomes(table, command):
    """Each table that a command can lead to, with its journal and chance. Questions get their default."""
    waiting = [(play(table, command, TABLET, by_hand=True), (), 1.0)]
    while waiting:
        played, before, chance = waiting.pop()
        table, entries = played.table, before + played.entries
        if not table.agenda:
            yield table, entries, chance
        elif isinstance(wanted := table.agenda[0], DiceWanted):
            for faces, weight in _throws(wanted.sides, wanted.call.purpose is not Purpose.EFFECT):
                waiting.append((play(table, EnterDice(faces), TABLET), entries, chance * weight))
        else:
            waiting.append(
                (play(table, table.agenda[0].choices(table)[0], TABLET, by_hand=True), entries, chance)
            )


def chance(cases, holds):
    return sum(weight for table, entries, weight in cases if holds(table, entries))


def is_out(who):
    return lambda table, _: table.roster[who].is_out


def noted(kind):
    return lambda _, entries: any(entry.kind == kind for entry in entries)


def usual_losses(cases, label, holds):
    """What someone loses on average in the cases where this holds, as changes by name."""
    lost, weight = Counter(), chance(cases, holds)
    for table, entries, share in cases:
        for entry in entries if holds(table, entries) else ():
            if entry.kind == "loss" and entry.facts["who"] == label:
                lost[entry.facts["what"]] -= share * entry.facts["amount"] / weight
    return dict(lost)
