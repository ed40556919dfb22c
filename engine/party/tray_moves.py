"""What can follow a roll in the tray: the group's verdict, a consequence, or the end of a rejection."""

from dataclasses import dataclass

from engine.ids import CharacterId, ResourceId
from engine.party import tray_facts as facts
from engine.party.costs import charge, holding_for
from engine.party.tray import AbilityRoll, Result, Sequel, open_roll, put_back, roll_in
from engine.refusal import Refusal
from engine.table import Table
from engine.table.command import Correction
from engine.table.settings import Games
from engine.table.step import Step


def tell_verdict(step: Step, roll: AbilityRoll) -> None:
    """Journal how a group did."""
    if len(roll.results) > 1:
        step.note(facts.Verdict(need=roll.need, successes=roll.successes, rollers=len(roll.results)))


def _is_open(table: Table, roll: AbilityRoll, result: Result) -> bool:
    return not roll.held and result.sequel is Sequel.OPEN and result.who in table.roster


def owes(table: Table, roll: AbilityRoll, result: Result) -> int:
    """The failure margin of a check, until a consequence is taken for it."""
    return result.check.failure_margin if result.check and _is_open(table, roll, result) else 0


def may_reject(table: Table, roll: AbilityRoll, result: Result) -> bool:
    """Any lost contest, and any other that was rolled alone. A failed check only as a scene's could be."""
    if not _is_open(table, roll, result) or table.roster[result.who].is_out:
        return False
    if result.trial:
        return table.settings.games.has_contests and (result.margin < 0 or len(roll.results) == 1)
    return result.margin < 0 and table.settings.games is Games.BOTH and not (roll.amid_cards or table.reflex)


@dataclass(frozen=True)
class TakeConsequence(Correction):
    """One who failed a check in the tray loses their failure margin from a track or resource."""

    number: int
    who: CharacterId
    what: ResourceId

    def play(self, step: Step) -> None:
        roll = open_roll(step.table, self.number)
        if not (amount := owes(step.table, roll, roll.result(self.who))):
            raise Refusal(f"{step.label(self.who)} has no consequence to take.")
        put_back(step, roll.with_sequel(self.who, Sequel.PAID))
        charge(step, self.who, holding_for(step.table.roster, self.who, self.what), amount, ResourceId(""))


def end_rejection(step: Step, number: int, who: CharacterId, won: bool) -> None:
    """The contest that grew out of a result has ended, and the result follows it."""
    if roll := roll_in(step.table, number, AbilityRoll):
        after = roll.with_sequel(who, Sequel.OVERTURNED if won else Sequel.REJECTED)
        put_back(step, after)
        if after.successes != roll.successes:
            tell_verdict(step, after)
