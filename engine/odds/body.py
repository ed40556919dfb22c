"""What a loss does, in plain numbers. This restates `party.harm` for speed, and a test holds it to that."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.character import PENALTY_MARKS, Character, Mark
from engine.check import Aim, Modifier
from engine.dice import OUTCOMES, ways_at_or_under
from engine.odds.spread import chance_that, gathered
from engine.party.harm import EXCESS_THAT_FAILS, MARK_OF_TRACK, last_stand_aim
from engine.resource import Track
from engine.table.settings import Knockout

TRACKS = tuple(Track)
HITS, GRIT = TRACKS.index(Track.HITS), TRACKS.index(Track.GRIT)
A_MARK = Modifier("a mark")

# Each loss is a track's place in TRACKS and an amount.
Losses = tuple[tuple[int, int], ...]
# The target of a last stand, by track and then by the number of marks. Empty under the quick rule.
StandTargets = tuple[tuple[int, ...], ...]


class Body(NamedTuple):
    """`marks` has a bit for each track on which a last stand has failed."""

    points: tuple[int, ...]
    marks: int = 0
    out: bool = False
    dying: bool = False


def body_of(character: Character) -> Body:
    """A character's tracks and harm, in a form that is quick to hash."""
    marks = sum(1 << place for place, track in enumerate(TRACKS) if MARK_OF_TRACK[track] in character.marks)
    points = tuple(character.points(track) for track in TRACKS)
    return Body(points, marks, character.is_out, Mark.DYING in character.marks)


def with_marks(aim: Aim, marks: int) -> Aim:
    """The aim with a penalty for each of so many marks."""
    return aim.modified(*[A_MARK] * marks) if marks else aim


def last_stand_targets(character: Character, rule: Knockout) -> StandTargets:
    """Every target that a character's last stands could have under this rule."""
    return _last_stand_targets(character) if rule is Knockout.LAST_STAND else ()


def _last_stand_targets(character: Character) -> StandTargets:
    unmarked = character.cleared(*PENALTY_MARKS)
    aims = (last_stand_aim(unmarked, track) for track in TRACKS)
    return tuple(tuple(with_marks(aim, marks).target for marks in range(len(TRACKS) + 1)) for aim in aims)


def _failing(body: Body, track: int) -> Body:
    if not body.marks & 1 << track:
        return Body(body.points, body.marks | 1 << track, body.out, body.dying)
    return Body(body.points, body.marks, True, body.dying or (body.out and track == HITS))


def _after_loss(body: Body, stands: StandTargets, track: int, amount: int) -> tuple[tuple[Body, float], ...]:
    points, marks, out, dying = body
    if amount <= 0 or (stands and out and track == GRIT):
        return ((body, 1.0),)
    excess = amount - points[track]
    left = (*points[:track], max(-excess, 0), *points[track + 1 :])
    if not stands:
        return (
            (Body(left, marks, out or excess >= 0, dying or (out and track == HITS and excess > 0)), 1.0),
        )
    hurt = Body(left, marks, out, dying)
    if excess <= 0:
        return ((hurt, 1.0),)
    failures, needed = divmod(excess, EXCESS_THAT_FAILS)
    for _ in range(min(failures, 3)):
        hurt = _failing(hurt, track)
    holds = ways_at_or_under(stands[track][hurt.marks.bit_count()] - needed)
    return (hurt, holds / OUTCOMES), (_failing(hurt, track), (OUTCOMES - holds) / OUTCOMES)


@lru_cache(maxsize=2048)
def after_losses(body: Body, stands: StandTargets, losses: Losses) -> Mapping[Body, float]:
    """The chance of each body that these losses can leave, last stands allowed for."""
    spread = {body: 1.0}
    for track, amount in losses:
        spread = gathered(
            (after, weight * chance)
            for before, weight in spread.items()
            for after, chance in _after_loss(before, stands, track, amount)
        )
    return spread


def knockout(body: Body, stands: StandTargets, losses: Losses) -> float:
    """The chance of being out after these losses."""
    return chance_that(after_losses(body, stands, losses), lambda after: after.out)
