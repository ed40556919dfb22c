"""One step of the journal, and runs of them packed small."""

import binascii
import json
import zlib
from dataclasses import dataclass
from typing import Any

from engine.journal import Entry

LARGEST_FILE = 20_000_000


@dataclass(frozen=True)
class Record:
    """Steps are numbered from 1. `at` is in seconds since 1970."""

    number: int
    at: int
    entries: tuple[Entry, ...]


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def pack(data: object) -> str:
    return binascii.b2a_base64(zlib.compress(compact(data).encode()), newline=False).decode()


def unpack(text: str) -> Any:
    """Raises ValueError if the text is not whole, or swells past the size of the largest file."""
    inflater = zlib.decompressobj()
    try:
        raw = inflater.decompress(binascii.a2b_base64(text), LARGEST_FILE)
        if not inflater.eof:
            raise ValueError("cut short or too large")
        return json.loads(raw)
    except (zlib.error, RecursionError) as error:
        raise ValueError(str(error)) from error
