"""The referee's dialogs in an encounter: the map, the conditions and the end."""

from engine.ids import CharacterId
from engine.reflex.conditions import ChangeConditions
from engine.reflex.scene import Conditions
from engine.scenes.encounter.referee import EndEncounter, MarkArea, Place, UseMap
from engine.scenes.encounter.zone import Terrain
from ui.forms.fields import chips_field, error_line, field_row, select_field, tick_field
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.screens.encounter.parts import encounter_in
from ui.screens.encounter.standing import sides_open
from ui.screens.encounter.zone import TERRAINS, tokens_on, zone_map
from ui.screens.preparing.conditions import change_fields, read_change
from ui.widgets.actions import plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, named, part

PLACE = "place"
BRUSHES = ((PLACE, "Place"), *TERRAINS)


def arrange(page: Page, who: CharacterId | None = None) -> Dialog:
    """The map, for placing fighters and marking areas."""
    form, roster, field = page.form, page.view.roster, encounter_in(page.view).field
    if not field.mapped:
        text = "This encounter has no map, so the referee judges distance and cover at each attack."
        return Dialog("The map", hint(text), Primary("Bring out the map", plays(UseMap(True), stay=True)))
    brush = chips_field(form, "brush", "A tap on the map", BRUSHES)
    people = [(fighter.who, roster[fighter.who].label) for fighter in field.fighters if fighter.on_map]
    chooser = select_field(form, "who", "Who to place", people, who)
    share = tick_field(form, "share", "Let them share an area")
    placing = form.character("who") if form.raw("brush") == PLACE and people else None
    focus = field.fighter(placing).area if placing else 0
    body = [
        brush,
        zone_map(form, "arrange", paint, field.zone, tokens_on(field, roster, placing), None, focus),
        error_line(form, "area"),
        [hint("Tap someone to pick them up, then tap where they go."), field_row(chooser, share)]
        if placing
        else hint("Tap a marked area again to clear it."),
        text_button("Play with no map", plays(UseMap(False)), "quiet"),
    ]
    return Dialog("The map", body)


def paint(tap: Tap, area: int) -> None:
    """Mark an area, pick someone up, or put them down."""
    form, field = tap.form, encounter_in(tap.view).field
    if (brush := form.raw("brush")) != PLACE:
        terrain = Terrain.OPEN if field.zone.terrain(area) == brush else Terrain(brush)
        if terrain is not field.zone.terrain(area):
            tap.play(MarkArea(area, terrain), stay=True)
        return
    here = [fighter.who for fighter in field.fighters if fighter.on_map and fighter.area == area]
    held = form.character("who")
    if here and not form.flag("share"):
        tap.form.type("who", str(here[(here.index(held) + 1) % len(here)] if held in here else here[0]))
    else:
        tap.play(Place(held, area), stay=True)


@for_referee
def conditions(page: Page) -> Dialog:
    """What changes, the bonuses and penalties on everyone, and reinforcements."""
    encounter = encounter_in(page.view)
    body = change_fields(page, encounter.coming, encounter.field.modifiers, sides_open(encounter.field))
    return Dialog("Conditions", body, Primary("Set the conditions", does(set_conditions)), wide=True)


def set_conditions(tap: Tap) -> None:
    """Set those as typed, if anything differs."""
    encounter = encounter_in(tap.view)
    typed = read_change(tap.form, encounter.coming, encounter.field.modifiers)
    if typed != (encounter.coming or Conditions()):
        tap.play(ChangeConditions(typed))
    tap.close()


def ending(page: Page) -> Dialog:
    """Naming the winner, or nobody."""
    field = encounter_in(page.view).field
    winners = [
        text_button(named(field.side_name(side)), plays(EndEncounter(side))) for side in field.sides_left
    ]
    body = part("Name the winner", button_row(*winners))
    return Dialog("End the encounter", body, Primary("End it with no winner", plays(EndEncounter())))
