"""What holds however a contest is played."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.contest import Edge, price
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Resource
from engine.save.codec import decode, encode
from engine.scenes.contest.corrections import Join, Prepare, SetTallies, Withdraw
from engine.scenes.contest.opening import Entrant
from engine.scenes.contest.payment import Pay, Spend
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.state import Contestant, Ending, Outcome, Side, Verdict
from engine.scenes.contest.validity import validate_scene
from engine.scenes.contest.verdict import Grant, Reject
from engine.table import Table
from engine.table.settings import Knockout
from tests.support.contests import contest, hero, pay, rejecting, seen, tallies
from tests.support.properties import for_any

quick = settings(derandomize=True, deadline=None, max_examples=60)


@st.composite
def contests(draw):
    names = iter("ABCDEFGHIJKL")

    def team():
        stock = st.integers(0, 60)
        return [
            hero(next(names), draw(st.integers(0, 260)), arrows=draw(stock), silver=10 * draw(stock))
            for _ in range(draw(st.integers(1, 3)))
        ]

    sides = [team(), *(team() if draw(st.booleans()) else 50 for _ in range(draw(st.integers(1, 3))))]
    chosen = {"seed": str(draw(st.integers(0, 999))), "knockout": draw(st.sampled_from(Knockout))}
    return contest(
        *sides,
        settings={**chosen, "real_dice": draw(st.booleans())},
        rolls=draw(st.integers(1, 3)),
        resources=(Resource("hours", 12),),
        units=(Unit("hours", 2), Unit("silver", 10, 55)),
    )


def amounts(table):
    roster = table.roster
    owners = (PARTY, SCENE, *(character.id for character in roster.characters))
    return {
        holding: roster.resource(holding).amount for owner in owners for holding in roster.holdings(owner)
    }


def to_a_result(game):
    while game.scene.verdict is None:
        game.play()
    return game


def reloaded(table):
    return decode(json.loads(json.dumps(encode(table))), Table)


@quick
@given(contests(), st.data())
def test_a_payment_removes_exactly_its_price_and_leaves_the_side_level(game, data):
    bill = seen(to_a_result(game)).bill
    if bill is None:
        return
    before, standing = amounts(game.table), tallies(game)
    game.play(Reject(bill.side))
    picks = st.lists(st.sampled_from(bill.funds), min_size=price(bill.owed), max_size=price(bill.owed))
    units = Counter(data.draw(picks))
    payment = Pay(tuple(Spend(fund.holding, count) for fund, count in units.items()), reason="Why not")
    left = {**before, **{f.holding: before[f.holding] - count * f.unit.worth for f, count in units.items()}}
    if min(left.values()) < 0:
        with pytest.raises(Refusal, match="short"):
            game.play(payment)
        return
    assert amounts(game.play(payment).table) == left
    if game.scene.sides[bill.side].stands(game.table.roster):
        standing[bill.side] = max(standing)
    assert tallies(game) == standing


@quick
@given(contests())
def test_a_winner_who_rejects_is_level_with_the_runner_up(game):
    to_a_result(game)
    while not game.scene.over and seen(game).bill:
        game.play()
    if not game.scene.over and (winner := seen(game).asked) is not None:
        expected = tallies(game)
        expected[winner] = sorted(expected)[-2]
        assert tallies(game.play(Reject(winner))) == expected


def meddling(game):
    who = st.sampled_from([character.id for character in game.table.roster.characters])
    side = st.integers(-1, len(game.scene.sides))
    return st.one_of(
        st.builds(Withdraw, who),
        st.builds(Join, st.builds(Entrant, who, side)),
        st.builds(Prepare, side, st.none() | who, edge=st.sampled_from(Edge)),
        st.builds(SetTallies, st.tuples(*[st.integers(-3, 3)] * len(game.scene.sides))),
        st.builds(Grant, side),
    )


@for_any(contests(), st.data(), quick=12, full=60)
def test_any_play_stays_valid_saves_exactly_and_ends_by_defaults(game, data):
    for _ in range(25):
        if game.scene.over:
            break
        if data.draw(st.integers(0, 5)) == 5:
            with suppress(Refusal):
                game.play(data.draw(meddling(game)))
        else:
            game.play(data.draw(st.sampled_from(game.choices)))
        validate_scene(game.table)
        assert seen(game).sides
        assert min(amounts(game.table).values()) >= 0
        assert reloaded(game.table) == game.table
    for _ in range(60):
        if game.scene:
            game.play()
    assert game.scene is None


def test_a_pending_payment_and_a_pending_wound_survive_a_reload():
    game = rejecting(hero("Ada", arrows=20), by=3)
    assert reloaded(game.table) == game.table
    game.play(pay(game, wounds=2, arrows=1), [3, 4])
    assert game.table.agenda
    assert reloaded(game.table) == game.table


@pytest.mark.parametrize(
    "damage",
    [
        {"sides": (Side(resistance=50),)},
        {"sides": (Side(members=(Contestant(99, "Bow"),)), Side(resistance=50, tally=2))},
        {"verdict": Verdict((5,), 2)},
        {"verdict": Verdict((), 2)},
        {"verdict": Verdict((1,), 7, (0,))},
        {"verdict": Verdict((1,), 2, (-1,))},
        {"verdict": Verdict((1,), 2, (), payer=1)},
        {"verdict": Verdict((1,), 2, (0,), payer=99)},
        {"over": True},
        {"over": True, "verdict": None, "outcome": Outcome(Ending.WON, 2)},
        {"bought": (4,)},
        {"damage": "lots"},
        {"units": (Unit("arrows", 0),)},
    ],
)
def test_a_stored_contest_that_makes_no_sense_is_refused(damage):
    game = rejecting(hero("Ada"), by=2)
    validate_scene(game.table)
    with pytest.raises(Refusal):
        validate_scene(replace(game.table, scene=replace(game.scene, **damage)))


def test_rolling_again_after_undo_gives_the_same_dice():
    game = contest(hero("Ada"), 60)
    start, first = game.table, game.play(Roll()).table
    game.table = start
    assert game.play(Roll()).table == first
