"""Dealing a wound, with anyone's weapon or with any dice."""

from htpy import Element

from engine.character import Character, Mark, Weapon
from engine.damage import USUAL_DAMAGE, parse_damage
from engine.ids import CharacterId
from engine.party.wounds import DealWound
from engine.refusal import Refusal
from engine.table.view import View
from ui.forms.fields import Options, chips_field, select_field, text_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.widgets.text import hint
from ui.words.wording import isolated

MOST_CHIPS = 8
OTHER_DICE = ""


def dialog(
    page: Page, who: CharacterId | None = None, by: CharacterId | None = None, weapon: str = ""
) -> Dialog:
    """Asks for whichever is not given: who is wounded, or with what."""
    form, view = page.form, page.view
    weapons = _weapons(view, who, by)
    body = []
    if who is None:
        targets = [(c.id, c.label) for c in _likeliest_first(view, by)]
        if not targets:
            raise Refusal("There is nobody to wound.")
        body.append(_one_of(form, "who", "Who is wounded", targets))
    if weapons and not weapon:
        named = [
            (key, f"{isolated(c.label)}’s {isolated(w.name)} {w.damage}") for key, (c, w) in weapons.items()
        ]
        body.append(_one_of(form, "weapon", "With", [(OTHER_DICE, "Any dice"), *named]))
    chosen = _chosen(form, view, who, by, weapon)
    if chosen is None:
        body.append(text_field(form, "damage", "Damage", USUAL_DAMAGE, "Like 1d8+1, d6+1d4, 2d6-1 or 3."))
    body.append(hint("A d20 picks the location, and its armour comes off."))
    if who is None and chosen:
        title = f"{isolated(chosen[0].label)}’s {isolated(chosen[1].name)}, {chosen[1].damage}"
    else:
        title = f"Wound {isolated(view.roster[who].label)}" if who else "Deal a wound"
    return Dialog(title, body, Primary("Roll the wound", does(roll, who, by, weapon)))


def _one_of(form: Form, name: str, title: str, options: Options) -> Element:
    listed = list(options)
    return (chips_field if len(listed) <= MOST_CHIPS else select_field)(form, name, title, listed)


def _likeliest_first(view: View, facing: CharacterId | None) -> list[Character]:
    """Everyone else who is alive: those in the scene first, and of those the other side."""
    cast = view.scene.cast if view.scene else ()
    hero = facing is not None and view.roster[facing].is_hero
    others = (c for c in view.roster.characters if c.id != facing and Mark.DEAD not in c.marks)
    return sorted(others, key=lambda c: (c.id not in cast, c.is_hero == hero, c.is_out))


def _weapons(
    view: View, who: CharacterId | None, by: CharacterId | None
) -> dict[str, tuple[Character, Weapon]]:
    """A weapon that a whole group carries is offered once."""
    armed = [view.roster[by]] if by else _likeliest_first(view, who)
    first: dict[object, tuple[Character, Weapon]] = {}
    for character in armed:
        for weapon in character.sheet.weapons:
            first.setdefault((character.group or character.id, weapon), (character, weapon))
    return {f"{c.id} {weapon.name}": (c, weapon) for c, weapon in first.values()}


def _chosen(
    form: Form, view: View, who: CharacterId | None, by: CharacterId | None, weapon: str
) -> tuple[Character, Weapon] | None:
    return _weapons(view, who, by).get(f"{by} {weapon}" if weapon else form.raw("weapon"))


def roll(tap: Tap, who: CharacterId | None, by: CharacterId | None, weapon: str) -> None:
    """Roll the wound as chosen."""
    form = tap.form
    target = who or form.character("who")
    if chosen := _chosen(form, tap.view, who, by, weapon):
        wielder, wielded = chosen
        tap.play(DealWound(target, wielded.damage, wielder.id, wielded.name))
    else:
        tap.play(DealWound(target, parse_damage(form.text("damage"))))
