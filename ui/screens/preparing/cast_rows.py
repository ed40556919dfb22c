"""Fields that say who takes part: characters of the campaign, and groups made up on the spot."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from htpy import Node, div, span

from engine.character import Character, Sheet, Skill
from engine.ids import CharacterId
from engine.limits import HIGHEST_SCORE, MOST_PARTICIPANTS, within
from engine.limits import named as must_be_named
from engine.table.roster import Opponents, Roster
from ui.forms.fields import (
    error_line,
    number_field,
    row_list,
    row_prefixes,
    select_field,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.widgets.text import named
from ui.words.wording import capital

PLAIN_OPPONENTS = Opponents(Sheet("Ruffian", skills=(Skill("combat", 10),)), 3)
MADE_UP = "new"
FREE_FOR_ALL = "A free-for-all: each hero and each group for itself"


def side_options(sides: Sequence[str], at_least: int = 0) -> list[tuple[object, str]]:
    """The sides so far, and one more."""
    count = min(max(len(sides) + 1, at_least), MOST_PARTICIPANTS + 1)
    return [(side, sides[side] if side < len(sides) else f"Side {side + 1}") for side in range(count)]


def cast_ticks(
    form: Form,
    characters: Iterable[Character],
    ticked: Collection[CharacterId],
    notes: Mapping[CharacterId, str] | None = None,
) -> Node:
    """A chip for each character who is not out."""

    def tick(character: Character) -> Node:
        note = (notes or {}).get(character.id)
        title = span[named(character.label), f" ({note})" if note else None]
        return tick_field(form, f"cast{character.id}", title, character.id in ticked, "chip")

    awake = sorted((c for c in characters if not c.is_out), key=lambda c: not c.is_hero)
    return [div(".buttons")[[tick(character) for character in awake]], error_line(form, "cast")]


def read_cast(form: Form, roster: Roster) -> tuple[CharacterId, ...]:
    """The characters whose chips are ticked."""
    return tuple(c.id for c in roster.characters if form.flag(f"cast{c.id}") and not c.is_out)


def group_rows(page: Page, sides: Sequence[str], start_with_one: bool, skill: str = "combat") -> Node:
    """The page must be the referee's, for the library's opponents to be offered."""
    form, kept = page.form, page.view.library.opponents
    sources = [(MADE_UP, "Made up now"), *enumerate(opponents.title for opponents in kept)]

    def row(prefix: str, usual: Opponents) -> Node:
        source = select_field(form, prefix + "source", "From", sources)
        made_up = form.raw(prefix + "source") == MADE_UP
        count = usual.count if made_up else kept[int(form.raw(prefix + "source"))].count
        return [
            source if kept else None,
            text_field(form, prefix + "name", "Name", usual.sheet.name) if made_up else None,
            number_field(form, prefix + "count", "How many", count),
            number_field(form, prefix + "score", named(capital(skill)), 10) if made_up else None,
            select_field(form, prefix + "side", "Side", side_options(sides), usual.side),
        ]

    # A list's length is fixed when it is first drawn, so rows are blanks and not items.
    form.rows("groups", int(start_with_one))
    return row_list(form, "groups", "opponents", (), PLAIN_OPPONENTS, row)


def read_groups(tap: Tap, skill: str = "combat") -> tuple[Opponents, ...]:
    """The new groups as typed. Those made up now have a score in `skill`."""
    return tuple(_read_group(tap, prefix, skill) for prefix in row_prefixes(tap.form, "groups"))


def _read_group(tap: Tap, prefix: str, skill: str) -> Opponents:
    form = tap.form
    count, side = form.number(prefix + "count", "The number"), form.number(prefix + "side", "The side")
    within(count, 1, MOST_PARTICIPANTS, "The number in a group", prefix + "count")
    if form.raw(prefix + "source") != MADE_UP:
        return replace(
            tap.referee_view().library.opponents[int(form.raw(prefix + "source"))], count=count, side=side
        )
    must_be_named(name := form.text(prefix + "name"), "An opponent", prefix + "name")
    score = form.number(prefix + "score", "The score")
    within(score, 1, HIGHEST_SCORE, "The score", prefix + "score")
    return Opponents(Sheet(name, skills=(Skill(skill, score),)), count, side=side)
