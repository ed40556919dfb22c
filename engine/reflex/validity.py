"""What stored cards must satisfy."""

from collections.abc import Collection

from engine.deck import Deck
from engine.ids import CharacterId
from engine.limits import HIGHEST_AMOUNT, within
from engine.reflex.dealing import MOST_SEATS
from engine.refusal import Refusal
from engine.table.roster import Roster
from engine.table.seating import ROUNDS, Phase, Reflex


def cards_held(reflex: Reflex) -> list[int]:
    """Every card that the app knows the place of, once for each place."""
    cards = list(reflex.pile)
    for seat in reflex.seats:
        cards += [*seat.played, *seat.unplayed]
        if seat.face_down is not None and seat.face_down not in seat.unplayed:
            cards.append(seat.face_down)
    return cards


def validate_reflex(reflex: Reflex, roster: Roster, in_play: Collection[CharacterId]) -> None:
    """Refuse cards that are lost or doubled, or seats that do not match those in play."""
    within(reflex.round, 1, ROUNDS, "The round")
    within(reflex.exchange, int(reflex.dealt), HIGHEST_AMOUNT, "The exchange")
    within(len(reflex.seats_in_play), 0, MOST_SEATS, "The number of hands and groups")
    _validate_cards(reflex)
    if len({seat.id for seat in reflex.seats}) != len(reflex.seats):
        raise Refusal("A seat is listed twice.")
    if sorted(actor.who for actor in reflex.actors) != sorted(in_play):
        raise Refusal("Those holding cards are not the same as those in play.")
    for actor in reflex.actors:
        character, seat = roster[actor.who], reflex.seat(actor.seat)
        if seat.is_group == character.is_hero or (seat.is_group and seat.id != character.group):
            raise Refusal(f"{character.label} sits at the wrong seat.")
    if reflex.turn is not None and (reflex.phase is not Phase.TURNS or reflex.actor(reflex.turn).done):
        raise Refusal("A turn has begun at the wrong time.")
    if reflex.phase is Phase.SHORT_OF_CARDS and reflex.deck is Deck.NUMBERS:
        raise Refusal("The number deck cannot be short of cards.")


def _validate_cards(reflex: Reflex) -> None:
    cards = cards_held(reflex)
    for card in (*cards, *(card for seat in reflex.seats for card in seat.hand)):
        within(card, 1, len(reflex.deck.cards), "A card")
    if not (reflex.real and reflex.deck is Deck.NUMBERS):
        for card in cards:
            if cards.count(card) > 1:
                raise Refusal(f"The card {reflex.deck.face(card)} is in two places.")
    if not reflex.dealt:
        return
    spare = len(reflex.deck.cards) - sum(len(seat.played) for seat in reflex.seats)
    if spare < reflex.rounds_to_start * len(reflex.seats_in_play):
        raise Refusal("Too few cards are left for the rest of the exchange.")
    if not reflex.real and len(cards) != len(reflex.deck.cards):
        raise Refusal("Cards are missing from the deck.")
    for seat in reflex.seats:
        playing = seat in reflex.seats_in_play and not reflex.real
        if len(seat.unplayed) != (reflex.rounds_to_start if playing and not seat.is_group else 0):
            raise Refusal("A hand holds the wrong number of cards.")
        choosing = playing and reflex.phase is Phase.CHOOSING
        allowed = seat.face_down is not None if seat.is_group else seat.face_down in (None, *seat.unplayed)
        if not (allowed if choosing else seat.face_down is None):
            raise Refusal("A face-down card is out of place.")
