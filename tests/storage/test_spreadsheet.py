"""A party from a spreadsheet."""

import pytest

from engine.character import Ability, Sheet, Skill
from engine.refusal import Refusal
from engine.resource import Resource
from engine.save.columns import Use
from engine.save.spreadsheet import heroes_of, lay_out
from engine.table.roster import Hero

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


@pytest.mark.parametrize("way", WRITTEN)
def test_a_party_reads_the_same_however_it_is_written(way):
    assert heroes_of(lay_out(WRITTEN[way])) == HEROES


def test_names_alone_are_enough():
    assert [hero.sheet for hero in heroes_of(lay_out("Ada\nBrin the Bold\n"))] == [
        Sheet("Ada"),
        Sheet("Brin the Bold"),
    ]


def test_what_is_passed_over_is_told():
    layout = lay_out("Our party\nName,Player,Heart\nAda,Sam,9\nTotal,,9")
    assert layout.notes == (
        "Passed over row 1, above the headings: “Our party”.",
        "Passed over row 4, which is not a hero: “Total, 9”.",
    )
    assert [column.use for column in layout.columns] == [Use.NAME, Use.NOTHING, Use.SHEET]


def test_a_column_of_bare_numbers_is_guessed_with_a_reason_and_can_be_settled():
    text = "Name,Sailing,Orate,Goats\nAda,12,60,400"
    columns = lay_out(text).columns[1:]
    assert [column.use for column in columns] == [Use.SKILL, Use.ABILITY, Use.RESOURCE]
    assert all("could be a skill, a percent or an amount" in column.doubt for column in columns)
    (ada,) = heroes_of(lay_out(text, {1: Use.RESOURCE, 2: Use.NOTHING}))
    assert ada == Hero(Sheet("Ada"), (Resource("Sailing", 12), Resource("Goats", 400)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n,,\n", "It is empty."),
        ("Ada,10,12\nBrin,9,8", "No row has a “Name” heading"),
        ("Name,Strength", "no heroes under them"),
        ("Name,Heart\nAda,ten", "At row 2, under “Heart”: “ten” is not a whole number."),
        ("Name,Heart\nAda,NaN", "“NaN” is not a whole number."),
        ("Name,Heart\nAda,100", "At row 2: Heart must be from 1 to 99, not 100."),
        ("Name,Heart\n,9", "At row 2: A character needs a name."),
        ("Name,Silver\nAda,1.200", "“1.200” could be 1200 or a decimal"),
        ("Name,Sword %\nAda,0.65", "“0.65” could be a fraction or a percent"),
        ("Name,Str,Strength\nAda,9,10", "“Str” and “Strength” mean the same"),
        ("Name,Heart\nAda, the Bold,9", "At row 2: “9” has no heading above it"),
        ('Name,Heart\n"Ada,9\nBrin,8\n', "At row 2: A quotation mark is opened and never closed."),
        ('Name,Heart\n"Ada,9\nBrin,8', "At row 2: A quotation mark is opened and never closed."),
        ("Name\n" + "x" * 10_001, "10,001 characters"),
        ("Name\n" + "Ada\n" * 501, "at most 500"),
        (b"PK\x03\x04", "a workbook"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_the_reason(text, message):
    with pytest.raises(Refusal) as refused:
        heroes_of(lay_out(text))
    assert message in refused.value.message
