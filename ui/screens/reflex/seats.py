"""The row of cards, and the count of rounds."""

from functools import lru_cache

from htpy import Node, button, div, li, ol, span
from markupsafe import Markup

from engine.deck import Deck
from engine.refusal import Refusal
from engine.table.card_view import ReflexView, SeatView
from engine.table.seating import ROUNDS, Phase
from engine.table.view import View
from ui.page import routes
from ui.page.actions import opens
from ui.widgets import rendered
from ui.widgets.cards import card_back, card_face, card_name
from ui.widgets.icons import icon
from ui.widgets.text import named

MOST_FULL_SIZE = 8


def cards_in(view: View) -> ReflexView:
    """The cards on the table, or a refusal."""
    if view.reflex is None:
        raise Refusal("No cards are on the table.")
    return view.reflex


def seats_row(reflex: ReflexView) -> Node:
    """Face down while players choose, then face up in order of play."""
    if reflex.phase is Phase.CHOOSING:
        seats = [_choosing(reflex.deck, seat, reflex.real) for seat in reflex.seats]
    else:
        done = {actor.who for actor in reflex.actors if actor.done or actor.waiting}
        seats = [
            _played(reflex.deck, seat, reflex.turn in seat.members, done.issuperset(seat.members))
            for seat in reflex.seats
        ]
    return ol(
        "#seats",
        class_=["seats", {"crowded": len(seats) > MOST_FULL_SIZE}],
        aria_label="Cards",
        aria_current="true" if reflex.phase is Phase.CHOOSING else None,
    )[seats]


@lru_cache(maxsize=64)
def _choosing(deck: Deck, seat: SeatView, real: bool) -> Markup:
    under = span(".under")[card_face(deck, seat.played[-1])] if seat.played else None
    if seat.ready:
        pile = [under, card_back(seat.is_group), None if seat.is_group else span(".mark")[icon("tick")]]
    elif real:
        pile = [under or span(".card.slot")]
    else:
        pile = [
            under,
            span(".held-cards")[card_back(), card_back(), card_back()],
            span(".mark.call")["Choose"],
        ]
    place = li(".seat", id=f"seat-{seat.id}")
    if len(seat.slots) < 2:
        return rendered(place[div[span(".pile")[pile], span(".seat-name")[named(seat.label)]]])
    last = f", last played {card_name(deck, seat.played[-1])}" if seat.played else ""
    choose = button(opens(routes.hand, seat=seat.id), type="button")[
        span(".visually-hidden")[f"{seat.label}: {'change' if seat.ready else 'choose'} card{last}"],
        span(".pile", aria_hidden="true")[pile],
        span(".seat-name", aria_hidden="true")[named(seat.label)],
    ]
    return rendered(place[choose])


@lru_cache(maxsize=64)
def _played(deck: Deck, seat: SeatView, current: bool, done: bool) -> Markup:
    card = card_face(deck, seat.played[-1]) if seat.played else span(".card.slot")
    tick = span(".mark", role="img", aria_label="done")[icon("tick")] if done and seat.played else None
    return rendered(
        li(class_=["seat", {"done": done, "current": current}], id=f"seat-{seat.id}")[
            div[
                span(".pile.turned", id=f"turned-{seat.id}-{len(seat.played)}")[card, tick],
                span(".seat-name")[
                    named(seat.label), span(".visually-hidden")[", playing now"] if current else None
                ],
            ]
        ]
    )


@lru_cache(maxsize=16)
def round_count(exchange: int, round: int) -> Markup:
    """For the top bar."""
    pips = [span(class_={"played": number <= round}) for number in range(1, ROUNDS + 1)]
    return rendered(
        button(".rounds", opens(routes.correct_round), type="button")[
            span[f"Exchange {max(exchange, 1)}", span(".wide-only")[f" · Round {round}"]],
            span(".round-pips", role="img", aria_label=f"Round {round} of {ROUNDS}")[pips],
        ]
    )
