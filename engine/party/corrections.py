"""The referee's changes to a character's condition and to the campaign's settings."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace

from engine.character import Cause, Mark, State, validate_state
from engine.ids import CharacterId
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, within
from engine.party import facts
from engine.party.harm import change
from engine.party.spending import give, take
from engine.refusal import Refusal
from engine.resource import PARTY, Holding
from engine.table import Table
from engine.table.command import Correction, OwnMove, PartyTask
from engine.table.settings import Settings
from engine.table.step import Step


@dataclass(frozen=True)
class Adjust(Correction, PartyTask, tag="party.Adjust"):
    """Add to a track or resource, or with a negative amount take from it. Harm can knock out."""

    holding: Holding
    amount: int

    def actors(self, table: Table) -> Collection[CharacterId]:
        """A player may spend what is their hero's own. Gaining is the referee's to grant."""
        return (CharacterId(self.holding.owner),) if self.amount < 0 and self.holding.owner > PARTY else ()

    def play(self, step: Step) -> None:
        within(abs(self.amount), 1, HIGHEST_AMOUNT, "The amount", "amount")
        held = step.table.roster.resource(self.holding)
        owner = step.table.roster.owner_label(self.holding.owner)
        if self.amount > 0 and held.amount == held.maximum:
            raise Refusal(f"{owner} already has full {held.name}.", "amount")
        if not self.holding.track and held.amount + self.amount < 0:
            raise Refusal(f"{owner} has only {held.amount:,} {held.name}.", "amount")
        (give if self.amount > 0 else take)(step, self.holding, abs(self.amount))
        if not step.entries:
            raise Refusal(f"{owner} is out, so losing grit does nothing.", "amount")


@dataclass(frozen=True)
class SetMark(Correction):
    """Give a mark, or with `on` false clear it."""

    who: CharacterId
    mark: Mark
    on: bool = True

    def play(self, step: Step) -> None:
        character = step.character(self.who)
        if not self.on:
            step.note(facts.Cleared(who=character.label, mark=self.mark))
        change(step, character.marked(self.mark) if self.on else character.cleared(self.mark))


@dataclass(frozen=True)
class SetOut(Correction):
    """Knock someone out, or wake them whatever the cause."""

    who: CharacterId
    out: bool = True

    def play(self, step: Step) -> None:
        character = step.character(self.who)
        wounds = tuple(replace(wound, out_at=None) for wound in character.wounds)
        awake = replace(character.cleared(Mark.DEAD), causes=(), wounds=wounds)
        change(step, character.knocked_out(Cause.REFEREE) if self.out else awake)


@dataclass(frozen=True)
class AddState(Correction):
    """It replaces any state of the same name."""

    who: CharacterId
    state: State

    def play(self, step: Step) -> None:
        validate_state(self.state)
        step.put(step.character(self.who).with_state(self.state))
        step.note(
            facts.State(
                who=step.label(self.who), state=self.state.name, sign=self.state.sign, once=self.state.once
            )
        )


@dataclass(frozen=True)
class ClearState(Correction):
    """End a state before its time."""

    who: CharacterId
    name: str

    def play(self, step: Step) -> None:
        step.put(step.character(self.who).without_state(self.name))
        step.note(facts.StateEnded(who=step.label(self.who), state=self.name))


@dataclass(frozen=True)
class SetBleeding(Correction):
    """Write down the number of bleeding markers."""

    who: CharacterId
    markers: int

    def play(self, step: Step) -> None:
        within(self.markers, 0, HIGHEST_SCORE, "Bleeding markers", "markers")
        step.put(replace(step.character(self.who), bleeding=self.markers))
        step.note(facts.Bleeding(who=step.label(self.who), markers=self.markers))


@dataclass(frozen=True)
class UseTalent(Correction, OwnMove):
    """Spend one use of a limited talent on its owner's next check of that skill."""

    who: CharacterId
    name: str

    def play(self, step: Step) -> None:
        character = step.character(self.who)
        talent = next((talent for talent in character.sheet.talents if talent.name == self.name), None)
        if talent is None or not talent.uses:
            raise Refusal(f"{character.label} has no use of {self.name} left.")
        state = State(talent.name, talent.sign, skill=talent.skill, once=True)
        if state in character.states:
            raise Refusal(f"{self.name} is already waiting for {character.label}’s next check.")
        spent = replace(talent, uses=talent.uses - 1)
        talents = tuple(spent if other is talent else other for other in character.sheet.talents)
        step.put(replace(character.with_state(state), sheet=replace(character.sheet, talents=talents)))
        step.note(facts.Talent(who=character.label, talent=talent.name, left=talent.uses - 1))


@dataclass(frozen=True)
class ChangeSettings(Correction):
    """Each setting that differs is journalled."""

    settings: Settings

    def play(self, step: Step) -> None:
        for field in fields(Settings):
            if (value := getattr(self.settings, field.name)) != getattr(step.table.settings, field.name):
                step.note(facts.Setting(name=field.name, value=value))
        step.update(settings=self.settings)
