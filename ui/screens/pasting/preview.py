"""One character as it was read. A tap on any line opens it for correcting."""

from collections.abc import Sequence

from htpy import Node, article, b, button, div, h3, h4, p, span

from engine.save.fault import brief
from engine.sheets.reading import Line, Part
from ui.forms.actions import edits
from ui.forms.fields import field_row, select_field, text_field
from ui.forms.form import Form
from ui.screens.pasting.reading import LEAVE_OUT, WORDS_ALONE, Found, Shown, as_first_shown
from ui.widgets.text import hint, named
from ui.words.wording import capital

OPEN = "open.line"
LONGEST_LINE = 120
_TITLES = {
    **dict.fromkeys((Part.CHARACTERISTIC, Part.ATTRIBUTE), "Scores"),
    **dict.fromkeys((Part.COUNT, Part.TRACK, Part.ARMOUR, Part.HEALING), "Body"),
    Part.ABILITY: "Abilities",
    Part.SKILL: "3d6 skills",
    Part.WEAPON: "Weapons",
    Part.ATTACK: "Attacks",
    Part.TALENT: "Talents",
    Part.SPELL: "Spells",
    Part.RUNE_SPELL: "Rune spells",
    Part.RESOURCE: "Resources",
    Part.GEAR: "Gear",
    Part.NOTE: "Notes",
    Part.NOT_UNDERSTOOD: "Not understood, and kept in the notes",
}
_UNLABELLED = (Part.NAME, Part.GEAR)
_PLACES = {title: place for place, title in enumerate(_TITLES.values())}
PARTS = [*((part, capital(part)) for part in Part), (LEAVE_OUT, "Leave it out")]


def card(form: Form, found: Found, more: Node) -> Node:
    """`more` stands under the name."""
    name, groups = found.written.sheet.name, _grouped(found.lines)
    names = [line for line in found.lines if line.read.part is Part.NAME]

    def group(title: str, lines: Sequence[Shown]) -> Node:
        look = {"words": lines[0].read.part in WORDS_ALONE}
        return div(class_=["read-group", look])[
            h4[named(title)],
            " ",
            div[[[_chip(form, name, line), " "] for line in lines]],
            _opened(form, lines),
        ]

    return article(".preview.read", data_character=True, id=f"read-{found.key}")[
        h3[[_chip(form, "Name", line) for line in names]],
        " ",
        _opened(form, names),
        more,
        [group(title, lines) for title, lines in groups.items()],
        p(".error")[found.written.warning] if found.written.warning else None,
    ]


def brief_card(found: Found) -> Node:
    """The same in one paragraph, with nothing to tap."""
    lines = [line.now for line in found.lines if line.now and line.now.part not in (Part.NAME, *WORDS_ALONE)]
    said = ", ".join(f"{line.label} {line.value}{' (a guess)' * bool(line.guess)}" for line in lines)
    return article(".preview", data_character=True)[
        h3[named(found.written.sheet.name)], " ", hint(named(said))
    ]


def _grouped(lines: Sequence[Shown]) -> dict[str, list[Shown]]:
    """By what each line was read as, so that none moves while it is being corrected."""
    groups: dict[str, list[Shown]] = {}
    for line in sorted(lines, key=lambda line: _PLACES.get(_TITLES.get(line.read.part, ""), 0)):
        if (part := line.read.part) is not Part.NAME:
            heading = line.read.under if part is Part.ABILITY else ""
            groups.setdefault(heading or _TITLES[part], []).append(line)
    return groups


def _said(line: Line) -> Node:
    label, value = brief(line.label, LONGEST_LINE), brief(line.value, LONGEST_LINE)
    if line.part in _UNLABELLED or not label:
        return named(value)
    return (
        [named(label), ": ", named(value)]
        if line.part in WORDS_ALONE
        else [named(label), " ", b[named(value)]]
    )


def _chip(form: Form, owner: str, line: Shown) -> Node:
    shown, is_open = line.now or line.read, form.as_typed(OPEN) == line.key
    state = "left out" if not line.now else "not used" if line.problem else "guess" if shown.guess else ""
    if line.now and not state and line.now.part is not line.read.part:
        state = f"as {line.now.part}"
    looks = {"guess": state == "guess", "unused": state in ("left out", "not used")}
    toggle = edits(Form.type, name=OPEN, value="" if is_open else line.key)
    parted = ": " if shown.part in WORDS_ALONE else " "
    said = [
        brief(text, LONGEST_LINE) for text in (shown.label * (shown.part not in _UNLABELLED), shown.value)
    ]
    return button(
        toggle,
        class_=["read-line", looks],
        type="button",
        aria_expanded=str(is_open).lower(),
        aria_label=f"{brief(owner)}: {parted.join(filter(None, said))} {state}".strip(),
    )[_said(shown), [" ", span(".read-state")[state]] if state else None]


def _opened(form: Form, lines: Sequence[Shown]) -> Node:
    line = next((line for line in lines if line.key == form.as_typed(OPEN)), None)
    problems = [
        p(".error")[named(one.now.label), ": ", one.problem] for one in lines if one.problem and one.now
    ]
    if line is None:
        return problems
    at, read = f"fix.{line.key}.", line.read
    part = select_field(form, at + "part", "Read as", PARTS, read.part)
    label, value = as_first_shown(read, form.raw(at + "part"))
    fields = [
        text_field(form, at + "label", "Called", label, data_live=True)
        if form.raw(at + "part") != Part.NAME
        else None,
        text_field(form, at + "value", "Value", value, data_live=True),
    ]
    return div(".read-fix")[
        field_row(fields if line.now else None, part),
        hint(read.guess) if read.guess else None,
        hint(["From “", named(brief(read.source, 2 * LONGEST_LINE)), "”"]) if read.source else None,
        problems,
    ]
