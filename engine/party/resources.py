"""Adding, editing, moving and removing resources, and casting spells from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from engine.character import Character, Spell
from engine.ids import CharacterId, OwnerId, ResourceId, called
from engine.limits import HIGHEST_AMOUNT, within
from engine.party import facts
from engine.party.characters import write_down_edit
from engine.party.links import relinked
from engine.party.spending import take
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource, validate_resources
from engine.table.command import Correction, OwnMove
from engine.table.step import Step


def _hold(step: Step, owner: OwnerId, resources: tuple[Resource, ...]) -> None:
    if owner == SCENE and step.table.scene is None:
        raise Refusal("A temporary resource needs a scene to belong to.", "owner")
    roster = step.table.roster
    resources = relinked(step.table, owner, ResourceId, roster.resources(owner), resources)
    validate_resources(resources)
    step.update(roster=roster.with_resources(owner, resources))


@contextmanager
def _editing(step: Step, owner: OwnerId) -> Iterator[None]:
    before = step.character(CharacterId(owner)) if owner > PARTY else None
    yield
    if before:
        write_down_edit(step, (before.id,), before, step.character(before.id))


def _held(step: Step, holding: Holding) -> Resource:
    if holding.track:
        raise Refusal(
            f"Every character keeps their own {holding.track}. Edit the sheet to change its maximum."
        )
    return step.table.roster.resource(holding)


def _swap(step: Step, holding: Holding, *new: Resource) -> None:
    resources = step.table.roster.resources(holding.owner)
    index = resources.index(_held(step, holding))
    _hold(step, holding.owner, (*resources[:index], *new, *resources[index + 1 :]))


@dataclass(frozen=True)
class AddResource(Correction):
    """`owner` is a character, `PARTY` or `SCENE`."""

    owner: OwnerId
    resource: Resource

    def play(self, step: Step) -> None:
        roster = step.table.roster
        with _editing(step, self.owner):
            _hold(step, self.owner, (*roster.resources(self.owner), self.resource))
        who = roster.owner_label(self.owner)
        step.note(facts.ResourceAdded(who=who, what=self.resource.name, amount=self.resource.amount))


@dataclass(frozen=True)
class EditResource(Correction):
    """Rewrite a resource, keeping every link to it."""

    holding: Holding
    resource: Resource

    def play(self, step: Step) -> None:
        old = _held(step, self.holding)
        with _editing(step, self.holding.owner):
            _swap(step, self.holding, replace(self.resource, id=old.id))
        step.note(
            facts.ResourceEdited(
                who=step.table.roster.owner_label(self.holding.owner),
                old=old.name,
                what=self.resource.name,
                amount=self.resource.amount,
            )
        )


@dataclass(frozen=True)
class RemoveResource(Correction):
    """Whatever refers to it then finds that there is none."""

    holding: Holding

    def play(self, step: Step) -> None:
        old = _held(step, self.holding)
        with _editing(step, self.holding.owner):
            _swap(step, self.holding)
        step.note(facts.ResourceRemoved(who=step.table.roster.owner_label(self.holding.owner), what=old.name))


@dataclass(frozen=True)
class MoveResource(Correction):
    """Hand an amount to another owner. With no amount the whole resource goes, and leaves no line behind."""

    holding: Holding
    to: OwnerId
    amount: int | None = None

    def play(self, step: Step) -> None:
        roster, held = step.table.roster, _held(step, self.holding)
        giver, taker = roster.owner_label(self.holding.owner), roster.owner_label(self.to)
        if self.to == self.holding.owner:
            raise Refusal(f"{giver} holds it already.", "owner")
        if self.amount is None:
            amount = held.amount
            _swap(step, self.holding)
        else:
            amount = self.amount
            within(amount, 1, HIGHEST_AMOUNT, "The amount", "amount")
            if amount > held.amount:
                raise Refusal(f"{giver} has only {held.amount:,} {held.name}.", "amount")
            _swap(step, self.holding, replace(held, amount=held.amount - amount))
        theirs = roster.resources(self.to)
        same = called(theirs, held.name)
        if same is None:
            _hold(step, self.to, (*theirs, replace(held, amount=amount)))
        elif amount > (room := (same.maximum or HIGHEST_AMOUNT) - same.amount):
            raise Refusal(f"{taker} has room for only {room:,} more {same.name}.", "amount")
        else:
            _swap(step, Holding(self.to, same.id), replace(same, amount=same.amount + amount))
        step.note(facts.ResourceMoved(who=giver, to=taker, what=held.name, amount=amount))


def points_for(character: Character, spell: Spell) -> tuple[Resource, ...]:
    """The caster's stores of the kind of points that a spell takes, in the order that they are drawn on."""
    return tuple(resource for resource in character.resources if resource.kind is spell.source)


def can_cast(character: Character, spell: Spell) -> bool:
    """Whether they are awake and have the points."""
    return not character.is_out and spell.cost <= sum(store.amount for store in points_for(character, spell))


@dataclass(frozen=True)
class CastSpell(Correction, OwnMove):
    """Pay a known spell's cost, from each store of its kind in turn."""

    who: CharacterId
    name: str

    def play(self, step: Step) -> None:
        caster = step.character(self.who)
        spell = next((spell for spell in caster.sheet.spells if spell.name == self.name), None)
        if spell is None:
            raise Refusal(f"{caster.label} does not know {self.name}.")
        if caster.is_out:
            raise Refusal(f"{caster.label} is out, and cannot cast.")
        stores = points_for(caster, spell)
        if not can_cast(caster, spell):
            held = sum(store.amount for store in stores)
            points = f"{spell.source} point{'s' * (spell.cost != 1)}"
            raise Refusal(
                f"{spell.name} costs {spell.cost} {points}, and {caster.label} has {held or 'none'}."
            )
        step.note(facts.SpellCast(who=caster.label, spell=spell.name, cost=spell.cost, source=spell.source))
        owed = spell.cost
        for store in stores:
            if paid := min(owed, store.amount):
                take(step, Holding(self.who, store.id), paid)
                owed -= paid
