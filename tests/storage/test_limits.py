"""A small link must not be able to fill the store or hold up the page."""

import pytest

from engine.refusal import Refusal
from engine.save.record import pack
from engine.save.share import FRAGMENT
from tests.support.saves import autosave_on
from ui.storage.arrivals import read_arrival


def arriving(scene, version):
    link = pack({"format": "margins-share", "version": version, "scene": scene})
    return read_arrival(autosave_on(), FRAGMENT + link.translate(str.maketrans("+/", "-_", "=")))


def check_with(modifiers):
    return {"type": "check.CheckPlan", "modifiers": [{"reason": "mud"}] * modifiers}


def race_of(stages, approaches, modifiers):
    approach = {"skill": "agility", "modifiers": [{"reason": "mud"}] * modifiers}
    course = {
        "threshold": 10,
        "approaches": [approach],
        "consequences": [{"type": "complication.LoseTrack"}],
        "stages": [{"name": "Bog", "approaches": [approach] * approaches}] * stages,
    }
    return {"type": "complication.ComplicationPlan", "course": course}


@pytest.mark.parametrize("version", [1, 2])
def test_a_list_at_its_limit_arrives(version):
    assert len(arriving(check_with(200), version).modifiers) == 200


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("scene", "message"),
    [
        (check_with(201), r"scene\.modifiers: That makes 201 modifiers; the most is 200"),
        (check_with(100_000), "unpacks to more than Margins reads"),
        (race_of(20, 30, 30), "more than 10,000 parts"),
    ],
    ids=["one list", "the whole", "lists within lists"],
)
def test_a_link_past_a_limit_is_refused(scene, message, version):
    with pytest.raises(Refusal, match=message):
        arriving(scene, version)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "tag", ["", "scene.Plan", "complication.Consequence", "complication.Drain", "play:EnterDice"]
)
def test_a_link_that_names_a_family_is_refused(tag, version):
    race = race_of(0, 0, 0)
    race["course"]["consequences"] = [{"type": tag}]
    for scene in ({"type": tag}, race):
        with pytest.raises(Refusal, match="Expected a kind of"):
            arriving(scene, version)
