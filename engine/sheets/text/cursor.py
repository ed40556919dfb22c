"""Moving along the phrases of one row."""

from collections.abc import Sequence

from engine.sheets.text.headings import section_of
from engine.sheets.text.phrases import Phrase


class Cursor:
    """`at` is the place of the next phrase."""

    def __init__(self, text: str, phrases: Sequence[Phrase]) -> None:
        self.text, self.phrases, self.at = text, phrases, 0
        self._last_scores = [phrase.start for phrase in phrases if phrase.is_score][-3:]

    @property
    def next(self) -> Phrase | None:
        """The next phrase, which is left to be taken."""
        return self.phrases[self.at] if self.at < len(self.phrases) else None

    def take(self) -> Phrase:
        """The next phrase."""
        self.at += 1
        return self.phrases[self.at - 1]

    def take_field(self, to_any_score: bool = False) -> list[Phrase]:
        """The phrases up to the next label with a colon, or up to a run of characteristics."""
        taken = []
        while (phrase := self.next) and not phrase.columns:
            several_follow = len(self._last_scores) == 3 and phrase.start <= self._last_scores[0]
            if phrase.colon and phrase.label and (phrase.part or section_of(phrase.label)):
                break
            if (phrase.is_score and several_follow) or (to_any_score and phrase.part and phrase.values):
                break
            taken.append(self.take())
        return taken

    def since(self, start: int) -> str:
        """The text from a place in the row up to the next phrase."""
        end = phrase.lead if (phrase := self.next) else len(self.text)
        return tidy(self.text[start:end])


def tidy(text: str) -> str:
    """Without the marks that parted it from its neighbours."""
    text = " ".join(text.split()).lstrip(" :=,;").rstrip(" :=,;(-")
    return text[:-1] if text.endswith(")") and "(" not in text else text


def after_label(phrase: Phrase) -> int:
    """Where in its row a phrase's label ends."""
    return phrase.start + len(phrase.label)
