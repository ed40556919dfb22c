"""Pasted text as plain rows, without the markup of a wiki or forum or the leavings of a PDF."""

import re
import unicodedata
from typing import NamedTuple

from engine.numerals import plain_digits

BOLD = 9


class Row(NamedTuple):
    """Tabs part its cells. `level` is that of a marked heading, and an `item` has a bullet or an indent."""

    text: str
    after_gap: bool = False
    level: int = 0
    item: bool = False


_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f☐☑☒□✓✔", " "),
        **dict.fromkeys("\ufeff\u200b\u2060\0¹²³⁰⁴⁵⁶⁷⁸⁹†‡`", ""),
        **dict.fromkeys("‐‑‒—―", "-"),
        **dict.fromkeys("│┃║¦", "|"),
        "ﬀ": "ff",
        "ﬁ": "fi",
        "ﬂ": "fl",
        "ﬃ": "ffi",
        "ﬄ": "ffl",
        "ﬅ": "st",
        "ﬆ": "st",
        "’": "'",
        "…": "...",
        "×": "x",
        "½": "1/2",
        "、": ",",
        "。": ". ",
        "·": ";",
    }
)
_CELL_END = re.compile(r"(?i)(?:</|\[/)t[dh][>\]]")
_ROW_END = re.compile(r"(?i)<br ?/?>|(?:</|\[/)(?:tr|p|li|div|h[1-6])[>\]]")
_TAGS = "b|i|u|p|em|strong|span|div|ul|ol|li|h[1-6]|table|tbody|thead|tr|td|th|font|pre|center|code|size"
_MARKUP = re.compile(
    rf"(?i)[<\[]/?(?:{_TAGS}|color|quote|spoiler|list|url)(?:[ =][^<>\[\]]{{0,200}})?[>\]]"
    r"|<sup>[^<]{0,9}</sup>|\[\^?[0-9]\](?<=\S...)|\[[ x*]?\]|\]\([^() ]{0,200}\)|\[(?=[^\[\]]{0,80}\]\()"
    r"|\[\[(?:[^\[\]|]{0,80}\|)?|\]\]|\\(?=\W)|\*(?!(?<=[0-9]\*)5)|'''?|(?<!\w)_++|(?<!_)_++(?!\w)"
)
_LEADERS = re.compile(r"(?:\. ?){3,}+|_{2,}+|:{2,}+")
_BULLET = re.compile(r"(?:[-+*o>] |[•◦▪●○■‣►↳└├]─*|[0-9]{1,2}[.)] (?=[^\W\d])|-(?=[^\W\d]{2})|\[\*\]) *")
_HEADING = re.compile(
    r"(#{1,6})(?![0-9#])|(={1,6})(?=[^=])|(?:\*\*|'''|\[b\]|<b>|<h[1-6]>)[^*:\[<]*+\S{2,6}$"
)
_RULE = re.compile(r"[-=_*~+|:#.\s─-╿]*+$|\{\||\|\}|\{\{\w*+$|\}\}$")
_GLUED = re.compile(
    r"(?i)(?<![^\W\d])(str|con|siz|dex|int|pow|cha|app|edu|san|hp|mp|sr)(?=[0-9])"
    r"|(?<![\w.])([0-9]{1,6})(?=(?:hp|mp|rp|ap|sp|gp|l|str|con|siz|dex|int|pow|cha)\b)"
)
_PAGE = re.compile(r"(?i)(?:page|p\.) ?[0-9]{1,4}(?: of [0-9]{1,4})?$|- ?[0-9]{1,4} ?-$")


def rows_of(text: str) -> list[Row]:
    """The rows that hold something. Blank lines, rules and page numbers are left out."""
    text = plain_digits(unicodedata.normalize("NFC", text).translate(_PLAIN))
    text = re.sub("\u00ad(?=[\r\n])", "-", text).replace("\u00ad", "")
    text = _ROW_END.sub("\n", _CELL_END.sub("\t", text)).replace("&nbsp;", " ").replace("&amp;", "&")
    lines = text.replace("\r\r\n", "\n").splitlines()
    # Some programs put a blank line after every line, and then a blank line means nothing.
    spaced = len(lines) > 8 and not any(line.strip() for line in lines[1::2])
    rows: list[Row] = []
    gap, margin = False, 0
    for line in lines[::2] if spaced else lines:
        bare = line.strip().lstrip("> ")
        if _RULE.match(bare):
            gap = gap or (
                "|" not in bare and "\t" not in bare and "+" not in bare and not _underlines(bare, rows)
            )
        elif not _PAGE.match(bare):
            indent = len(line) - len(line.lstrip())
            margin = indent if gap or not rows else min(margin, indent)
            if (row := _row(bare, gap, indent > margin)).text:
                rows.append(row)
                gap = False
    return rows


def _underlines(rule: str, rows: list[Row]) -> bool:
    return bool(rule and rows) and abs(len(rule) - len(rows[-1].text)) < 3


def _row(text: str, gap: bool, indented: bool) -> Row:
    level = 0
    if heading := _HEADING.match(text.lower()):
        level = len(heading[1] or heading[2] or "") or BOLD
        text = text.strip("#= ")
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    text = _LEADERS.sub(lambda found: ": " if ":" in found[0] else " ", _MARKUP.sub("", text))
    text = re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", text)
    text = _GLUED.sub(r"\1\2 ", text.replace("||", "|").replace("!!", "|").removeprefix("!"))
    cells = re.split("[|\t•]", text.strip().removeprefix("|"))
    text = "\t".join(" ".join(cell.split()) for cell in cells).strip("\t")
    return Row(text, gap, level, indented or bool(bullet))
