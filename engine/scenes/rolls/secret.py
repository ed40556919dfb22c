"""Rolling in the open or in secret, and revealing what was secret."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from engine.contest import succeeds
from engine.party import tray_facts as facts
from engine.party.practice import record_roll
from engine.party.rolls import unspent
from engine.party.tray import AbilityRoll, Kept, Result, lay, roll_in
from engine.refusal import Refusal
from engine.table.command import Correction, PartyTask
from engine.table.step import NeedDice, Step


class TrayRoll(Correction, PartyTask):
    """A roll that can be made at any moment, and lands in the tray."""

    beside_scene = True
    secret: bool

    @property
    def in_secret(self) -> bool:
        return self.secret

    @abstractmethod
    def roll(self, step: Step) -> Kept:
        """Roll the dice and journal them."""

    def play(self, step: Step) -> None:
        lay(step, self._in_secret(step) if self.secret else self.roll(step))

    def _in_secret(self, step: Step) -> Kept:
        """No sheet changes until the roll is revealed, since a tick would tell who rolled and how."""
        roster, first = step.table.roster, len(step.entries)
        with step.secretly(facts.Secret()):
            try:
                roll = self.roll(step)
            except NeedDice as need:
                raise NeedDice(need.call, "The referee", "a secret roll", need.sides) from None
            held = tuple(step.entries[first:])
        step.update(roster=roster)
        return replace(roll, held=held)


@dataclass(frozen=True)
class RevealRoll(Correction):
    """Show the table a secret roll. From now on it counts as any other, and is the latest."""

    number: int

    def play(self, step: Step) -> None:
        roll = roll_in(step.table, self.number, Kept)
        if roll is None or not roll.held:
            raise Refusal("That roll is no longer secret.")
        step.note(facts.Revealed())
        step.entries += roll.held
        lay(step, replace(roll, held=()))
        step.update(tray=tuple(other for other in step.table.tray if other is not roll))
        for result in roll.results if isinstance(roll, AbilityRoll) else ():
            if result.who in step.table.roster:
                _mark_sheet(step, result)


def _mark_sheet(step: Step, result: Result) -> None:
    if result.trial:
        made = result.trial.mine
        record_roll(step, result.who, result.ability, succeeds(made.stance.percent, made.d100), d100=True)
    elif result.check:
        record_roll(step, result.who, result.ability, result.check.succeeded, d100=False)
        character = step.character(result.who)
        step.put(replace(character, states=unspent(character.states, result.check.aim)))
