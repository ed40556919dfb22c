"""The party's experience: what is ticked, the rolls to improve it, and the 3d6 skills used."""

from htpy import Node, b, div, h2, h3, li, section, span, ul

from engine.character import Ability, Character, Mark
from engine.ids import AbilityId, CharacterId
from engine.party import upkeep_facts as facts
from engine.party.experience import Improve, RaiseSkill, SetTick, chance_to_improve, learners, ticked
from engine.table.facts import DiceWanted, RollDropped
from engine.table.journal import Entry
from engine.table.view import DiceView
from ui.forms.abilities import ability_choice
from ui.page import Page, Primary, Screen, Tap
from ui.page.actions import TO_TABLE, does
from ui.page.sources import Journal
from ui.screens.rolls import real_dice
from ui.widgets.actions import plays
from ui.widgets.buttons import icon_button, text_button
from ui.widgets.dice import dice_row
from ui.widgets.text import badge, hint, named
from ui.words.wording import capital, isolated

MOST_STEPS_OF_ONE_IMPROVEMENT = 400
_PART_OF_IT = (facts.ImprovementRoll, facts.SkillRaised, DiceWanted, RollDropped)


def screen(page: Page) -> Screen:
    """A card for each hero: what is still to roll, and what the latest improvement brought."""
    view, results = page.view, _latest_results(page.journal)
    heroes = [hero for hero in view.roster.heroes if Mark.DEAD not in hero.marks]
    cards = div(".experience")[[_card(page, hero, results) for hero in heroes]]
    if isinstance(view.question, DiceView):
        dock, primary = real_dice.dock(page, view.question)
        return Screen("Experience", cards, primary, dock)
    waiting = learners(view.roster)
    if any(map(ticked, waiting)):
        how = "Each ticked ability rolls d100. Over its rating, it gains 1d6."
        primary = Primary("Roll improvement", plays(Improve()))
    elif waiting:
        how = "The 3d6 game has no roll to improve: raise what was earned, by hand."
        primary = Primary("Note these in the journal", plays(Improve()))
    else:
        how = "An ability is ticked when a roll on it succeeds."
        primary = Primary("To the table", TO_TABLE)
    return Screen("Experience", cards if heroes else hint("There are no heroes yet."), primary, hint(how))


def _latest_results(journal: Journal) -> list[Entry]:
    """The entries of the last improvement, while nothing else has happened. Real dice make it many steps."""
    entries: list[Entry] = []
    for skip in range(min(journal.step, MOST_STEPS_OF_ONE_IMPROVEMENT)):
        (record,) = journal.recent(1, skip)
        entries[:0] = record.entries
        if any(entry.tells(facts.Improvement) for entry in record.entries):
            return entries
        if not any(entry.tells(*_PART_OF_IT) for entry in record.entries):
            break
    return []


def _card(page: Page, hero: Character, results: list[Entry]) -> Node:
    own = [entry for entry in results if entry.facts.get("who") == hero.label]
    rows = [_result(rolled) for entry in own if (rolled := facts.ImprovementRoll.whole(entry))]
    rows += [_tick(hero, ability) for ability in ticked(hero)]
    noted = [used.skills for entry in own if (used := facts.SkillsUsed.whole(entry))]
    skills = [_skill(hero, skill) for skill in hero.used]
    return section(".upkeep-card")[
        h2[named(hero.label)],
        ul(".experience-rows")[rows] if rows else None,
        [h3["3d6 skills used"], ul(".experience-rows")[skills]] if skills else None,
        [hint(["Used ", named(listed), "."]) for listed in noted],
        None if rows or skills or noted else hint("Nothing ticked."),
        None if results else _another(page, hero),
    ]


def _result(rolled: facts.ImprovementRoll) -> Node:
    gain = rolled.now - rolled.was
    return li[
        span[named(rolled.ability), " ", b[f"{rolled.now}%"]],
        dice_row(rolled.read_from.dice),
        badge(f"+{gain}", "good") if gain else badge("no gain"),
    ]


def _tick(hero: Character, ability: Ability) -> Node:
    clear = f"Clear {isolated(hero.label)}’s {isolated(ability.name)}"
    return li[
        span[named(ability.name), " ", b[f"{ability.percent}%"]],
        span(".hint")[f"{chance_to_improve(ability.percent)}% to gain"],
        icon_button("close", clear, plays(SetTick(hero.id, ability.id, False))),
    ]


def _skill(hero: Character, skill: AbilityId) -> Node:
    name = capital(hero.ability_name(skill))
    more = f"Raise {isolated(hero.label)}’s {isolated(name)} by 1"
    return li[
        span[named(name), " ", b[str(hero.score(skill)[0])]],
        icon_button("plus", more, plays(RaiseSkill(hero.id, skill), stay=True)),
    ]


def _another(page: Page, hero: Character) -> Node:
    others = sorted(
        (line for line in hero.sheet.abilities if line.id not in hero.ticks), key=lambda a: a.name.casefold()
    )
    if not others:
        return None
    options = [("", "Choose…"), *((line.id, f"{line.name} {line.percent}%") for line in others)]
    field = ability_choice(
        page.form, f"tick{hero.id}", f"Tick another of {isolated(hero.label)}’s", hero, options
    )
    tick = text_button("Tick", does(tick_chosen, hero.id), aria_label=f"Tick it for {isolated(hero.label)}")
    return div(".experience-another")[field, tick if page.form.raw(f"tick{hero.id}") else None]


def tick_chosen(tap: Tap, who: CharacterId) -> None:
    """Tick the ability that is chosen on a hero's card."""
    tap.play(SetTick(who, AbilityId(tap.form.raw(f"tick{who}"))))
