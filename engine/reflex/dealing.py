"""Shuffling and dealing, and taking or leaving a seat."""

from collections.abc import Collection
from dataclasses import replace

from engine.character import Character
from engine.deck import Deck
from engine.dice import below
from engine.ids import CharacterId, SeatId
from engine.reflex import facts
from engine.refusal import Refusal
from engine.table.roster import Roster
from engine.table.seating import ROUNDS, Actor, Phase, Reflex, Seat
from engine.table.step import Step

MOST_SEATS = len(Deck.NUMBERS.cards) // ROUNDS


def seat_of(character: Character) -> SeatId:
    """Whose card a character acts on: their group's, their leader's, or their own."""
    return character.group or character.follows or character.id


def deal(step: Step, first_round: int = 1) -> None:
    """Start an exchange, or stop short and say so if the campaign's deck is too small."""
    settings, size = step.table.settings, ROUNDS + 1 - first_round
    reflex = _reseated(step.table.cards, step.table.roster)
    needed, held = ROUNDS * len(reflex.seats), len(settings.deck.cards)
    reflex = replace(reflex, deck=settings.deck, real=settings.real_cards, pile=(), round=ROUNDS, turn=None)
    if needed > held:
        step.update(reflex=replace(reflex, phase=Phase.SHORT_OF_CARDS))
        step.note(facts.ShortOfCards(needed=needed, held=held))
        return
    if not reflex.real:
        random, cards = step.draw("deck"), list(reflex.deck.cards)
        reflex = replace(reflex, pile=tuple(cards.pop(below(random, len(cards))) for _ in range(held)))
        for seat in reflex.seats:
            reflex = _with_hand(reflex, seat, size)
    step.update(reflex=open_round(replace(reflex, exchange=reflex.exchange + 1), first_round))
    step.note(facts.Deal(exchange=reflex.exchange + 1, real=reflex.real, cards=size))


def _reseated(reflex: Reflex, roster: Roster) -> Reflex:
    actors = tuple(replace(actor, seat=seat_of(roster[actor.who])) for actor in reflex.actors)
    if len({actor.seat for actor in actors}) > MOST_SEATS:
        actors = reflex.actors
    seats = {actor.seat: Seat(actor.seat, not roster[actor.who].is_hero) for actor in actors}
    return replace(reflex, actors=actors, seats=tuple(sorted(seats.values(), key=lambda seat: seat.is_group)))


def _with_hand(reflex: Reflex, seat: Seat, size: int) -> Reflex:
    if seat.is_group or reflex.real:
        return reflex
    # Someone who comes back within the exchange takes up the cards that they put down.
    own = [card for card in seat.handed_in if card in reflex.pile][:size]
    rest = [card for card in reflex.pile if card not in own] if own else reflex.pile
    kept = (card for card in seat.handed_in if card in own or card in seat.played)
    hand = (*kept, *rest[: size - len(own)])
    return replace(
        reflex.with_seat(replace(seat, hand=hand, handed_in=())), pile=tuple(rest[size - len(own) :])
    )


def open_round(reflex: Reflex, number: int) -> Reflex:
    """Give everyone their turn back, and wait for this round's cards."""
    actors = tuple(
        replace(actor, waiting=False, acted=False, done=False, interrupted=False) for actor in reflex.actors
    )
    return _forced_cards(replace(reflex, phase=Phase.CHOOSING, round=number, actors=actors, turn=None))


def _forced_cards(reflex: Reflex) -> Reflex:
    """Lay down the cards that nobody chooses: each group's, and the last of a hand."""
    if reflex.real or reflex.phase is not Phase.CHOOSING:
        return reflex
    for seat in reflex.undecided:
        if seat.is_group:
            reflex = replace(reflex.with_seat(replace(seat, face_down=reflex.pile[0])), pile=reflex.pile[1:])
        elif len(seat.unplayed) == 1:
            reflex = reflex.with_seat(replace(seat, face_down=seat.unplayed[0]))
    return reflex


def lack_of_room(reflex: Reflex, seat: SeatId | None) -> str:
    """Why this seat, or a new one, cannot be taken now; empty if it can."""
    taken = reflex.seats_in_play
    if any(other.id == seat for other in taken):
        return ""
    if len(taken) >= MOST_SEATS:
        return (
            f"Even the number deck has cards for only {MOST_SEATS} heroes and groups. "
            "Set some heroes to follow others, or use fewer groups."
        )
    spare = len(reflex.deck.cards) - sum(len(other.played) for other in reflex.seats)
    if reflex.dealt and spare < reflex.rounds_to_start * (len(taken) + 1):
        return "The deck has too few cards left for another hand. They can join when this exchange ends."
    return ""


def sit_down(step: Step, who: CharacterId) -> None:
    """Join play from the next round to start, with a card for each round left."""
    reflex, character = step.table.cards, step.character(who)
    seat = seat_of(character)
    if reflex.find(who):
        raise Refusal(f"{character.label} is already in play.")
    if reason := lack_of_room(reflex, seat):
        raise Refusal(reason, "cast")
    if all(other.id != seat for other in reflex.seats):
        reflex = replace(reflex, seats=(*reflex.seats, Seat(seat, not character.is_hero)))
    if reflex.dealt and all(actor.seat != seat for actor in reflex.actors):
        reflex = _with_hand(reflex, reflex.seat(seat), reflex.rounds_to_start)
    actor = Actor(who, seat, waiting=reflex.phase in (Phase.TURNS, Phase.CLOSING))
    step.update(reflex=_forced_cards(replace(reflex, actors=(*reflex.actors, actor))))


def keep_in_play(step: Step, staying: Collection[CharacterId]) -> None:
    """Set the cards out for a new scene. Those staying keep theirs, but neither guard nor fend."""
    step.update(reflex=step.table.reflex or Reflex())
    for actor in step.table.cards.actors:
        if actor.who not in staying:
            leave_play(step, actor.who)
    actors = tuple(replace(actor, guard=False, fend=False) for actor in step.table.cards.actors)
    step.update(reflex=replace(step.table.cards, actors=actors))


def leave_play(step: Step, who: CharacterId) -> None:
    """Leave play. A seat left empty puts its unplayed cards under the pile."""
    reflex = step.table.cards
    actor = reflex.find(who)
    if actor is None:
        return
    actors = tuple(other for other in reflex.actors if other is not actor)
    reflex = replace(reflex, actors=actors, turn=None if reflex.turn == who else reflex.turn)
    if all(other.seat != actor.seat for other in actors):
        seat = reflex.seat(actor.seat)
        back = seat.unplayed or (() if seat.face_down is None else (seat.face_down,))
        reflex = replace(
            reflex.with_seat(replace(seat, hand=(), face_down=None, handed_in=seat.hand)),
            pile=reflex.pile + back,
        )
    step.update(reflex=reflex)
