"""Rolling to replenish a resource."""

from htpy import Node, ol

from engine.character import Character
from engine.contest import USUAL_RESISTANCE
from engine.ids import AbilityId, CharacterId
from engine.resource import PARTY, Holding
from engine.scenes.contest.facts import Replenished
from engine.scenes.contest.funds import suggested_unit
from engine.scenes.contest.replenish import Replenish
from engine.table.settings import Games
from ui.forms.abilities import ability_choice
from ui.forms.fields import field_row, number_field, select_field, text_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.screens.contest.parts import ability_options, option_for, percent_field, read_percent
from ui.widgets.journal import entry_lines
from ui.widgets.text import hint
from ui.words.wording import isolated


def dialog(page: Page, holding: Holding) -> Dialog:
    """Who rolls what."""
    form, roster, settings = page.form, page.view.roster, page.view.settings
    held, owner = roster.resource(holding), holding.owner
    title = f"Replenish {isolated(held.name)}"
    others = sorted(roster.heroes, key=lambda hero: -hero.percent(held.ability)[0])
    everyone = [
        *([roster[CharacterId(owner)]] if owner > PARTY else []),
        *(h for h in others if h.id != owner),
    ]
    rollers = [character for character in everyone if not character.is_out]
    if not rollers:
        return Dialog(
            title,
            hint("Everyone who could make the roll is out." if everyone else "Add a hero to make the roll."),
        )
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
    options = ability_options(character, games, linked)
    if not games.has_contests:
        options = [(id, f"{character.ability_name(id)} {character.score(id)[0]}") for id, _ in options]
    if not options:
        return text_field(form, "ability", "With")
    return ability_choice(form, "ability", "With", character, options, option_for(character, linked, options))


def roll(tap: Tap, holding: Holding) -> None:
    """Make the roll, and show its result."""
    form = tap.form
    resistance = read_percent(form, "resistance") if "resistance" in form.shown else USUAL_RESISTANCE
    each = form.number("each", "The amount")
    tap.by_hand = form.flag("real")
    command = Replenish(holding, form.character("who"), each, form.ability("ability"), resistance)
    if any(entry.tells(Replenished) for entry in tap.play(command)):
        tap.open(result, holding)


def result(page: Page, holding: Holding) -> Dialog:
    """What came of the roll that has just been made."""
    entries = [entry for record in page.journal.recent(1) for entry in record.entries]
    title = f"Replenish {isolated(page.view.roster.resource(holding).name)}"
    return Dialog(title, ol(".entries")[entry_lines(entries, page.journal.sentence)])
