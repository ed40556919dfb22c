"""Choosing who takes part in a scene, and what the referee should know before it starts."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from htpy import Node, div, fieldset, legend, p, span

from engine.character import Character, Sheet
from engine.deck import Deck
from engine.ids import CharacterId, OpponentsId, first_name
from engine.party.corrections import ChangeSettings
from engine.reflex.dealing import MOST_SEATS, seat_of
from engine.refusal import Refusal
from engine.scenes.complication.arrivals import unknown_groups
from engine.scenes.complication.course import ComplicationPlan
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Roster
from engine.table.scene import ASIDES, Kind, Plan
from engine.table.seating import ROUNDS
from engine.table.view import View
from ui.forms.fields import chips_field, error_line, text_field, tick_field
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.page.actions import does
from ui.page.routes import Role
from ui.screens.party.pasting import WayBack, paste_and_return, paste_button
from ui.screens.preparing.samples import sample_party
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.icons import icon
from ui.widgets.text import hint, named
from ui.words.wording import isolated, listed

PARTIES = (("sample", "The sample party"), ("own", "Our own heroes"))


def chip_set(form: Form, name: str, title: Node, chips: Node) -> Node:
    """Any number of a few: `chips` are tick fields. A refusal of the lot names `name`."""
    return fieldset(".field.chips")[legend[title], div[chips], error_line(form, name)]


def cast_field(
    form: Form,
    title: str,
    characters: Iterable[Character],
    ticked: Collection[CharacterId],
    notes: Mapping[CharacterId, str],
) -> Node:
    """A chip for each character, heroes first, with any note on how they stand."""

    def chip(character: Character) -> Node:
        note = notes.get(character.id)
        label = span[named(character.label), f" ({note})" if note else None]
        return tick_field(form, f"cast.{character.id}", label, character.id in ticked, "chip")

    return chip_set(form, "cast", title, [chip(c) for c in sorted(characters, key=lambda c: not c.is_hero)])


def read_cast(form: Form, characters: Iterable[Character]) -> tuple[CharacterId, ...]:
    """Those of them whose chips are ticked."""
    return tuple(character.id for character in characters if form.flag(f"cast.{character.id}"))


def hero_fields(page: Page) -> Node:
    """Which heroes take part, or with none yet, which party to start with."""
    form, heroes = page.form, page.view.roster.heroes
    if heroes:
        out = {hero.id: "out" for hero in heroes if hero.is_out}
        return cast_field(form, "Who takes part", heroes, [h.id for h in heroes if not h.is_out], out)
    choice = chips_field(form, "party", "Who takes part", PARTIES)
    if form.raw("party") == "own":
        note = "With commas between them. They will mostly fail until you fill in their sheets."
        detail = text_field(form, "names", "Heroes’ names", note=note, data_live=True)
    else:
        detail = hint(f"{listed(hero.sheet.name for hero in sample_party())} join the campaign.")
    return [choice, detail, paste_button(Role.HEROES, does(paste_heroes)), error_line(form, "cast")]


def paste_heroes(tap: Tap) -> None:
    """Paste a party, and come back."""
    paste_and_return(tap, Role.HEROES, WayBack(tap.dialog))


def paste_opponents(tap: Tap) -> None:
    """Paste opponents, and come back with them chosen in place of any that were only suggested."""

    def choose(form: Form, pasted: Sequence[Character]) -> None:
        for character in pasted:
            form.type(f"cast.{character.group}", "on")
        if not any(name.startswith("groups.0.") for name in form.edits()) and "groups" not in form.changed:
            form.rows("groups", 1)
            form.remove_row("groups", 0)

    paste_and_return(tap, Role.OPPONENTS, WayBack(tap.dialog, choose))


def present_group_fields(page: Page) -> Node:
    """Groups that the campaign has already."""
    roster = page.view.roster
    chips = [
        tick_field(page.form, f"cast.{group.id}", [named(group.name), f" × {fit}"], look="chip")
        for group in roster.groups
        if (fit := sum(not member.is_out for member in roster.members(group.id)))
    ]
    return chip_set(page.form, "groups", "Opponents already in the campaign", chips) if chips else None


def between_commas(text: str) -> list[str]:
    """The names in a typed list, with the commas of any script."""
    return [name.strip() for name in re.split("[,،、，]", text) if name.strip()]


def new_party(form: Form, roster: Roster) -> tuple[Hero, ...]:
    """The heroes who join a campaign that has none."""
    if roster.heroes:
        return ()
    if form.raw("party") != "own":
        return sample_party()
    names = between_commas(form.text("names"))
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
    party = new_party(page.form, page.view.roster)
    return [*(page.roster_with(party).heroes if party else ()), *_chosen(page.form, page.view.roster)]


def start(tap: Tap, plan: Plan) -> None:
    """Start a scene for those who were chosen."""
    form, roster = tap.form, tap.view.roster
    chosen = sorted(_chosen(form, roster), key=lambda character: not character.is_hero)
    tap.play(StartScene(plan, tuple(character.id for character in chosen), new_party(form, roster)))


def view_of_chosen(page: Page) -> View:
    """The table with only the heroes who would take part, for the odds."""
    heroes = tuple(replace(c, follows=None) for c in _taking_part(page) if c.is_hero)
    if not heroes:
        raise Refusal("No hero takes part.", "cast")
    return replace(page.view, roster=replace(page.view.roster, characters=heroes, groups=()))


def warnings(page: Page, kind: Kind, new_groups: int) -> Node:
    """What the referee should know before starting."""
    view, short = page.view, None
    if kind not in (*ASIDES, Kind.STORY):
        with suppress(Refusal):
            short = _short_of_cards(view, len(set(map(seat_of, _taking_part(page)))) + new_groups)
    if view.scene is None or view.scene.over:
        return short
    fate = "is paused meanwhile." if kind in ASIDES else "leaves the table. Undo brings it back."
    return [short, _banner([named(view.scene.title or f"The {view.scene.kind}"), " ", fate])]


def plan_warnings(page: Page, plan: Plan) -> Node:
    """The same for a prepared scene. Groups that came with the last scene leave with it, unless chosen."""
    roster = page.view.roster
    staying = (group for group in roster.groups if not group.temporary or page.form.flag(f"cast.{group.id}"))
    nobody = nobody_comes(plan, replace(roster, groups=tuple(staying)))
    return [warnings(page, plan.kind, len(plan.opponents)), nobody]


def nobody_comes(plan: Plan, roster: Roster, besides: Collection[OpponentsId] = ()) -> Node:
    """A warning for each group that a failure would add to, but that there is none of."""
    unknown = unknown_groups(plan, roster) if isinstance(plan, ComplicationPlan) else ()
    return [_banner(no_such_group(group)) for group in unknown if group not in besides]


def no_such_group(group: OpponentsId) -> str:
    """What to say of one of them."""
    name = isolated(first_name(group))
    return f"Neither the scene nor the campaign has a group called “{name}”, so a failure brings nobody."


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
