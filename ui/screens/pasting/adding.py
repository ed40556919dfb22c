"""Where pasted characters go: to the party, the scene, the library, or the form that asked for them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.adventure.library import SaveOpponents
from engine.character import Character
from engine.ids import CharacterId
from engine.party.characters import AddGroup, AddHeroes
from engine.party.updates import UpdateSheet
from engine.refusal import Refusal
from engine.save.fault import brief
from engine.table.command import Amend, Correction
from engine.table.scene import Kind
from engine.table.view import View
from ui.forms.form import Form
from ui.page import Tap
from ui.page.routes import Role
from ui.screens.party.pasting import WAY_BACK
from ui.screens.pasting.changes import newer
from ui.screens.pasting.reading import Found, found_in, pasted_in
from ui.words.wording import counted, isolated

NEW, UPDATE, SKIP = "new", "update", "skip"
TO_SCENE = "scene"


class Fate(NamedTuple):
    """What becomes of each character: the `new` are added, and others update someone."""

    new: list[Found]
    updates: list[tuple[Character, Found]]


def can_join(view: View, form: Form) -> bool:
    """Whether opponents who are pasted now could walk in on the scene."""
    live = view.scene is not None and not view.scene.over and view.scene.kind not in (Kind.CHECK, Kind.STORY)
    return live and WAY_BACK.get(form) is None


def namesake(view: View, role: str, found: Found) -> Character | None:
    """Whoever a pasted character may be a newer sheet of."""
    name = found.written.sheet.name.casefold()
    among = view.roster.heroes if role == Role.HEROES else ()
    return next((hero for hero in among if hero.sheet.name.casefold() == name), None)


def meant_for(character: Character, found: Sequence[Found]) -> Found:
    """Of several that were pasted over one character, the one with their name, or else the first."""
    name = character.sheet.name.casefold()
    return next((one for one in found if one.written.sheet.name.casefold() == name), found[0])


def fate_of(view: View, form: Form, found: Sequence[Found], over: CharacterId | None) -> Fate:
    """As chosen on each card."""
    if over is not None:
        return Fate([], [(view.roster[over], meant_for(view.roster[over], found))])
    fate = Fate([], [])
    for one in found:
        chosen, older = form.raw(f"as.{one.key}"), namesake(view, form.raw("role"), one)
        if older and chosen not in (NEW, SKIP):
            fate.updates.append((older, one))
        elif chosen != SKIP:
            fate.new.append(one)
    return fate


def label_of(fate: Fate, role: str) -> str:
    """What the primary button says."""
    names = [older.label for older, _ in fate.updates]
    update = (
        f"Update {isolated(brief(names[0])) if len(names) == 1 else counted(len(names), 'hero', 'heroes')}"
    )
    count = sum(one.written.number if role != Role.HEROES else 1 for one in fate.new)
    who = counted(count, "hero", "heroes") if role == Role.HEROES else counted(count, "opponent")
    if names:
        return f"{update}, add {count}" if count else update
    return {TO_SCENE: f"Bring {who} into the scene", Role.LIBRARY: f"Keep {who} in the library"}.get(
        role, f"Add {who}"
    )


def add(tap: Tap, over: CharacterId | None = None) -> None:
    """Add and update everyone as chosen, in one step."""
    form, roster = tap.form, tap.view.roster
    fate, role = fate_of(tap.view, form, found_in(form, pasted_in(form)), over), form.raw("role")
    if not (fate.new or fate.updates):
        raise Refusal("Everyone is left out, so there is nobody to add.")
    way_back, opponents = WAY_BACK.get(form), [one.written.opponents for one in fate.new]
    if way_back and way_back.take:
        tap.close()
    else:
        updates = (UpdateSheet((older.id,), newer(form, one)) for older, one in fate.updates)
        tap.play(Amend((*_additions(fate.new, role), *updates)))
    if role == Role.LIBRARY:
        tap.say("They are in the library.")
    if way_back and way_back.dialog:
        tap.open(way_back.dialog.target, **way_back.dialog.args)
    if way_back and way_back.take:
        way_back.take(tap.form, opponents)
    elif way_back and way_back.choose:
        way_back.choose(tap.form, [c for c in tap.view.roster.characters if c.id not in roster])
    elif role == Role.OPPONENTS:
        tap.say("They are among the campaign’s opponents, on the party screen.")


def _additions(new: Sequence[Found], role: str) -> list[Correction]:
    opponents = tuple(one.written.opponents for one in new)
    if not new:
        return []
    if role == Role.HEROES:
        return [AddHeroes(tuple(one.written.hero for one in new))]
    if role == TO_SCENE:
        from engine.scenes.change.arrivals import BringIn

        return [BringIn(opponents)]
    return [SaveOpponents(group) if role == Role.LIBRARY else AddGroup(group) for group in opponents]
