"""How a finished scene of any kind came out for the heroes."""

from collections.abc import Collection, Mapping

from engine.ids import CharacterId
from engine.table.roster import Roster
from engine.table.scene import Kind, Result, Scene
from engine.table.sides import HEROES


def result_of(scene: Scene, roster: Roster) -> Result | None:
    """None until it is over. With no hero in it, it is how it came out for the first side."""
    read = {Kind.CHECK: _check, Kind.COMPLICATION: _race, Kind.ENCOUNTER: _fight, Kind.CONTEST: _contest}
    return read[scene.kind](scene, roster) if scene.over and scene.kind in read else None


def _won(won: bool) -> Result:
    return Result.SUCCESS if won else Result.FAILURE


def _heroes_sides(sides: Mapping[CharacterId, int], roster: Roster) -> Collection[int]:
    return {side for who, side in sides.items() if roster[who].is_hero} or {HEROES}


def _check(scene: Scene, roster: Roster) -> Result:
    from engine.scenes.check.scene import CheckScene, Outcome, Way

    assert isinstance(scene, CheckScene)
    starter, rival = (roster[scene.checkers[place].who] for place in (0, -1))
    against_a_hero = scene.way is Way.OPPOSED and rival.is_hero and not starter.is_hero
    return _won((scene.outcome in (Outcome.SUCCEEDED, Outcome.GRANTED)) != against_a_hero)


def _race(scene: Scene, roster: Roster) -> Result:
    from engine.scenes.complication.race import Complication, Ending

    assert isinstance(scene, Complication)
    race, sides = scene.race, scene.sides_taken
    if race.ending is Ending.REFEREE and not race.winners:
        return Result.NEITHER
    if race.course.each_alone and any(roster[who].is_hero for who in sides):
        return _won(any(roster[who].is_hero for who in race.winners if who in roster))
    return _won(any(sides.get(who) in _heroes_sides(sides, roster) for who in race.winners))


def _fight(scene: Scene, roster: Roster) -> Result:
    from engine.scenes.encounter.scene import Encounter, Ending

    assert isinstance(scene, Encounter)
    if scene.winner is None:
        return Result.FAILURE if scene.ending is Ending.NOBODY_LEFT else Result.NEITHER
    return _won(scene.winner in _heroes_sides(scene.sides_taken, roster))


def _contest(scene: Scene, roster: Roster) -> Result:
    from engine.scenes.contest.state import Contest

    assert isinstance(scene, Contest)
    if scene.outcome is None or scene.outcome.winner is None:
        return Result.NEITHER
    sides = {member.who: place for place, side in enumerate(scene.sides) for member in side.members}
    return _won(scene.outcome.winner in _heroes_sides(sides, roster))
