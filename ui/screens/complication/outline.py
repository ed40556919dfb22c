"""A route as it is typed: a line for each stage, with what is new in it and where it leads."""

import re
from collections.abc import Mapping
from dataclasses import replace

from engine.check import BONUS, PENALTY, Modifier
from engine.ids import StageId
from engine.limits import MOST_STAGES
from engine.refusal import Refusal
from engine.save.fault import brief
from engine.scenes.complication.course import Approach, Stage
from engine.table.roster import Roster
from ui.screens.preparing.cast import between_commas
from ui.screens.preparing.modifiers import known_skills

OUTLINE = "outline"
EXAMPLE = """Market > Rooftops, Alley
Rooftops: -loose tiles > Bridge
Alley: +shadows, subterfuge
Bridge: -the crowd > Barge, Market
Barge: ends, needs 12"""
HOW_TO_WRITE = (
    "After a colon: -a penalty, +a bonus, a skill, “ends” or “needs 12”. "
    "After > come the stages that it leads to; with none, the next line follows."
)
_ARROW = re.compile(r"[-=]?>|→")
_LISTED = re.compile(r"\s*(?:\d+[.)]|[-*•])\s+")
_NEEDS = re.compile(r"needs\s+(\d{1,6})", re.IGNORECASE)
_SIGNS = {"+": BONUS, "-": PENALTY, "−": PENALTY, "–": PENALTY}


def read_outline(text: str, roster: Roster, first_id: int) -> list[Stage]:
    """The stages, with ids from `first_id` up. What cannot be read is refused by name."""
    lines = [line[listed.end() :] if (listed := _LISTED.match(line)) else line for line in text.splitlines()]
    parted = [_ARROW.split(line, maxsplit=1) for line in lines if line.strip()]
    if not 0 < len(parted) <= MOST_STAGES:
        raise Refusal(f"Write a line for each stage, from 1 to {MOST_STAGES} of them.", OUTLINE)
    stages = [_stage(parts[0], roster, StageId(id)) for id, parts in enumerate(parted, first_id)]
    ids = {stage.name.casefold(): stage.id for stage in stages}
    for stage in stages:
        if ids[stage.name.casefold()] != stage.id:
            raise Refusal(f"Two lines are for “{brief(stage.name)}”.", OUTLINE)
    linked = []
    for stage, (_, *leads) in zip(stages, parted, strict=True):
        following = () if stage is stages[-1] or stage.ends else (StageId(stage.id + 1),)
        linked.append(replace(stage, exits=_exits(leads[0], ids) if leads else following))
    return linked


def _stage(written: str, roster: Roster, id: StageId) -> Stage:
    name, _, new = written.partition(":")
    if not name.strip():
        raise Refusal("Start each line with the name of a stage.", OUTLINE)
    stage = Stage(name.strip(), id=id)
    skills = {called.casefold(): skill for skill, called in known_skills(roster).items()}
    for item in between_commas(new):
        if item[0] in _SIGNS and item[1:].strip():
            stage = replace(stage, modifiers=(*stage.modifiers, Modifier(item[1:].strip(), _SIGNS[item[0]])))
        elif item.casefold() in skills:
            stage = replace(stage, approaches=(*stage.approaches, Approach(skills[item.casefold()])))
        elif item.casefold() == "ends":
            stage = replace(stage, ends=True)
        elif needs := _NEEDS.fullmatch(item):
            stage = replace(stage, least_total=int(needs[1]))
        else:
            raise Refusal(
                f"In “{brief(stage.name)}”, “{brief(item)}” is no skill that anyone has. "
                "Put - before a penalty, and + before a bonus.",
                OUTLINE,
            )
    return stage


def _exits(written: str, ids: Mapping[str, StageId]) -> tuple[StageId, ...]:
    names = between_commas(written)
    for name in names:
        if name.casefold() not in ids:
            raise Refusal(f"A stage leads to “{brief(name)}”, and no line starts with that name.", OUTLINE)
    return tuple(dict.fromkeys(ids[name.casefold()] for name in names))
