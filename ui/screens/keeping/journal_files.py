"""The whole journal as Markdown, and on paper."""

import re
from collections.abc import Iterator

from htpy import Node, h1, h2, h3, p

from engine.table.journal import Entry
from ui import words
from ui.actions import does
from ui.app import App
from ui.screens.keeping.device import device_of, file_name
from ui.screens.keeping.wording import date, stamp
from ui.storage.autosave import Autosave
from ui.widgets import rendered
from ui.widgets.buttons import button_row, text_button
from ui.words.wording import listed

TITLE, DAY, SCENE, LINE = "#", "##", "###", "-"
ELEMENTS = {TITLE: h1, DAY: h2, SCENE: h3, LINE: p}
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_MARKUP = re.compile(r"[\\`*_\[\]|~#$^{}@&<>]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)", re.IGNORECASE)


def buttons(app: App) -> Node:
    empty = not app.autosave.step
    return button_row(
        text_button("Save as Markdown", does(save_markdown), glyph="share", disabled=empty),
        text_button("Print", does(print_journal), glyph="scroll", disabled=empty),
    )


def _lines(autosave: Autosave) -> Iterator[tuple[str, str]]:
    yield TITLE, autosave.name
    day = ""
    for number in range(1, autosave.step + 1):
        record = autosave.campaign.history.record(number)
        if record.at and date(record.at) != day:
            day = date(record.at)
            yield DAY, day
        for entry in record.entries:
            if entry.kind == "scene-started":
                yield (
                    SCENE,
                    str(entry.facts.get("title") or str(entry.facts.get("scene", "scene")).capitalize()),
                )
            elif sentence := words.sentence(entry):
                yield LINE, sentence + _effect_dice(entry)


def _effect_dice(entry: Entry) -> str:
    """On screen these are drawn, and their sentence leaves them out."""
    return f" Rolled {listed(str(die.face) for die in entry.dice)}." if entry.kind == "effect" else ""


def as_text(text: str) -> str:
    """Markdown that reads as this text on one line, and makes no link, heading, list or HTML."""
    line = " ".join(text.split())

    def escaped(match: re.Match[str]) -> str:
        # A full stop after a number matters only where it would start a numbered list.
        harmless = (
            match[0] in ".)" and line[match.start() - 1].isdigit() and not line[: match.start()].isdigit()
        )
        return match[0] if harmless else _ENTITIES.get(match[0], "\\" + match[0])

    return _MARKUP.sub(escaped, line)


def markdown(autosave: Autosave) -> str:
    written: list[str] = []
    before = LINE
    for mark, text in _lines(autosave):
        written.append(
            ("\n" if written and (mark, before) != (LINE, LINE) else "") + f"{mark} {as_text(text)}\n"
        )
        before = mark
    return "".join(written)


def save_markdown(app: App) -> None:
    name = file_name(app.autosave.name, f" journal {stamp(app.autosave.now())}.md")
    device_of(app).download(name, markdown(app.autosave).encode(errors="replace"), "text/markdown")
    app.say(f"Sent to your downloads as “{name}”.")


def print_journal(app: App) -> None:
    device_of(app).print(rendered(ELEMENTS[mark][text] for mark, text in _lines(app.autosave)))
