"""How a complication ends, and who wins it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.ids import CharacterId
from engine.scenes.complication import facts
from engine.scenes.complication.race import Complication, Ending, Race, Standing, race_on
from engine.scenes.lifecycle import finish
from engine.table.step import Step


def ending_of(race: Race) -> tuple[Ending, tuple[CharacterId, ...]] | None:
    """How the complication has ended, if it has, and who is left to claim it."""
    course = race.course
    left = race.standing(Standing.RACING, Standing.SAFE)
    standing = tuple(racer.who for racer in left)
    if race.finished and not course.each_must_finish:
        return Ending.THRESHOLD, ()
    if course.duration is not None and race.completed >= course.duration:
        return Ending.DURATION, standing
    if not race.racing and not (race.forced and race.standing(Standing.OUT)):
        return Ending.THRESHOLD if race.finished else Ending.NOBODY_LEFT, ()
    had_rivals = not course.each_alone and len({racer.side for racer in race.racers}) > 1
    if course.last_side_wins and had_rivals and not race.forced and len({racer.side for racer in left}) == 1:
        return Ending.LAST_SIDE, standing
    return None


def end(step: Step, ending: Ending, left: Sequence[CharacterId] = ()) -> None:
    """Whoever reached the threshold first wins, whatever else ends it. Otherwise those `left` do."""
    if not step.table.current(Complication).over:
        declare(step, ending, race_on(step.table).first_home or tuple(left))


def declare(step: Step, ending: Ending, won: tuple[CharacterId, ...]) -> None:
    """End the complication with exactly these winners."""
    scene = step.table.current(Complication)
    finish(step, replace(scene, race=replace(scene.race, ending=ending, winners=won)))
    sides = {scene.race.racer(who).side for who in won}
    side = sides.pop() if len(sides) == 1 else None
    step.note(
        facts.Ended(
            ending=ending,
            winners=", ".join(step.label(who)[:100] for who in won),
            reward=scene.race.course.reward,
            side=scene.side_name(side) if side is not None and scene.race.course.shares(side) else "",
        )
    )
