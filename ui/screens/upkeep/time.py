"""Letting time pass, with what it will bring on show beforehand."""

from htpy import Node, div, h3, li, span, ul

from engine.character import Character
from engine.ids import CharacterId, OwnerId
from engine.party import upkeep_facts as facts
from engine.party.time import SEASON, WEEK, Change, PassTime, days_to_weeks_end, time_passing
from engine.refusal import Refusal
from engine.resource import PARTY, ResourceKind
from engine.table.roster import Roster
from ui.forms.fields import chips_field, number_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.widgets.text import hint, named
from ui.words.upkeep import mended_words, regained_words, span_words, used_words
from ui.words.wording import capital, counted, isolated

OTHER = 0


def dialog(page: Page) -> Dialog:
    """How long, and what each hero would regain and use up."""
    form, view = page.form, page.view
    day = "A day’s rest" if view.settings.games.has_checks else "A day"
    spans = ((1, day), (WEEK, "A week"), (SEASON, "A season"), (OTHER, "Other"))
    body: list[Node] = [chips_field(form, "span", "How long", spans)]
    if form.raw("span") == str(OTHER):
        body.append(number_field(form, "days", "Days", 3, data_live=True))
    try:
        days = _days(form)
        after, changes = time_passing(view.roster, view.settings.games, view.day, days)
    except Refusal as refusal:
        said = None if form.error else hint(refusal.message)
        return Dialog("Pass time", [body, said], Primary("Let the days pass", does(let_pass)))
    cards = [
        _card(view.roster, after, owner, noted) for owner, noted in changes.items() if noted or owner > PARTY
    ]
    body += [div(".upkeep-cards")[cards], _week(after, view.day + days)]
    return Dialog("Pass time", body, Primary(f"Let {span_words(days)} pass", does(let_pass)))


def _days(form: Form) -> int:
    return form.number("span", "The time") or form.number("days", "The number of days")


def _card(before: Roster, after: Roster, owner: OwnerId, changes: list[Change]) -> Node:
    lines = [_line(change) for change in changes]
    if owner > PARTY:
        lines += [li(".hint")[text] for text in _also(before[CharacterId(owner)], after[CharacterId(owner)])]
    return div(".upkeep-card")[
        h3[named(before.owner_label(owner))], ul[lines] if lines else span(".hint")["No change."]
    ]


def _line(change: Change) -> Node:
    if isinstance(change, facts.UsedUp):
        return li(class_={"short": not change.left})[capital(used_words(change))]
    if isinstance(change, facts.Mended):
        return li(".gain")[capital(mended_words(change))]
    return li(".gain")[regained_words(change)]


def _also(before: Character, after: Character) -> list[str]:
    said = ["Comes round."] * (before.is_out and not after.is_out)
    said += [f"No longer {mark}." for mark in before.marks if mark not in after.marks]
    said += [f"Still {mark}, until the referee clears it." for mark in after.marks]
    return said + [
        f"No maximum is set for {isolated(held.name)}, so none come back."
        for held in after.resources
        if held.kind is ResourceKind.MAGIC and held.maximum is None
    ]


def _week(after: Roster, day: int) -> Node:
    wounded = any(wound.damage for hero in after.heroes for wound in hero.wounds)
    days = counted(days_to_weeks_end(day), "more day")
    return hint(f"Wounds heal at the end of each week. The next ends after {days}.") if wounded else None


def let_pass(tap: Tap) -> None:
    """Let the chosen time pass."""
    tap.play(PassTime(_days(tap.form)))
