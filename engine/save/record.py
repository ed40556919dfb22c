"""One step of the journal, and data packed small."""

import binascii
import json
import zlib
from dataclasses import dataclass

from engine.save.fault import Fault
from engine.table.journal import Entry

LARGEST_UNPACKED = 100_000_000


@dataclass(frozen=True)
class Record:
    """Steps are numbered from 1. `at` is in seconds since 1970."""

    number: int
    at: int
    entries: tuple[Entry, ...]


compact = json.JSONEncoder(separators=(",", ":")).encode


def pack(data: object) -> str:
    """Data as JSON, compressed and put in base64."""
    return binascii.b2a_base64(zlib.compress(compact(data).encode()), newline=False).decode()


def unpack(text: str, most: int = LARGEST_UNPACKED) -> str:
    """The JSON that was packed."""
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(binascii.a2b_base64(text), most + 1)
        if len(raw) <= most and inflater.eof:
            return raw.decode()
    except (zlib.error, ValueError):
        raw = b""
    raise Fault(
        "It unpacks to more than Margins reads." if len(raw) > most else "It is cut short or damaged."
    )
