"""The order of turns, rounds and exchanges."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.character import Mark
from engine.ids import CharacterId, GroupId
from engine.party import facts as party_facts
from engine.party.harm import Loss
from engine.reflex import facts
from engine.reflex.cards import cards_matter, in_phase, play_unchosen
from engine.reflex.dealing import deal, open_round
from engine.refusal import Refusal
from engine.resource import Track
from engine.table import Table
from engine.table.command import Command, Task
from engine.table.scene import Scene
from engine.table.seating import ROUNDS, Actor, Phase, Reflex
from engine.table.step import Step


@dataclass(frozen=True)
class Hooks:
    """What a kind of scene does as turns, rounds and exchanges begin and end."""

    begin_turn: Callable[[Step, CharacterId], None]
    turn_is_spent: Callable[[Table, Actor], bool]
    end_round: Callable[[Step], None]
    end_exchange: Callable[[Step], None]


def advance_reflex(step: Step, hooks: Hooks) -> bool:
    """Begin or end one turn, round or exchange. False when someone must choose."""
    reflex = step.table.cards
    if _must_deal_again(step.table):
        step.update(reflex=replace(reflex, exchange=reflex.exchange - reflex.dealt))
        deal(step)
    elif reflex.phase is Phase.CLOSING and reflex.round < ROUNDS:
        step.update(reflex=open_round(reflex, reflex.round + 1))
    elif reflex.phase is Phase.CLOSING:
        step.update(reflex=replace(reflex, phase=Phase.BETWEEN))
        step.note(facts.ExchangeEnded(exchange=reflex.exchange))
        hooks.end_exchange(step)
    elif reflex.phase is Phase.CHOOSING and not cards_matter(step.table):
        play_unchosen(step)
    elif reflex.phase is not Phase.TURNS:
        return False
    elif reflex.turn is not None:
        if not hooks.turn_is_spent(step.table, reflex.actor(reflex.turn)):
            return False
        end_turn(step, reflex.turn)
    elif (who := next_up(step.table)) is not None:
        begin_turn(step, who)
        hooks.begin_turn(step, who)
    else:
        step.update(reflex=replace(reflex, phase=Phase.CLOSING))
        hooks.end_round(step)
    return True


def _must_deal_again(table: Table) -> bool:
    """A change of deck takes hold at once if no card of this exchange has been turned over."""
    reflex = table.cards
    changed = (reflex.deck, reflex.real) != (table.settings.deck, table.settings.real_cards)
    if reflex.phase is Phase.SHORT_OF_CARDS:
        served = len(reflex.deck.cards) // ROUNDS
        return changed or len(reflex.seats_in_play) <= served < len(reflex.seats)
    return changed and reflex.phase is Phase.CHOOSING and reflex.round == 1


def next_up(table: Table) -> CharacterId | None:
    """Who holds the best card of those whose turn has not passed."""
    done = {actor.who for actor in table.cards.actors if actor.done}
    return next((who for who in table.cards.order(table.roster) if who not in done), None)


def begin_turn(step: Step, who: CharacterId) -> None:
    """A screen is paid for or ends, and bleeding is dealt."""
    reflex = replace(step.table.cards, turn=who)
    actor = reflex.actor(who)
    if actor.forfeit and not actor.acted:
        reflex = reflex.with_actor(who, forfeit=False, acted=True)
        step.note(facts.Forfeit(who=step.label(who)))
    elif actor.screening and not actor.acted:
        reflex = reflex.with_actor(who, screening=False)
        step.note(facts.ScreenEnded(who=step.label(who)))
    step.update(reflex=reflex)
    if not actor.interrupted:
        bleed(step, who)


def end_turn(step: Step, who: CharacterId) -> None:
    """The turn passes, and states that last rounds count down."""
    step.update(reflex=replace(step.table.cards.with_actor(who, done=True, acted=True), turn=None))
    character = step.character(who)
    if any(state.rounds for state in character.states):
        for state in character.states:
            if state.rounds == 1:
                step.note(party_facts.StateEnded(who=character.label, state=state.name))
        lasting = (replace(s, rounds=s.rounds and s.rounds - 1) for s in character.states if s.rounds != 1)
        step.put(replace(character, states=tuple(lasting)))


def bleed(step: Step, who: CharacterId) -> None:
    """Lose hits equal to half the markers, rounded up, and drop one marker."""
    character = step.character(who)
    if character.bleeding:
        step.put(replace(character, bleeding=character.bleeding - 1))
        step.note(facts.Bleeds(who=character.label, markers=character.bleeding))
        step.then(Loss(who, Track.HITS, (character.bleeding + 1) // 2))


def bleed_those_out(step: Step, cast: Iterable[CharacterId]) -> None:
    """They have no turn to bleed on, so they do at the end of the round."""
    for who in cast:
        if step.character(who).is_out and Mark.DEAD not in step.character(who).marks:
            bleed(step, who)


def on_turn(table: Table, who: CharacterId) -> Actor:
    """The actor, provided that it is their turn."""
    reflex = in_phase(table, Phase.TURNS, "Turn the cards over first.")
    if reflex.turn != who or table.roster[who].is_out:
        raise Refusal(f"It is not {table.roster[who].label}’s turn.")
    return reflex.actor(who)


def group_on_turn(reflex: Reflex) -> GroupId | None:
    """The group whose turn it is, if more than one of its members is still to act."""
    actor = reflex.find(reflex.turn)
    if actor is None or not reflex.seat(actor.seat).is_group:
        return None
    to_act = [
        other for other in reflex.actors if other.seat == actor.seat and not (other.done or other.waiting)
    ]
    return GroupId(actor.seat) if len(to_act) > 1 else None


@dataclass(frozen=True)
class PlayGroup(Command):
    """Every member still to act makes its default move, each with its own dice."""

    group: GroupId

    def play(self, step: Step) -> None:
        reflex = in_phase(step.table, Phase.TURNS, "Turn the cards over first.")
        if group_on_turn(reflex) != self.group:
            raise Refusal("It is not that group’s turn.")
        step.note(facts.GroupTurn(group=step.table.roster.group(self.group).name))
        step.then(RestOfGroup(self.group))


@dataclass(frozen=True)
class RestOfGroup(Task, tag="reflex.RestOfGroup"):
    """Plays one member's default move, and then itself, until the group's turn is over."""

    group: GroupId

    def play(self, step: Step) -> None:
        kind = step.table.live(Scene).rules
        in_phase(step.table, Phase.TURNS, "The round is over.")
        if kind.advance(step):
            step.then(self)
        elif (actor := step.table.cards.find(step.table.cards.turn)) and actor.seat == self.group:
            step.then(usual_move(step.table), self)


def usual_move(table: Table) -> Task:
    """The default of whoever has the turn: the first choice that is not a whole group's or side's."""
    return next(c for c in table.live(Scene).rules.choices(table) if isinstance(c, Task))
