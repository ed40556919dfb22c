"""The bundled adventure, scenes and party, which are data in the format of users' own."""

import json
from functools import cache
from typing import NamedTuple

from engine.save.codec import decode
from engine.scenes.lifecycle import StartScene
from engine.table.adventure import Adventure
from engine.table.roster import Hero
from engine.table.scene import Kind, Plan
from ui.page import Tap
from ui.words import bundled

FOLDER = "static/samples"
PARTY, EVENING = "party", "evening"


class Sample(NamedTuple):
    """A bundled scene, as it is listed."""

    name: str
    kind: Kind
    title: str
    summary: str


class Evening(NamedTuple):
    """The bundled adventure, as it is listed."""

    title: str
    summary: str
    scenes: int


@cache
def _data(name: str) -> object:
    return json.loads(bundled.read(f"{FOLDER}/{name}.json"))


def sample_names() -> list[str]:
    """The names of the bundled scenes."""
    return [
        name for file in bundled.names(FOLDER) if (name := file.removesuffix(".json")) not in (PARTY, EVENING)
    ]


def sample(name: str) -> Sample:
    """Enough to list a sample without importing the rules of its kind."""
    data = _data(name)
    assert isinstance(data, dict)
    return Sample(name, Kind(data["type"].partition(".")[0]), data["title"], data.get("summary", ""))


def sample_plan(name: str) -> Plan:
    """A bundled scene, ready to start."""
    return decode(_data(name), Plan)


def sample_party() -> tuple[Hero, ...]:
    """The heroes that samples are tried with."""
    return decode(_data(PARTY), tuple[Hero, ...])


def start_sample(tap: Tap, name: str) -> None:
    """With the campaign's heroes, or with the sample party if it has none."""
    tap.play(StartScene(sample_plan(name), party=() if tap.view.roster.heroes else sample_party()))


def evening() -> Evening:
    """Enough to list the bundled adventure without importing any rules."""
    data = _data(EVENING)
    assert isinstance(data, dict)
    return Evening(data["title"], data["summary"], len(data["order"]))


def evening_adventure() -> Adventure:
    """The bundled adventure, ready to add."""
    return decode(_data(EVENING), Adventure)


def start_evening(tap: Tap) -> None:
    """Add the bundled adventure to the library and start it, with the sample party if there is no other."""
    from engine.adventure.keeping import StartAdventure

    tap.play(StartAdventure(evening_adventure(), () if tap.view.roster.heroes else sample_party()))
