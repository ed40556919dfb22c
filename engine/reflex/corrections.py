"""The referee's last word on rounds, cards, turns and screens."""

from dataclasses import dataclass, replace

from engine.deck import Deck
from engine.ids import CharacterId, SeatId
from engine.limits import HIGHEST_SCORE, within
from engine.reflex import facts
from engine.reflex.cards import give_way, in_phase
from engine.reflex.dealing import deal
from engine.reflex.scene import ReflexScene
from engine.reflex.turns import begin_turn, next_up
from engine.refusal import Refusal
from engine.table.card_view import seat_label
from engine.table.command import Correction
from engine.table.scene import Scene
from engine.table.seating import ROUNDS, Phase, Reflex
from engine.table.step import Step


@dataclass(frozen=True)
class CorrectRound(Correction):
    """Hands hold a card for each round left, so changing the round means a fresh deal."""

    exchange: int
    round: int

    def play(self, step: Step) -> None:
        scene = step.table.live(Scene)
        if not isinstance(scene, ReflexScene) or not step.table.cards.dealt:
            raise Refusal("Deal the exchange first.", "round")
        step.table.require_nothing_waiting("round")
        within(self.exchange, 1, HIGHEST_SCORE, "The exchange", "exchange")
        within(self.round, 1, ROUNDS, "The round", "round")
        reflex = step.table.cards
        step.note(facts.RoundCorrected(exchange=self.exchange, round=self.round))
        if self.exchange != reflex.exchange:
            step.update(scene=scene.recounted(self.exchange - reflex.exchange))
        if self.round == reflex.round:
            step.update(reflex=replace(reflex, exchange=self.exchange))
        else:
            step.update(reflex=replace(reflex, exchange=self.exchange - 1))
            deal(step, self.round)


@dataclass(frozen=True)
class CorrectCard(Correction):
    """Change the card on show. It trades places with the new one, since a refusal would give a hand away."""

    seat: SeatId
    card: int

    def play(self, step: Step) -> None:
        step.table.live(Scene)
        reflex = step.table.cards
        seat = reflex.seat(self.seat)
        if seat not in reflex.seats_in_play or not seat.played or self.card not in reflex.deck.cards:
            raise Refusal("That card cannot be played there.", "card")
        face = reflex.deck.face(self.card)
        step.note(facts.CardCorrected(who=seat_label(reflex, step.table.roster, seat), card=face))
        if reflex.real:
            step.update(
                reflex=reflex.with_seat(replace(seat, drawn=tuple(c for c in seat.drawn if c != seat.top)))
            )
            give_way(step, self.card)
            reflex, seat = step.table.cards, step.table.cards.seat(self.seat)
        if reflex.real and reflex.deck is Deck.NUMBERS:
            reflex = reflex.with_seat(replace(seat, played=(*seat.played[:-1], self.card)))
        elif any(self.card in other.played for other in reflex.seats):
            raise Refusal(f"{face} is already in play this exchange.", "card")
        else:
            reflex = _traded(reflex, seat.top, self.card)
        step.update(reflex=reflex)
        if not step.table.agenda and reflex.turn != next_up(step.table):
            _interrupt(step)


def _traded(reflex: Reflex, one: int, other: int) -> Reflex:
    def traded(*cards: int) -> tuple[int, ...]:
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    seats = tuple(
        replace(
            seat,
            hand=traded(*seat.hand),
            handed_in=traded(*seat.handed_in),
            played=traded(*seat.played),
            face_down=seat.face_down and traded(seat.face_down)[0],
        )
        for seat in reflex.seats
    )
    return replace(reflex, pile=traded(*reflex.pile), seats=seats)


def _interrupt(step: Step) -> None:
    reflex = step.table.cards
    if reflex.turn is not None:
        step.update(reflex=replace(reflex.with_actor(reflex.turn, interrupted=True), turn=None))


@dataclass(frozen=True)
class GiveTurn(Correction):
    """Let someone act now, even again. Whoever was about to act keeps their turn for afterwards."""

    who: CharacterId

    def play(self, step: Step) -> None:
        actor = in_phase(step.table, Phase.TURNS, "Turn the cards over first.").actor(self.who)
        step.table.require_nothing_waiting()
        step.note(facts.TurnGiven(who=step.label(self.who)))
        _interrupt(step)
        reflex = step.table.cards.with_actor(self.who, waiting=False, acted=False, done=False, forfeit=False)
        step.update(reflex=reflex.with_actor(self.who, interrupted=True) if actor.done else reflex)
        begin_turn(step, self.who)


@dataclass(frozen=True)
class SkipTurn(Correction):
    """Count this round's check or action as spent, at no cost."""

    who: CharacterId

    def play(self, step: Step) -> None:
        reflex = in_phase(step.table, Phase.TURNS, "Turn the cards over first.")
        if reflex.actor(self.who).acted:
            raise Refusal(f"{step.label(self.who)} has already acted this round.")
        step.update(reflex=reflex.with_actor(self.who, acted=True))
        step.note(facts.TurnSkipped(who=step.label(self.who)))


@dataclass(frozen=True)
class CorrectScreen(Correction):
    """`forfeit` says that the screen is still to be paid for with a check."""

    who: CharacterId
    screening: bool
    forfeit: bool = False

    def play(self, step: Step) -> None:
        step.table.live(Scene)
        reflex, forfeit = step.table.cards, self.screening and self.forfeit
        reflex.actor(self.who)
        step.update(reflex=reflex.with_actor(self.who, screening=self.screening, forfeit=forfeit))
        step.note(facts.ScreenCorrected(who=step.label(self.who), screening=self.screening, forfeit=forfeit))
