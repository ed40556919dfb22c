"""From format 1 to format 2. Each function takes JSON data of the one, and gives that of the other.

Ids need nothing here: one that is left out is the name, or for a stage its place.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.dice import Call, Purpose
from engine.limits import LONGEST_TEXT
from engine.refusal import Refusal
from engine.table import Table
from engine.table.command import DiceWanted, Task
from engine.table.step import NeedDice, Step

Object = dict[str, Any]

_RENAMED = {"company": "participants", "sideshow": "side_roll"}
# Format 1 kept real dice as bare faces. They wait under this call until `finished` finds whose they are.
_UNCLAIMED = Call(None, Purpose.CHECK, side=-1)


def table(data: Any) -> Any:
    """A whole table."""
    data = _converted(data)
    roster = data.get("roster", {})
    for group in roster.get("groups", ()):
        first = next((c for c in roster.get("characters", ()) if c.get("group") == group.get("id")), None)
        group["written"] = _written(group, first or {"sheet": {"name": group.get("name")}})
    return data


def entry(data: Any) -> Any:
    """One entry of the journal."""
    match data:
        case {"kind": "entered"}:
            return data | {"kind": "joined"}
        case {"kind": "yielded", "facts": {"meaning": yielding, **facts}}:
            return data | {"facts": facts | {"yielding": yielding}}
    return data


def plan(data: Any) -> Any:
    """A prepared scene."""
    return _converted(data)


def hero(data: Any) -> Any:
    """A shared hero."""
    return data


def opponents(data: Any) -> Any:
    """Shared opponents."""
    return data


def finished(migrated: Table) -> Table:
    """Give each real die that is waiting to its roller. Only the rules know who that is."""
    paused = tuple(
        replace(aside, agenda=_claimed(replace(migrated, scene=aside.scene, agenda=aside.agenda)))
        for aside in migrated.paused
    )
    return replace(migrated, agenda=_claimed(migrated), paused=paused)


def _claimed(table: Table) -> tuple[Task, ...]:
    agenda = list(table.agenda)
    for place, wanted in enumerate(agenda):
        if isinstance(wanted, DiceWanted) and wanted.call == _UNCLAIMED:
            faces = [die.face for die in wanted.typed]
            step = Step(replace(table, agenda=table.agenda[place + 1 :]), faces, by_hand=True)
            with suppress(Refusal):
                try:
                    wanted.task.play(step)
                except NeedDice as need:
                    wanted = replace(wanted, call=need.call, sides=need.sides)
            agenda[place] = replace(wanted, typed=tuple(step.used))
    return tuple(agenda)


def _converted(data: Any) -> Any:
    if isinstance(data, list):
        return [_converted(item) for item in data]
    if not isinstance(data, dict):
        return data
    new: Object = {_RENAMED.get(key) or key: _converted(item) for key, item in data.items()}
    if "purse" in new:
        new["holding"] = _renamed(new.pop("purse"), "name", "resource")
    if "stance" in new:
        new["stance"]["ability_id"] = new["stance"].get("ability", "")
    convert = _BY_TAG.get(tag) if isinstance(tag := new.get("type"), str) else None
    return convert(new) if convert else new


def _renamed(data: Object, old: str, new: str) -> Object:
    return {new if key == old else key: item for key, item in data.items()}


def _written(group: Object, first: Object) -> Object:
    """Its first member stood for the group. The second group of a name had a number added to it."""
    stem, _, number = str(group.get("name")).rpartition(" (")
    name = stem if stem and number.removesuffix(")").isdecimal() else group.get("name")
    written: Object = {key: first[key] for key in ("sheet", "resources") if key in first}
    return written if name == first.get("sheet", {}).get("name") else written | {"name": name}


def _complication(scene: Object) -> Object:
    """Conditions stayed in the list once they had come, and those announced were copied to the race."""
    race = scene.get("race", {})
    exchange = race.get("completed", 0) + 1
    coming = [race.pop("coming") | {"exchange": exchange}] if race.get("coming") is not None else []
    race.pop("coming", None)
    return scene | {
        "prepared": coming + [c for c in scene.get("prepared", ()) if c.get("exchange", 2) > exchange]
    }


def _twists(scene: Object, name: str) -> Object:
    """Several could be written for one exchange."""
    merged: dict[int, Object] = {}
    for twist in scene.pop("twists", ()):
        before = merged.get(twist["exchange"], {})
        texts = (before.get("text", ""), twist.get("text", ""))
        merged[twist["exchange"]] = {
            "exchange": twist["exchange"],
            "text": " ".join(filter(None, texts))[:LONGEST_TEXT],
            "added": before.get("added", []) + twist.get("modifiers", []),
            "reinforcements": before.get("reinforcements", []) + twist.get("opponents", []),
        }
    return scene | {name: list(merged.values())} if merged else scene


def _contest(scene: Object) -> Object:
    """Only that a side was supported was kept, and not by whom."""
    latest = (scene.get("side_roll") or {}).get("trial", {}).get("mine", {}).get("stance", {}).get("who")
    for side in scene.get("sides", ()):
        tried = [member["who"] for member in side.get("members", ()) if member.get("has_supported")]
        if side.pop("supported", False):
            # The supporter may have left since, and no character has the id -1.
            side["supporter"] = latest if latest in tried else next(reversed(tried), -1)
    return scene


def _dice_wanted(wanted: Object) -> Object:
    call = {"who": None, "purpose": _UNCLAIMED.purpose.value, "side": _UNCLAIMED.side}
    typed = [{"call": call, "sides": 100, "face": face} for face in wanted.get("typed", ())]
    wanted.pop("who", None)
    return _renamed(wanted, "purpose", "about") | {"call": call, "typed": typed}


_BY_TAG: dict[str, Callable[[Object], Object]] = {
    "command.DiceWanted": _dice_wanted,
    "complication.Complication": _complication,
    "complication.Fork": lambda fork: {key: item for key, item in fork.items() if key != "pole"},
    "complication.LoseResource": lambda consequence: _renamed(consequence, "name", "resource"),
    "contest.Contest": _contest,
    "encounter.Encounter": lambda scene: _twists(scene, "prepared"),
    "encounter.EncounterPlan": lambda plan: _twists(plan, "conditions"),
}
