"""Story scenes from notes that were written in Markdown."""

import re
from typing import NamedTuple

from engine.adventure.validity import MOST_SCENES, validate_size
from engine.limits import LONGEST_TEXT
from engine.refusal import Refusal
from engine.scenes.story.scene import StoryPlan

LONGEST_NOTES = 2 * MOST_SCENES * LONGEST_TEXT
_HEADING = re.compile(r" {0,3}(#{1,6})(?![#\d])\s*(.*)")
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|-{2,})")
_QUOTED = re.compile(r" {0,3}>\s?(.*)")


class Notes(NamedTuple):
    """`title` and `notes` are the whole adventure's."""

    title: str
    notes: str
    scenes: tuple[StoryPlan, ...]


class _Section(NamedTuple):
    level: int
    heading: str
    lines: list[str]


def read_notes(text: str) -> Notes:
    """A scene for each heading. What is quoted under it is read aloud, and the rest stays private.

    A first heading that stands above all the others is the adventure's title.
    """
    if len(text) > LONGEST_NOTES:
        raise Refusal(f"That text has {len(text):,} characters; the most is {LONGEST_NOTES:,}.")
    opening, *sections = _sections(text)
    if not sections:
        raise Refusal("No heading was found. Start each scene with a line such as “## The ford”.")
    title = ""
    if sections[1:] and all(other.level > sections[0].level for other in sections[1:]):
        _, title, lines = sections.pop(0)
        opening.lines.extend(lines)
    validate_size(len(sections))
    return Notes(title, _joined(opening.lines, title or "the first heading"), tuple(map(_story, sections)))


def _sections(text: str) -> list[_Section]:
    sections, fenced = [_Section(0, "", [])], False
    for line in text.splitlines():
        lines, bare = sections[-1].lines, line.rstrip()
        fenced ^= bare.lstrip().startswith(("```", "~~~"))
        stands_alone = lines and lines[-1].strip()[:1].isalnum() and not "".join(lines[-2:-1]).strip()
        if not fenced and (heading := _HEADING.fullmatch(bare)) and (title := heading[2].strip("#*_ \t\xa0")):
            sections.append(_Section(len(heading[1]), title, []))
        elif not fenced and stands_alone and (rule := _UNDERLINE.fullmatch(bare)):
            sections.append(_Section(1 if rule[1] else 2, lines.pop().strip(), []))
        else:
            lines.append(bare)
    return sections


def _story(section: _Section) -> StoryPlan:
    aloud = [quoted[1] if (quoted := _QUOTED.fullmatch(line)) else "" for line in section.lines]
    private = [line for line in section.lines if not _QUOTED.fullmatch(line)]
    title = section.heading[:LONGEST_TEXT]
    return StoryPlan(title=title, text=_joined(aloud, title), notes=_joined(private, title))


def _joined(lines: list[str], heading: str) -> str:
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            f"The text at “{heading[:80]}” has {len(text):,} characters, and a scene holds {LONGEST_TEXT:,}. "
            "Part it with another heading."
        )
    return text
