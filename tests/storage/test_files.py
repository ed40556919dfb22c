"""Exporting and importing campaigns, and sharing."""

import codecs
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.party.characters import AddGroup, AddHeroes
from engine.play import choices, play, view_of
from engine.refusal import Refusal
from engine.save import document
from engine.save.record import pack
from engine.save.share import fragment_of, write_share
from engine.table.roster import Hero, Opponents
from engine.table.viewer import REFEREE, TABLET
from tests.support.saves import (
    EVERY_PLAN,
    GUARDS,
    PARTY,
    PLANS,
    autosave_on,
    document_of,
    spend,
    started,
    state_of,
    take,
    wander,
)
from tests.support.tables import sheet
from ui.storage.arrivals import copied, exported, read_arrival


def imported(raw):
    autosave = autosave_on()
    autosave.turn_to(read_arrival(autosave, raw))
    return autosave_on(autosave.store)


def refusal_of(raw):
    autosave = autosave_on()
    with pytest.raises(Refusal) as refused:
        read_arrival(autosave, raw if isinstance(raw, str | bytes) else json.dumps(raw))
    assert autosave.store.items == {}
    return refused.value.message


@pytest.mark.slow
@pytest.mark.parametrize("kind", PLANS)
def test_every_table_of_random_play_imports_again(kind):
    for autosave in wander(started(kind), f"{kind} files", 120):
        assert (
            read_arrival(autosave, document.write_campaign("x", autosave.table, ())).table == autosave.table
        )
    assert state_of(imported(exported(autosave.campaign))) == state_of(autosave)


def test_the_copy_made_without_python_imports_again():
    autosave = spend(started(steps=6), 160)
    assert state_of(imported(copied(autosave.campaign.folder))) == state_of(autosave)


def test_a_huge_table_and_journal_are_packed_so_that_they_stay_under_the_limit(monkeypatch):
    autosave = spend(started(), 600)
    plain = exported(autosave.campaign)
    monkeypatch.setattr(document, "LARGEST_PLAIN", 1_000)
    packed = exported(autosave.campaign)
    assert len(packed) < len(plain) / 5
    assert state_of(imported(packed)) == state_of(autosave)


def test_the_longest_names_import_again_though_play_adds_to_them():
    autosave = take(autosave_on(), AddHeroes((Hero(sheet("𝒜" * 10_000)),) * 3))
    for _ in range(2):
        take(autosave, AddGroup(Opponents(sheet("g" * 10_000), 2)))
    assert imported(exported(autosave.campaign)).table == autosave.table


SAVED_AS = {
    "with a byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "indented and sorted": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
    "whole numbers as decimals": lambda text: json.dumps(json.loads(text, parse_int=float)),
    "pasted from chat": lambda text: "```json\n" + text.replace("\n ", "\n\xa0") + "```\n",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_imports_however_it_was_saved(way):
    autosave = started(steps=4)
    assert state_of(imported(SAVED_AS[way](exported(autosave.campaign).decode()))) == state_of(autosave)


def test_a_file_saved_as_windows_text_keeps_its_accents():
    autosave = take(autosave_on(), AddHeroes((Hero(sheet("Zoë d’Arc")),)))
    assert imported(exported(autosave.campaign).decode().encode("cp1252")).table == autosave.table


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b" \n", "It is empty."),
        (b"\x89PNG\r\n", "It is a picture"),
        (b"Name,Strength", "not a Margins file: it starts with “Name,Strength”"),
        (b'{"name": "package"}', "JSON, but not a Margins file"),
        (b'{"format": "margins-campaign",\n "vers', "At line 2, column 2: The text stops before"),
        (b'{"a": 1,\n\n "b" 2}', "At line 3, column 6: This is not valid JSON"),
        (b'{"a": 1, "a": 2}', "“a” is given twice"),
        (b'{"format": "margins-campaign", "version": 3, "new": 1}', "newer version of Margins"),
        (b"[" * 33 + b"]" * 33, "more than 32 levels"),
        (b"[" * 32 + b"]" * 32, "JSON, but not a Margins file"),
        (b'{"a":' * 1_000_000, "more than 32 levels"),
        (b" " * 20_000_001, "larger than 20 MB"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(raw, message):
    assert message in refusal_of(raw)


def put(data, path, value):
    *outer, last = path
    for key in outer:
        data = data[key]
    if value is ...:
        del data[last]
    else:
        data[last] = value


ADA = ("table", "roster", "characters", 0)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (
            (*ADA, "hits"),
            "7",
            "At table.roster.characters[0].hits: Expected a whole number, but found the text “7”.",
        ),
        ((*ADA, "hits"), True, "Expected a whole number, but found true."),
        ((*ADA, "hits"), 10**400, "characters[0].hits: Expected a whole number"),
        ((*ADA, "hits"), ..., "At table.roster.characters[0].hits: This is missing."),
        ((*ADA, "hits"), 15, "characters[0].hits: Hits must be from 0 to 14, not 15."),
        ((*ADA, "sheet", "name"), 5, "sheet.name: Expected text, but found 5."),
        ((*ADA, "hist"), 1, "At table.roster.characters[0]: Margins knows no field called “hist”"),
        ((*ADA, "marks"), "", "marks: Expected a list"),
        ((*ADA, "marks"), ["sleepy"], "marks[0]: Expected one of “wounded”"),
        ((*ADA, "id"), 2, "The id 2 is listed 2 times."),
        ((*ADA, "group"), 99, "There is no group with the id 99."),
        ((*ADA, "follows"), 99, "There is no hero with the id 99."),
        ((*ADA, "sheet", "name"), "x" * 10_001, "sheet.name: This text has 10,001 characters"),
        (("table", "last_id"), 1, "An id must be from 1 to 1"),
        (("table", "scene", "type"), "party.AddHeroes", "At table.scene.type: Expected a kind of scene"),
        (("table", "scene", "field", "fighters", 0, "who"), 99, "the id 99, which no character has"),
        (("table", "scene"), ..., "cards on the table, but no scene"),
        (
            ("table", "agenda"),
            [{"type": "harm.Loss", "who": 1, "track": "hits", "amount": 1}],
            "Only a question or a roll can be waiting.",
        ),
        (("journal", 1, "entries"), [], "At journal[1].entries: A step needs at least one entry."),
        (("journal", 1, "entries", 0, "dice"), [{"sides": 6, "face": 7}], "A d6 must be from 1 to 6, not 7."),
        (("journal", 1), {"packed": "AAAA"}, "At journal[1].packed: It is cut short or damaged."),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_broken_campaign_is_refused_with_the_place_and_the_cause(path, value, message):
    data = document_of(started())
    put(data, path, value)
    assert message in refusal_of(data)


def test_a_card_in_two_places_and_too_many_characters_are_refused():
    data = document_of(started())
    pile = data["table"]["reflex"]["pile"]
    pile[0] = pile[1]
    assert f"The card {pile[1]} is in two places." in refusal_of(data)
    data["table"]["roster"]["characters"] *= 101
    assert "505 heroes and opponents; the most is 500" in refusal_of(data)


def paths_in(data, path=()):
    inner = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, item in inner:
        if path[-1:] != ("pile",) or key < 2:
            yield (*path, key)
            yield from paths_in(item, (*path, key))


@cache
def moments():
    found = []
    for kind in PLANS:
        for autosave in wander(started(kind), f"{kind} mutated", 60):
            if autosave.table.scene and (autosave.table.agenda or autosave.step % 4 == 0):
                last = list(autosave.campaign.history.journal())[-1:]
                found.append(document.write_campaign("x", autosave.table, last))
    return found


ODD = [
    ...,
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    5,
    7,
    61,
    10**9,
    10**15,
    1.5,
    "",
    "x",
    "hits",
    [],
    [1],
    [[]],
    {},
]


@cache
def paths_and_table(moment):
    return list(paths_in(json.loads(moment))), read_arrival(autosave_on(), moment).table


@pytest.mark.slow
@settings(max_examples=1_000, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True))
def test_a_mutated_save_is_refused_cleanly_or_can_be_played(random):
    data = json.loads(moment := random.choice(moments()))
    paths, unchanged = paths_and_table(moment)
    put(data, random.choice(paths), random.choice(ODD))
    try:
        table = read_arrival(autosave_on(), json.dumps(data)).table
    except Refusal:
        return
    for _ in range(0 if table == unchanged else 30):
        if offered := view_of(table, REFEREE).choices:
            table = play(table, offered[0], TABLET).table
    assert choices(table, TABLET) or table.scene is None


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True), st.binary(max_size=3))
def test_a_file_with_bytes_changed_is_refused_cleanly_or_read(random, noise):
    raw = random.choice(moments())
    at = random.randrange(len(raw))
    try:
        campaign = read_arrival(autosave_on(), raw[:at] + noise + raw[at + random.randrange(3) :])
    except Refusal as refusal:
        assert refusal.message
    else:
        assert imported(exported(campaign)).table == campaign.table


@pytest.mark.parametrize("shared", [*EVERY_PLAN, *PARTY, *GUARDS], ids=lambda shared: type(shared).__name__)
def test_what_is_shared_arrives_whole_by_file_and_by_link(shared):
    link = "https://example.org/margins/" + fragment_of(shared)
    for raw in (write_share(shared), link, f"See <{link[:70]}\n{link[70:]}>."):
        assert read_arrival(autosave_on(), raw) == shared


def test_a_bad_share_is_refused():
    assert "cut short or damaged. Ask for the link again" in refusal_of(fragment_of(PARTY[0])[:-9])
    assert "At scene: The number of rolls must be" in refusal_of(
        write_share(replace(PLANS["contest"], rolls=0))
    )
    assert "unpacks to more" in refusal_of(
        "#share=" + pack(" " * 20_000_001).replace("+", "-").replace("/", "_")
    )


def test_the_example_in_the_documentation_imports():
    page = (Path(__file__).parents[2] / "docs" / "save-format.md").read_text(encoding="utf-8")
    autosave = imported(page.partition("```json")[2].partition("```")[0])
    assert (autosave.name, autosave.step, autosave.table.roster[1].grit) == ("The salt road", 1, 10)
