"""Reading the quick start: who rolls what, against what."""

from contextlib import suppress

from htpy import Node, p

from engine.contest import Edge
from engine.ids import AbilityId, CharacterId, OwnerId
from engine.refusal import Refusal
from engine.scenes.contest.opening import Entrant, best_ability
from engine.scenes.contest.plan import SidePlan
from engine.table.roster import Roster
from ui.forms.fields import (
    row_prefixes,
)
from ui.forms.form import Form
from ui.forms.overriding import last_choice
from ui.page import Page
from ui.screens.contest.parts import (
    optional_percent,
    read_percent,
)
from ui.words.wording import isolated, listed

PICKS = ("first", "second")


def last_chip(form: Form, pick: str) -> str:
    """A chip beats whatever was typed before it was tapped. An obstacle's name outlasts its resistance."""
    keeps_name = form.raw(pick).startswith(":") and not chip_of(form, pick)[0]
    fields = ("who", "percent") if pick == "second" and keeps_name else ("who", "percent", "ability")
    return last_choice(form, pick, *(f"{pick}.{field}" for field in fields))


def chip_of(form: Form, pick: str) -> tuple[str, str]:
    """The character, if there is one, and the ability or percent on its chip."""
    who, _, chip = form.raw(f"{pick}.chip").partition(":")
    other = form.raw(f"{pick}.who")
    return (who, chip) if other in ("", who) else (other, "")


def is_overridden(form: Form, pick: str) -> bool:
    """Whether something typed since has made the chip's label untrue."""
    who, chip = chip_of(form, pick)
    figures = ("percent", "ability") if who else ("percent",)
    if form.raw(f"{pick}.chip") != f"{who}:{chip}":
        return True
    return bool(chip) and any(form.raw(f"{pick}.{figure}").strip() for figure in figures)


def who_rolls(form: Form) -> CharacterId:
    """The character chosen for the first side."""
    return CharacterId(OwnerId(int(chip_of(form, "first")[0])))


def _picked(form: Form, roster: Roster, side: int) -> tuple[SidePlan, list[Entrant]]:
    pick = PICKS[side]
    who, chip = chip_of(form, pick)
    typed, percent = form.text(f"{pick}.ability"), optional_percent(form, f"{pick}.percent")
    edge = form.choice(f"{pick}.edge", Edge)
    if not who:
        return SidePlan(typed, resistance=int(chip) if percent is None else percent, edge=edge), []
    character = roster[CharacterId(OwnerId(int(who)))]
    chosen = form.ability(f"answer.{who}") if side else AbilityId(chip)
    ability = character.ability_called(typed) if typed else chosen
    return SidePlan(abilities=(ability,) if ability else (), edge=edge), [
        Entrant(character.id, side, ability, percent)
    ]


def read_sides(form: Form, roster: Roster) -> tuple[list[SidePlan], list[Entrant]]:
    """Every side, and who is on each."""
    (first, mine), (second, theirs) = _picked(form, roster, 0), _picked(form, roster, 1)
    sides, entrants, resistances = [first, second], mine + theirs, []
    places = {0: 0, 1: 1}
    for prefix in row_prefixes(form, "others"):
        if not (who := form.raw(prefix + "who")):
            resistances.append(SidePlan(resistance=read_percent(form, prefix + "percent")))
            continue
        side = places.setdefault(int(form.raw(prefix + "side")), len(places))
        entrants.append(Entrant(CharacterId(OwnerId(int(who))), side, form.ability(prefix + "ability")))
    return sides + [SidePlan()] * (len(places) - 2) + resistances, entrants


def summary(page: Page) -> Node:
    """Who will roll what against what, read just as the primary button reads it."""
    roster, games = page.view.roster, page.view.settings.games

    def rolled(entrant: Entrant, side: SidePlan) -> str:
        character = roster[entrant.who]
        ability = entrant.ability or best_ability(character, games, side.abilities)
        percent = character.percent(ability)[0] if entrant.percent is None else entrant.percent
        return f"{isolated(character.label)} ({isolated(character.ability_name(ability))} {percent}%)"

    with suppress(Refusal):
        plans, entrants = read_sides(page.form, roster)
        sides = [
            listed(rolled(entrant, side) for entrant in entrants if entrant.side == at)
            or f"{isolated(side.name) or 'a resistance'} of {side.resistance}%"
            for at, side in enumerate(plans)
        ]
        return p("#contest-choice.contest-choice")[" against ".join(sides)]
    return None
