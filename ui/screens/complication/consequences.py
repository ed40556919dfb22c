"""Consequences in plain words, and as rows of fields."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, assert_never

from htpy import Node, div, p

from engine.ids import OpponentsId, ResourceId, called, find, first_name
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, within
from engine.reflex.consequence import (
    Arrival,
    Consequence,
    ConsequenceEffect,
    Drain,
    Narration,
    TotalLoss,
    TrackLoss,
    WhenEmpty,
)
from engine.refusal import Refusal
from engine.resource import Resource, Track
from engine.scenes.complication.consequences import (
    AddOpponents,
    Draining,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
)
from engine.table.roster import Opponents, Roster, written_as
from ui.forms.fields import number_field, row_list, row_prefixes, select_field, text_field
from ui.forms.form import Form
from ui.page.page import Page
from ui.widgets.text import hint, term
from ui.words.wording import amount_words, isolated, listed


class Offer(NamedTuple):
    """One choice in the editor. If it `asks` for some words, `make` is given them."""

    title: str
    make: Callable[[str], Consequence]
    asks: str = ""


OFFERS = {
    "grit": Offer("Lose grit", lambda _: LoseTrack(Track.GRIT)),
    "hits": Offer("Lose hits", lambda _: LoseTrack(Track.HITS)),
    "wits": Offer("Lose wits", lambda _: LoseTrack(Track.WITS)),
    "total": Offer("Lose total", lambda _: LoseTotal()),
    "allies": Offer("Lose allies", lambda _: LoseAllies()),
    "resource": Offer("Lose a resource", lambda id: LoseResource(ResourceId(id)), "Resource"),
    "opponents": Offer("Add opponents", lambda id: AddOpponents(OpponentsId(id)), "Group they join"),
    "line": Offer("A line of text", Line, "What happens"),
}
WHEN_EMPTY = (
    (WhenEmpty.YIELD, "They yield"),
    (WhenEmpty.END, "The scene ends"),
    (WhenEmpty.TAKEOVER, "Another cost takes over"),
)


def consequence_words(consequence: Consequence, roster: Roster) -> str:
    """What a miss costs, as in "1 grit a point" or "1 more of Guards for every 3"."""
    return listed(_effect_words(consequence, effect, roster) for effect in consequence.effects)


def _effect_words(consequence: Consequence, effect: ConsequenceEffect, roster: Roster) -> str:
    amount = consequence.amount
    rate = "a point" if consequence.per == 1 else f"for every {consequence.per} points"
    match effect:
        case TrackLoss():
            return f"{amount_words(amount, effect.track)} {rate}"
        case TotalLoss():
            return f"{amount:,} off the total {rate}"
        case Arrival():
            group = roster.group_written_as(effect.group)
            return f"{amount:,} more of {isolated(group.written.title if group else effect.group)} {rate}"
        case Drain():
            what = effect.what(roster)
            lost = amount_words(amount, what) if what == "allies" else f"{isolated(what)}, {amount:,}"
            return f"{lost} {rate} ({_once_empty(effect, roster)})"
        case Narration():
            return isolated(effect.text.rstrip("."))
        case _:
            assert_never(effect)


def _once_empty(drain: Drain, roster: Roster) -> str:
    if drain.when_empty is WhenEmpty.TAKEOVER and drain.takeover:
        return f"then {consequence_words(drain.takeover, roster)}"
    return "none left ends it" if drain.when_empty is WhenEmpty.END else "yield with none left"


def cost_words(consequences: Iterable[Consequence], roster: Roster) -> str:
    """All that a miss costs, in one phrase."""
    return listed(consequence_words(consequence, roster) for consequence in consequences)


def consequence_rows(page: Page, name: str, consequences: Sequence[Consequence]) -> Node:
    """A row of fields for each consequence."""
    blank: Consequence = LoseTrack()
    return row_list(page.form, name, "consequence", consequences, blank, partial(_consequence, page))


def read_consequences(form: Form, name: str) -> tuple[Consequence, ...]:
    """The consequences as typed."""
    return tuple(_read_consequence(form, at) for at in row_prefixes(form, name))


def offer_of(consequence: Consequence) -> str:
    """The key of the choice that makes this consequence."""
    alike = {key: made for key, offer in OFFERS.items() if type(made := offer.make("")) is type(consequence)}
    return next(
        (key for key, made in alike.items() if made.effects == consequence.effects), next(iter(alike))
    )


def _consequence(page: Page, at: str, consequence: Consequence, title: str = "On a failure") -> Node:
    form, written = page.form, offer_of(consequence)
    titles = [(key, offer.title) for key, offer in OFFERS.items()]
    fields: list[Node] = [select_field(form, at + "kind", title, titles, written)]
    offer = OFFERS[kind := form.raw(at + "kind")]
    if offer.asks:
        words, shown = _words_of(page, consequence) if kind == written else ("", "")
        form.show(f"{at}{kind}-id", words)
        fields.append(text_field(form, at + kind, offer.asks, shown, data_live=True))
    amount = number_field(form, at + "amount", "Amount", consequence.amount, data_live=True)
    per = number_field(form, at + "per", "For every", consequence.per, data_live=True)
    fields.append(div(".rate")[amount, per, hint(["of failure ", term("margin")])])
    if isinstance(blank := offer.make(""), Draining):
        drain = consequence if isinstance(consequence, Draining) else blank
        after = select_field(form, at + "empty", "When none is left", WHEN_EMPTY, drain.when_empty)
        taken_over = form.raw(at + "empty") == WhenEmpty.TAKEOVER
        then = taken_over and _consequence(page, at + "then.", drain.takeover or LoseTrack(), "From then on")
        fields.append(div(".fields.takeover")[after, then])
    # Worked out as the page is written, when the scene's own resources and opponents have been drawn.
    return [fields, lambda: _misspelt(page, at)]


def _words_of(page: Page, consequence: Consequence) -> tuple[str, str]:
    """The id or the text that it was made with, and how that is shown now."""
    match consequence.effects[0]:
        case Drain(takes=id):
            own = find(_own_resources(page.form), id)
            return id, own.name if own else page.view.roster.resource_name(ResourceId(id))
        case Arrival(group=group):
            known = (*_own_groups(page.form), *(other.written for other in page.view.roster.groups))
            found = written_as(group, known)
            return group, found.title if found and found.id == group else first_name(group)
        case Narration(text=text):
            return text, text
    return "", ""


def _own_resources(form: Form) -> tuple[Resource, ...]:
    from ui.screens.party.lines import read_resources

    with suppress(Refusal):
        return read_resources(form, "resources") if form.has_rows("resources") else ()
    return ()


def _own_groups(form: Form) -> list[Opponents]:
    from ui.screens.preparing.groups import every_group

    return every_group(form)


def _misspelt(page: Page, at: str) -> Node:
    roster = page.view.roster
    try:
        effect = _read_consequence(page.form, at).effects[0]
    except Refusal:
        return None
    if isinstance(effect, Drain):
        held = (*roster.shared, *roster.temporary, *(r for hero in roster.heroes for r in hero.resources))
        if not effect.among(held + _own_resources(page.form)):
            words = f"Neither the heroes nor the scene have any {isolated(effect.what(roster))} yet."
            return p(".hint.unheld")[f"{words} As it stands, a hero’s first failure finds none left."]
    elif isinstance(effect, Arrival) and not (
        written_as(effect.group, _own_groups(page.form)) or roster.group_written_as(effect.group)
    ):
        words = f"Neither the scene nor the campaign has a group called {isolated(effect.group)}."
        return p(".hint.unheld")[f"{words} As it stands, nobody comes."]
    return None


def _read_words(form: Form, name: str, blank: Consequence) -> str:
    """A field that was left alone keeps its id. A name that was typed means what has that name now."""
    if name not in form.typed or form.typed[name] == form.shown.get(name):
        return form.raw(f"{name}-id")
    text = form.text(name)
    if isinstance(blank.effects[0], Drain) and (resource := called(_own_resources(form), text)):
        return resource.id
    if isinstance(blank.effects[0], Arrival):
        return next((own.id for own in _own_groups(form) if own.title.casefold() == text.casefold()), text)
    return text


def _read_consequence(form: Form, at: str) -> Consequence:
    offer = OFFERS[kind := form.raw(at + "kind")]
    amount, per = form.number(at + "amount", "The amount"), form.number(at + "per", "The margin")
    within(amount, 1, HIGHEST_AMOUNT, "The amount", at + "amount")
    within(per, 1, HIGHEST_SCORE, "The margin", at + "per")
    words = _read_words(form, at + kind, offer.make("")) if offer.asks else ""
    consequence = replace(offer.make(words), amount=amount, per=per)
    if isinstance(consequence, Draining):
        when_empty = form.choice(at + "empty", WhenEmpty)
        takeover = _read_consequence(form, at + "then.") if when_empty is WhenEmpty.TAKEOVER else None
        consequence = replace(consequence, when_empty=when_empty, takeover=takeover)
    try:
        consequence.validate()
    except Refusal as refusal:
        raise Refusal(refusal.message, at + kind) from None
    return consequence
