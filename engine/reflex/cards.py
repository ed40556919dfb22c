"""Choosing cards and turning them over."""

from dataclasses import dataclass, replace

from engine.deck import Deck
from engine.dice import below
from engine.reflex.dealing import deal
from engine.refusal import Refusal
from engine.table import Table
from engine.table.card_view import seat_label
from engine.table.command import Command
from engine.table.scene import ASIDES, Scene
from engine.table.seating import Phase, Reflex, Seat
from engine.table.step import Step


def in_phase(table: Table, phase: Phase, otherwise: str) -> Reflex:
    if table.live(Scene).kind in ASIDES or table.cards.phase is not phase:
        raise Refusal(otherwise)
    return table.cards


def _choosing(table: Table) -> Reflex:
    return in_phase(table, Phase.CHOOSING, "Cards are chosen at the start of a round.")


def _lay(step: Step, seat: Seat, card: int) -> None:
    step.update(reflex=step.table.cards.with_seat(replace(seat, face_down=card)))


@dataclass(frozen=True)
class Pick(Command):
    """Lay down the card at this place in the hand. It can be changed until the cards are turned over."""

    seat: int
    slot: int

    def play(self, step: Step) -> None:
        reflex = _choosing(step.table)
        seat = reflex.seat(self.seat)
        if not 0 <= self.slot < len(seat.hand) or seat.hand[self.slot] in seat.played:
            raise Refusal("That card is not in the hand.")
        _lay(step, seat, seat.hand[self.slot])
        step.note("pick", who=seat_label(reflex, step.table.roster, seat))


@dataclass(frozen=True)
class PickAtRandom(Command):
    """For one seat, or for everyone who has not chosen."""

    seat: int | None = None

    def play(self, step: Step) -> None:
        reflex = _choosing(step.table)
        seats = reflex.undecided if self.seat is None else (reflex.seat(self.seat),)
        if not seats or not all(seat.unplayed for seat in seats):
            raise Refusal("There is no hand to pick from.")
        for seat in seats:
            _lay(step, seat, seat.unplayed[below(step.draw(f"pick {seat.id}"), len(seat.unplayed))])
        step.note("pick-at-random", count=len(seats))


@dataclass(frozen=True)
class RealCard:
    seat: int
    card: int


@dataclass(frozen=True)
class Reveal(Command):
    """Turn every card over. With real cards, enter them; the app draws for any seat left out."""

    cards: tuple[RealCard, ...] = ()

    def play(self, step: Step) -> None:
        reflex = _choosing(step.table)
        if reflex.real:
            self._lay_real_cards(step)
        elif self.cards:
            raise Refusal("The app dealt this exchange. Real cards can be used from the next one.")
        elif reflex.undecided:
            raise Refusal(
                f"{seat_label(reflex, step.table.roster, reflex.undecided[0])} has not chosen a card."
            )
        seats = tuple(
            seat
            if seat.face_down is None
            else replace(seat, face_down=None, played=(*seat.played, seat.face_down))
            for seat in step.table.cards.seats
        )
        reflex = replace(step.table.cards, seats=seats, phase=Phase.TURNS)
        step.update(reflex=reflex)
        shown = ", ".join(
            f"{seat_label(reflex, step.table.roster, seat)[:100]} {reflex.deck.face(seat.top)}"
            for seat in sorted(reflex.seats_in_play, key=reflex.seat_rank)
        )
        step.note("reveal" if shown else "empty-round", round=reflex.round, cards=shown)

    def _lay_real_cards(self, step: Step) -> None:
        reflex = step.table.cards
        seen = {card for seat in reflex.seats for card in seat.played}
        for entered in self.cards:
            seat, field = step.table.cards.seat(entered.seat), f"card{entered.seat}"
            if seat not in step.table.cards.undecided or entered.card not in reflex.deck.cards:
                raise Refusal("That card cannot be played there.", field)
            if entered.card in seen and reflex.deck is Deck.PLAYING:
                raise Refusal(f"{reflex.deck.face(entered.card)} is already in play this exchange.", field)
            seen.add(entered.card)
            _lay(step, seat, entered.card)
        unseen = [card for card in reflex.deck.cards if card not in seen]
        for seat in step.table.cards.undecided:
            _lay(step, seat, unseen.pop(below(step.draw("deck"), len(unseen))))


@dataclass(frozen=True)
class UseNumberDeck(Command):
    """The way on when there are too many hands for playing cards."""

    def play(self, step: Step) -> None:
        in_phase(step.table, Phase.SHORT_OF_CARDS, "The deck is big enough.")
        step.update(settings=replace(step.table.settings, deck=Deck.NUMBERS))
        step.note("setting", name="deck", value=Deck.NUMBERS)
        deal(step)


def card_choices(reflex: Reflex) -> list[Command]:
    if reflex.phase is Phase.SHORT_OF_CARDS:
        return [UseNumberDeck()]
    if reflex.phase is not Phase.CHOOSING:
        return []
    hands = [seat for seat in reflex.seats_in_play if len(seat.unplayed) > 1]
    return [
        PickAtRandom() if reflex.undecided and not reflex.real else Reveal(),
        *(PickAtRandom(seat.id) for seat in hands),
        *(Pick(s.id, slot) for s in hands for slot, card in enumerate(s.hand) if card not in s.played),
    ]
