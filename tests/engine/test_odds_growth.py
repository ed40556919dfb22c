"""The forecasts that take short cuts give what the rules give."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from pytest import approx

from engine.character import Location, Mark, Plate, Wound
from engine.damage import parse_damage
from engine.deck import Deck
from engine.odds.lethal import peril
from engine.odds.spread import finished
from engine.odds.trial_fights import played_out
from engine.play import choices, play
from engine.reflex.turns import PlayGroup
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Opponents, Roster
from engine.table.settings import Knockout
from engine.table.viewer import TABLET
from engine.wounds import D20_OF_LOCATION, after_wound
from tests.support.random_fights import _encounter, _sheet
from tests.support.tables import Game, sheet


def by_the_rules(table):
    while table.agenda or not table.scene.over:
        default = next(c for c in choices(table, TABLET) if not isinstance(c, PlayGroup))
        table = play(table, default, TABLET).table
    return untold(table)


def untold(table):
    """A trial tells no journal how it came out."""
    return replace(table, scene=replace(table.scene, result=None))


def opening(heroes, plan, **settings):
    return Game(*heroes, real_cards=True, deck=Deck.NUMBERS, **settings).play(StartScene(plan)).table


@pytest.mark.parametrize("seed", range(6))
def test_a_trial_fight_ends_at_the_very_table_that_play_does(seed):
    random = Random(seed)
    heroes = [_sheet(random, name) for name in ("Ada", "Brin", "Cato")[: random.randint(1, 3)]]
    plan = _encounter(random, random.randint(1, 3))
    table = opening(heroes, plan, seed=str(seed), knockout=random.choice(list(Knockout)))
    assert untold(finished(played_out(table))) == by_the_rules(table)


def brawl(size, mapped):
    plan = EncounterPlan(mapped=mapped, opponents=(Opponents(sheet("Thug", heart=3, combat=11), size),))
    return opening([sheet(f"Hero {n}", heart=3, combat=12) for n in range(size)], plan)


@pytest.mark.parametrize("mapped", [True, False])
def test_a_crowded_trial_fight_does_too_and_no_turn_copies_the_crowd(mapped, monkeypatch):
    table = brawl(6, mapped)
    real, put, sizes = by_the_rules(table), Roster.put, set()
    monkeypatch.setattr(Roster, "put", lambda self, c: sizes.add(len(self.characters)) or put(self, c))
    assert untold(finished(played_out(table))) == real
    assert sizes == {2}


def enumerated(character, dice, wounds):
    totals = Counter(dice.total(faces) for faces in product(*(range(1, die + 1) for die in dice.sides)))
    shapes = {character: 1.0}
    for _ in range(wounds):
        before, shapes = shapes, Counter()
        for (was, chance), (total, ways), faces in product(
            before.items(), totals.items(), D20_OF_LOCATION.values()
        ):
            shapes[after_wound(was, total, faces[0])] += chance * ways / totals.total() * len(faces) / 20
    tests = (lambda c: c.is_out, lambda c: any(w.maimed for w in c.wounds), lambda c: Mark.DYING in c.marks)
    found = [[chance for after, chance in shapes.items() if test(after)] for test in tests]
    return [sum(chances) if len(chances) < len(shapes) else 1.0 for chances in found]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_wound_odds_match_enumeration_for_any_body(seed):
    random = Random(seed)
    most = random.choice((4, 7, 12, 30))
    plates = tuple(Plate(place, random.randint(1, 5)) for place in random.sample(list(Location), 2))
    ada = Game(replace(sheet("Ada"), max_hits=most, plates=plates))["Ada"]
    hurt = (Wound(random.choice(list(Location)), random.randint(1, max(most // 3 - 1, 1))),)
    ada = replace(ada, hits=random.randint(most // 2 + 1, most), wounds=hurt * random.randint(0, 1))
    damage, wounds = random.choice(
        (("1", 4), ("1d2", 3), ("1d6", 2), ("1d4+5", 2), ("1d4-1d3", 3), ("2d6", 1), ("40", 1))
    )
    dice = parse_damage(damage)
    found, real = finished(peril(ada, dice, wounds)), enumerated(ada, dice, wounds)
    assert found == approx(real)
    assert [(chance == 0, chance == 1) for chance in found] == [(chance == 0, chance == 1) for chance in real]
