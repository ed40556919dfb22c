"""Numbers as they are typed on any keyboard."""

import unicodedata

_SIGNS = str.maketrans({"−": "-", "–": "-", "٪": "%", "٬": ","})


def plain_digits(text: str) -> str:
    """The text with ASCII in place of full-width letters and signs, and of the digits of any script."""
    if text.isascii():
        return text
    narrow = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return "".join(str(unicodedata.decimal(character, character)) for character in narrow)
