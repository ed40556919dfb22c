"""Losing hits, wits and grit, and being knocked out."""

from dataclasses import dataclass

from engine.character import ATTRIBUTE_OF_TRACK, PENALTY_MARKS, Cause, Character, Mark
from engine.check import Aim, Check
from engine.dice import THREE_D6, Call, Purpose
from engine.ids import AbilityId, CharacterId
from engine.party import facts
from engine.party.rolls import lasting_modifiers
from engine.resource import Track
from engine.table.command import PartyTask
from engine.table.settings import Knockout
from engine.table.step import Step

MARK_OF_TRACK = dict(zip(Track, PENALTY_MARKS, strict=True))
EXCESS_THAT_FAILS = 10


@dataclass(frozen=True)
class Loss(PartyTask, tag="harm.Loss"):
    """A loss that waits its turn, so that what caused it is on show if a last stand wants real dice."""

    who: CharacterId
    track: Track
    amount: int

    def play(self, step: Step) -> None:
        lose(step, self.who, self.track, self.amount)


def lose(step: Step, who: CharacterId, track: Track, amount: int) -> None:
    """Take from a track, and apply the campaign's rule for being knocked out, which in percent is quick."""
    before = step.character(who)
    settings = step.table.settings
    last_stand = settings.knockout is Knockout.LAST_STAND and settings.games.has_checks
    if amount <= 0 or (last_stand and before.is_out and track is Track.GRIT):
        return
    excess = amount - before.points(track)
    hurt = before.with_points(track, -excess)
    step.note(facts.Loss(who=before.label, amount=amount, what=track, left=hurt.points(track)))
    step.put(hurt)
    if not last_stand:
        change(step, _quick(hurt, track, excess))
    elif excess > 0:
        _last_stand(step, who, track, excess)


def _quick(character: Character, track: Track, excess: int) -> Character:
    if character.is_out and track is Track.HITS and excess > 0:
        character = character.marked(Mark.DYING)
    return character.knocked_out(Cause(track)) if excess >= 0 else character


def last_stand_aim(character: Character, track: Track) -> Aim:
    """The check against a track's attribute, with the character's lasting modifiers."""
    attribute = ATTRIBUTE_OF_TRACK[track]
    return Aim(
        attribute.value,
        character.sheet.attribute(attribute),
        lasting_modifiers(character, AbilityId(attribute)),
    )


def after_failing(character: Character, track: Track) -> Character:
    """What one failed last stand does."""
    if MARK_OF_TRACK[track] not in character.marks:
        return character.marked(MARK_OF_TRACK[track])
    if character.is_out and track is Track.HITS:
        character = character.marked(Mark.DYING)
    return character.knocked_out(Cause(track))


def _last_stand(step: Step, who: CharacterId, track: Track, excess: int) -> None:
    failures, needed = divmod(excess, EXCESS_THAT_FAILS)
    # Three failures take anyone from unhurt to dying, so more would change nothing.
    for _ in range(min(failures, 3)):
        change(step, after_failing(step.character(who), track))
    aim = last_stand_aim(step.character(who), track)
    check = Check(aim, step.roll(Call(who, Purpose.LAST_STAND), THREE_D6, f"a last stand ({aim.skill})"))
    step.note(facts.LastStand(who=step.label(who), needed=needed, held=check.margin >= needed), check)
    if check.margin < needed:
        change(step, after_failing(step.character(who), track))


def heal(step: Step, who: CharacterId, track: Track, amount: int) -> None:
    """Add to a track up to its maximum, which may wake its owner."""
    before = step.character(who)
    healed = before.with_points(track, before.points(track) + amount)
    gained = healed.points(track) - before.points(track)
    step.note(facts.Gain(who=before.label, amount=gained, what=track, left=healed.points(track)))
    change(step, healed)


def change(step: Step, character: Character) -> None:
    """Put a character back on the table, and journal any new mark, fall or waking."""
    before = step.character(character.id)
    step.put(character)
    if character.is_out != before.is_out:
        step.note((facts.Out if character.is_out else facts.Woke)(who=character.label))
    for mark in character.marks:
        if mark not in before.marks:
            step.note(facts.Marked(who=character.label, mark=mark))
