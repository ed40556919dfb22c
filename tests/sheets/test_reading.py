"""Stat blocks, spreadsheets and Foundry actors read as they must, however they were saved."""

import csv
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import strategies as st

from engine.character import validate_sheet
from engine.refusal import Refusal
from engine.resource import validate_resources
from engine.sheets.foundry import WORKED_OUT, read_actors
from engine.sheets.pasted import read_pasted
from engine.sheets.reading import Line, Part
from engine.sheets.sums import damage_bonus, with_bonus
from engine.sheets.text.read import LONGEST_PASTE
from engine.sheets.written import written
from tests.support.properties import for_any
from tests.support.sheets import FILES, SAMPLES, differences, expected_of, facts, in_brief, readings

LAYOUTS = {
    title.strip(): (re.sub(r"(?m)^-> .*\n?", "", body), re.findall(r"(?m)^-> (.*)", body))
    for block in (Path(__file__).parent / "layouts.txt").read_text(encoding="utf-8").split("\n=====")[1:]
    for title, _, body in [block.partition("\n")]
}
SAVED = {
    "as it is": str.encode,
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "a comment above": lambda text: f"// Exported on Friday\n\n{text}".encode(),
    "lower case": lambda text: text.lower().encode(),
    "blank lines round it": lambda text: f"\n\n{text}\n\n\n".encode(),
    "spaces after each line": lambda text: text.replace("\n", "  \n").encode(),
}
TYPED = {
    "upper case": str.upper,
    "title case": str.title,
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "two spaces": lambda text: text.replace(" ", "  "),
    "a blank line after each": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "quoted in chat": lambda text: f"```\n{text}```",
}
IN_LISTS = {
    "semicolons": lambda text: re.sub(r"(?<=[%\d)]),", ";", text),
    "a space before each percent sign": lambda text: re.sub(r"(?<=\d)%", " %", text),
    "plain dashes": lambda text: text.replace("–", "-"),
    "tabs between scores": lambda text: re.sub(r"(?<=\d) +(?=[A-Z]{3}\b)", "\t", text),
    "a title above": lambda text: f"Notes for Friday\n\n{text}",
}


def assert_reads(content, path):
    found, expected = readings(content), expected_of(path)
    assert len(found) == len(expected)
    assert [differences(*pair) for pair in zip(found, expected, strict=True)] == [[]] * len(expected)


def text_in(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_sample_reads_the_same_however_it_is_saved(path):
    clean = [facts(reading) for reading in readings(path.read_bytes())]
    for way, saved in SAVED.items():
        assert_reads(saved(text_in(path)), path)
        assert [facts(reading) for reading in readings(saved(text_in(path)))] == clean, way


@pytest.mark.parametrize("way", TYPED)
@pytest.mark.parametrize("path", [p for p in FILES if p.suffix != ".json"], ids=lambda path: path.name)
def test_a_sample_reads_the_same_however_it_is_typed(path, way):
    assert_reads(TYPED[way](text_in(path)), path)


@pytest.mark.parametrize("way", IN_LISTS)
@pytest.mark.parametrize("path", [p for p in FILES if p.suffix == ".txt"], ids=lambda path: path.name)
def test_a_stat_block_reads_the_same_with_other_separators(path, way):
    assert_reads(IN_LISTS[way](text_in(path)), path)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("path", [p for p in FILES if p.suffix == ".csv"], ids=lambda path: path.name)
def test_cells_read_the_same_with_any_separator_and_a_title(path, separator):
    rows = list(csv.reader(io.StringIO(text_in(path)), delimiter=";" if "language" in path.name else ","))
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([["Our party"], [], *rows])
    assert_reads(text.getvalue(), path)


def test_all_the_stat_blocks_read_from_one_paste():
    paths = [SAMPLES / f"{name}.txt" for name in ("brp", "rqg-pregen", "coc7", "rq-classic", "mythras")]
    paths += [
        SAMPLES / f"{name}.txt"
        for name in ("markdown", "rqg-npc-pdf", "keyvalue", "questworlds", "rqg-squad")
    ]
    found = readings("\n\n".join(map(text_in, paths)))
    expected = [character for path in paths for character in expected_of(path)]
    assert len(found) == len(expected)
    assert [differences(*pair) for pair in zip(found, expected, strict=True)] == [[]] * len(expected)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts(layout):
    text, expected = LAYOUTS[layout]
    if expected:
        assert ["; ".join(in_brief(reading)) for reading in readings(text)] == expected
    else:
        with pytest.raises(Refusal, match="No character was found"):
            readings(text)


@pytest.mark.parametrize("layout", [name for name, (_, expected) in LAYOUTS.items() if expected])
def test_no_percent_is_dropped_without_a_trace(layout):
    text = LAYOUTS[layout][0]
    kept = " ".join(f"{line.value} {line.source}" for reading in readings(text) for line in reading)
    assert {int(found) for found in re.findall(r"(?<![+\d])(\d+)%", text)} <= set(
        map(int, re.findall(r"\d+", kept))
    )


def test_what_is_not_understood_is_kept_in_the_notes_and_blocks_nothing():
    (reading,) = readings("Okko\nSTR 13 CON 12\n~~ blot ~~ 7 #? 9\nDodge 25%\nClub 40% 900D900")
    assert [line.value for line in reading if line.part is Part.NOT_UNDERSTOOD] == ["~~ blot ~~ 7 #? 9"]
    made = written(reading)
    assert facts(reading)["abilities"] == {"dodge": 25, "club": 40}
    assert made.sheet.notes == "~~ blot ~~ 7 #? 9\nClub: 900D900"
    assert list(made.problems.values()) == ["That is 900 dice; the most is 100."]


def test_abilities_keep_their_headings_and_weapons_their_abilities():
    sheet = written(readings((SAMPLES / "rqg-pregen.txt").read_bytes())[0]).sheet
    headings = {ability.name: ability.heading for ability in sheet.abilities}
    wanted = {"Air": "Runes", "Honor": "Passions", "Dodge": "Agility", "Broadsword": "Combat"}
    assert wanted.items() <= headings.items()
    assert [weapon.ability for weapon in sheet.weapons] == ["Broadsword", "Medium Shield", "Composite Bow"]
    assert {spell.name for spell in sheet.spells if spell.source == "rune"} == {
        "Flight",
        "Shield",
        "Lightning",
    }
    assert (sheet.healing, sheet.gear) == (3, "A dented silver arm ring worth 35 L.")


@pytest.mark.parametrize(
    ("total", "bonus"),
    [(12, "-1D4"), (13, ""), (24, ""), (25, "+1D4"), (33, "+1D6"), (41, "+2D6"), (56, "+2D6"), (57, "+3D6")],
)
def test_the_damage_bonus(total, bonus):
    assert damage_bonus(total) == bonus


def test_half_a_damage_bonus_has_dice_of_half_the_sides():
    assert [with_bonus("1d6+db/2", bonus) for bonus in ("+2D6", "-1D4", "")] == ["1D6+2D3", "1D6-1D2", "1D6"]


def actor():
    return json.loads(text_in(SAMPLES / "foundry-rqg.json"))


def test_what_foundry_does_not_store_is_marked_as_worked_out():
    guesses = {line.label: line.guess for line in read_actors(actor())[0]}
    assert (guesses["Hits"], guesses["Scan"], guesses["Honor"]) == (WORKED_OUT, WORKED_OUT, "")


def test_a_foundry_creature_has_no_modifiers_and_may_lack_a_characteristic():
    beast = actor()
    beast["system"]["attributes"]["isCreature"] = True
    beast["system"]["characteristics"]["intelligence"]["value"] = None
    found = facts(read_actors([beast])[0])
    assert (found["abilities"]["ride (horse)"], "int" in found["characteristics"]) == (45, False)


@pytest.mark.parametrize("data", [{}, [], [1], {"name": "Goblin", "system": {"abilities": {}}, "items": []}])
def test_other_json_is_refused(data):
    with pytest.raises(Refusal, match="neither a Margins file nor a Foundry"):
        read_actors(data)


def test_text_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="the most is 100,000"):
        read_pasted("Okko STR 13 " * (LONGEST_PASTE // 10))


def assert_makes_valid_sheets(found):
    assert found
    for reading in found:
        assert all(isinstance(line, Line) for line in reading)
        made = written(reading)
        validate_sheet(made.sheet)
        validate_resources(made.resources)


TEXTS = [text_in(path) for path in FILES if path.suffix != ".json"] + [text for text, _ in LAYOUTS.values()]
ROWS = sorted({row for text in TEXTS for row in text.splitlines()})
WORDS = sorted({word for row in ROWS for word in row.split()} | set('\n\t,;:()|%+-/#*"'))
JUMBLES = st.one_of(
    st.text(max_size=200),
    st.lists(st.sampled_from(ROWS), max_size=25).map("\n".join),
    st.lists(
        st.tuples(st.sampled_from(WORDS), st.sampled_from(["", " ", " ", "\n", "\t", ", "])), max_size=60
    ).map(lambda pairs: "".join(map("".join, pairs))),
)


@for_any(JUMBLES, quick=100, full=600)
def test_any_text_makes_valid_sheets_or_is_refused_with_a_reason(text):
    try:
        found = read_pasted(text).readings
    except Refusal as refusal:
        assert refusal.message
    else:
        assert_makes_valid_sheets(found)


@for_any(st.data(), quick=30, full=150)
def test_a_foundry_actor_with_any_field_spoilt_is_still_read(data):
    spoilt = actor()
    place = data.draw(st.sampled_from([spoilt["system"]["attributes"], *spoilt["items"]]))
    while isinstance(inner := place[key := data.draw(st.sampled_from(sorted(place)))], dict) and inner:
        if data.draw(st.booleans()):
            break
        place = inner
    place[key] = data.draw(st.sampled_from([None, "", "x", -5, 1e300, [], [None], {}, True, "9" * 50]))
    assert_makes_valid_sheets(read_actors(spoilt))
