"""Consequences in plain words, and as rows of fields."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, assert_never

from htpy import Node, div, p

from engine.ids import OpponentsId, ResourceId, first_name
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
from engine.resource import ResourceKind, Track
from engine.scenes.complication.consequences import (
    AddOpponents,
    Draining,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
)
from engine.table.roster import Roster
from ui.forms.fields import number_field, row_list, row_prefixes, select_field, text_field
from ui.forms.form import Form
from ui.page.page import Page
from ui.screens.complication import own_names
from ui.screens.preparing.cast import no_such_group
from ui.screens.preparing.typed_names import keep_id, typed_id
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


def consequence_words(consequence: Consequence, roster: Roster, forced: bool = False) -> str:
    """What a miss costs, as in "1 grit a point" or "1 more of Guards for every 3"."""
    return listed(_effect_words(consequence, effect, roster, forced) for effect in consequence.effects)


def _effect_words(consequence: Consequence, effect: ConsequenceEffect, roster: Roster, forced: bool) -> str:
    amount = consequence.amount
    rate = "a point" if consequence.per == 1 else f"for every {consequence.per} points"
    match effect:
        case TrackLoss():
            return f"{amount_words(amount, effect.track)} {rate}"
        case TotalLoss():
            return f"{amount:,} off the total {rate}"
        case Arrival():
            return f"{amount:,} more of {isolated(_group_name(effect.group, roster))} {rate}"
        case Drain():
            return (
                f"{amount_words(amount, effect.what(roster))} {rate} ({_once_empty(effect, roster, forced)})"
            )
        case Narration():
            return isolated(effect.text.rstrip("."))
        case _:
            assert_never(effect)


def _group_name(opponents: OpponentsId, roster: Roster) -> str:
    group = roster.group_written_as(opponents)
    return group.name if group else first_name(opponents)


def _once_empty(drain: Drain, roster: Roster, forced: bool) -> str:
    if drain.when_empty is WhenEmpty.END:
        return "none left ends it"
    if drain.when_empty is WhenEmpty.YIELD and not forced:
        return "yield with none left"
    takeover = drain.takeover if drain.when_empty is WhenEmpty.TAKEOVER else None
    return f"then {consequence_words(takeover or LoseTrack(), roster, forced)}"


def cost_words(consequences: Iterable[Consequence], roster: Roster, forced: bool = False) -> str:
    """All that a miss costs, in one phrase. While it is `forced`, running out is no reason to yield."""
    return listed(consequence_words(consequence, roster, forced) for consequence in consequences)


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
        begun = consequence if kind == written else offer.make("")
        fields.append(_words_field(page, at + kind, offer.asks, begun))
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


def _words_field(page: Page, name: str, title: str, consequence: Consequence) -> Node:
    """The resource or group that it refers to, by its present name, or else its text."""
    form, effect = page.form, _asked_effect(consequence)
    if not isinstance(effect, Drain | Arrival):
        text = effect.text if isinstance(effect, Narration) else ""
        return text_field(form, name, title, text, data_live=True)
    roster = own_names.with_own(form, page.view.roster)
    if isinstance(effect, Drain):
        id, shown = str(effect.takes), effect.what(roster)
    else:
        id, shown = effect.group, _group_name(effect.group, roster)
    own_names.follow(form, name, effect)
    field = text_field(form, name, title, shown, data_live=True)
    typed = form.raw(name).strip()
    keep_id(form, name, id if typed == shown else own_names.id_called(roster, typed, effect))
    return field


def _asked_effect(consequence: Consequence) -> ConsequenceEffect | None:
    """The effect that an offer's words go into."""
    for effect in consequence.effects:
        by_kind = isinstance(effect, Drain) and isinstance(effect.takes, ResourceKind)
        if isinstance(effect, Drain | Arrival | Narration) and not by_kind:
            return effect
    return None


def _misspelt(page: Page, at: str) -> Node:
    form = page.form
    try:
        effects = _read_consequence(form, at).effects
    except Refusal:
        return None
    warnings = []
    for effect in effects:
        if isinstance(effect, Drain):
            roster = own_names.with_own(form, page.view.roster)
            held = (*roster.shared, *roster.temporary, *(r for hero in roster.heroes for r in hero.resources))
            if not effect.among(held):
                words = f"Neither the heroes nor the scene have any {isolated(effect.what(roster))} yet."
                warnings.append(f"{words} As it stands, a hero’s first failure finds none left.")
        elif isinstance(effect, Arrival) and not own_names.with_own(form, page.view.roster).group_written_as(
            effect.group
        ):
            # A scene in play may have reinforcements to come, which no view shows.
            in_play = form.has_rows("arriving") and at + form.raw(at + "kind") not in form.typed
            warnings += [] if in_play else [no_such_group(effect.group)]
    return [p(".hint.unheld")[warning] for warning in warnings]


def _read_words(form: Form, name: str, blank: Consequence) -> str:
    """A field that was left alone keeps its id. A name that was typed means what has that name now."""
    if not isinstance(effect := _asked_effect(blank), Drain | Arrival):
        return form.text(name)
    if form.typed.get(name, form.shown.get(name)) == form.shown.get(name):
        return form.raw(f"{name}-id")
    own_names.follow(form, name, effect)
    own = own_names.id_called(own_names.with_own(form, Roster()), form.text(name), effect)
    return own or typed_id(form, name)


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
