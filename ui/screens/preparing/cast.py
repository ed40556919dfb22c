"""Choosing who takes part in a scene that is about to start."""

import re
from contextlib import suppress
from dataclasses import replace

from htpy import Node, div, fieldset, legend, p

from engine.character import Character, Sheet
from engine.deck import Deck
from engine.party.corrections import ChangeSettings
from engine.reflex.dealing import MOST_SEATS, seat_of
from engine.refusal import Refusal
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Roster
from engine.table.scene import ASIDES, Kind, Plan
from engine.table.seating import ROUNDS
from engine.table.view import View
from ui.forms.fields import chips_field, error_line, text_field, tick_field
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.screens.preparing.samples import sample_party
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.icons import icon
from ui.widgets.text import hint, named
from ui.words.wording import listed

PARTIES = (("sample", "The sample party"), ("own", "Our own heroes"))


def chip_set(form: Form, name: str, title: Node, chips: Node) -> Node:
    """Any number of a few: `chips` are tick fields. A refusal of the lot names `name`."""
    return fieldset(".field.chips")[legend[title], div[chips], error_line(form, name)]


def hero_fields(page: Page) -> Node:
    """Which heroes take part, or with none yet, which party to start with."""
    form, heroes = page.form, page.view.roster.heroes
    if heroes:
        chips = [
            tick_field(form, f"cast.{h.id}", [named(h.label), h.is_out and " (out)"], not h.is_out, "chip")
            for h in heroes
        ]
        return chip_set(form, "cast", "Who takes part", chips)
    choice = chips_field(form, "party", "Who takes part", PARTIES)
    if form.raw("party") == "own":
        note = "With commas between them. They will mostly fail until you fill in their sheets."
        detail = text_field(form, "names", "Heroes’ names", note=note, data_live=True)
    else:
        detail = hint(f"{listed(hero.sheet.name for hero in sample_party())} join the campaign.")
    return [choice, detail, error_line(form, "cast")]


def present_group_fields(page: Page) -> Node:
    """Groups that the campaign has already."""
    roster = page.view.roster
    chips = [
        tick_field(page.form, f"cast.{group.id}", [named(group.name), f" × {fit}"], look="chip")
        for group in roster.groups
        if (fit := sum(not member.is_out for member in roster.members(group.id)))
    ]
    return chip_set(page.form, "groups", "Opponents already in the campaign", chips) if chips else None


def _new_party(form: Form, roster: Roster) -> tuple[Hero, ...]:
    if roster.heroes:
        return ()
    if form.raw("party") != "own":
        return sample_party()
    names = [name.strip() for name in re.split("[,،、，]", form.text("names")) if name.strip()]
    if not names:
        raise Refusal("Give at least one hero’s name.", "names")
    return tuple(Hero(Sheet(name)) for name in names)


def _chosen(form: Form, roster: Roster) -> list[Character]:
    return [
        character
        for character in roster.characters
        if form.flag(f"cast.{character.group or character.id}")
        and (character.is_hero or not character.is_out)
    ]


def _taking_part(page: Page) -> list[Character]:
    """Those chosen, with any new heroes as they will be once they have joined."""
    party = _new_party(page.form, page.view.roster)
    return [*(page.roster_with(party).heroes if party else ()), *_chosen(page.form, page.view.roster)]


def start(tap: Tap, plan: Plan) -> None:
    """Start a scene for those who were chosen."""
    form, roster = tap.form, tap.view.roster
    chosen = sorted(_chosen(form, roster), key=lambda character: not character.is_hero)
    tap.play(StartScene(plan, tuple(character.id for character in chosen), _new_party(form, roster)))


def view_of_chosen(page: Page) -> View:
    """The table with only the heroes who would take part, for the odds."""
    heroes = tuple(replace(c, follows=None) for c in _taking_part(page) if c.is_hero)
    if not heroes:
        raise Refusal("No hero takes part.", "cast")
    return replace(page.view, roster=replace(page.view.roster, characters=heroes, groups=()))


def warnings(page: Page, kind: Kind, new_groups: int) -> Node:
    """What the referee should know before starting."""
    view, short = page.view, None
    if kind not in ASIDES:
        with suppress(Refusal):
            short = _short_of_cards(view, len(set(map(seat_of, _taking_part(page)))) + new_groups)
    if view.scene is None or view.scene.over:
        return short
    fate = "is paused meanwhile." if kind in ASIDES else "leaves the table. Undo brings it back."
    return [short, _banner([named(view.scene.title or f"The {view.scene.kind}"), " ", fate])]


def _short_of_cards(view: View, seats: int) -> Node:
    needed, held = ROUNDS * seats, len(view.settings.deck.cards)
    if needed <= held:
        return None
    words = f"The deck is too small: {seats} heroes and groups need {needed} cards, and it has {held}."
    if seats > MOST_SEATS:
        return _banner(f"{words} Use fewer groups, or set some heroes to follow others.")
    swap = plays(ChangeSettings(replace(view.settings, deck=Deck.NUMBERS)), stay=True)
    return _banner(words, button_row(text_button("Use the number deck", swap, "quiet")))


def _banner(words: Node, *more: Node) -> Node:
    return div(".banner.warning", role="status")[icon("warning"), p[words], more]
