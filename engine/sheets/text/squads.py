"""Tables of scores. One with several rows or columns is a squad that shares the rest of its block."""

from collections import Counter

from engine.sheets.text.blocks import Block, Parsed, parsed
from engine.sheets.text.headings import column_of, words
from engine.sheets.text.phrases import Phrase
from engine.sheets.text.rows import Row
from engine.sheets.text.tables import cells_of, headings_of, heads_scores, scores_under
from engine.sheets.text.tokens import Kind
from engine.sheets.vocabulary import key_of

_NOT_MEMBERS = words("total totals average avg roll rolls x5 half fifth hard extreme max min mod modifier")
_OWN_ROWS = words("score scores value values regular current")


def members_of(block: Block) -> list[tuple[Block, list[Parsed]]]:
    """Each character in a block, with the rows that are its own. The block keeps those that all share."""
    shared, members = _by_rows(block.rows)
    if len(members) < 2:
        own = members[0][1] if members else []
        name = members[0][0] if members and not block.name else block.name
        if members and members[0][0] and block.name:
            name, own = members[0][0], [*own, Parsed(Row(block.name), [], remark=True)]
        shared, members = _by_columns(block, shared)
        if not members:
            return [(Block(name, shared, block.doubt), own)]
    title = [Parsed(Row(block.name), [], remark=True)] if block.name else []
    return [
        (Block(_called(name, block, place), title + shared), own) for place, (name, own) in enumerate(members)
    ]


def _called(name: str, block: Block, place: int) -> str:
    if any(map(str.isalpha, name)):
        return name
    return f"{block.name.partition(',')[0].partition('(')[0].strip()} {name.strip('#.') or place + 1}".strip()


def _by_rows(rows: list[Parsed]) -> tuple[list[Parsed], list[tuple[str, list[Parsed]]]]:
    shared: list[Parsed] = []
    members: dict[str, list[Parsed]] = {}
    headings: list[str] = []
    pending: list[Parsed] = []
    count = 0
    for part in rows:
        if headings and (scores := scores_under(headings, part.row.text)):
            name, fields = scores
            pending, count = [], count + 1
            is_dice = all(phrase.of(Kind.DICE, Kind.PERCENT) for phrase in part.phrases) and count > 1
            if key_of(name) in _NOT_MEMBERS or (is_dice and not name):
                shared.append(part._replace(remark=True))
            else:
                name = "" if key_of(name) in _OWN_ROWS else name
                members.setdefault(name or f"#{count}", []).extend(parsed(Row(field)) for field in fields)
            continue
        found = [] if part.remark else headings_of(part.row.text)
        # Headings with nothing that fits beneath them are kept, so that they are shown as not understood.
        shared += pending
        headings, pending, count = (found, [part], 0) if found and heads_scores(found) else ([], [], 0)
        if not headings:
            shared.append(part)
    named = [("" if list(members) == ["#1"] else name, own) for name, own in members.items()]
    return shared + pending, named


def _by_columns(block: Block, rows: list[Parsed]) -> tuple[list[Parsed], list[tuple[str, list[Parsed]]]]:
    """Rows such as `STR 12 14 9`, with a column for each member."""
    scores = [part for part in rows if len(part.phrases) == 1 and _is_across(part.phrases[0])]
    if not scores:
        return rows, []
    size, count = Counter(len(part.phrases[0].values) for part in scores).most_common(1)[0]
    if count < 3:
        return rows, []
    first = rows.index(scores[0])
    above = rows[first - 1].row.text if first else block.name
    names = cells_of(above) if "\t" in above else above.split()
    if any(column_of(name) or key_of(name) in _NOT_MEMBERS for name in names[-size:]):
        return rows, []
    has_names = len(names) - size in (0, 1) and ("\t" in above or first > 0)
    members: list[tuple[str, list[Parsed]]] = [
        (name if has_names else "", []) for name in ([""] * size + names)[-size:]
    ]
    shared = []
    for place, part in enumerate(rows):
        if len(part.phrases) == 1 and len(part.phrases[0].values) == size and _is_alike(part):
            for (_, own), value in zip(members, part.phrases[0].values, strict=True):
                own.append(parsed(Row(f"{part.phrases[0].label}: {value.text}")))
        elif not (has_names and place == first - 1):
            shared.append(part)
    return shared, members


def _is_across(phrase: Phrase) -> bool:
    """Whether a score has several plain numbers that are not one number with its half or five times it."""
    if not phrase.is_score or len(phrase.values) < 2:
        return False
    if any(value.kind is not Kind.NUMBER or value.bracketed for value in phrase.values):
        return False
    first, second = (value.numbers[0] for value in phrase.values[:2])
    return second not in (first // 2, first * 5)


def _is_alike(part: Parsed) -> bool:
    phrase = part.phrases[0]
    kinds = {value.kind for value in phrase.values}
    return bool(phrase.label) and (phrase.part is not None or len(kinds) == 1)
