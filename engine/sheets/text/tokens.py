"""The words, numbers and marks of one row."""

import re
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    """Each comment gives examples."""

    DICE = auto()  # 1D8+1+db
    MEASURE = auto()  # 1.75m, 10.5, 30-40%: a number that is none of a sheet's
    RATING = auto()  # 5M2, 7W
    PAIR = auto()  # 4/6, 12 of 15
    RANGE = auto()  # 01-04
    BONUS = auto()  # +5, -10%
    PERCENT = auto()  # 65%, 13x5
    TIMES = auto()  # x4
    NUMBER = auto()  # 12, 2 pts.
    WORD = auto()  # Dagger, 1H, .32
    ASIDE = auto()  # (Horse)
    COLON = auto()
    BREAK = auto()  # A comma, a semicolon, a tab or a full stop
    DASH = auto()


VALUES = frozenset(Kind) - {Kind.WORD, Kind.ASIDE, Kind.COLON, Kind.BREAK, Kind.DASH}


class Token(NamedTuple):
    """`start` and `end` are its place in the row."""

    kind: Kind
    text: str
    start: int = 0
    end: int = 0
    bracketed: bool = False

    @property
    def numbers(self) -> list[int]:
        """Each whole number in it. The dash in `-/5` is 0."""
        return [int(found) if found != "-" else 0 for found in _NUMBERS.findall(self.text.replace(",", ""))]


_NUMBERS = re.compile(r"[0-9]{1,12}|^-(?= ?/)")
_DIE = r"[0-9]{0,3}d(?:[0-9]{1,3}|%)(?![0-9])"
DAMAGE_BONUS = r"(?:1/2 ?|half )?(?:d[bm]|d(?:amage|mg) (?:bonus|mod(?:ifier)?))\b(?: ?/ ?2)?"
_TERM = rf"(?:{_DIE}|{DAMAGE_BONUS}|[0-9]{{1,3}}(?![0-9%]| %))"
_PATTERNS = {
    Kind.DICE: rf"[+-]?{_DIE}(?:(?: ?\+ ?|-| - (?=(?:[12]|1d[24])(?:$|[,;.)]))){_TERM}){{0,9}}(?![^\W\dx])",
    Kind.RATING: r"(?:20|1[0-9]|0?[1-9])[mwш][1-9]?(?!\w)",
    Kind.MEASURE: r"[0-9]{1,9}(?:[.][0-9]{1,9} ?(?:%|[a-z]{1,2}\b)?|-[0-9]{1,3}%"
    r"|(?:m|cm|kg|ft|lbs?|yds?|ml)\b|'(?:[0-9]{1,2}\"?)?)(?![0-9])",
    Kind.PAIR: r"(?:[0-9]{1,4}|-)(?: ?/ ?[0-9]{1,4}| of [0-9]{1,4}){1,3}+%?(?!\w)",
    Kind.RANGE: r"[0-9]{1,3}-[0-9]{1,3}(?!\w)",
    Kind.BONUS: r"(?:\+ ?|(?<![\w)%:])-)[0-9]{1,3}(?: ?%|(?!\w))",
    Kind.PERCENT: r"[0-9]{1,4} ?%|[0-9]{1,2} ?[x*] ?5(?!\w)%?",
    Kind.TIMES: r"x ?[0-9]{1,3}(?!\w)|[0-9]{1,3} ?x(?!\w)",
    Kind.NUMBER: r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})"
    r"(?:[ -]?(?:points?\b|pts?\b\.?)|(?!\w|-[a-z]{3}))",
    Kind.ASIDE: r"\((?:[^()]|\([^()]{0,80}\)){0,300}+\)|\[[^\[\]]{0,300}+\]",
    Kind.COLON: r"[:=]",
    Kind.WORD: r"(?<![\w%).])\.[0-9]{2,3}(?:-[0-9]{2})?|\b[rl]t?\.(?= ?[al])|%"
    r"|[^\s,;:=.()\[\]+%/-](?:[^\s,;:=.()\[\]+%-]|[-.](?=[^\W\d]))*+",
    Kind.BREAK: r"[,;\t.]",
    Kind.DASH: r"-",
}
# Most tokens are plain words, so those are tried first.
_TOKEN = re.compile(
    "|".join([r"([a-ce-wyz][a-z']*+(?![^\s,;:]))", *(f"({pattern})" for pattern in _PATTERNS.values())]),
    re.IGNORECASE,
)
_KINDS = (Kind.WORD, Kind.WORD, *_PATTERNS)


def tokens_of(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of a row, or of what is inside a pair of its brackets."""
    return [
        Token(_KINDS[found.lastindex or 0], found[0], found.start(), found.end(), start > 0)
        for found in _TOKEN.finditer(text, start, len(text) if end is None else end)
    ]
