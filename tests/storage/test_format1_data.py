"""Format 1 without its classes: stored tables put together, and bad files placed."""

import json
from random import Random

import pytest

from engine.refusal import Refusal
from engine.save import format1, format1_data
from engine.save.fault import Fault
from engine.save.format1_data import DEFAULTS, assembled, misshapen
from engine.save.record import pack
from tests.storage.test_files import ODD, paths_in, put
from tests.support.saves import PLANS, autosave_on, format_1
from ui.storage.arrivals import read_arrival

LISTING = format_1("format")
FIELDS = [
    (owner, name, *about.partition(" = ")[::2]) for owner in LISTING for name, about in LISTING[owner].items()
]


def read(document):
    return read_arrival(autosave_on(), json.dumps(document))


def test_the_table_of_defaults_has_each_list_and_object_that_is_not_empty():
    found = {}
    for owner, name, _, default in FIELDS:
        if default.startswith(("[", "{")) and json.loads(default):
            is_tag = owner.count(".") == 1 and owner.partition(".")[2][0].isupper()
            holders = {
                field
                for _, field, kind, _ in FIELDS
                if owner in kind.replace("[", " ").replace(",", " ").split()
            }
            found |= {(holder, name): json.loads(default) for holder in ([owner] if is_tag else holders)}
    assert found == DEFAULTS


def test_each_field_that_is_said_to_have_one_shape_has_it_everywhere():
    assert {*format1_data.LISTS_OF_OBJECTS, *format1_data.OBJECTS} <= {name for _, name, _, _ in FIELDS}
    for _, name, or_none, _ in FIELDS:
        kind = or_none.removeprefix("NoneType | ")
        if name in format1_data.LISTS_OF_OBJECTS:
            assert kind.startswith("tuple[") and ("." in kind[:-6] or kind[6:-6] in LISTING)
        if name in format1_data.OBJECTS:
            assert "tuple" not in kind and ("." in kind or kind.startswith("Mapping"))
        if name in format1_data.TEXTS:
            assert kind == "str" or kind.startswith("'")
    assert [misshapen(format_1(f"{kind}.margins")) for kind in PLANS] == [None] * 4


def test_a_difference_reaches_into_defaults_that_were_left_out():
    plans = [{"type": "contest.ContestPlan"}, {"type": "encounter.EncounterPlan"}]
    drift = {
        "chance": {"seed": ["s"], "counters": {"1": [2]}},
        "roster": {"groups": [0, 0, [{"id": 1}]]},
        "library": {
            "scenes": {"0": {"sides": {"1": {"name": ["Them"]}}}, "1": {"sides": [2, 2, ["Wolves"]]}}
        },
    }
    assert assembled({"library": {"scenes": plans}}, drift) == {
        "chance": {"seed": "s", "counters": {"1": 2}},
        "roster": {"groups": [{"id": 1}]},
        "library": {
            "scenes": [
                {"type": "contest.ContestPlan", "sides": [{}, {"name": "Them"}]},
                {"type": "encounter.EncounterPlan", "sides": ["Heroes", "Opponents", "Wolves"]},
            ]
        },
    }
    assert assembled({"chance": {"counters": {"1": 2}}}, {"chance": {"counters": {"1": []}}}) == {
        "chance": {"counters": {}}
    }


def test_a_packed_table_and_journal_are_migrated_too():
    document = format_1("check.margins")
    plain = read(document)
    packed = read(
        document
        | {"table": {"packed": pack(document["table"])}, "journal": [{"packed": pack(document["journal"])}]}
    )
    assert (packed.table, list(packed.history.journal())) == (plain.table, list(plain.history.journal()))


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (7, "At table.roster.characters[1].sheet: Expected an object, but found 7."),
        ({"name": 7}, "At table.roster.characters[1].sheet.name: Expected text, but found 7."),
        (..., "At table: Something in it needs “sheet”, which is missing."),
        (None, "At table: Its parts do not fit together"),
    ],
)
def test_what_a_migration_trips_over_is_a_fault_with_a_place(monkeypatch, value, message):
    monkeypatch.setattr(
        format1, "table", lambda data: [c["sheet"]["name"].lower() for c in data["roster"]["characters"]]
    )
    document = format_1("check.margins")
    put(document, ("table", "roster", "characters", 1, "sheet"), value)
    with pytest.raises(Fault) as refused:
        read(document)
    assert refused.value.message.startswith(message)


@pytest.mark.parametrize("name", [*PLANS, *(f"shared-{name}" for name in (*PLANS, "hero", "opponents"))])
def test_a_mutated_format_1_file_is_read_or_refused_with_a_place(name):
    document = format_1(f"{name}.margins")
    if "journal" in document:
        del document["journal"][:-3]
    text, random, places = json.dumps(document), Random(name), set()
    paths = [path for path in paths_in(document) if len(path) > 1]
    for _ in range(60):
        document, path = json.loads(text), random.choice(paths)
        put(document, path, random.choice(ODD))
        try:
            read(document)
        except Refusal as refusal:
            assert refusal.place.startswith(path[0])
            places.add(refusal.place)
    assert len(places) > 3
