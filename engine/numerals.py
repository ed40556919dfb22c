"""Numbers as they are typed on any keyboard."""

import unicodedata

_DIRECTION_MARKS = "\u061c\u200e\u200f"
# Not NFKC, which would also read the footnote in “65²” as a digit.
_PLAIN = {0xFF00 + place: 0x20 + place for place in range(1, 95)} | str.maketrans(
    "\u3000−–ー٪٬", " ---%,", _DIRECTION_MARKS
)


def plain_digits(text: str) -> str:
    """The text with ASCII in place of full-width letters and signs, and of the digits of any script."""
    if text.isascii():
        return text
    return "".join(str(unicodedata.decimal(character, character)) for character in text.translate(_PLAIN))
