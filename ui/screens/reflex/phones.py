"""Which players hold their cards on a phone, and the link that carries a hand to one.

This belongs to the device, not to the campaign: undo cannot take a hand off a phone. The note holds the very
cards that each phone was given, so after a new deal, or an undo to an old one, that phone is out of date.
"""

import json
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

from htpy import Node, code, div, p

from engine.ids import SeatId
from engine.table.card_view import HandView, ReflexView, SeatView
from ui.page.sources import Device, Notes
from ui.widgets.icons import icon

LETTERS = "ABCDE"
NOTE = "phones"
LONGEST_NAME = 24  # A longer link makes a finer code, which is harder to scan.
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def _phones(notes: Notes) -> dict[str, object]:
    try:
        return dict(json.loads(notes.recall(NOTE) or "{}"))
    except (ValueError, TypeError):
        return {}


def _faces(reflex: ReflexView, hand: HandView) -> str:
    return ".".join(map(reflex.deck.face, hand.cards)).translate(_SUIT_LETTERS)


def uses_phone(notes: Notes, seat: SeatId) -> bool:
    """Whether this seat has asked for a code."""
    return str(seat) in _phones(notes)


def is_on_phone(notes: Notes, reflex: ReflexView, hand: HandView) -> bool:
    """Whether a phone was given these very cards."""
    return _phones(notes).get(str(hand.seat)) == _faces(reflex, hand)


def await_scan(notes: Notes, seat: SeatId) -> None:
    """Note that this seat uses a phone."""
    notes.remember(NOTE, json.dumps({str(seat): "", **_phones(notes)}))


def note_scan(notes: Notes, reflex: ReflexView, hand: HandView) -> None:
    """Note which cards a phone was given."""
    notes.remember(NOTE, json.dumps({**_phones(notes), str(hand.seat): _faces(reflex, hand)}))


def put_away(notes: Notes, seat: SeatId) -> None:
    """Note that this seat uses no phone."""
    others = {key: faces for key, faces in _phones(notes).items() if key != str(seat)}
    notes.remember(NOTE, json.dumps(others))


def hand_link(device: Device, reflex: ReflexView, seat: SeatView, hand: HandView) -> str:
    """static/js/hand.js reads this."""
    fields = {
        "cards": _faces(reflex, hand),
        "played": "".join(LETTERS[slot] for slot in range(len(hand.cards)) if slot not in seat.slots),
        "name": seat.label if len(seat.label) <= LONGEST_NAME else f"{seat.label[: LONGEST_NAME - 1]}…",
        "exchange": reflex.exchange,
    }
    return f"{device.address}hand.html#{urlencode(fields, errors='replace')}"


def _is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def reach_warning(device: Device) -> Node:
    """A warning, if no phone can reach this address."""
    host = urlsplit(device.address).hostname or ""
    if not _is_local(host):
        return None
    return div(".banner.warning.unreachable")[
        icon("warning"),
        p[
            f"A phone cannot reach {host}, which means this device alone. Publish Margins, or serve it with ",
            code["--host 0.0.0.0"],
            " and open the network address that it prints. Export the campaign to take it there.",
        ],
    ]
