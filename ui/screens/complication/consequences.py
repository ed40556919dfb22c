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
    Choice,
    ClockFill,
    Consequence,
    ConsequenceEffect,
    Drain,
    Narration,
    RivalGain,
    TotalLoss,
    TrackLoss,
    WhenEmpty,
)
from engine.refusal import Refusal
from engine.resource import ResourceKind, Track
from engine.scenes.complication.consequences import (
    AddOpponents,
    Draining,
    EitherOr,
    FillClock,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
    RivalGains,
)
from engine.table.roster import Roster
from ui.forms.fields import number_field, row_list, row_prefixes, select_field, text_field, tick_field
from ui.forms.form import Form
from ui.page.page import Page
from ui.screens.complication import own_names
from ui.screens.party.clock_fields import clocks_in_reach
from ui.screens.preparing.cast import no_such_group
from ui.screens.preparing.typed_names import keep_id, typed_id
from ui.widgets.text import hint, term
from ui.words.wording import amount_words, counted, isolated, listed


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
    "rival": Offer("A rival gains", lambda _: RivalGains()),
    "clock": Offer("Fill a clock", lambda id: FillClock(ResourceId(id))),
    "either": Offer("The other side chooses", lambda _: EitherOr()),
    "line": Offer("A line of text", Line, "What happens"),
}
WHEN_EMPTY = (
    (WhenEmpty.YIELD, "They yield"),
    (WhenEmpty.END, "The scene ends"),
    (WhenEmpty.TAKEOVER, "Another cost takes over"),
)


def consequence_words(consequence: Consequence, roster: Roster, forced: bool = False, margin: int = 0) -> str:
    """What a miss costs, as in "1 grit a point", or with a `margin` what that one does, as in "4 grit"."""
    rate = " a point" if consequence.per == 1 else f" for every {consequence.per} points"
    amount, rate = (consequence.cost(margin), "") if margin else (consequence.amount, rate)
    return listed(_effect_words(effect, amount, rate, roster, forced) for effect in consequence.effects)


def _effect_words(effect: ConsequenceEffect, amount: int, rate: str, roster: Roster, forced: bool) -> str:
    match effect:
        case TrackLoss():
            return f"{amount_words(amount, effect.track)}{rate}"
        case TotalLoss():
            return f"{amount:,} off the total{rate}"
        case Arrival():
            return f"{amount:,} more of {isolated(_group_name(effect.group, roster))}{rate}"
        case Drain():
            return (
                f"{amount_words(amount, effect.what(roster))}{rate} ({_once_empty(effect, roster, forced)})"
            )
        case Narration():
            return isolated(effect.text.rstrip("."))
        case RivalGain():
            return f"{amount:,} onto the leading rival’s total{rate}"
        case ClockFill():
            held = effect.holding(roster)
            clock = roster.resource(held).name if held else "a clock"
            ends = " (it ends when that is full)" if effect.ends else ""
            return f"{counted(amount, 'segment')} of {isolated(clock)}{rate}{ends}"
        case Choice():
            first, second = (consequence_words(option, roster, forced) for option in effect)
            return f"the other side’s choice of {first}, or {second}"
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


def _consequence(page: Page, at: str, consequence: Consequence, title: str = "") -> Node:
    """One with a `title` of its own is part of another, and so cannot be a choice."""
    form, written = page.form, offer_of(consequence)
    titles = [(key, offer.title) for key, offer in OFFERS.items() if not (title and offer.make("").is_choice)]
    title = title or "On a failure"
    fields: list[Node] = [select_field(form, at + "kind", title, titles, written)]
    offer = OFFERS[kind := form.raw(at + "kind")]
    begun = consequence if kind == written else offer.make("")
    if isinstance(begun, EitherOr):
        options = (("first.", begun.first, "Either"), ("second.", begun.second, "Or"))
        parts = (_consequence(page, at + key, option, word) for key, option, word in options)
        return [fields, [div(".fields.takeover")[part] for part in parts]]
    if isinstance(begun, FillClock):
        fields.append(_clock_fields(page, at, begun))
    if offer.asks:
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


def _clock_fields(page: Page, at: str, fill: FillClock) -> Node:
    clocks = {
        clock.id: f"Secret clock {place}" if clock.secret and page.in_public else clock.name
        for place, clock in enumerate(clocks_in_reach(page), 1)
    }
    if fill.clock:
        clocks.setdefault(fill.clock, "A clock that has gone")
    return [
        select_field(
            page.form, at + "clock", "Clock", clocks.items() or [("", "Add a clock first")], fill.clock
        ),
        div[tick_field(page.form, at + "ends", "A full clock ends the scene", fill.ends)],
    ]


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
    consequence = offer.make(_read_words(form, at + kind, offer.make("")) if offer.asks else "")
    if isinstance(consequence, EitherOr):
        consequence = EitherOr(
            _read_consequence(form, at + "first."), _read_consequence(form, at + "second.")
        )
    else:
        amount, per = form.number(at + "amount", "The amount"), form.number(at + "per", "The margin")
        within(amount, 1, HIGHEST_AMOUNT, "The amount", at + "amount")
        within(per, 1, HIGHEST_SCORE, "The margin", at + "per")
        consequence = replace(consequence, amount=amount, per=per)
    if isinstance(consequence, FillClock):
        consequence = replace(
            consequence, clock=ResourceId(form.raw(at + "clock")), ends=form.flag(at + "ends")
        )
    if isinstance(consequence, Draining):
        when_empty = form.choice(at + "empty", WhenEmpty)
        takeover = _read_consequence(form, at + "then.") if when_empty is WhenEmpty.TAKEOVER else None
        consequence = replace(consequence, when_empty=when_empty, takeover=takeover)
    try:
        consequence.validate()
    except Refusal as refusal:
        raise Refusal(refusal.message, at + (kind if offer.asks else "kind")) from None
    return consequence
