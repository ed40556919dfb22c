"""One character's whole sheet."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from htpy import Node, b, button, div, li, section, span, ul
from markupsafe import Markup

from engine.character import ATTRIBUTE_OF_SKILL, Attack, Attribute, Character, Spell, control
from engine.ids import AbilityId, CharacterId
from engine.party.characters import Duplicate, Remove
from engine.party.resources import CastSpell, points_for
from engine.party.rest import Rest
from engine.table.settings import Games
from ui.page import Page, Screen, Tap, routes
from ui.page.actions import does, opens
from ui.screens.party.correct import states, talents, why_out
from ui.screens.party.holdings import holdings
from ui.screens.party.lines import EFFECTS
from ui.screens.party.parts import BACK_TO_PLAY, latest, track_steppers
from ui.screens.party.wounds import anatomy
from ui.widgets import rendered
from ui.widgets.actions import Action, plays
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import hint, named, panel, part, term
from ui.widgets.tracks import condition_badges
from ui.words.wording import counted

Lines = Literal["abilities", "spells"]


def screen(page: Page, who: CharacterId) -> Screen:
    """A character's sheet, in panels."""
    roster, games = page.view.roster, page.view.settings.games
    character = roster[who]
    # Panels that no track bears on are cached without the tracks, so a tap on one redraws little.
    still = replace(character, hits=0, wits=0, grit=0)
    columns: list[Node] = [
        [
            _condition(character, games),
            _skills(still, games) if games.has_checks else _abilities(still, games),
        ],
        [
            _abilities(still, games) if games is Games.BOTH else None,
            panel(term("resource", "Resources"), holdings(page, who)),
            _spells(still) if games.has_contests else None,
        ],
        [
            _attacks(still) if games.has_checks else None,
            _wounds(still) if games.has_contests or character.wounds else None,
        ],
    ]
    if character.group is not None:
        role = f"Opponent, of {roster.group(character.group).name}"
    else:
        role = f"Hero, following {roster[character.follows].label}" if character.follows else "Hero"
    body = [div(".sheet")[[div(".stack")[column] for column in columns]], _tools(character, games)]
    edit = text_button("Edit", opens(routes.edit_character, who=who), "quiet", "edit")
    return Screen(character.label, body, BACK_TO_PLAY, dock=latest(page), subtitle=role, status=edit)


def check(tap: Tap, who: CharacterId, skill: AbilityId) -> None:
    """Roll a check at once, and go to the table."""
    from engine.scenes.check.commands import QuickCheck

    tap.play(QuickCheck(who, skill))
    tap.to_table()


def add_line(tap: Tap, who: CharacterId, name: Lines) -> None:
    """Open the editor on a new row of the sheet's abilities or spells."""
    tap.open(routes.edit_character, who=who)
    sheet = tap.view.roster[who].sheet
    tap.form.rows(name, len(sheet.abilities if name == "abilities" else sheet.spells))
    tap.form.add_row(name)
    for fold in ("abilities", "spells"):
        tap.form.type(f"fold.{fold}", "on" if fold == name else "")


def _tools(character: Character, games: Games) -> Node:
    who = character.id
    follows = character.is_hero and games.has_checks
    return button_row(
        text_button("Follow a hero…", opens(routes.follow_hero, who=who), glyph="cards") if follows else None,
        text_button("Share…", opens(routes.share, who=who), glyph="share"),
        text_button("Duplicate", plays(Duplicate(who)), glyph="copy"),
        text_button("Remove", plays(Remove((who,))), "danger", "bin"),
    )


@lru_cache(maxsize=8)
def _condition(character: Character, games: Games) -> Markup:
    who = character.id
    return rendered(
        panel(
            "Condition",
            track_steppers(character, games),
            div(".badges")[condition_badges(character)],
            why_out(character),
            states(character),
            div(".offers")[
                text_button("Correct…", opens(routes.correct_character, who=who), "offer"),
                text_button("Catch breath", plays(Rest(who=(who,))), "offer") if games.has_checks else None,
                text_button("A day’s rest", plays(Rest(True, (who,))), "offer"),
            ],
        )
    )


def _converted(number: str) -> Node:
    return span(".converted")[span(aria_hidden="true")["≈"], number, span(".visually-hidden")[" (converted)"]]


def _score_button(
    character: Character, name: AbilityId, games: Games, look: str = "", note: str = ""
) -> Node:
    score, converted = character.score(name)
    percent, percent_converted = character.percent(name)
    other = _converted(f"{percent}%") if percent_converted else f"{percent}%"
    return button(does(check, who=character.id, skill=name), class_=["score", look], type="button")[
        span(".score-name")[named(character.ability_name(name))],
        " ",
        b[_converted(str(score)) if converted else str(score)],
        " ",
        span(".score-note")[note or (other if games.has_contests else None)],
    ]


def _one_of_the_nine(character: Character, skill: str) -> AbilityId:
    """Its own id, unless a line that began under another name has been given this one."""
    id = character.ability_called(skill)
    return AbilityId(skill) if id.casefold() == skill else id


@lru_cache(maxsize=8)
def _skills(character: Character, games: Games) -> Markup:
    sheet = character.sheet
    trained = {skill.id.casefold() for skill in sheet.skills}
    nine = {skill: _one_of_the_nine(character, skill) for skill in ATTRIBUTE_OF_SKILL}

    def suit(attribute: Attribute) -> Node:
        note = f"control {control(sheet.attribute(attribute))}"
        return section(class_=["suit", attribute.value])[
            _score_button(character, AbilityId(attribute), games, "attribute", note),
            [
                _score_button(
                    character, nine[skill], games, "trained" if nine[skill].casefold() in trained else ""
                )
                for skill, parent in ATTRIBUTE_OF_SKILL.items()
                if parent is attribute
            ],
        ]

    in_suits = {id.casefold() for id in nine.values()}
    own = [skill.id for skill in sheet.skills if skill.id.casefold() not in in_suits]
    converted: Node = [" ≈ marks a ", term("converted"), " score."]
    best = max(nine.values(), key=lambda skill: character.score(skill)[0])
    return rendered(
        panel(
            [term("attribute", "Attributes"), " and skills"],
            div(".suits")[
                [suit(attribute) for attribute in Attribute],
                [_score_button(character, name, games, "trained") for name in own],
            ],
            hint(["Tap one to roll it.", converted if games.has_contests else None]),
            text_button("Frame a check…", opens(routes.new_check, who=character.id, skill=best), glyph="die"),
        )
    )


@lru_cache(maxsize=8)
def _abilities(character: Character, games: Games) -> Markup:
    who = character.id

    def as_check(name: AbilityId) -> Node:
        score, converted = character.score(name)
        shown: Node = [
            span(".visually-hidden")["Check ", named(character.ability_name(name)), " "],
            _converted(str(score)) if converted else str(score),
        ]
        return text_button(shown, does(check, who=who, skill=name), "quiet", "die")

    rows = [
        li[
            _entry(
                ability.name, f"{ability.percent}%", opens(routes.new_contest, who=who, ability=ability.id)
            ),
            as_check(ability.id) if games.has_checks else None,
        ]
        for ability in character.sheet.abilities
    ]
    return rendered(
        panel(
            term("ability", "Abilities"),
            ul(".ledger")[rows] if rows else hint("Skills, runes and passions, in percent."),
            div(".offers")[
                _adder(who, "abilities", "ability"),
                text_button("Start a contest…", opens(routes.new_contest, who=who), "offer", "scales"),
            ],
        )
    )


def _adder(who: CharacterId, name: Lines, noun: str) -> Node:
    return text_button(f"New {noun}…", does(add_line, who=who, name=name), "offer", "plus")


def _entry(name: str, value: str, action: Action) -> Node:
    return button(".ledger-entry", action, type="button")[named(name), " ", b[value]]


@lru_cache(maxsize=8)
def _spells(character: Character) -> Markup:
    def row(spell: Spell) -> Node:
        held = sum(store.amount for store in points_for(character, spell))
        cost = f"{counted(spell.cost, f'{spell.source} point')}, of {held:,} held"
        return li[
            div(".ledger-text")[named(spell.name), span(".hint")[cost]],
            text_button("Cast", plays(CastSpell(character.id, spell.name)), aria_label=f"Cast {spell.name}"),
        ]

    rows = [row(spell) for spell in character.sheet.spells]
    return rendered(
        panel(
            "Spells",
            ul(".ledger")[rows] if rows else None,
            div(".offers")[_adder(character.id, "spells", "spell")],
        )
    )


@lru_cache(maxsize=8)
def _attacks(character: Character) -> Markup:
    sheet = character.sheet

    def row(attack: Attack) -> Node:
        effects = f"4–5: {EFFECTS[attack.lesser]}; 6: {EFFECTS[attack.greater]}"
        detail: Node = [
            named(character.ability_name(attack.skill)),
            f" {character.score(attack.skill)[0]}, {attack.range}. {effects}",
        ]
        return li[
            div(".ledger-text")[named(attack.name), span(".hint")[detail]],
            b[counted(attack.dice, "die", "dice")],
        ]

    return rendered(
        panel(
            "Attacks",
            ul(".ledger")[[row(attack) for attack in sheet.every_attack]],
            hint(f"Armour {sheet.armour}, taken off the hits of each attack.") if sheet.armour else None,
            part(term("talent", "Talents"), talents(character)) if sheet.talents else None,
        )
    )


@lru_cache(maxsize=8)
def _wounds(character: Character) -> Markup:
    return rendered(panel("Wounds and armour", anatomy(character)))
