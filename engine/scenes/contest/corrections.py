"""What the referee sets by hand during a contest."""

from dataclasses import dataclass, replace

from engine.contest import Edge
from engine.ids import AbilityId, CharacterId
from engine.limits import short_enough, within
from engine.party.resources import AddResource
from engine.refusal import Refusal
from engine.resource import SCENE, Resource
from engine.scenes.contest import facts
from engine.scenes.contest.opening import Entrant, contestant
from engine.scenes.contest.payment import Pay, open_bill
from engine.scenes.contest.plan import (
    HIGHEST_TALLY,
    MOST_ROLLS,
    MOST_SIDES,
    USUAL_DAMAGE,
    Stake,
    Unit,
    validate_damage,
    validate_percent,
    validate_stakes,
    validate_units,
)
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.state import Contest, Ending, Side
from engine.scenes.contest.verdict import open_verdict
from engine.table.command import Correction, DiceWanted, Task
from engine.table.sides import validate_cast_size
from engine.table.step import Step


def _waiting(step: Step, kind: type[Task]) -> DiceWanted | None:
    return next(
        (t for t in step.table.agenda if isinstance(t, DiceWanted) and isinstance(t.task, kind)), None
    )


@dataclass(frozen=True)
class Prepare(Correction):
    """Say how a side makes its next roll. With no `edge` the rules suggest one.

    For a bare resistance, `percent` is the resistance. It all holds for one roll, unless it is `lasting`.
    """

    side: int
    who: CharacterId | None = None
    ability: AbilityId = AbilityId("")
    percent: int | None = None
    edge: Edge | None = None
    lasting: bool = False

    def play(self, step: Step) -> None:
        contest, roster = step.table.live(Contest), step.table.roster
        side = contest.side(self.side)
        if self.who is not None:
            contest = self._choose(step, contest, self.who)
        elif side.resistance is not None and self.percent is not None:
            validate_percent(self.percent, field="percent")
            lasting, once = (self.percent, None) if self.lasting else (side.resistance, self.percent)
            contest = contest.with_side(self.side, resistance=lasting, next_percent=once)
        if self.lasting:
            contest = contest.with_side(self.side, edge=self.edge or Edge.NONE, next_edge=None)
        else:
            contest = contest.with_side(self.side, next_edge=self.edge)
        if (stance := contest.sides[self.side].stance(roster)) is None:
            raise Refusal("That side has nobody left to roll.")
        step.note(
            facts.Prepared(who=stance.name, ability=stance.ability, percent=stance.percent, edge=stance.edge)
        )
        step.update(scene=contest)

    def _choose(self, step: Step, contest: Contest, who: CharacterId) -> Contest:
        member = next((m for m in contest.side(self.side).able(step.table.roster) if m.who == who), None)
        if member is None:
            raise Refusal(f"{step.label(who)} cannot roll for that side.", "who")
        contest = contest.with_side(self.side, chosen=who, next_ability=None, next_percent=None)
        if not self.ability and self.percent is None:
            return contest
        new = contestant(step, Entrant(who, self.side, self.ability or member.ability, self.percent))
        if self.lasting:
            return contest.with_member(who, ability=new.ability, percent=new.percent)
        return contest.with_side(self.side, next_ability=new.ability, next_percent=new.percent)


@dataclass(frozen=True)
class SetTallies(Correction):
    """A result that was rolled is judged again by the new tallies."""

    tallies: tuple[int, ...]

    def play(self, step: Step) -> None:
        contest = step.table.current(Contest)
        if len(self.tallies) != len(contest.sides):
            raise Refusal(f"This contest has {len(contest.sides)} tallies, not {len(self.tallies)}.")
        for index, tally in enumerate(self.tallies):
            within(tally, -HIGHEST_TALLY, HIGHEST_TALLY, "A tally", f"tally{index}")
            contest = contest.with_side(index, tally=tally)
        step.note(facts.Corrected(tallies=" to ".join(map(str, self.tallies))))
        step.update(scene=replace(contest, bought=()))
        if contest.verdict or (contest.outcome and contest.outcome.ending in (Ending.WON, Ending.DRAWN)):
            step.update(scene=replace(contest, over=False, outcome=None))
            open_verdict(step)


@dataclass(frozen=True)
class SetInspired(Correction):
    """Give inspiration, or take it away and allow another try."""

    who: CharacterId
    inspired: bool

    def play(self, step: Step) -> None:
        step.update(scene=step.table.live(Contest).with_member(self.who, inspired=self.inspired or None))
        step.note(facts.Inspired(who=step.label(self.who), won=self.inspired))


@dataclass(frozen=True)
class SetUnit(Correction):
    """Say what one unit of a resource is worth, and so that it fits this contest."""

    unit: Unit

    def play(self, step: Step) -> None:
        unit = replace(self.unit, fits=True)
        validate_units([unit])
        step.update(scene=step.table.live(Contest).with_unit(unit))
        step.note(
            facts.Unit(
                what=step.table.roster.resource_name(unit.resource),
                worth=unit.worth,
                share=unit.amount,
                value=unit.value or 0,
            )
        )


@dataclass(frozen=True)
class Improvise(Correction):
    """Add a temporary resource on the spot, with what one unit of it is worth."""

    resource: Resource
    worth: int = 1

    def play(self, step: Step) -> None:
        AddResource(SCENE, self.resource).play(step)
        SetUnit(Unit(step.table.roster.temporary[-1].id, self.worth)).play(step)


@dataclass(frozen=True)
class SetDamage(Correction):
    """The dice of each wound that is taken in payment. With none, weapons deal their own again."""

    damage: str

    def play(self, step: Step) -> None:
        contest, damage = step.table.live(Contest), self.damage.strip()
        validate_damage(damage or USUAL_DAMAGE)
        changed = replace(contest, damage=damage or USUAL_DAMAGE, damage_set=bool(damage))
        bills = (open_bill(contest, step.table), open_bill(changed, step.table))
        old, new = (bill.damage.sides if bill else () for bill in bills)
        # A d20 that was typed for a wound's location would be taken for its damage, or the other way round.
        if (wanted := _waiting(step, Pay)) and wanted.typed and old.count(20) != new.count(20):
            raise Refusal("Finish the wounds that are being rolled first.", "damage")
        step.update(scene=changed)
        step.note(facts.Damage(damage=damage))


@dataclass(frozen=True)
class SetTerms(Correction):
    """What the contest is called, what is at stake, and which roll is to be decisive."""

    title: str
    stakes: tuple[Stake, ...]
    rolls: int

    def play(self, step: Step) -> None:
        short_enough(self.title, "The title", "title")
        validate_stakes(self.stakes)
        within(self.rolls, 1, MOST_ROLLS, "The number of rolls", "rolls")
        step.note(facts.Terms())
        contest = step.table.current(Contest)
        step.update(scene=replace(contest, title=self.title, stakes=self.stakes, rolls=self.rolls))


@dataclass(frozen=True)
class Join(Correction):
    """Bring a character in. The side after the last is a new one, with a tally of 0."""

    entrant: Entrant

    def play(self, step: Step) -> None:
        contest, who, index = step.table.live(Contest), self.entrant.who, self.entrant.side
        if who in contest.cast:
            raise Refusal(f"{step.label(who)} is already in this contest.", "who")
        validate_cast_size(len(contest.cast) + 1)
        if index == len(contest.sides):
            within(index + 1, 2, MOST_SIDES, "The number of sides", "side")
            contest = replace(contest, sides=(*contest.sides, Side()))
        members = contest.side(index).members
        if contest.verdict and index not in contest.standing(step.table.roster):
            raise Refusal("Accept or reject the result before another side comes in.", "side")
        joined = contestant(step, self.entrant, [member.ability for member in members])
        if _waiting(step, Roll) and (roller := contest.sides[index].roller(step.table.roster)):
            contest = contest.with_side(index, chosen=roller.who)
        contest = contest.with_side(index, members=(*members, joined), resistance=None)
        if not members:
            contest = contest.with_side(index, next_percent=None)
        step.note(facts.Joined(who=step.label(who), ability=step.character(who).ability_name(joined.ability)))
        step.update(scene=contest)


@dataclass(frozen=True)
class Withdraw(Correction):
    """Take a character out of the contest, at no cost."""

    who: CharacterId

    def play(self, step: Step) -> None:
        step.table.live(Contest)
        step.note(facts.Withdrew(who=step.label(self.who)))
        forget(step, self.who)


def forget(step: Step, who: CharacterId) -> None:
    """A side that this empties keeps its name and its tally, and drops out."""
    contest = step.table.current(Contest)
    index, member = contest.find(who)
    side = contest.sides[index]
    members = tuple(other for other in side.members if other is not member)
    name = side.name if members else side.label(step.table.roster)
    contest = contest.with_side(index, members=members, name=name)
    if side.chosen == who:
        contest = contest.with_side(index, chosen=None, next_ability=None, next_percent=None)
    if contest.verdict and contest.verdict.payer == who:
        contest = replace(contest, verdict=replace(contest.verdict, payer=None))
    step.update(scene=contest)
