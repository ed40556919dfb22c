"""Groups that join at once, a row for each: made up in a line, written in full, or taken from the library."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from htpy import Node, div

from engine.adventure.library import item_at
from engine.character import Sheet, Skill
from engine.character.sheet import COMBAT
from engine.ids import AbilityId, OpponentsId
from engine.limits import HIGHEST_SCORE, MOST_PARTICIPANTS, within
from engine.limits import named as must_be_named
from engine.refusal import Refusal
from engine.table.roster import Opponents, Roster
from engine.table.sides import OPPONENTS
from ui.forms.fields import number_field, row_list, row_prefixes, select_field, text_field
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.widgets.text import named
from ui.words.skills import skill_name
from ui.words.wording import capital

USUAL_NAME, USUAL_COUNT, USUAL_SCORE = "Ruffian", 3, 10
MADE_UP, IN_FULL = "new", "sheet"


def with_another_side(sides: Sequence[str], at_least: int = 0) -> list[str]:
    """The sides so far, and one more, as an encounter allows."""
    count = min(max(len(sides) + 1, at_least), MOST_PARTICIPANTS + 1)
    return [sides[side] if side < len(sides) else f"Side {side + 1}" for side in range(count)]


def group_rows(page: Page, sides: Sequence[str], start_with_one: bool, skill: AbilityId = COMBAT) -> Node:
    """The page must be the referee's, for the library's opponents to be offered."""
    form, view, kept = page.form, page.view, page.view.library.opponents
    sources = [(MADE_UP, "Made up now"), (IN_FULL, "A whole sheet"), *enumerate(o.title for o in kept)]

    def whole_sheet(at: str) -> Node:
        score = USUAL_SCORE
        with suppress(Refusal):
            score = _score(form, at)
        begun = Opponents(Sheet(USUAL_NAME, skills=(_skill(view.roster, skill, score),)), USUAL_COUNT)
        return div(".whole-sheet")[opponents_fields(form, begun, view.settings.games, at)]

    def row(at: str, _: None) -> Node:
        source = select_field(form, at + "source", "From", sources)
        chosen = form.raw(at + "source")
        sheet = whole_sheet(at) if chosen == IN_FULL else None
        side = select_field(form, at + "side", "Side", enumerate(sides), OPPONENTS)
        side_if_any = side if len(sides) > 1 else None
        if chosen == IN_FULL:
            return [source, side_if_any, sheet]
        if chosen != MADE_UP:
            return [
                source,
                number_field(form, at + "count", "How many", kept[int(chosen)].count),
                side_if_any,
            ]
        return [
            source,
            text_field(form, at + "name", "Name", USUAL_NAME),
            number_field(form, at + "count", "How many", USUAL_COUNT),
            number_field(form, at + "score", named(capital(skill_name(view.roster, skill))), USUAL_SCORE),
            side_if_any,
        ]

    # A list's length is fixed when it is first drawn, so rows are blanks and not items.
    form.rows("groups", int(start_with_one))
    return row_list(form, "groups", "opponents", (), None, row)


def read_groups(tap: Tap, skill: AbilityId = COMBAT) -> tuple[Opponents, ...]:
    """The new groups as typed. Those made up now have a score in `skill`."""
    return tuple(_read_group(tap, at, skill) for at in row_prefixes(tap.form, "groups"))


def _skill(roster: Roster, skill: AbilityId, score: int) -> Skill:
    return Skill(skill_name(roster, skill), score, skill)


def _score(form: Form, at: str) -> int:
    within(score := form.number(at + "score", "The score"), 1, HIGHEST_SCORE, "The score", at + "score")
    return score


def _read_group(tap: Tap, at: str, skill: AbilityId) -> Opponents:
    form, source = tap.form, tap.form.raw(at + "source")
    if source == IN_FULL:
        # It is new, so it goes by the name that was typed, not the one that its fields began with.
        return replace(read_opponents(form, at), id=OpponentsId(""))
    count, side = form.number(at + "count", "The number"), form.number(at + "side", "The side")
    within(count, 1, MOST_PARTICIPANTS, "The number in a group", at + "count")
    if source != MADE_UP:
        return replace(item_at(tap.referee_view().library.opponents, int(source)), count=count, side=side)
    must_be_named(name := form.text(at + "name"), "An opponent", at + "name")
    sheet = Sheet(name, skills=(_skill(tap.view.roster, skill, _score(form, at)),))
    return Opponents(sheet, count, side=side)
