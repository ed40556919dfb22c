"""The table with stand-ins for every hidden number. A view that is made from it cannot give one away."""

from dataclasses import fields, replace
from typing import TYPE_CHECKING

from engine.character.hidden import SOME_AMOUNT, SOME_PERCENT, SOME_SCORE, Hidden
from engine.check import Aim, Check
from engine.combat.defence import Incoming
from engine.ids import CharacterId, ResourceId, find, with_id
from engine.party.links import ids_in
from engine.resource import Resource, clock
from engine.table import Table
from engine.table.roster import Roster
from engine.table.scene import Kind, Scene
from engine.table.view import HiddenTurn

if TYPE_CHECKING:
    from engine.scenes.check.scene import Checker
    from engine.scenes.contest.state import Side
    from engine.throw import Throw

UNSEEN_CLOCK = "a hidden clock"
# For each count of successes, a d100 and a d20 that would give it.
_DICE_FOR = {3: (1, 20), 2: (1, 17), 1: (1, 2), 0: (100, 2), -1: (100, 1)}


def marked(roster: Roster) -> Roster:
    """For the referee: everyone with their numbers, and the hidden ones known as such."""
    hidden = roster.hidden
    characters = (
        Hidden(**{field.name: getattr(c, field.name) for field in fields(c)}) if c.id in hidden else c
        for c in roster.characters
    )
    return replace(roster, characters=tuple(characters))


def _clocks_in_play(table: Table) -> list[Resource]:
    """The secret clocks that the live scene can fill."""
    clocks = table.roster.secret_clocks
    return list(filter(None, {find(clocks, id) for id in ids_in(table.scene, ResourceId)})) if clocks else []


def rests_on_secrets(table: Table) -> bool:
    """Whether the live scene has a hidden character or resistance in it, or can fill a secret clock."""
    scene = table.scene
    return bool(
        scene and (scene.hides_a_number or table.roster.hidden & set(scene.cast) or _clocks_in_play(table))
    )


def masked(table: Table, public: Roster) -> Table:
    """With this public roster, less the dice and figures of those who are hidden."""
    unseen = (
        with_id(clock(UNSEEN_CLOCK, SOME_SCORE, secret=True), held.id) for held in _clocks_in_play(table)
    )
    stand_ins = tuple(sorted(unseen, key=lambda held: held.id))
    return replace(table, roster=replace(public, temporary=public.temporary + stand_ins), scene=_scene(table))


def _scene(table: Table) -> Scene | None:
    match table.scene and table.scene.kind:
        case Kind.CHECK:
            return _check(table)
        case Kind.CONTEST:
            return _contest(table)
        case Kind.COMPLICATION:
            return _complication(table)
    return table.scene


def _check(table: Table) -> Scene:
    from engine.scenes.check.scene import CheckScene, Way

    scene = table.current(CheckScene)
    checkers = (
        _checker(checker, scene.way is Way.OPPOSED) if checker.who in table.roster.hidden else checker
        for checker in scene.checkers
    )
    return replace(scene, checkers=tuple(checkers))


def _checker(checker: "Checker", opposed: bool) -> "Checker":
    """The margin is kept only where a rival's result is measured from it."""
    if (check := checker.check) is None:
        return checker
    margin = check.margin if opposed else 0 if check.succeeded else -1
    check = Check(Aim(check.aim.skill, SOME_SCORE), (SOME_SCORE - margin,))
    return replace(checker, check=check, owes=SOME_AMOUNT if checker.owes else 0)


def _contest(table: Table) -> Scene:
    from engine.scenes.contest.state import Contest

    contest, hidden = table.current(Contest), table.roster.hidden
    aside = contest.side_roll
    if aside and aside.trial.mine.stance.who in hidden:
        aside = replace(aside, trial=replace(aside.trial, mine=_throw(aside.trial.mine)))
    unseen = [side.hidden or any(member.who in hidden for member in side.members) for side in contest.sides]
    written = (
        replace(
            roll,
            parts=tuple(
                replace(part, percent=None) if hide else part
                for part, hide in zip(roll.parts, unseen, strict=False)
            ),
        )
        for roll in contest.written
    )
    sides = tuple(_side(side, table.roster) for side in contest.sides)
    return replace(contest, sides=sides, side_roll=aside, written=tuple(written))


def _side(side: "Side", roster: Roster) -> "Side":
    members = tuple(replace(m, percent=None) if m.who in roster.hidden else m for m in side.members)
    bare = side.hidden and side.resistance is not None
    throw = side.throw
    if throw and (throw.stance.who in roster.hidden or (side.hidden and throw.stance.who is None)):
        throw = _throw(throw)
    return replace(
        side,
        members=members,
        resistance=SOME_PERCENT if bare else side.resistance,
        next_percent=None if bare or side.chosen in roster.hidden else side.next_percent,
        throw=throw,
    )


def _throw(throw: "Throw") -> "Throw":
    d100, d20 = _DICE_FOR[throw.successes]
    return replace(
        throw, stance=replace(throw.stance, percent=SOME_PERCENT, converted=False), d100=d100, d20s=(d20,)
    )


def _complication(table: Table) -> Scene:
    from engine.scenes.complication.race import Complication

    scene = table.current(Complication)
    clocks = {held.id for held in table.roster.secret_clocks}
    opening = tuple(
        held
        for held in scene.race.opening
        if held.holding.owner not in table.roster.hidden and held.holding.resource not in clocks
    )
    return replace(scene, race=replace(scene.race, opening=opening))


def hidden_turn(table: Table) -> HiddenTurn | None:
    """What play is waiting for, if the choices themselves would tell of a hidden sheet."""
    hidden, head = table.roster.hidden, table.agenda[0] if table.agenda else None
    if table.scene is None or table.scene.over or not hidden:
        return None
    if isinstance(head, Incoming):
        return HiddenTurn(head.blow.target, "defence") if head.blow.target in hidden else None
    if table.scene.kind is Kind.CONTEST and head is None:
        return HiddenTurn(who, "answer") if (who := _answering(table)) and who in hidden else None
    if table.scene.kind not in (Kind.COMPLICATION, Kind.ENCOUNTER):
        return None
    movers = _sharing(table) if head else [table.cards.turn]
    return next((HiddenTurn(who, "turn") for who in movers if who and who in hidden), None)


def _answering(table: Table) -> CharacterId | None:
    from engine.scenes.contest.state import Contest

    contest = table.current(Contest)
    if (verdict := contest.verdict) is None or not verdict.waiting:
        return None
    return verdict.payer or contest.sides[verdict.waiting[0]].answerer(table.roster)


def _sharing(table: Table) -> list[CharacterId | None]:
    from engine.scenes.complication.cooperation import Sharing

    return [rolled.who for rolled in head.rolls] if isinstance(head := table.agenda[0], Sharing) else []
