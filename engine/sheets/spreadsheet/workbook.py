"""An .xlsx workbook as text. The page's library reads its cells, once its size has been checked here."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from engine.refusal import Refusal

ZIP = b"PK\x03\x04"
MOST_PARTS = 2_000
LARGEST_XML = 10_000_000
MOST_WORKSHEETS = 100
ADVICE = "Save it as .xlsx or CSV, or copy its cells and paste them."
UNREADABLE = f"It is a workbook that is damaged or cut short. {ADVICE}"
TOO_LARGE = "It is a workbook far larger than any party. Copy the characters’ cells and paste them."
_TITLE = re.compile(r"^\[Worksheet: (.{0,200})\]$", re.MULTILINE)


def unpacked(raw: bytes) -> bytes:
    """The workbook's XML with no compression, or a refusal if it is no workbook or is too large.

    The library would unpack a large part in a worker, which the page's policy forbids.
    """
    from zipfile import ZipFile

    if raw.count(b"PK\x01\x02") > MOST_PARTS:
        raise Refusal(TOO_LARGE)
    plain = io.BytesIO()
    try:
        with ZipFile(io.BytesIO(raw)) as packed, ZipFile(plain, "w") as copy:
            parts = [part for part in packed.infolist() if part.filename.endswith((".xml", ".rels"))]
            if not any(part.filename.endswith("workbook.xml") for part in parts):
                raise Refusal(f"It is a zip archive, but not an .xlsx workbook. {ADVICE}")
            if sum(part.file_size for part in parts) > LARGEST_XML:
                raise Refusal(TOO_LARGE)
            for part in parts:
                with packed.open(part) as content:
                    copy.writestr(part.filename, content.read(part.file_size))
    except Refusal:
        raise
    except Exception:  # zipfile and zlib have no one error for a damaged archive.
        raise Refusal(UNREADABLE) from None
    return plain.getvalue()


def workbook_text(worksheets: Iterable[tuple[str, Sequence[Sequence[str]]]]) -> str:
    """Cells with tabs between, as a spreadsheet copies them. Of several worksheets, each has a title."""
    filled = [(title, rows) for title, rows in worksheets if any(map(any, rows))]
    if not filled:
        raise Refusal("It is a workbook with nothing in it.")
    text = io.StringIO()
    for title, rows in filled:
        if len(filled) > 1:
            text.write(f"[Worksheet: {' '.join(title.split())[:200]}]\n")
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def worksheets_in(text: str) -> list[tuple[str, str]]:
    """Each title with its text. Whatever stands before the first has no title."""
    first, *rest = _TITLE.split(text)
    if len(rest) > 2 * MOST_WORKSHEETS:
        raise Refusal(f"It has more than {MOST_WORKSHEETS} worksheets, the most that Margins reads.")
    found = [
        ("", first),
        *((title, body.removeprefix("\n")) for title, body in zip(rest[::2], rest[1::2], strict=True)),
    ]
    return [(title, body) for title, body in found if body.strip()]
