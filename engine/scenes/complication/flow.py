"""What happens by itself: falls, arrivals, endings, and the close of a round or an exchange."""

from dataclasses import replace

from engine.character import DOWN, Mark
from engine.ids import CharacterId
from engine.party.harm import Loss
from engine.reflex import facts as reflex_facts
from engine.reflex.dealing import lack_of_room, leave_play, seat_of
from engine.reflex.turns import Hooks, advance_reflex, bleed_those_out
from engine.resource import Track
from engine.scenes.complication import facts
from engine.scenes.complication.ending import end, ending_of
from engine.scenes.complication.entrance import enter, withdraw
from engine.scenes.complication.failure import CANNOT_CHECK_MARGIN
from engine.scenes.complication.race import (
    Complication,
    Standing,
    put_race,
    race_on,
)
from engine.scenes.complication.stages import find_the_way_on, make_cut
from engine.table.step import Step


def advance(step: Step) -> bool:
    """Make one move that needs no choice. False if there is none."""
    return _falls(step) or _arrivals(step) or _ends(step) or advance_reflex(step, _HOOKS)


def _falls(step: Step) -> bool:
    race, before = race_on(step.table), step.table
    for racer in race.racers:
        character = step.character(racer.who)
        if racer.standing is Standing.RACING and character.is_out:
            withdraw(step, racer.who, Standing.OUT)
        elif racer.standing is Standing.OUT and not character.is_out:
            _wake(step, racer.who, racer.side)
    return step.table is not before


def _wake(step: Step, who: CharacterId, side: int) -> None:
    """Nobody sits out a forced complication, so one who comes round is back in it."""
    race = race_on(step.table)
    if race.forced and not lack_of_room(step.table.cards, seat_of(step.character(who))):
        enter(step, who, side)
        step.note(reflex_facts.Joined(who=step.label(who), side=race.course.sides[side].name))
    else:
        put_race(step, race.with_racer(who, standing=Standing.YIELDED))


def _arrivals(step: Step) -> bool:
    race = race_on(step.table)
    threshold = race.course.threshold
    there = [racer.who for racer in race.racing if threshold is not None and racer.total >= threshold]
    for who in step.table.cards.ranked(step.table.roster, there):
        race = race.with_racer(who, standing=Standing.SAFE)
        race = replace(race, finished=(*race.finished, who), record=0, record_at=race.completed)
        put_race(step, race)
        racer = race.racer(who)
        if sum(other.standing is Standing.SAFE for other in race.team(racer)) == 1:
            side = race.course.sides[racer.side].name if race.course.shares(racer.side) else ""
            step.note(facts.Arrived(who=step.label(who), first=len(race.finished) == 1, side=side))
        leave_play(step, who)
    return bool(there)


def _ends(step: Step) -> bool:
    if ended := ending_of(race_on(step.table)):
        end(step, *ended)
    return bool(ended)


def _begin_turn(step: Step, who: CharacterId) -> None:
    character = step.character(who)
    if character.is_down:
        step.put(character.without_state(DOWN.name))
        step.note(facts.StoodUp(who=character.label))


def _end_round(step: Step) -> None:
    race = race_on(step.table)
    for racer in race.standing(Standing.OUT):
        if race.forced and not racer.spared and Mark.DEAD not in step.character(racer.who).marks:
            step.note(facts.Exposed(who=step.label(racer.who), margin=CANNOT_CHECK_MARGIN))
            step.then(Loss(racer.who, Track.HITS, CANNOT_CHECK_MARGIN))
    if any(racer.spared for racer in race.racers):
        put_race(step, replace(race, racers=tuple(replace(racer, spared=False) for racer in race.racers)))
    bleed_those_out(step, step.table.current(Complication).cast)


def _end_exchange(step: Step) -> None:
    race = race_on(step.table)
    race = replace(race, completed=race.completed + 1)
    if (best := max((racer.total for racer in race.racing), default=0)) > race.record:
        race = replace(race, record=best, record_at=race.completed)
    put_race(step, race)
    if not ending_of(race):
        make_cut(step)
        race = race_on(step.table)
        put_race(step, replace(race, racers=tuple(replace(racer, newcomer=False) for racer in race.racers)))
    if not ending_of(race_on(step.table)):
        find_the_way_on(step)


_HOOKS = Hooks(_begin_turn, lambda _, actor: actor.acted, _end_round, _end_exchange)
