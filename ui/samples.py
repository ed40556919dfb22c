"""The bundled scenes and the sample party, which are data in the format of users' own."""

import json
from functools import cache
from typing import NamedTuple

from engine.save.codec import decode
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero
from engine.table.scene import Plan
from ui import bundled
from ui.app import App

FOLDER = "static/samples"
PARTY = "party"


class Sample(NamedTuple):
    name: str
    kind: str
    title: str
    summary: str


@cache
def _data(name: str) -> object:
    return json.loads(bundled.read(f"{FOLDER}/{name}.json"))


def sample_names() -> list[str]:
    return [name for file in bundled.names(FOLDER) if (name := file.removesuffix(".json")) != PARTY]


def sample(name: str) -> Sample:
    """Enough to list a sample without importing the rules of its kind."""
    data = _data(name)
    assert isinstance(data, dict)
    return Sample(name, data["type"].partition(".")[0], data["title"], data.get("summary", ""))


def sample_plan(name: str) -> Plan:
    return decode(_data(name), Plan)


def sample_party() -> tuple[Hero, ...]:
    return decode(_data(PARTY), tuple[Hero, ...])


def start_sample(app: App, name: str) -> None:
    """With the campaign's heroes, or with the sample party if it has none."""
    app.play(StartScene(sample_plan(name), party=() if app.table.roster.heroes else sample_party()))
