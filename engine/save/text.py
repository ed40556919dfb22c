"""Text and JSON as people really save and paste them."""

import json
import re
from itertools import accumulate
from typing import Any

from engine.save.fault import Fault, brief

LARGEST_FILE = 20_000_000
DEEPEST = 32
LONGEST_NUMBER = 16
# More than the largest export has.
MOST_LISTS_AND_OBJECTS = 1_000_000

# Latin-1 reads the five bytes that Windows-1252 has no letter for.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
ENCODINGS += ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
_MISREAD_MARKS = ("ï»¿", "ÿþ", "þÿ", "\0\0þÿ")
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a workbook",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
    b"{\\rtf": "rich text",
}
# As signed bytes, an opening bracket becomes 1 and a closing one -1.
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[{]}"'))
_AT_A_TIME = 100_000


def validate_size(size: int) -> None:
    """Raises a `Fault` if a file of this many bytes is too large to read."""
    if size > LARGEST_FILE:
        raise Fault(f"It is larger than {LARGEST_FILE // 10**6} MB, the most that Margins reads.")


def text_of(raw: bytes | str) -> str:
    """With Unix line ends, and no byte-order mark or chat fences. What is not Unicode is Windows-1252."""
    validate_size(len(raw))
    text = raw if isinstance(raw, str) else _decoded(raw)
    return _unfenced(text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x00\x1a"))


def _unfenced(text: str) -> str:
    if not (text.lstrip().startswith("```") and text.rstrip().endswith("```")):
        return text
    return re.sub(r"\A(\w*\n|json)", "", text.strip().strip("`"))


def is_guesswork(raw: bytes) -> bool:
    """Whether the text is not Unicode, so that its letters may have been misread."""
    return _reading(raw)[1] in ("cp1252", "latin_1")


def _decoded(raw: bytes) -> str:
    for start, what in _NOT_TEXT.items():
        if raw.startswith(start):
            raise Fault(f"It is {what}, not plain text.")
    text, _ = _reading(raw)
    if text.startswith(_MISREAD_MARKS):
        raise Fault("It is marked as Unicode, but its text is broken or cut short.")
    return text


def _reading(raw: bytes) -> tuple[str, str]:
    """The text and its encoding."""
    from charset_normalizer import from_bytes

    matches = from_bytes(raw, cp_isolation=ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    # Not `best()`, which makes Chinese of “Zoë” in Windows-1252, and Western of a Russian name in UTF-8.
    readings = ((str(one), one.encoding) for match in matches for one in (match, *match.submatch))
    return min(readings, key=lambda reading: (_oddness(reading[0]), ENCODINGS.index(reading[1])))


def _oddness(text: str) -> float:
    """The share of it that is not ASCII. A NUL counts for much more, as real text has none."""
    sample = text[:10_000].rstrip("\0") or " "
    return 1 + (16 * sample.count("\0") - len(sample.encode("ascii", "ignore"))) / len(sample)


def parse_json(text: str) -> Any:
    """JSON as data. Raises a `Fault` that gives the line and column."""
    text = text.rstrip()
    if not text:
        raise Fault("It is empty.")
    if text.lstrip()[0] not in "{[":
        start = brief(" ".join(text[:99].split()), 24)
        raise Fault(f"It is not a Margins file: it starts with “{start}”, which is not JSON.")
    validate_depth(text)
    text = _tidied(text)
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_int=_whole, parse_float=_number, strict=False
        )
    except json.JSONDecodeError as error:
        raise Fault(_syntax(error), f"line {error.lineno:,}, column {error.colno:,}") from None


def _tidied(text: str) -> str:
    """Mail and web pages indent with hard spaces."""
    if "\xa0" in text:
        text = re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text)
    if not text.isascii():
        text = re.sub(r"[\ud800-\udfff]", "\ufffd", text)
    if "\\u" in text:
        text = re.sub(r"\\(?:\\|u[dD][89abAB]..\\u[dD][c-fC-F]..|(u[dD][89a-fA-F]..))", _paired, text)
    return text


def _paired(match: re.Match[str]) -> str:
    """Half of an emoji cannot be written to a page or a file."""
    return "\ufffd" if match.lastindex else match[0]


def validate_depth(text: str) -> None:
    """Done before parsing, since a parser that runs out of stack takes the page's Python with it."""
    raw = text.encode(errors="replace")
    if b"\\" in raw:
        raw = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    depth = brackets = in_text = 0
    for start in range(0, len(raw), _AT_A_TIME):
        marks = raw[start : start + _AT_A_TIME].translate(_AS_STEPS, _NOT_STRUCTURE)
        pieces = marks.replace(b'""', b"").split(b'"')
        steps = b"".join(pieces[in_text::2])
        in_text = (in_text + len(pieces) - 1) % 2
        if max(accumulate(memoryview(steps).cast("b"), initial=depth)) > DEEPEST:
            raise Fault(f"It is nested more than {DEEPEST} levels deep, the most that Margins reads.")
        depth += 2 * steps.count(1) - len(steps)
        brackets += len(steps)
        if brackets > 2 * MOST_LISTS_AND_OBJECTS:
            raise Fault(
                f"It has more than {MOST_LISTS_AND_OBJECTS:,} lists and objects, the most that Margins reads."
            )


def _syntax(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc) or error.msg.startswith("Unterminated"):
        return "The text stops before it is complete. It may have been cut short when copied or saved."
    found = brief(error.doc[error.pos : error.pos + 21].partition("\n")[0], 20)
    if error.msg == "Extra data":
        return f"More text follows the end: “{found}”."
    if found[:1] in "“”":
        return "A curly quotation mark stands where JSON needs a straight one."
    return f"This is not valid JSON. {error.msg.removesuffix(' at')}, at “{found}”."


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise Fault(f"The field “{brief(key)}” is given twice in one object.")
            seen.add(key)
    return found


def _whole(digits: str) -> int | float:
    """A number too long to be real becomes a float, which is then refused in its place."""
    return int(digits) if len(digits) <= LONGEST_NUMBER else float(digits)


def _number(digits: str) -> int | float:
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 10**LONGEST_NUMBER else number
