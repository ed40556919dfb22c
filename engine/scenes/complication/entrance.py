"""Coming into a complication, and dropping out of it."""

from dataclasses import replace

from engine.ids import CharacterId, OwnerId
from engine.reflex.dealing import leave_play, sit_down
from engine.refusal import Refusal
from engine.scenes.complication import facts
from engine.scenes.complication.race import Held, Racer, Standing, put_race, race_on
from engine.table.roster import Roster
from engine.table.sides import validate_cast_size
from engine.table.step import Step


def holdings(roster: Roster, owner: OwnerId) -> tuple[Held, ...]:
    """What an owner has now, for counting the cost at the end."""
    held = ((holding, roster.resource(holding)) for holding in roster.holdings(owner))
    return tuple(Held(holding, resource.amount) for holding, resource in held if not resource.is_clock)


def enter(step: Step, who: CharacterId, side: int, newcomer: bool = True, total: int = 0) -> None:
    """Join, or come back, with a seat from the next round to start. Someone who is out takes no seat.

    A `total` that is brought to a side which shares one is added to it.
    """
    race, character = race_on(step.table), step.character(who)
    standing = Standing.OUT if character.is_out else Standing.RACING
    racer = Racer(who, min(side, len(race.course.sides) - 1), total, standing, newcomer)
    shared = race.shared_total(racer.side)
    if race.find(who):
        race = replace(race, racers=tuple(racer if other.who == who else other for other in race.racers))
    else:
        validate_cast_size(len(race.racers) + 1)
        race = replace(
            race, racers=(*race.racers, racer), opening=race.opening + holdings(step.table.roster, who)
        )
    if shared is not None and standing is Standing.RACING:
        race = race.with_total(who, shared + total)
    put_race(step, replace(race, finished=tuple(other for other in race.finished if other != who)))
    if character.is_out:
        leave_play(step, who)
    elif not step.table.cards.find(who):
        sit_down(step, who)


def withdraw(step: Step, who: CharacterId, standing: Standing) -> None:
    """Yield or fall, losing the whole total. A shared one is lost only with the last of its side."""
    race = race_on(step.table)
    racer = race.racer(who)
    if racer.standing is not Standing.RACING:
        return
    put_race(step, race.with_racer(who, standing=standing, total=0, spared=step.table.cards.dealt))
    leave_play(step, who)
    if race.course.duration is None:
        yielding = race.course.sides[racer.side].yielding
        lost = racer.total if len(race.team(racer)) == 1 else 0
        step.note(facts.Yielded(who=step.label(who), total=lost, yielding=yielding))


def require_racing(step: Step, who: CharacterId) -> Racer:
    """The participant, or a refusal if they have finished, yielded or fallen."""
    racer = race_on(step.table).racer(who)
    if racer.standing is not Standing.RACING or step.character(who).is_out:
        raise Refusal(f"{step.label(who)} is no longer in the running.")
    return racer
