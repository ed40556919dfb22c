"""The groups that a scene brings, each with its side: written on the spot, or copied from the library."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, div

from engine.adventure.library import item_at
from engine.character import Sheet
from engine.ids import with_own_ids
from engine.refusal import Refusal
from engine.table.roster import Opponents
from engine.table.sides import OPPONENTS, USUAL_SIDES
from ui.forms.drafts import Draft
from ui.forms.drawers import Drawers
from ui.forms.fields import fold, select_field
from ui.forms.form import Form
from ui.page import Page, Tap
from ui.page.actions import does
from ui.page.routes import Role
from ui.screens.party.fields import opponents_fields, read_opponents
from ui.screens.party.pasting import WayBack, paste_and_return
from ui.screens.preparing.adventure import WITHIN
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import named

BLANK = Opponents(Sheet(""))
_WRITTEN = Draft[dict[str, list[Opponents]]]()


def groups(form: Form, name: str) -> Drawers[Opponents]:
    """One list of groups in a form."""
    return Drawers(form, name, _read, _WRITTEN)


def _read(form: Form, at: str) -> Opponents:
    name, _, key = at.removesuffix(".").rpartition(".")
    typed = read_opponents(form, at)
    return typed if groups(form, name).original(int(key)).id else _with_own_id(form, typed)


def _with_own_id(form: Form, new: Opponents) -> Opponents:
    """A group that is added never takes the id of one that the form has, whatever that is called by now."""
    written = (group for listed in (_WRITTEN.get(form) or {}).values() for group in listed)
    titled = [replace(group, name=new.title) for group in (*written, new) if group.id]
    return replace(new, id=with_own_ids(titled)[-1].id)


def offer_sides(form: Form) -> dict[int, str]:
    """The sides in a form's rows. A group names one by its key, which outlasts the removal of another."""
    usual = dict(enumerate(USUAL_SIDES))
    return {
        key: form.raw(f"sides.{key}.name").strip() or usual.get(place, "Unnamed")
        for place, key in enumerate(form.rows("sides"))
    }


def _offered(form: Form) -> dict[int, str]:
    return offer_sides(form) if form.has_rows("sides") else {}


def placed(form: Form, written: Sequence[Opponents], at_fault: Sequence[str]) -> tuple[Opponents, ...]:
    """The groups with each side as its place in the scene. `at_fault` has the field to blame for each."""
    keys = list(_offered(form))
    if not keys:
        return tuple(written)
    if len(keys) == 1:  # Play puts everyone on a lone side.
        return tuple(replace(group, side=min(group.side, OPPONENTS)) for group in written)
    for group, field in zip(written, at_fault, strict=True):
        if group.side not in keys:
            raise Refusal(f"The side of {group.title} has been removed. Choose another.", field)
    return tuple(replace(group, side=keys.index(group.side)) for group in written)


def headcount(opponents: Opponents) -> Node:
    """As in "Wolves × 3"."""
    title = named(opponents.title or "New opponents")
    return [title, f" × {opponents.count}"] if opponents.count > 1 else title


def group_fields(
    page: Page, name: str, written: Sequence[Opponents], sides: Sequence[str] = (), noun: str = "opponents"
) -> Node:
    """The page must be the referee's, to offer the library. `sides` are for a form that has offered none."""
    form, drawers = page.form, groups(page.form, name).fill(written)
    names = _offered(form) or dict(enumerate(sides))

    def side_name(side: int) -> str:
        return names.get(min(names) if len(names) == 1 else side, "Removed")

    def body(key: int, opponents: Opponents) -> Node:
        at = drawers.prefix(key)
        sheet = opponents_fields(form, opponents, page.view.settings.games, at)
        # A side that has been removed stays on offer, so that nobody changes sides unasked.
        offered = sorted({*names, int(form.raw(at + "side"))})
        side = select_field(form, at + "side", "Side", [(s, side_name(s)) for s in offered], opponents.side)
        return [side if len(names) > 1 else None, sheet]

    def heading(key: int) -> tuple[Node, Node]:
        opponents = drawers.last_good(key)
        side: Node = ["Side: ", named(side_name(opponents.side))] if names else None
        return headcount(opponents), [
            side,
            f"{' · ' if side else ''}Numbers hidden" if opponents.hidden else None,
        ] if side or opponents.hidden else None

    def from_library() -> Node:
        return button_row(
            [
                text_button(headcount(opponents), does(add, name=name, place=place), glyph="plus")
                for place, opponents in enumerate(page.view.library.opponents)
            ]
        )

    cast = adventure.opponents if (adventure := WITHIN.get(form)) else ()
    here = {drawers.original(key).id for key in drawers.keys}
    from_cast = [
        text_button(named(some.title), does(add_from_cast, name, place), "offer", "plus")
        for place, some in enumerate(cast)
        if some.id not in here
    ]
    return [
        drawers.draw("group", body, heading),
        div(".offers", role="group", aria_label="From the cast")[from_cast] if from_cast else None,
        button_row(
            text_button(f"Add {noun}", does(add, name=name), "quiet", "plus"),
            text_button(f"Paste {noun}", does(paste, name=name), "quiet", "paste"),
        ),
        fold(form, f"{name}-library", "From the library", from_library)
        if page.view.library.opponents
        else None,
    ]


def add(tap: Tap, name: str, place: int | None = None) -> None:
    """Add a blank group, or a copy of the one at `place` in the library."""
    opponents = BLANK if place is None else item_at(tap.referee_view().library.opponents, place)
    _add(tap.form, name, opponents)


def add_from_cast(tap: Tap, name: str, place: int) -> None:
    """Add those at `place` in the adventure's cast."""
    if adventure := WITHIN.get(tap.form):
        _add(tap.form, name, item_at(adventure.opponents, place))


def _add(form: Form, name: str, opponents: Opponents) -> None:
    side = [OPPONENTS, *list(_offered(form))[: OPPONENTS + 1]][-1]
    is_blank = opponents is BLANK
    opponents = opponents if is_blank else _with_own_id(form, opponents)
    groups(form, name).add(replace(opponents, side=side), opened=is_blank)


def paste(tap: Tap, name: str) -> None:
    """Paste groups into one list of the form."""

    def take(form: Form, pasted: Sequence[Opponents]) -> None:
        for opponents in pasted:
            _add(form, name, opponents)

    paste_and_return(tap, Role.OPPONENTS, WayBack(tap.dialog, take=take))
