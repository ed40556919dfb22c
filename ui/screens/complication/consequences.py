"""Consequences in plain words, and as rows of fields."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from htpy import Node, div, p

from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, within
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.consequences import (
    AddOpponents,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
    WhenEmpty,
)
from engine.scenes.complication.consequences.resource import Drain
from ui.forms.fields import number_field, row_list, row_prefixes, select_field, text_field
from ui.forms.form import Form
from ui.page import Page
from ui.widgets.text import hint, term
from ui.words.wording import counted, isolated, listed

KINDS = {
    "grit": "Lose grit",
    "hits": "Lose hits",
    "wits": "Lose wits",
    "total": "Lose total",
    "allies": "Lose allies",
    "resource": "Lose a resource",
    "opponents": "Add opponents",
    "line": "A line of text",
}
PLAIN: dict[str, type[Consequence]] = {"total": LoseTotal, "allies": LoseAllies}
# Kinds that need some words: the class, the attribute that holds them, and the field's title.
WORDED: dict[str, tuple[type[LoseResource | AddOpponents | Line], str, str]] = {
    "resource": (LoseResource, "name", "Resource"),
    "opponents": (AddOpponents, "group", "Group they join"),
    "line": (Line, "text", "What happens"),
}
DRAINS = ("allies", "resource")
WHEN_EMPTY = (
    (WhenEmpty.YIELD, "They yield"),
    (WhenEmpty.END, "The scene ends"),
    (WhenEmpty.TAKEOVER, "Another cost takes over"),
)


def consequence_words(consequence: Consequence) -> str:
    """What a miss costs, as in "1 grit a point" or "1 more of Guards for every 3"."""
    amount = f"{consequence.amount:,}"
    rate = "a point" if consequence.per == 1 else f"for every {consequence.per} points"
    match consequence:
        case LoseTrack():
            track = consequence.track.value
            return f"{counted(consequence.amount, track.replace('hits', 'hit'), track)} {rate}"
        case LoseTotal():
            return f"{amount} off the total {rate}"
        case AddOpponents():
            return f"{amount} more of {isolated(consequence.group)} {rate}"
        case Drain():
            lost = counted(consequence.amount, "ally", "allies") if consequence.what == "allies" else None
            return f"{lost or f'{isolated(consequence.what)}, {amount}'} {rate} ({_once_empty(consequence)})"
        case Line():
            return isolated(consequence.text.rstrip("."))
    return consequence.tag


def _once_empty(drain: Drain) -> str:
    if drain.when_empty is WhenEmpty.TAKEOVER and drain.takeover:
        return f"then {consequence_words(drain.takeover)}"
    return "none left ends it" if drain.when_empty is WhenEmpty.END else "yield with none left"


def cost_words(consequences: Iterable[Consequence]) -> str:
    """All that a miss costs, in one phrase."""
    return listed(map(consequence_words, consequences))


def consequence_rows(page: Page, name: str, consequences: Sequence[Consequence]) -> Node:
    """A row of fields for each consequence."""
    blank: Consequence = LoseTrack()
    return row_list(page.form, name, "consequence", consequences, blank, partial(_consequence, page))


def read_consequences(form: Form, name: str) -> tuple[Consequence, ...]:
    """The consequences as typed."""
    return tuple(_read_consequence(form, at) for at in row_prefixes(form, name))


def _kind_of(consequence: Consequence) -> str:
    if isinstance(consequence, LoseTrack):
        return consequence.track
    classes = {**PLAIN, **{kind: worded[0] for kind, worded in WORDED.items()}}
    return next(kind for kind, found in classes.items() if isinstance(consequence, found))


def _consequence(page: Page, at: str, consequence: Consequence, title: str = "On a failure") -> Node:
    form = page.form
    fields: list[Node] = [select_field(form, at + "kind", title, KINDS.items(), _kind_of(consequence))]
    kind = form.raw(at + "kind")
    if kind in WORDED:
        _, attribute, label = WORDED[kind]
        words = getattr(consequence, attribute, "")
        fields.append(text_field(form, at + attribute, label, words, data_live=True))
    amount = number_field(form, at + "amount", "Amount", consequence.amount, data_live=True)
    per = number_field(form, at + "per", "For every", consequence.per, data_live=True)
    fields.append(div(".rate")[amount, per, hint(["of failure ", term("margin")])])
    if kind in DRAINS:
        drain = consequence if isinstance(consequence, Drain) else LoseAllies()
        after = select_field(form, at + "empty", "When none is left", WHEN_EMPTY, drain.when_empty)
        taken_over = form.raw(at + "empty") == WhenEmpty.TAKEOVER
        then = taken_over and _consequence(page, at + "then.", drain.takeover or LoseTrack(), "From then on")
        fields += [div(".fields.takeover")[after, then], _unheld(page, at)]
    return fields


def _unheld(page: Page, at: str) -> Node:
    """Catches a misspelt resource. Any fields for the scene's own resources must have been drawn already."""
    from ui.screens.party.lines import read_resources

    form, roster = page.form, page.view.roster
    with suppress(Refusal):
        drain = _read_consequence(form, at)
        held = (*roster.shared, *roster.temporary, *(r for hero in roster.heroes for r in hero.resources))
        if isinstance(drain, Drain) and not any(map(drain.takes, held + read_resources(form, "resources"))):
            words = f"Neither the heroes nor the scene have any {isolated(drain.what)} yet."
            return p(".hint.unheld")[f"{words} As it stands, a hero’s first failure finds none left."]
    return None


def _read_consequence(form: Form, at: str) -> Consequence:
    kind = form.raw(at + "kind")
    amount, per = form.number(at + "amount", "The amount"), form.number(at + "per", "The margin")
    within(amount, 1, HIGHEST_AMOUNT, "The amount", at + "amount")
    within(per, 1, HIGHEST_SCORE, "The margin", at + "per")
    given: dict[str, Any] = {"amount": amount, "per": per}
    if kind in DRAINS:
        given["when_empty"] = form.choice(at + "empty", WhenEmpty)
        if given["when_empty"] is WhenEmpty.TAKEOVER:
            given["takeover"] = _read_consequence(form, at + "then.")
    if kind not in WORDED:
        return PLAIN[kind](**given) if kind in PLAIN else LoseTrack(Track(kind), **given)
    worded, attribute, _ = WORDED[kind]
    consequence = worded(form.text(at + attribute), **given)
    try:
        consequence.check()
    except Refusal as refusal:
        raise Refusal(refusal.message, at + attribute) from None
    return consequence
