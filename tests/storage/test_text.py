"""Bytes as text, and brackets counted before they are parsed."""

import json

import pytest

from engine.save import text
from engine.save.fault import Fault
from engine.save.text import is_guesswork, parse_json, text_of

WESTERN = ["Ada", "Zoë", "José", "Ñ", "Åsa Öberg", "Zoë d’Arc", "“Bo” – €5", "ÄÖÜäöüß"]
OTHERS = ["Иван", "李雷", "ليلى", "Brân 🐉"]
FORMS = ["{}\n", "Name\n{}", "Name\n{}\n", "Name,Heart\n{},10\n", "Name\n" + "Ada\n" * 4_000 + "{}"]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_however_short(encoding, mark):
    for written in (form.format(name) for form in FORMS[1:] for name in WESTERN + OTHERS):
        raw = (mark + written).encode(encoding)
        assert (text_of(raw), is_guesswork(raw)) == (written, False)


def test_windows_text_is_read_however_short_and_is_known_to_be_a_guess():
    for written in (form.format(name) for form in FORMS for name in WESTERN):
        raw = written.encode("cp1252")
        assert (text_of(raw), is_guesswork(raw)) == (written, not written.isascii())


def test_a_byte_that_windows_text_lacks_does_not_stop_the_rest():
    assert text_of(b"Name\nM\x81ller").endswith("ller")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_marked_text_that_is_cut_short_is_refused(encoding):
    with pytest.raises(Fault, match="broken or cut short"):
        text_of("Name,Heart\nAda,10\nZoë".encode(encoding)[:-1])


def test_half_an_emoji_is_replaced_and_a_whole_one_kept():
    assert parse_json(r'["\ud83d", "\ud83d\udc09", "\\ud83d", "' + '\udc09"]') == [
        "\ufffd",
        "🐉",
        r"\ud83d",
        "\ufffd",
    ]


@pytest.mark.parametrize("at_a_time", [1, 2, 7, 100_000])
def test_brackets_inside_texts_are_not_counted(monkeypatch, at_a_time):
    monkeypatch.setattr(text, "_AT_A_TIME", at_a_time)
    data = ["[" * 40, "]]", "\\", '"{', ""]
    for _ in range(31):
        data = ['\\"]', "", data]
    assert parse_json(json.dumps(data)) == data
    with pytest.raises(Fault, match="more than 32 levels"):
        parse_json(json.dumps([data]))


@pytest.mark.parametrize(
    "pattern", ["[]", "[],", "{},", "]", '["["],', "[" * 31 + "]" * 31 + ","], ids=lambda p: p[:6]
)
def test_millions_of_shallow_brackets_are_refused_unparsed(pattern):
    with pytest.raises(Fault, match="more than 1,000,000 lists and objects"):
        parse_json("[" + pattern * (19_000_000 // len(pattern)))
