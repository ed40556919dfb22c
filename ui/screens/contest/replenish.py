"""Rolling to replenish a resource."""

from collections.abc import Sequence

from htpy import Node, ol

from engine.character import ATTRIBUTE_OF_SKILL, Character
from engine.contest import USUAL_RESISTANCE
from engine.ids import AbilityId, CharacterId
from engine.resource import PARTY, Holding
from engine.scenes.contest.funds import suggested_unit
from engine.scenes.contest.replenish import Replenish
from engine.table.journal import Entry
from engine.table.settings import Games
from ui.forms.drafts import Draft
from ui.forms.fields import field_row, number_field, select_field, text_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.screens.contest.parts import ability_options, percent_field, read_percent
from ui.widgets.journal import entry_lines
from ui.widgets.text import hint
from ui.words.wording import isolated

ROLLED = Draft[tuple[Entry, ...]]()


def dialog(page: Page, holding: Holding) -> Dialog:
    """Who rolls what, and afterwards what came of it."""
    form, roster, settings = page.form, page.view.roster, page.view.settings
    held, owner = roster.resource(holding), holding.owner
    title = f"Replenish {isolated(held.name)}"
    if rolled := ROLLED.get(form):
        return Dialog(title, ol(".entries")[entry_lines(rolled, page.journal.sentence)])
    others = sorted(roster.heroes, key=lambda hero: (hero.is_out, -hero.percent(held.ability)[0]))
    rollers = [
        *([roster[CharacterId(owner)]] if owner > PARTY else []),
        *(hero for hero in others if hero.id != owner),
    ]
    if not rollers:
        return Dialog(title, hint("Add a hero to make the roll."))
    contests = settings.games.has_contests
    who = select_field(form, "who", "Who rolls", [(character.id, character.label) for character in rollers])
    body = [
        hint(
            "A simple contest that cannot be rejected. Each success of the winning margin brings some back."
            if contests
            else "A check. Each point of success margin brings some back."
        ),
        field_row(who, _ability(form, roster[form.character("who")], settings.games, held.ability)),
        field_row(
            number_field(form, "each", "Each brings", suggested_unit(held.maximum or held.amount)),
            percent_field(form, "resistance", "Resistance", USUAL_RESISTANCE) if contests else None,
            None if settings.real_dice else tick_field(form, "real", "Real dice"),
        ),
        hint(
            f"There {'is' if held.amount == 1 else 'are'} {held.amount:,} now"
            + (f", of {held.maximum:,}." if held.maximum else ".")
        ),
    ]
    return Dialog(title, body, Primary("Roll", does(roll, holding)))


def _ability(form: Form, character: Character, games: Games, linked: AbilityId) -> Node:
    if games.has_contests:
        options: Sequence[tuple[str, str]] = ability_options(character, games, linked)
    else:
        names = [
            *filter(None, [linked]),
            *(skill.name for skill in character.sheet.skills),
            *ATTRIBUTE_OF_SKILL,
        ]
        options = [(name, f"{name} {character.score(AbilityId(name))[0]}") for name in dict.fromkeys(names)]
    if not options:
        return text_field(form, "ability", "With")
    default = next((name for name, _ in options if name.casefold() == linked.casefold()), None)
    return select_field(form, "ability", "With", options, default)


def roll(tap: Tap, holding: Holding) -> None:
    """Make the roll, and keep the dialog open on its result."""
    form = tap.form
    resistance = read_percent(form, "resistance") if "resistance" in form.shown else USUAL_RESISTANCE
    each = form.number("each", "The amount")
    tap.by_hand = form.flag("real")
    command = Replenish(holding, form.character("who"), each, form.ability("ability"), resistance)
    ROLLED.put(form, tap.play(command, stay=True))
