"""Contests for tests: characters with one ability, and dice that come out as wanted."""

from engine.character import Ability, Sheet
from engine.play import view_of
from engine.resource import Holding, Resource
from engine.scenes.contest.opening import Entrant, StartContest
from engine.scenes.contest.payment import Pay, Spend
from engine.scenes.contest.plan import ContestPlan, SidePlan
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.verdict import Reject
from engine.table.roster import Hero
from engine.table.viewer import TABLET
from tests.support.tables import Game

# The d100 and d20 that score this many successes at 60%.
DICE = {-1: [90, 1], 0: [90, 5], 1: [30, 5], 2: [30, 18], 3: [30, 20]}


def hero(name, percent=60, *, spells=(), holds=(), hits=15, **amounts):
    """`hero("Ada", arrows=20)`: every keyword of no other use is a resource."""
    sheet = Sheet(name, max_hits=hits, abilities=(Ability("Bow", percent), Ability("Air", 60)), spells=spells)
    return Hero(sheet, (*(Resource(what, amount) for what, amount in amounts.items()), *holds))


def contest(*sides, settings=None, **plan):
    """Each side is a hero, a list of heroes, or a bare resistance. Everyone rolls Bow."""
    teams = [[] if isinstance(side, int) else side if isinstance(side, list) else [side] for side in sides]
    game = Game(*(member for team in teams for member in team), **(settings or {}))
    plans = tuple(SidePlan(resistance=side) if isinstance(side, int) else SidePlan() for side in sides)
    entrants = [Entrant(game.id(m.sheet.name), at, "Bow") for at, team in enumerate(teams) for m in team]
    return game.play(StartContest(ContestPlan(sides=plans, **plan), tuple(entrants)))


def scoring(*successes):
    return [face for score in successes for face in DICE[score]]


def rejecting(payer, by, **plan):
    """A contest that the first side has just lost by this much, and rejected."""
    mine = min(0, 3 - by)
    return contest(payer, 60, **plan).play(Roll(), scoring(mine, mine + by)).play(Reject(0))


def pay(game, wounds=0, owner="Ada", **units):
    spends = tuple(Spend(Holding(game.id(owner), name), count) for name, count in units.items())
    return Pay(spends, wounds, "It helps")


def tallies(game):
    return [side.tally for side in game.scene.sides]


def held(game, name, owner="Ada"):
    return game.table.roster.resource(
        Holding(game.id(owner) if isinstance(owner, str) else owner, name)
    ).amount


def seen(game):
    return view_of(game.table, TABLET).scene.detail
