"""Coming into a complication, and dropping out of it."""

from dataclasses import replace

from engine.limits import MOST_CHARACTERS, MOST_PARTICIPANTS
from engine.party.characters import add_character, labels, new_group
from engine.reflex.dealing import lack_of_room, leave_play, sit_down
from engine.refusal import Refusal
from engine.scenes.complication.race import Held, Racer, Standing, put_race, race_on
from engine.scenes.lifecycle import validate_cast_size
from engine.table.roster import Opponents, Roster
from engine.table.step import Step


def holdings(roster: Roster, owner: int) -> tuple[Held, ...]:
    return tuple(Held(holding, roster.resource(holding).amount) for holding in roster.holdings(owner))


def enter(step: Step, who: int, side: int, newcomer: bool = True, total: int = 0) -> None:
    """Join, or come back, with a seat from the next round to start. Someone who is out takes no seat."""
    race, character = race_on(step.table), step.character(who)
    standing = Standing.OUT if character.is_out else Standing.RACING
    racer = Racer(who, min(side, len(race.course.sides) - 1), total, standing, newcomer)
    if race.find(who):
        race = replace(race, racers=tuple(racer if other.who == who else other for other in race.racers))
    else:
        validate_cast_size(len(race.racers) + 1)
        race = replace(
            race, racers=(*race.racers, racer), opening=race.opening + holdings(step.table.roster, who)
        )
    put_race(step, replace(race, finished=tuple(other for other in race.finished if other != who)))
    if character.is_out:
        leave_play(step, who)
    elif not step.table.cards.find(who):
        sit_down(step, who)


def reinforce(step: Step, opponents: Opponents, group: int | None = None) -> None:
    """Bring in as many as there is room for, as a new group or into one that exists."""
    room = min(
        MOST_PARTICIPANTS - len(race_on(step.table).racers),
        MOST_CHARACTERS - len(step.table.roster.characters),
    )
    no_cards = lack_of_room(step.table.cards, group)
    count = 0 if no_cards else min(opponents.count, room)
    if count:
        joined = group or new_group(step, opponents.title, temporary=True).id
        numbered = count > 1 or group is not None
        members = [
            add_character(step, opponents.sheet, opponents.resources, joined, numbered) for _ in range(count)
        ]
        for member in members:
            enter(step, member.id, opponents.side)
        step.note("joined", who=labels(members))
    if count < opponents.count:
        step.note("no-room", who=opponents.title, count=opponents.count - count, cards=bool(no_cards))


def withdraw(step: Step, who: int, standing: Standing) -> None:
    """Yield or fall, losing the whole total."""
    race = race_on(step.table)
    racer = race.racer(who)
    if racer.standing is not Standing.RACING:
        return
    put_race(step, race.with_racer(who, standing=standing, total=0, spared=step.table.cards.dealt))
    leave_play(step, who)
    step.note(
        "yielded", who=step.label(who), total=racer.total, meaning=race.course.sides[racer.side].yielding
    )


def require_racing(step: Step, who: int) -> Racer:
    racer = race_on(step.table).racer(who)
    if racer.standing is not Standing.RACING or step.character(who).is_out:
        raise Refusal(f"{step.label(who)} is no longer in the running.")
    return racer
