"""Format 1 as plain JSON, without its classes: putting a stored table together, and placing faults."""

from collections.abc import Mapping
from typing import Any

from engine.save.fault import Fault, brief, expected, joined

# A difference may reach into a field that was left out for being at its default. These are the defaults that
# are not empty, by the tag of the object (or else the field that holds it) and the field.
DEFAULTS: dict[tuple[str, str], Any] = {
    ("change.ToEncounter", "plan"): {"type": "encounter.EncounterPlan"},
    ("contest.ContestPlan", "sides"): [{}, {}],
    ("course", "sides"): [{"name": "Heroes"}, {"name": "Opponents"}],
    ("damage", "dice"): [8],
    ("encounter.EncounterPlan", "sides"): ["Heroes", "Opponents"],
    ("field", "sides"): ["Heroes", "Opponents"],
}

# The fields that have one shape wherever they turn up.
LISTS_OF_OBJECTS = """
    actors agenda approaches attacks cards characters checkers company consequences corrections entrants
    fighters groups heroes members modifiers opening party paused plates prepared racers reinforcements
    resources scenes seats shared shares skills spares spells spends stages states talents team twists
""".split()  # noqa: SIM905
OBJECTS = """
    aim blow chance check coming counters course cut entrant facts field first frozen judged library mine plan
    purse race reflex roster scene second settings sharing sheet sideshow stance state takeover task theirs
    throw trial unit verdict zone
""".split()  # noqa: SIM905
TEXTS = "ability kind name skill spell title type".split()  # noqa: SIM905
_FREE_KEYS = ("counters", "facts")


def assembled(parts: Mapping[str, Any], drift: Mapping[str, Any]) -> Any:
    """A stored table from its parts and their drift. A field at its default may come out written in full."""
    return _patched({"chance": {"seed": ""}, **parts}, drift, "")


def _patched(data: Any, change: Any, field: str) -> Any:
    if isinstance(change, list):
        if len(change) == 1:
            return change[0]
        start, stop, items = change
        return [*(data or ())[:start], *items, *(data or ())[stop:]]
    if isinstance(data, list):
        changed = list(data)
        for index, inner in change.items():
            changed[int(index)] = _patched(data[int(index)], inner, field)
        return changed
    fields = dict(data or {})
    owner = fields.get("type", field)
    for name, inner in change.items():
        if inner == []:
            del fields[name]
        else:
            fields[name] = _patched(fields.get(name, DEFAULTS.get((owner, name))), inner, name)
    return fields


def misshapen(data: Any, place: str = "", field: str = "") -> Fault | None:
    """The first list, object or name in this data that format 1 would not have had there."""
    if wanted := _wanted(field, data):
        return Fault(expected(wanted, data).cause, place)
    if isinstance(data, list):
        for index, item in enumerate(data):
            if field in LISTS_OF_OBJECTS and not isinstance(item, dict):
                return Fault(expected("an object", item).cause, f"{place}[{index}]")
            if fault := misshapen(item, f"{place}[{index}]"):
                return fault
    elif isinstance(data, dict) and field not in _FREE_KEYS:
        for name, item in data.items():
            if fault := misshapen(item, joined(place, brief(name)), name):
                return fault
    return None


def _wanted(field: str, data: Any) -> str | None:
    if field in TEXTS and not isinstance(data, str):
        return "text"
    if data is None:
        return None
    if field in LISTS_OF_OBJECTS and not isinstance(data, list):
        return "a list"
    return "an object" if field in OBJECTS and not isinstance(data, dict) else None
