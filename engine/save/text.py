"""Text and JSON as people really save and paste them."""

import codecs
import json
import re
from typing import Any

from engine.save.fault import Fault, brief

LARGEST_FILE = 20_000_000
DEEPEST = 32
LONGEST_NUMBER = 16

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a workbook",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
    b"{\\rtf": "rich text",
}


def validate_size(size: int) -> None:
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
    return b"\x00" not in raw and "\ufffd" in raw.decode(errors="replace")


def _decoded(raw: bytes) -> str:
    for start, what in _NOT_TEXT.items():
        if raw.startswith(start):
            raise Fault(f"It is {what}, not plain text.")
    zeros = "".join("x" if byte else "0" for byte in raw[:4])
    wide = next((name for mark, name in _MARKS if raw.startswith(mark)), _UNMARKED.get(zeros))
    try:
        return raw.decode(wide or "utf-8")
    except UnicodeDecodeError as error:
        if wide or raw.startswith(codecs.BOM_UTF8) or error.end == len(raw) > error.start + 1:
            raise Fault(f"Its text is broken or cut short at byte {error.start:,}.") from None
    return raw.decode("cp1252", "replace")


def parse_json(text: str) -> Any:
    text = _tidied(text)
    if not text:
        raise Fault("It is empty.")
    if text.lstrip()[0] not in "{[":
        start = brief(" ".join(text[:99].split()), 24)
        raise Fault(f"It is not a Margins file: it starts with “{start}”, which is not JSON.")
    validate_depth(text)
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_int=_whole, parse_float=_number, strict=False
        )
    except json.JSONDecodeError as error:
        raise Fault(_syntax(error), f"line {error.lineno:,}, column {error.colno:,}") from None


def _tidied(text: str) -> str:
    """Mail and web pages indent with hard spaces."""
    text = text.rstrip()
    if "\xa0" in text:
        text = re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text)
    return re.sub(
        r"\\\\|\\u[dD][89abAB]..\\u[dD][c-fC-F]..|(\\u[dD][89a-fA-F]..)|([\ud800-\udfff])", _paired, text
    )


def _paired(match: re.Match[str]) -> str:
    """Half of an emoji cannot be written to a page or a file."""
    return "\ufffd" if match.lastindex else match[0]


def validate_depth(text: str) -> None:
    """Done before parsing, since a parser that runs out of stack takes the page's Python with it."""
    brackets = re.sub(r'(?s)(?:[^"\[\]{}]++|"[^"\\]*+(?:\\.[^"\\]*+)*+"?)++', "", text)
    brackets = brackets.translate(str.maketrans("{}", "[]"))
    for _ in range(DEEPEST):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets or brackets.count("[") > DEEPEST:
        raise Fault(f"It is nested more than {DEEPEST} levels deep, the most that Margins reads.")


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
