"""A party from a spreadsheet."""

import pytest

from engine.character import Ability, Sheet, Skill
from engine.refusal import Refusal
from engine.resource import Resource
from engine.save.text import text_of
from engine.sheets.pasted import Choices, read_pasted
from engine.sheets.reading import Part
from engine.sheets.spreadsheet.workbook import workbook_text
from engine.sheets.written import written
from engine.table.roster import Hero
from tests.support.sheets import in_brief

CSV = "Name,Strength,Agility,Sword %,Silver\nZoë,10,12,65,1200\nBrin,9,,7M,0\n"
HEROES = (
    Hero(
        Sheet("Zoë", 10, skills=(Skill("agility", 12),), abilities=(Ability("Sword", 65),)),
        (Resource("Silver", 1200),),
    ),
    Hero(Sheet("Brin", 9, abilities=(Ability("Sword", 135),)), (Resource("Silver", 0),)),
)
WRITTEN = {
    "commas": CSV,
    "semicolons": CSV.replace(",", ";"),
    "tabs": CSV.replace(",", "\t"),
    "padded": CSV.replace(",", " , "),
    "a declared separator": "sep=;\n" + CSV.replace(",", ";"),
    "a Markdown table": "|" + CSV.replace(",", "|").replace("\n", "|\n|---|---|\n|"),
    "header case": CSV.replace("Name,Strength,Agility", "CHARACTER_NAME,strength,AGILITY"),
    "title rows": "Our party, spring; 2024,,\nName\n\n" + CSV,
    "a row of units": CSV.replace("\n", "\n,pts,pts,%,coins\n", 1),
    "empty rows": CSV.replace("\n", "\n,,,,\n\n"),
    "an empty first column": "," + CSV.replace("\n", "\n,"),
    "a total and repeated headings": CSV + CSV.partition("\n")[0] + "\nTotal,19,12,,1200\n",
    "no heading over the names": CSV.removeprefix("Name"),
    "numbers as formatted": CSV.replace(",10,", ",10.0,").replace("1200", '"1,200"').replace("65", "65.00%"),
    "an exponent": CSV.replace("1200", "1.2E+03"),
    "pasted from chat": f"```csv\n{CSV}```",
    "a dash for nothing": CSV.replace(",,", ",–,"),
    "heroes in columns": "Party\nName,Zoë,Brin\nStrength,10,9\nAgility,12,\nSword %,65,7M\nSilver,1200,0",
    "Windows text": CSV.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": CSV.replace(",", "\t").encode("utf-16"),
    "a byte-order mark": CSV.encode("utf-8-sig"),
}


def heroes_of(content, choices=None):
    return tuple(written(reading).hero for reading in read_pasted(text_of(content), choices).readings)


def briefly(text, choices=None):
    return ["; ".join(in_brief(reading)) for reading in read_pasted(text, choices).readings]


@pytest.mark.parametrize("way", WRITTEN)
def test_a_party_reads_the_same_however_it_is_written(way):
    assert heroes_of(WRITTEN[way]) == HEROES


def test_names_alone_are_enough():
    assert [hero.sheet for hero in heroes_of("Ada\nBrin the Bold\n")] == [
        Sheet("Ada"),
        Sheet("Brin the Bold"),
    ]


def test_what_is_passed_over_is_told():
    assert read_pasted("Our party\nName,Player,Heart\nAda,Sam,9\nTotal,,9").notes == (
        "Passed over row 1, above the headings: “Our party”.",
        "Passed over row 4, which is not a character: “Total, 9”.",
    )


def test_a_column_of_bare_numbers_is_a_guess_that_can_be_settled():
    text = "Name,Sailing,Orate,Goats kept\nAda,12,60,400"
    assert briefly(text) == ["Ada; Sailing 12?; Orate 60%?; Goats kept 400?"]
    settled = Choices(columns=(("Sailing", Part.RESOURCE), ("Orate", None), ("Goats kept", Part.RESOURCE)))
    assert heroes_of(text, settled) == (
        Hero(Sheet("Ada"), (Resource("Sailing", 12), Resource("Goats kept", 400))),
    )


def test_the_first_column_of_words_has_the_names_until_another_is_chosen():
    text = "Nr,Spieler,Figur,Agility\n1,Kim,Odo,12"
    assert briefly(text) == ["Kim?; Agility 12"]
    assert briefly(text, Choices(columns=(("Figur", Part.NAME),))) == ["Odo; Agility 12"]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Name,Heart,Sense\nAda,ten,9", "Ada; Sense 9"),
        ("Name,Heart,Sense\nAda,NaN,9", "Ada; Sense 9"),
        ("Name,Silver\nAda,1.200", "Ada; Silver 1200?"),
        ("Name,Sword %\nAda,0.65", "Ada; Sword 65%?"),
        ("Name,Heart\nAda, the Bold,9", "Ada?"),
        ("Name,Max HP,HP\nAda,15,9", "Ada; Hits 15"),
        ("Name,Weapon,Damage\nAda,Axe,1d8+2", "Ada; Axe 1d8+2"),
        (
            'Name,Heart,Talents\nAda,9,"Sure-footed (agility), Lucky"',
            "Ada; Heart 9; Sure-footed agility; Lucky any skill?",
        ),
        ('Name,STR,CON,Skills\nAda,12,9,"Scan 60%, Ride 40"', "Ada; STR 12; CON 9; Scan 60%; Ride 40%"),
        ("Name,STR,DEX,POW,EDU\nAda,60,45,70,80", "Ada; STR 60%; DEX 45%; POW 70%; EDU 80%"),
    ],
)
def test_an_odd_cell_blocks_nothing_and_is_never_silently_misread(text, read):
    assert briefly(text) == [read]


def test_a_score_that_no_sheet_can_hold_goes_to_the_notes_with_the_reason():
    made = written(read_pasted("Name,Heart,Sense\nAda,100,9").readings[0])
    assert (made.sheet.sense, made.sheet.notes) == (9, "Heart: 100")
    assert list(made.problems.values()) == ["Heart must be from 1 to 99, not 100."]


def test_worksheets_are_joined_by_name_and_one_of_loot_is_only_offered():
    text = workbook_text(
        [
            ("Scores", [["Name", "STR", "CON"], ["Ada", "12", "9"]]),
            ("Skills", [["Name", "Scan %"], ["Ada", "60"]]),
            ("Loot", [["Thing", "Worth"], ["Torc", "200"]]),
        ]
    )
    assert briefly(text) == ["Ada; STR 12; CON 9; Scan 60%"]
    assert read_pasted(text).doubtful == ("Loot",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n,,\n", "It is empty."),
        ("Ada,10,12\nBrin,9,8", "No row has headings"),
        ("Name,Strength", "no characters under them"),
        ('Name,Heart\n"Ada,9\nBrin,8\n', "At row 2: A quotation mark is opened and never closed."),
        ('Name,Heart\n"Ada,9\nBrin,8', "At row 2: A quotation mark is opened and never closed."),
        ("Name\n" + "x" * 10_001, "10,001 characters"),
        ("Name\n" + "Ada\n" * 501, "at most 500"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_read_is_refused_with_the_reason(text, message):
    with pytest.raises(Refusal) as refused:
        heroes_of(text)
    assert message in refused.value.message
