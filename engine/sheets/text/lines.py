"""The rows of one character as the lines of a sheet. Whatever is not read is kept as it was written."""

import re
from collections.abc import Sequence

from engine.sheets.reading import Line, Part
from engine.sheets.text import lists
from engine.sheets.text.armour import Place, place_in, place_lines, worn_lines
from engine.sheets.text.blocks import Parsed
from engine.sheets.text.cursor import Cursor, after_label, tidy
from engine.sheets.text.headings import Section, section_of
from engine.sheets.text.phrases import Phrase, phrases_of
from engine.sheets.text.ratings import rated_line
from engine.sheets.text.scores import score_line
from engine.sheets.text.style import Style, has_mastery
from engine.sheets.text.tables import headings_of, relabelled, section_under
from engine.sheets.text.tokens import Kind
from engine.sheets.text.weapons import is_detail, weapon_lines
from engine.sheets.vocabulary import Meaning, characteristic_of, is_body_part, key_of, meaning_of

SPELLS = (Part.SPELL, Part.RUNE_SPELL)
# A list of these ends with its row, unless its heading stands alone above it.
_OF_ONE_ROW = (*SPELLS, Part.GEAR, Part.NOTE, Part.TALENT)
_SCORES = (Part.CHARACTERISTIC, Part.ATTRIBUTE, Part.TRACK, Part.RESOURCE, Part.HEALING, Part.COUNT)
_RATED = (Kind.PERCENT, Kind.RATING, Kind.DICE)
IN_A_SENTENCE = "It was read from a sentence."
HIGHEST_SKILL = 25


def lines_in(rows: Sequence[Parsed], style: Style, section: Section | None = None) -> list[Line]:
    """The lines in these rows, which may stand under a `section`."""
    reader = _Reader(style, section or Section())
    for parsed in rows:
        reader.read(parsed)
    lines = reader.lines
    from_table = place_lines(reader.places)
    if any(line.part is Part.ARMOUR for line in from_table):
        lines = [line for line in lines if line.part is not Part.ARMOUR]
    return lines + from_table


class _Reader:
    """`section` and `columns` are what the rows above have said of those to come."""

    def __init__(self, style: Style, section: Section) -> None:
        self.style, self.section = style, section
        self.columns: Sequence[str] = ()
        self.keyword: Line | None = None
        self.lines: list[Line] = []
        self.places: list[Place] = []
        self.row = Cursor("", ())
        self.in_line = False

    def read(self, parsed: Parsed) -> None:
        text = parsed.row.text
        if parsed.remark:
            self.lines.append(Line(Part.NOTE, "", tidy(text)))
        elif headings := headings_of(text):
            self._start_table(headings)
        elif self.columns and (entries := relabelled(self.columns, text)):
            columns, self.columns = self.columns, ("AP/HP",) * is_body_part(entries[0].rpartition(" ")[0])
            for entry in entries:
                self._read_row(entry, phrases_of(entry))
            self.columns = columns
        else:
            self._read_row(text, parsed.phrases)

    def _start_table(self, headings: Sequence[str]) -> None:
        self.columns, self.section = headings, section_under(headings, self.section)

    def _read_row(self, text: str, phrases: Sequence[Phrase]) -> None:
        row = self.row = Cursor(text, phrases)
        first, unread, self.in_line = len(self.lines), None, False
        while row.next:
            phrase, before = row.take(), len(self.lines)
            if not self._read_phrase(phrase):
                unread = unread or (phrase.lead if row.at > 1 else 0,)
            elif unread:
                self.lines.insert(before, self._unread(text[unread[0] : phrase.lead]))
                unread = None
        if unread or not phrases:
            self.lines.append(self._unread(text[unread[0] if unread else 0 :]))
        if 4 * sum(phrase.is_prose for phrase in phrases) >= len(phrases) and not self.in_line:
            self.lines[first:] = [_from_a_sentence(line) for line in self.lines[first:]]
        if self.in_line and self.section.part in _OF_ONE_ROW:
            self.section = Section()

    def _unread(self, text: str) -> Line:
        return Line(Part.NOTE if self.section.part is Part.NOTE else Part.NOT_UNDERSTOOD, "", tidy(text))

    def _keep(self, phrase: Phrase, *lines: Line | None) -> bool:
        found = [line for line in lines if line]
        self.lines += [line._replace(source=line.source or self.row.since(phrase.lead)) for line in found]
        return bool(found)

    def _read_phrase(self, phrase: Phrase) -> bool:
        if phrase.columns:
            self._start_table(phrase.columns)
            return True
        if is_body_part(phrase.label) and phrase.values and not phrase.of(Kind.PERCENT, Kind.DICE):
            return self._location(phrase)
        after = self.row.next
        if not phrase.label and (
            after.columns or is_body_part(after.label) if after else phrase.of(Kind.RANGE)
        ):
            return True  # The d20 that picks a location.
        return self._heading(phrase) or self._field(phrase) or self._item(phrase)

    def _location(self, phrase: Phrase) -> bool:
        source = self.row.since(phrase.start)
        if place := place_in(phrase, self.columns, source):
            self.places.append(place)
        else:
            self.lines.append(Line(Part.NOTE, "", source))
        return True

    def _heading(self, phrase: Phrase) -> bool:
        """Opens a list: `Skills`, `Spells:`, `Agility +5%:`, or any label with a colon before ratings."""
        following, section = self.row.next, section_of(phrase.label)
        alone = following is None and self.row.at == 1
        if section is None:
            rated = following and following.label and following.of(*self._ratings)
            is_field = phrase.part and not (self.style.masteries and phrase.part is Part.NOTE)
            if not (phrase.colon and rated) or phrase.values or is_field or phrase.is_prose:
                return False
            if following is None or is_detail(following.label) or self.section.part is Part.NOTE:
                return False
            section = Section(Part.ABILITY, phrase.label)
        elif not self._is_heading(phrase, section, alone):
            return False
        self.section, self.columns, self.keyword = section, (), None
        self.in_line = self.in_line or not alone
        if phrase.of(Kind.PERCENT) and section.part in SPELLS:
            self._keep(phrase, rated_line(phrase, self.style, "Magic", None))
        if section.part in (Part.GEAR, Part.NOTE, Part.TALENT) or self._has_3d6_attacks():
            self.row.take_field()
            text = self.row.since(after_label(phrase))
            self.in_line = bool(text)
            self.lines += self._as_text(phrase.label, text) if text else []
        return True

    @property
    def _ratings(self) -> tuple[Kind, ...]:
        return (Kind.RATING, Kind.NUMBER) if self.style.masteries else (Kind.PERCENT,)

    def _is_heading(self, phrase: Phrase, section: Section, alone: bool) -> bool:
        if section.part in (Part.GEAR, Part.NOTE):
            return (phrase.colon and not phrase.of(Kind.PERCENT)) or (alone and not phrase.values)
        if section.part in SPELLS:
            return not phrase.values or (phrase.colon and bool(self.row.next)) or bool(phrase.of(Kind.BONUS))
        if phrase.of(Kind.NUMBER, Kind.PAIR, Kind.DICE, Kind.RATING):
            return False
        if phrase.of(Kind.PERCENT):  # `Agility 05%:` heads a list, and `Stealth: 40%` is a skill.
            return self.row.text[phrase.end : phrase.end + 2].lstrip(") ").startswith(":")
        return phrase.colon or self.row.at == 1 or bool(phrase.values) or phrase.label.lower().endswith("s")

    def _has_3d6_attacks(self) -> bool:
        of_attacks = self.section.part in (Part.ATTACK, Part.WEAPON)
        return (
            of_attacks
            and not self.style.percent
            and bool(re.search(r"(?i)[0-9] dic?e\b", self.row.text[:999]))
        )

    def _as_text(self, label: str, text: str) -> list[Line]:
        part = self.section.part
        if part is Part.GEAR:
            return lists.gear_lines(label, text)
        if part is Part.NOTE:
            return [Line(Part.NOTE, label, text)]
        return lists.described_lines(Part.TALENT if part is Part.TALENT else Part.ATTACK, text)

    def _meaning(self, phrase: Phrase) -> Meaning | None:
        """What its label means here. Strength may be a spell or a characteristic, and Movement a rune."""
        label = phrase.label.partition("(")[0].strip()
        meaning, short = meaning_of(label), characteristic_of(label)
        is_short = label.upper() in (short, "HP", "MP")
        if lists.is_money(label):
            return Meaning(Part.RESOURCE, label)
        if meaning is None or (self.section.part in SPELLS and not phrase.colon and not is_short):
            return meaning if meaning and " " in label else None
        if self.section.part in (Part.GEAR, Part.NOTE) and not phrase.colon and not is_short:
            return None
        if phrase.of(Kind.PERCENT) and not phrase.of(Kind.NUMBER) and not is_short:
            listed = self.section.part is Part.ABILITY or not (short or meaning.label == "Sanity")
            if listed and not (meaning.part is Part.NOTE and phrase.colon and self.row.next):
                return None
        if self.style.masteries and meaning.part not in (Part.NAME, Part.NOTE, Part.RESOURCE):
            return None
        if short and not (self.style.three_d6 and not is_short) and (self.style.percent or is_short):
            is_3d6 = short == "STR" and self.style.three_d6 and not self.style.percent
            return Meaning(Part.ATTRIBUTE, "Strength") if is_3d6 else Meaning(Part.CHARACTERISTIC, short)
        return meaning

    def _field(self, phrase: Phrase) -> bool:
        if phrase.label.lower().startswith(("armor ", "armour ")) and not (phrase.part or phrase.of(*_RATED)):
            return self._armour(phrase, phrase.start + phrase.label.index(" "))
        meaning = self._meaning(phrase)
        if meaning is None:
            return False
        if meaning.part is Part.ARMOUR and meaning.label == "Armour":
            return self._armour(phrase, after_label(phrase))
        if meaning.part is Part.NAME and phrase.colon:
            self.row.take_field(to_any_score=True)
            return self._keep(phrase, Line(Part.NAME, phrase.label, self.row.since(after_label(phrase))))
        if meaning.part is Part.RESOURCE and lists.is_money(phrase.label):
            self.row.take_field(to_any_score=not phrase.colon)
            text = self.row.since(after_label(phrase))
            amounts = lists.amount_lines(phrase.label, text)
            is_all = len(amounts) == len(re.findall(r"[0-9][0-9,.]*", text)) > 0
            return self._keep(phrase, *amounts, None if is_all else Line(Part.NOTE, phrase.label, text))
        if meaning.part in _SCORES and (line := score_line(phrase, meaning)):
            aside = Line(Part.NOTE, line.label, self.row.since(after_label(phrase))) if phrase.aside else None
            return self._keep(phrase, line, aside)
        numbers = phrase.of(Kind.NUMBER)
        if meaning.part is Part.SKILL and numbers and numbers[0].numbers[0] <= HIGHEST_SKILL:
            is_3d6 = self.style.three_d6 or not self.style.percent
            return is_3d6 and self._keep(phrase, score_line(phrase, meaning))
        if meaning.part is Part.NOTE or (phrase.colon and not phrase.values):
            return not (self.style.masteries and has_mastery(phrase)) and self._note(phrase)
        return False

    def _armour(self, phrase: Phrase, start: int) -> bool:
        """In a table that is run together, the next location's roll follows what is worn."""
        if rolls := phrase.of(Kind.RANGE):
            return self._keep(phrase, *worn_lines(tidy(self.row.text[start : rolls[0].start])))
        while (following := self.row.next) and not following.columns and (phrase.colon or not phrase.values):
            is_other = following.part and not is_body_part(following.label) and following.values
            if is_other or following.of(*_RATED) or (following.colon and section_of(following.label)):
                break
            self.row.take()
        text = self.row.since(start)
        if not text and self.row.at == 1:
            self.section, self.columns = Section(Part.ARMOUR), ("Location", "Armour")
        return not text or self._keep(phrase, *worn_lines(text))

    def _note(self, phrase: Phrase) -> bool:
        following = self.row.next
        if not phrase.values:
            self.row.take_field(to_any_score=not phrase.colon)
        elif following and not (following.values or following.opens or following.colon or following.columns):
            self.row.take()
        text = self.row.since(after_label(phrase))
        if (rolls := phrase.of(Kind.RANGE)) and following and is_body_part(following.label):
            text = tidy(self.row.text[after_label(phrase) : rolls[-1].start])
        return self._keep(phrase, Line(Part.NOTE, phrase.label, text))

    def _item(self, phrase: Phrase) -> bool:
        """What a label that is not known must be, going by the list that it is in and by its values."""
        part, row = self.section.part, self.row
        is_rated = not phrase.is_prose and phrase.of(*_RATED)
        is_unit = phrase.bracketed and row.at > 1 and part in SPELLS
        if not phrase.values and (is_unit or key_of(phrase.label) == "none"):
            return True
        costs = all(value.kind is Kind.NUMBER and value.numbers[0] < 10 for value in phrase.values)
        if self.section.heading.lower() == "magic" and costs and not self.style.masteries:
            part = Part.SPELL
        if (
            part
            and part in SPELLS
            and not phrase.of(Kind.DICE)
            and (self.in_line or not phrase.of(Kind.PERCENT))
        ):
            return self._keep(phrase, *lists.spell_lines(phrase, part, row.since(phrase.start)))
        is_text = part in (Part.GEAR, Part.NOTE, Part.TALENT, Part.ARMOUR) and not is_rated
        if row.at == 1 and (is_text or self._has_3d6_attacks()):
            row.take_field()
            text = row.since(0)
            return self._keep(phrase, *(worn_lines(text) if part is Part.ARMOUR else self._as_text("", text)))
        listed = part in (Part.WEAPON, Part.ATTACK)
        if not phrase.is_prose and (
            weapon := weapon_lines(phrase, row, self.columns if listed else (), listed)
        ):
            return self._keep(phrase, *weapon)
        heading = self.section.heading if part is Part.ABILITY else None
        if line := rated_line(phrase, self.style, heading, self.keyword):
            if line.part is Part.ABILITY and not (phrase.of(Kind.BONUS) or phrase.bracketed):
                self.keyword = line
            aside = (
                Line(Part.NOTE, line.label, phrase.aside.strip("()").removeprefix("and "))
                if phrase.aside
                else None
            )
            return self._keep(phrase, line, aside)
        return phrase.colon and bool(key_of(phrase.label)) and not phrase.values and self._note(phrase)


def _from_a_sentence(line: Line) -> Line:
    is_text = line.part in (Part.NOTE, Part.NOT_UNDERSTOOD, Part.GEAR, Part.NAME)
    return line if is_text or line.guess else line._replace(guess=IN_A_SENTENCE)
