"""A row as phrases: each a label, and the values that follow it."""

from dataclasses import dataclass, field

from engine.sheets.reading import Part
from engine.sheets.text.headings import Column, column_of, section_of, words
from engine.sheets.text.tokens import VALUES, Kind, Token, tokens_of
from engine.sheets.vocabulary import CHARACTERISTICS, is_body_part, key_of, meaning_of

SCORES = (Part.CHARACTERISTIC, Part.ATTRIBUTE, Part.TRACK)
_SENTENCE_WORDS = words(
    """is are was were has have had he she they it you we i if when will may must would should gives takes
    does gets gains loses adds than that which who each per chance"""
)
_LINKS = words("a an the of to by at for with from about only and or on in is plus worth x")
_RATED = (Kind.PERCENT, Kind.RATING, Kind.BONUS, Kind.DICE)
_LISTS = words("skills spells passions languages runes")
_MOST_WORDS = 9


@dataclass(slots=True)
class Phrase:
    """It `opens` a row or follows a break. With `columns` it is the headings of a table."""

    label: str
    start: int
    end: int
    opens: bool = False
    bracketed: bool = False
    colon: bool = False
    values: list[Token] = field(default_factory=list)
    aside: str = ""
    columns: tuple[str, ...] = ()
    value_first: int | None = None

    @property
    def lead(self) -> int:
        """Where it starts in its row. In `20 arrows` that is before its label."""
        return self.start if self.value_first is None else self.value_first

    def of(self, *kinds: Kind) -> list[Token]:
        """Its values of these kinds."""
        return [value for value in self.values if value.kind in kinds]

    @property
    def part(self) -> Part | None:
        """What its label stands for, if that is known."""
        meaning = meaning_of(self.label.partition("(")[0])
        return meaning and meaning.part

    @property
    def is_score(self) -> bool:
        """Whether it gives a characteristic, an attribute or a track."""
        values = self.of(Kind.NUMBER, Kind.PAIR, Kind.PERCENT, Kind.DICE)
        if self.part not in SCORES or not values:
            return False
        # Strength and Charisma are spells as well, which cost a point or two.
        is_cost = values[0].kind is Kind.NUMBER and values[0].numbers[0] < 5 and not self.colon
        return not (is_cost and self.label.lower() in ("strength", "charisma"))

    @property
    def is_prose(self) -> bool:
        """Whether its label reads as part of a sentence."""
        said = self.label.partition("(")[0].lower().split()
        if len(said) > _MOST_WORDS or (bool(self.values) and bool(said) and said[-1] in _LINKS):
            return True
        return not _SENTENCE_WORDS.isdisjoint(said) and not self.part and not self.of(Kind.RATING, Kind.BONUS)


def phrases_of(text: str) -> list[Phrase]:
    """The phrases of a row, in order."""
    tokens = _value_last([inner for token in tokens_of(text) for inner in _opened(token, text)])
    phrases: list[Phrase] = []
    label: list[Token] = []
    opens = True
    for token in [*tokens, Token(Kind.BREAK, "")]:
        if token.kind is Kind.WORD or (token.kind is Kind.ASIDE and label):
            if label and label[-1].bracketed != token.bracketed:
                phrases += _labelled(label, text, opens, None)
                label, opens = [], True
            label.append(token)
            continue
        if label:
            is_value = bool(phrases and phrases[-1].colon and not phrases[-1].values)
            is_value = is_value and phrases[-1].part in (Part.NAME, Part.NOTE)
            phrases += _labelled(label, text, opens, token, is_value)
            label, opens = [], False
        if token.kind in VALUES:
            if not phrases or phrases[-1].columns or text[phrases[-1].end : token.start].strip() == ".":
                phrases.append(Phrase("", token.start, token.end, opens))
            phrases[-1].values.append(token)
            phrases[-1].value_first = (
                token.start if token.start < phrases[-1].start else phrases[-1].value_first
            )
            phrases[-1].end, opens = (
                token.end + (token.bracketed and text[token.end : token.end + 1] == ")"),
                False,
            )
        elif token.kind is Kind.ASIDE:
            if not phrases:
                phrases.append(Phrase("", token.start, token.end, opens))
            phrases[-1].aside, phrases[-1].end = f"{phrases[-1].aside} {token.text}".strip()[:300], token.end
        elif token.kind is Kind.COLON and phrases:
            phrases[-1].colon = opens = True
        else:
            opens = True
    return phrases


def _opened(token: Token, text: str) -> list[Token]:
    """What is in brackets, where that is values or more of the sheet and not a remark."""
    if token.kind is not Kind.ASIDE:
        return [token]
    inner = tokens_of(text, token.start + 1, token.end - 1)
    kinds = [found.kind for found in inner]
    if VALUES.isdisjoint(kinds):
        return [token]
    if Kind.WORD not in kinds or (Kind.DICE in kinds and Kind.PERCENT in kinds):
        return inner
    if kinds[0] is Kind.DICE or (
        kinds[0] is Kind.NUMBER and len(kinds) < 4 and key_of(inner[1].text) in _UNITS
    ):
        return inner
    if kinds[0] is Kind.WORD and inner[0].text.lower() not in _LINKS:
        meaning = meaning_of(inner[0].text)
        is_field = meaning and meaning.part in (*SCORES, Part.SKILL)
        if is_field or inner[0].text.lower() == "cost" or any(kind in _RATED for kind in kinds):
            return inner
    return [token]


_UNITS = words("mp rp magic rune")


def _value_last(tokens: list[Token]) -> list[Token]:
    """Turn round `12 hits`, `60% Dodge` and `14 STR 13 CON`, where they stand between breaks."""
    turned: list[Token] = []
    start = 0
    for end, token in enumerate([*tokens, Token(Kind.BREAK, "")]):
        if token.kind in (Kind.BREAK, Kind.COLON) or (token.kind is Kind.DASH):
            run = tokens[start:end]
            if len(run) > 1 and token.kind is not Kind.COLON and run[-1].kind not in VALUES:
                run = _turned(run, start > 0 and tokens[start - 1].kind is Kind.COLON and _is_field(turned))
            turned += [*run, *tokens[end : end + 1]]
            start = end + 1
    return turned


def _is_field(before: list[Token]) -> bool:
    """Whether the label before a colon is one that takes the next value itself."""
    if len(before) < 2 or section_of(before[-2].text):
        return False
    return any(meaning_of("".join(token.text for token in before[-size:-1])) for size in (2, 3, 4))


def _turned(run: list[Token], taken: bool) -> list[Token]:
    starts = [place for place, token in enumerate(run) if token.kind in VALUES]
    if taken or not starts or starts[0]:
        return run
    turned: list[Token] = []
    for start, end in zip(starts, [*starts[1:], len(run)], strict=True):
        value, label = run[start], run[start + 1 : end]
        meaning = meaning_of("".join(token.text for token in label))
        counted = meaning and meaning.part in (*SCORES, Part.RESOURCE, Part.SKILL, Part.ARMOUR)
        rated = value.kind is Kind.PERCENT and 0 < len(label) < 5 and label[0].text.lower() not in _LINKS
        if not (rated or (counted and value.kind is Kind.NUMBER and not value.bracketed)):
            return run
        turned += [*label, value._replace(end=label[-1].end)]
    return turned


def _labelled(
    label: list[Token], text: str, opens: bool, following: Token | None, is_value: bool = False
) -> list[Phrase]:
    """One phrase, or more where a run of words holds a table's headings or ends in a known label."""
    pieces = [(label, False)]
    if len(label) > 1:
        start, end = _headings_in(label)
        rest = label[end:]
        cut = _known_ending(rest, following, opens and not is_value)
        if not (cut or end) and key_of(label[0].text) in _LISTS and label[1].kind is Kind.WORD:
            cut = 0 if section_of(" ".join(token.text for token in label[:6])) else 1
        pieces = [(label[:start], False), (label[start:end], True), (rest[:cut], False), (rest[cut:], False)]
    phrases = []
    for piece, is_headings in pieces:
        if piece:
            start, end = piece[0].start, piece[-1].end
            columns = tuple(token.text for token in piece) if is_headings else ()
            phrases.append(Phrase(text[start:end], start, end, opens, piece[0].bracketed, columns=columns))
            opens = is_headings
    return phrases


def _headings_in(label: list[Token]) -> tuple[int, int]:
    for start, token in enumerate(label[:12]):
        if key_of(token.text) in ("weapon", "weapons", "attack", "location"):
            end = start + 1
            while end < len(label) and column_of(label[end].text):
                end += 1
            columns = {column_of(token.text) for token in label[start:end]}
            if end - start > 2 and columns & {Column.DAMAGE, Column.ARMOUR_AND_HITS, Column.HITS}:
                return start, end
    return 0, 0


def _known_ending(label: list[Token], following: Token | None, opens: bool) -> int:
    """Where a known label starts at the end of a longer run, as in `Okko STR` or `padding Skills:`."""
    if following is None or following.kind not in (*VALUES, Kind.COLON):
        return 0
    whole = " ".join(token.text for token in label[-6:])
    if meaning_of(whole) or (opens and section_of(whole)) or (len(label) < 4 and is_body_part(whole)):
        return 0
    for cut in range(max(len(label) - 3, 1), len(label)):
        ending = " ".join(token.text for token in label[cut:])
        meaning = meaning_of(ending)
        if label[cut - 1].text.lower() in _LINKS or label[cut].kind is Kind.ASIDE:
            continue
        if following.kind is Kind.COLON and not opens and (meaning or section_of(ending)):
            return cut
        if meaning and following.kind in (Kind.NUMBER, Kind.COLON, Kind.PAIR):
            points = meaning.part in (Part.TRACK, Part.RESOURCE) and len(label) - cut > 1
            if points or ending.upper() in (*CHARACTERISTICS, "HP", "STRENGTH", "HITS"):
                return cut
    return 0
