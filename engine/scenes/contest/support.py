"""Rolls on the side: support from the rest of a side, and inspiration."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.contest import USUAL_RESISTANCE, Edge, price
from engine.ids import AbilityId, CharacterId
from engine.refusal import Refusal
from engine.scenes.contest import facts
from engine.scenes.contest.rolling import between_rolls
from engine.scenes.contest.state import Aid, Contest, Contestant, Side, SideRoll, Verdict
from engine.scenes.contest.throw import try_against
from engine.scenes.lifecycle import make_way
from engine.table import Table
from engine.table.command import Command, Task
from engine.table.roster import Roster
from engine.table.step import Step
from engine.throw import Trial


def supporters(side: Side, roster: Roster) -> tuple[Contestant, ...]:
    """Those who may still support the side's next roll."""
    roller = side.roller(roster)
    supported = side.supporter is not None and not (roller and roller.who == side.supporter)
    return tuple(m for m in side.able(roster) if m is not roller and not (m.has_supported or supported))


def lost_support(contest: Contest, roster: Roster) -> Trial | None:
    """The supporting roll on show, if it was lost and can still be rejected."""
    show = contest.side_roll
    if show is None or show.purpose is not Aid.SUPPORT or show.trial.margin >= 0:
        return None
    who = show.trial.mine.stance.who
    return show.trial if who is not None and who in contest.cast and not roster[who].is_out else None


@dataclass(frozen=True)
class RollOnTheSide(Command, Task):
    """One contestant's simple contest. Any resistance but the usual one is the referee's to set."""

    who: CharacterId
    ability: AbilityId
    resistance: int = USUAL_RESISTANCE

    def actors(self, table: Table) -> Collection[CharacterId]:
        return (self.who,) if self.resistance == USUAL_RESISTANCE else ()


@dataclass(frozen=True)
class Support(RollOnTheSide, tag="contest.Support"):
    """A simple contest which, when won, gives the side's next roll advantage."""

    def play(self, step: Step) -> None:
        contest = between_rolls(step)
        side, member = contest.find(self.who)
        if member not in supporters(contest.sides[side], step.table.roster):
            raise Refusal(f"{step.label(self.who)} cannot add any support to this roll.")
        step.note(facts.Support(who=step.label(self.who)))
        edge = Edge.INSPIRATION if member.inspired else Edge.NONE
        trial = try_against(step, self.who, self.ability, self.resistance, edge)
        step.note(facts.Supported(who=step.label(self.who), won=trial.margin > 0))
        contest = contest.with_member(self.who, has_supported=True)
        if trial.margin > 0:
            contest = contest.with_side(side, supporter=self.who)
        step.update(scene=replace(contest, side_roll=SideRoll(Aid.SUPPORT, trial)))


@dataclass(frozen=True)
class RejectSupport(Command):
    """A lost supporting roll becomes a contest of its own, while the main one waits."""

    def actors(self, table: Table) -> Collection[CharacterId]:
        trial = lost_support(table.current(Contest), table.roster)
        return (trial.mine.stance.who,) if trial and trial.mine.stance.who else ()

    def play(self, step: Step) -> None:
        main = between_rolls(step)
        trial = lost_support(main, step.table.roster)
        if trial is None or (who := trial.mine.stance.who) is None:
            raise Refusal("There is no lost supporting roll to reject.")
        side, member = main.find(who)
        step.note(facts.Rejected(who=step.label(who), owed=-trial.margin, units=price(-trial.margin)))
        step.update(scene=replace(main, side_roll=None))
        make_way(step, aside=True)
        mine, theirs = trial.mine, trial.theirs
        lead = theirs.successes + theirs.extra
        supporter = Contestant(who, mine.stance.ability_id, inspired=member.inspired)
        sides = (
            Side(members=(supporter,), tally=lead + trial.margin, throw=mine),
            Side(resistance=theirs.stance.percent, tally=lead, throw=theirs),
        )
        verdict = Verdict((1,), lead, (0,), who)
        step.update(
            scene=Contest(
                title="Support",
                sides=sides,
                rolled=1,
                units=tuple(replace(unit, fits=False) for unit in main.units),
                damage=main.damage,
                reasons=main.reasons,
                verdict=verdict,
                supports=side,
            )
        )


@dataclass(frozen=True)
class Inspire(RollOnTheSide, tag="contest.Inspire"):
    """One try a scene, with a rune or passion. It cannot be rejected."""

    def play(self, step: Step) -> None:
        contest, character = between_rolls(step), step.character(self.who)
        if contest.find(self.who)[1].inspired is not None:
            raise Refusal(f"{character.label} has already tried for inspiration in this scene.")
        if character.is_out:
            raise Refusal(f"{character.label} is out.")
        step.note(facts.Inspiration(who=character.label))
        trial = try_against(step, self.who, self.ability, self.resistance)
        step.note(facts.Inspired(who=character.label, won=trial.margin > 0))
        contest = contest.with_member(self.who, inspired=trial.margin > 0)
        step.update(scene=replace(contest, side_roll=SideRoll(Aid.INSPIRATION, trial)))
