import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.damage import DamageDice, parse_damage
from engine.refusal import Refusal
from engine.save.codec import decode, encode


@pytest.mark.parametrize(
    ("text", "damage", "printed"),
    [
        ("1d8+1", DamageDice((8,), 1), "1d8+1"),
        ("D6 + 1d4", DamageDice((6, 4)), "1d6+1d4"),
        ("2d6-1", DamageDice((6, 6), -1), "2d6-1"),
        (" 3 ", DamageDice((), 3), "3"),
        ("1 + d6 + d4 + d6 + 2", DamageDice((6, 6, 4), 3), "2d6+1d4+3"),
        ("1d8 − 1d4", DamageDice((8,), 0, (4,)), "1d8-1d4"),
        ("10-d4", DamageDice((), 10, (4,)), "10-1d4"),
        ("d%", DamageDice((100,)), "1d100"),
        ("100d6", DamageDice((6,) * 100), "100d6"),
    ],
)
def test_damage_is_read_as_typed_printed_back_and_saved(text, damage, printed):
    assert parse_damage(text) == damage == parse_damage(printed) == decode(encode(damage), DamageDice)
    assert str(damage) == printed


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("sword", "“sword” is neither"),
        ("1d8+db", "“db” is neither"),
        ("1d8 1", "“1d8 1” is neither"),
        ("2d", "“2d” is neither"),
        ("1.5", "“1.5” is neither"),
        ("1d8+", "nothing after it"),
        ("0d6", "rolls no dice"),
        ("1d0", "from 2 to 100, not 0"),
        ("101d6", "101 dice; the most is 100"),
        ("60d6+41d4", "101 dice"),
        ("999999999d6", "999,999,999 dice"),
        ("1d4-4", "never do any damage"),
        ("0", "never do any damage"),
        ("5000", "not 5,000"),
    ],
)
def test_the_rest_is_refused_by_name(text, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        parse_damage(text)
    assert refused.value.field == "damage"


def test_the_total_takes_off_subtracted_dice():
    assert parse_damage("2d6-1d4+1").total((6, 3, 4)) == 6


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0126d+- ", max_size=9))
def test_any_text_is_refused_or_reads_back_the_same(text):
    try:
        damage = parse_damage(text)
    except Refusal:
        return
    assert parse_damage(str(damage)) == damage
