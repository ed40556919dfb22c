"""Putting back together the lines that a page's width, or a table copied cell by cell, broke apart."""

import re

from engine.sheets.reading import Part
from engine.sheets.text.headings import column_of, is_common_skill, section_of, words
from engine.sheets.text.phrases import SCORES, Phrase, phrases_of
from engine.sheets.text.rows import Row
from engine.sheets.text.tables import is_headings
from engine.sheets.text.tokens import VALUES, Kind, tokens_of
from engine.sheets.vocabulary import is_body_part, meaning_of

_LONGEST_JOINED = 2_000
# Only the end of a row is looked at again, which keeps the work linear.
_END = 60
_ENDINGS = words("tion sion ing ly ment ness ance ence ity")


def joined(rows: list[Row]) -> list[Row]:
    """The rows, with each that carries on from the one before added to it."""
    whole: list[Row] = []
    cell_by_cell = listing = False
    for row in _headings_across(rows):
        last = whole[-1] if whole and len(whole[-1].text) < _LONGEST_JOINED else None
        text = None
        if last and not row.level:
            if _is_values(row.text):
                text = _with_values(last, row, cell_by_cell)
                cell_by_cell = bool(text) or not last.text[-1].isdigit()
            elif not (row.item and last.item and last.text[-1] not in ",-"):
                text = _carried_on(last, row, listing)
        if not _is_values(row.text):
            cell_by_cell = False
        if last and text:
            whole[-1] = last._replace(text=text)
        else:
            whole.append(row)
            listing = False
        listing = listing or _is_list(row.text)
    return whole


def _headings_across(rows: list[Row]) -> list[Row]:
    """A table's headings in one row, where they came one to a line."""
    across: list[Row] = []
    run: list[Row] = []
    for row in [*rows, Row("")]:
        meaning = meaning_of(row.text) if len(row.text) < 20 else None
        if len(row.text) < 20 and (column_of(row.text) or (meaning and meaning.part in SCORES)):
            run.append(row)
            continue
        if len(run) > 1 and section_of(run[0].text) and (run[0].level or section_of(run[1].text)):
            across.append(run.pop(0))
        text = "\t".join(cell.text for cell in run)
        across += [run[0]._replace(text=text)] if len(run) > 1 and is_headings(text) else run
        across.append(row)
        run = []
    return across[:-1]


def _is_values(text: str) -> bool:
    if text[0].isalpha() and text[0] not in "dD":
        return False
    kinds = {token.kind for token in tokens_of(text)}
    return Kind.WORD not in kinds and (text == "-" or not VALUES.isdisjoint(kinds))


def _with_values(last: Row, row: Row, cell_by_cell: bool) -> str | None:
    if is_headings(last.text) or last.text[-1] in ".;":
        return None
    if re.fullmatch("[0-9]{1,2}-[0-9]{1,2}", row.text) and not is_body_part(last.text):
        return None  # The roll for the location that follows.
    if cell_by_cell:
        return f"{last.text}\t{row.text}" if len(tokens_of(row.text)) == 1 else None
    is_number = row.text.isdecimal()
    if last.text[-1] == ",":
        return None if is_number else f"{last.text} {row.text}"
    meaning = meaning_of(last.text)
    if is_number and not meaning and (last.level or row.after_gap or section_of(last.text)):
        return None
    ends_in_value = last.text[-1].isdigit() or last.text[-1] == "%"
    return None if ends_in_value and is_number else f"{last.text} {row.text}"


def _is_list(text: str) -> bool:
    label, colon, rest = text.partition(":")
    if colon and rest and (section_of(label) or "armo" in label.lower()):
        return True
    return any(f"{end}{mark}" in text for mark in ",;\t" for end in "%0123456789MWmw")


def _carried_on(last: Row, row: Row, listing: bool) -> str | None:
    before, text = last.text, row.text
    if before[-1] == "-" and before[-2:-1].isalpha() and text[0].isalpha():
        rest = re.split(r"\W", text[:30])[0].lower()
        is_split = rest in _ENDINGS or is_common_skill(before[:-1].rpartition(" ")[2] + rest)
        is_compound = text[0].isupper() and before[-2].islower() and not is_split
        return (before if is_compound else before[:-1]) + text
    end = before[-200:]
    if end.rfind("(") > end.rfind(")") and ")" in text.partition("(")[0]:
        return f"{before} {text}"
    if row.after_gap or last.level or not (phrases := phrases_of(text[:200])):
        return None
    first = phrases[0]
    if (
        meaning_of(f"{end.split()[-1]} {first.label}")
        and first.values
        and not (first.part or before[-1].isdigit())
    ):
        return f"{before} {text}"
    if before[-1] == "+" or (before[-1] in ",;" and first.label.lower() in ("damage", "dmg")):
        return f"{before} {text}"
    if _starts_afresh(first, text) or not listing:
        return None
    if before[-1] in ",;&" or text[0] == "(" or (not first.label and before[-1].isalpha()):
        return f"{before} {text}"
    if before[-1].isdigit() and first.label.lower() in ("pt", "pts", "point", "points"):
        return f"{before} {text}"
    tail = phrases_of(before[-_END:])
    dangles = bool(tail) and not tail[-1].values and tail[-1].opens and before[-1] not in ".:"
    goes_on = (first.values or len(phrases) > 1 or text[-1] == ".") and not any(p.is_score for p in phrases)
    if dangles and goes_on and not any(phrase.of(Kind.DICE) for phrase in (*phrases, *tail[-2:])):
        is_remark = tail[-1].label.lower() in ("special", "none", "damage special")
        return None if is_remark or "\t" in text.replace("\t", "", text.count("%\t")) else f"{before} {text}"
    return None


def _starts_afresh(first: Phrase, text: str) -> bool:
    if first.colon or first.columns or section_of(text):
        return True
    is_field = first.part is not None and bool(first.values) and not first.of(Kind.PERCENT, Kind.RATING)
    is_spell = first.part in (Part.ATTRIBUTE, Part.CHARACTERISTIC) and len(first.label) > 3
    return (is_field and not is_spell) or is_headings(text)
