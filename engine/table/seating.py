"""Who holds which cards, and who has acted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.deck import Deck
from engine.ids import CharacterId, SeatId
from engine.refusal import Refusal
from engine.table.roster import Roster

ROUNDS = 5


class Phase(StrEnum):
    """Where an exchange has got to. `CLOSING` is the end of a round."""

    BETWEEN = "between"
    SHORT_OF_CARDS = "short of cards"
    CHOOSING = "choosing"
    TURNS = "turns"
    CLOSING = "closing"


@dataclass(frozen=True)
class Seat:
    """A place where cards are played: a hero's or a group's, by its id. Secret: `hand` and `face_down`.

    `hand` keeps all that was dealt, in the order dealt, so a card keeps its letter for the exchange.
    It is `handed_in`, and as secret, while nobody sits here.
    At a table with real cards, `drawn` are the played ones that the app drew.
    """

    id: SeatId
    is_group: bool = False
    hand: tuple[int, ...] = ()
    face_down: int | None = None
    played: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()
    handed_in: tuple[int, ...] = ()

    @property
    def unplayed(self) -> tuple[int, ...]:
        """What is left of the hand, with any card that lies face down."""
        return tuple(card for card in self.hand if card not in self.played)

    @property
    def top(self) -> int:
        """The card on show. Having none ranks lowest."""
        return self.played[-1] if self.played else 0


@dataclass(frozen=True)
class Actor:
    """Someone in play. `acted`: this round's check or action is spent. `done`: their turn has passed.

    `waiting` is for a joiner, until the next round. `forfeit` is the check that a screen will cost.
    `guard` and `fend` are defences in hand, which only an encounter gives.
    An `interrupted` turn was begun and then set aside by the referee, so it resumes without bleeding again.
    """

    who: CharacterId
    seat: SeatId
    waiting: bool = False
    acted: bool = False
    done: bool = False
    screening: bool = False
    forfeit: bool = False
    guard: bool = False
    fend: bool = False
    interrupted: bool = False


@dataclass(frozen=True)
class Reflex:
    """With `real` cards the app holds no hands or pile. `turn` is whose turn has begun. Secret: `pile`."""

    deck: Deck = Deck.NUMBERS
    real: bool = False
    phase: Phase = Phase.BETWEEN
    exchange: int = 0
    round: int = ROUNDS
    pile: tuple[int, ...] = ()
    seats: tuple[Seat, ...] = ()
    actors: tuple[Actor, ...] = ()
    turn: CharacterId | None = None

    def find(self, who: CharacterId | None) -> Actor | None:
        """None for someone who is not in play."""
        return next((actor for actor in self.actors if actor.who == who), None)

    def actor(self, who: CharacterId) -> Actor:
        """Someone in play, or a refusal."""
        if actor := self.find(who):
            return actor
        raise Refusal("That character is not in play.")

    def seat(self, seat: SeatId) -> Seat:
        """The seat with this id, even if it is empty now, or a refusal."""
        for found in self.seats:
            if found.id == seat:
                return found
        raise Refusal("Nobody is playing cards from that seat.")

    @property
    def seats_in_play(self) -> tuple[Seat, ...]:
        """Those at which anyone still sits."""
        taken = {actor.seat for actor in self.actors}
        return tuple(seat for seat in self.seats if seat.id in taken)

    @property
    def undecided(self) -> tuple[Seat, ...]:
        """The seats in play that have no card face down."""
        return tuple(seat for seat in self.seats_in_play if seat.face_down is None)

    @property
    def dealt(self) -> bool:
        """Whether an exchange is under way."""
        return self.phase not in (Phase.BETWEEN, Phase.SHORT_OF_CARDS)

    @property
    def rounds_to_start(self) -> int:
        """A round starts when its cards are turned over."""
        return ROUNDS - self.round + (self.phase is Phase.CHOOSING)

    def with_actor(self, who: CharacterId, **changes: Any) -> "Reflex":
        """With these fields of one actor changed."""
        return replace(self, actors=tuple(replace(a, **changes) if a.who == who else a for a in self.actors))

    def with_seat(self, seat: Seat) -> "Reflex":
        """With this in place of the seat that has its id."""
        return replace(self, seats=tuple(seat if other.id == seat.id else other for other in self.seats))

    def seat_rank(self, seat: Seat) -> tuple[int, bool, int]:
        """Sorts the best card first. Of equal real cards, heroes go before groups, then seating order."""
        return -seat.top, seat.is_group, [other.id for other in self.seats].index(seat.id)

    def ranked(self, roster: Roster, among: Iterable[CharacterId]) -> tuple[CharacterId, ...]:
        """Those in play by the card on show, best first; label order where they share one."""
        ranks = {seat.id: self.seat_rank(seat) for seat in self.seats}
        seats = {actor.who: actor.seat for actor in self.actors}
        return tuple(sorted(among, key=lambda who: (ranks[seats[who]], roster[who].label_order)))

    def order(self, roster: Roster) -> tuple[CharacterId, ...]:
        """Everyone who has a turn this round, first to last."""
        return self.ranked(roster, (actor.who for actor in self.actors if not actor.waiting))

    def wins_tie(self, starter: CharacterId, rival: CharacterId) -> bool | None:
        """Whether the starter of an opposed check takes a tie; None if neither has a card on show."""
        mine, theirs = (self.seat(a.seat) if (a := self.find(who)) else None for who in (starter, rival))
        if not (mine and mine.top):
            return False if theirs and theirs.top else None
        return theirs is None or self.seat_rank(mine) < self.seat_rank(theirs)
