"""Bringing more characters into a complication or an encounter that is under way."""

from engine.character import Character
from engine.character.sheet import COMBAT
from engine.ids import AbilityId
from engine.reflex.joining import Join
from engine.refusal import Refusal
from engine.scenes.change.participants import participants_of
from engine.scenes.complication.view import ComplicationView
from engine.table.sides import OPPONENTS
from engine.table.view import View
from ui.forms.fields import error_line, select_field
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, opens
from ui.page.routes import Role
from ui.page.secrets import for_referee
from ui.screens.party.pasting import paste_button
from ui.screens.preparing.cast import cast_field, read_cast
from ui.screens.preparing.new_groups import group_rows, read_groups, with_another_side
from ui.widgets.text import hint, part


def _away(view: View) -> list[Character]:
    """Those who could join: not out, and holding no cards."""
    playing = {actor.who for actor in view.reflex.actors} if view.reflex else set()
    return [c for c in view.roster.characters if not c.is_out and c.id not in playing]


def _skill(view: View) -> AbilityId:
    """What opponents who are made up now will be rolling."""
    if view.scene is None or not isinstance(detail := view.scene.detail, ComplicationView):
        return COMBAT
    return detail.race.approaches(min(OPPONENTS, len(detail.race.course.sides) - 1))[0].skill


@for_referee
def dialog(page: Page) -> Dialog:
    """Choosing who joins, and on which side."""
    form, view, scene = page.form, page.view, page.view.scene
    if scene is None or scene.over or view.reflex is None:
        raise Refusal("There is no scene under way to join.")
    participants, away = participants_of(scene.detail, view.roster), _away(view)
    race = scene.detail.race if isinstance(scene.detail, ComplicationView) else None
    sides = participants.sides if race else with_another_side(participants.sides)
    notes = {member.who: member.left for member in participants.members}
    side = select_field(form, "side", "Joining", [("", "Their usual side"), *enumerate(sides)])
    total = ", with a total of 0" if race and race.course.threshold else ""
    body = [
        paste_button(Role.OPPONENTS, opens(routes.paste, Role.OPPONENTS), ""),
        [cast_field(form, "From the campaign", away, (), notes), side if len(sides) > 1 else None]
        if away
        else None,
        part("New opponents", group_rows(page, sides, not away, _skill(view))),
        error_line(form, "cast"),
        hint(f"Whoever joins acts from the next round to start{total}."),
    ]
    return Dialog("Bring in", body, Primary("Bring them in", does(bring_in)))


def bring_in(tap: Tap) -> None:
    """Bring in those who were chosen."""
    who, side = read_cast(tap.form, _away(tap.view)), tap.form.optional_number("side", "The side")
    tap.play(Join(who, side, read_groups(tap, _skill(tap.view))))
