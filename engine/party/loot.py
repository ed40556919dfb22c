"""Giving loot and rewards to one hero, or dividing them among several."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.ids import CharacterId, OwnerId, called
from engine.limits import HIGHEST_AMOUNT, distinct, named, short_enough, within
from engine.party import upkeep_facts as facts
from engine.refusal import Refusal
from engine.resource import PARTY, Resource, validate_resources
from engine.table.command import Correction
from engine.table.roster import Roster
from engine.table.step import Step


@dataclass(frozen=True)
class Lot:
    """An amount of a resource. With no amount it is a piece of gear, which goes `to` one character."""

    name: str
    amount: int | None = None
    to: CharacterId | None = None


class Share(NamedTuple):
    """`spare` is the part of the `amount` that is beyond an even share."""

    owner: OwnerId
    amount: int
    spare: int = 0


@dataclass(frozen=True)
class GiveLoot(Correction):
    """Divide each amount evenly, or give it whole to `each`. With nobody named it is all the party's."""

    lots: tuple[Lot, ...]
    among: tuple[CharacterId, ...] = ()
    each: bool = False
    spare_to: OwnerId = PARTY
    reason: str = ""

    def play(self, step: Step) -> None:
        if not self.lots:
            raise Refusal("Say what there is to give.", "lots")
        short_enough(self.reason, "The reason", "reason")
        distinct((lot.name for lot in self.lots if lot.amount is not None), "amounts", "lots")
        step.note(facts.Loot(reason=self.reason.strip()))
        for lot in self.lots:
            named(lot.name, "Each thing given", "lots")
            if lot.amount is None:
                _give_gear(step, lot)
            else:
                for share in self.shares(step.table.roster, lot.name, lot.amount):
                    _receive(step, lot.name, share)

    def shares(self, roster: Roster, name: str, amount: int) -> Sequence[Share]:
        """Who gets how much. What does not divide or fit goes to `spare_to`, and failing that the party."""
        within(amount, 1, HIGHEST_AMOUNT, f"The amount of {name}", "lots")
        among: Sequence[OwnerId] = tuple(dict.fromkeys(self.among)) or (PARTY,)
        total = amount * len(among) if self.each else amount
        even = {owner: min(total // len(among), _room(roster, owner, name)) for owner in among}
        left, spare = total - sum(even.values()), {}
        for owner in dict.fromkeys((self.spare_to, PARTY)):
            spare[owner] = min(left, _room(roster, owner, name) - even.setdefault(owner, 0))
            left -= spare[owner]
        if left:
            raise Refusal(
                f"Nobody has room for {left:,} of the {name}. Give less, or raise a maximum.", "lots"
            )
        shares = (
            Share(owner, part + spare.get(owner, 0), spare.get(owner, 0)) for owner, part in even.items()
        )
        return [share for share in shares if share.amount]


def _room(roster: Roster, owner: OwnerId, name: str) -> int:
    held = called(roster.resources(owner), name)
    return (held.maximum or HIGHEST_AMOUNT) - held.amount if held else HIGHEST_AMOUNT


def _receive(step: Step, name: str, share: Share) -> None:
    roster = step.table.roster
    resources = roster.resources(share.owner)
    if held := called(resources, name):
        now = replace(held, amount=held.amount + share.amount)
        resources = tuple(now if other is held else other for other in resources)
    else:
        now = _new_store(roster, name, share.amount)
        validate_resources([now])
        resources = (*resources, now)
    step.update(roster=roster.with_resources(share.owner, resources))
    who = roster.owner_label(share.owner)
    step.note(facts.Received(who=who, what=now.name, amount=share.amount, left=now.amount, spare=share.spare))


def _new_store(roster: Roster, name: str, amount: int) -> Resource:
    """It is spelt and known as anyone else's is, so that scenes which ask for theirs find this too."""
    like = called(roster.every_resource(), name) or Resource(name)
    return Resource(like.name, amount, kind=like.kind, id=like.id)


def _give_gear(step: Step, lot: Lot) -> None:
    if lot.to is None:
        raise Refusal(f"Choose who takes {lot.name}.", "lots")
    taker = step.character(lot.to)
    written = taker.sheet.gear.rstrip(" ,\n")
    gear = ("\n" if "\n" in written else ", ").join(filter(None, (written, lot.name)))
    short_enough(gear, f"{taker.label}’s gear", "lots")
    step.put(replace(taker, sheet=replace(taker.sheet, gear=gear)))
    step.note(facts.GearGiven(who=taker.label, what=lot.name))
