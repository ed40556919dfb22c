"""Rolling in one go for a side that shares a total."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import takewhile

from engine.ids import CharacterId
from engine.reflex.cards import in_phase
from engine.reflex.turns import usual_move
from engine.refusal import Refusal
from engine.scenes.complication import facts
from engine.scenes.complication.race import Complication, race_on
from engine.table import Table
from engine.table.command import Command, Task
from engine.table.seating import Phase
from engine.table.step import Step


def next_together(table: Table) -> tuple[CharacterId, ...]:
    """Whoever has the turn and those who come straight after, as far as they share one total."""
    race, reflex = race_on(table), table.cards
    if reflex.turn is None:
        return ()
    team = {racer.who for racer in race.team(race.racer(reflex.turn))}
    later = (who for who in reflex.order(table.roster) if who != reflex.turn and not reflex.actor(who).done)
    return reflex.turn, *takewhile(team.__contains__, later)


@dataclass(frozen=True)
class PlaySide(Command):
    """Each of a side makes the usual move, with their own dice, until it is someone else's turn."""

    side: int

    def actors(self, table: Table) -> Collection[CharacterId]:
        return next_together(table)

    def play(self, step: Step) -> None:
        race = step.table.live(Complication).race
        in_phase(step.table, Phase.TURNS, "Turn the cards over first.")
        team = next_together(step.table)
        if len(team) < 2 or race.racer(team[0]).side != self.side:
            raise Refusal("It is not that side’s turn.")
        step.note(facts.SideTurn(side=race.course.sides[self.side].name))
        step.then(RestOfSide(self.side))


@dataclass(frozen=True)
class RestOfSide(Task, tag="complication.RestOfSide"):
    """Plays one member's usual move, and then itself, until the turn passes from the side."""

    side: int

    def play(self, step: Step) -> None:
        rules = step.table.live(Complication).rules
        turn = in_phase(step.table, Phase.TURNS, "The round is over.").turn
        if rules.advance(step):
            step.then(self)
        elif turn is not None and race_on(step.table).racer(turn).side == self.side:
            step.then(usual_move(step.table), self)
