"""The party screen: every hero and group as cards, and what the party and the scene hold."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, article, b, button, div, h2, h3, p, section, span
from markupsafe import Markup

from engine.adventure.library import SaveOpponents
from engine.character import Character, Sheet
from engine.ids import CharacterId, GroupId
from engine.limits import MOST_PARTICIPANTS
from engine.party.characters import AddGroup, AddHeroes, Duplicate, Remove
from engine.party.groups import KeepGroup, ResizeGroup, written_down
from engine.party.rest import Rest
from engine.resource import PARTY, SCENE
from engine.table.roster import Group, Hero, Opponents, Roster
from engine.table.settings import Games
from ui.forms.fields import field_row, number_field, text_field
from ui.forms.refusals import prefixed
from ui.page import Page, Primary, Screen, Tap, routes
from ui.page.actions import does, goes, opens
from ui.screens.party.holdings import amount_of, holdings
from ui.screens.party.parts import BACK_TO_PLAY, latest, monogram, step_button, track_steppers
from ui.widgets import rendered
from ui.widgets.actions import Action, plays
from ui.widgets.body import wound_badges
from ui.widgets.buttons import button_row, text_button
from ui.widgets.icons import icon
from ui.widgets.text import badge, hint, named, panel
from ui.widgets.tracks import condition_badges
from ui.words.wording import counted

MOST_IN_BRIEF = 4


def screen(page: Page) -> Screen:
    """Heroes, opponents and shared resources."""
    roster = page.view.roster
    heroes = len(roster.heroes)
    opponents = len(roster.characters) - heroes
    body = [
        _heroes(page),
        _opponents(page),
        div(".columns")[
            panel("The party’s resources", holdings(page, PARTY)),
            panel("The scene’s resources", holdings(page, SCENE)) if page.view.scene else None,
        ],
    ]
    return Screen(
        "Party",
        body,
        _primary(page),
        dock=latest(page),
        subtitle=f"{counted(heroes, 'hero', 'heroes')}, {counted(opponents, 'opponent')}",
    )


def _primary(page: Page) -> Primary:
    """A name that has been typed is added before the button leads away from it."""
    if page.form.raw("group-name").strip() and not page.form.raw("hero-name").strip():
        return Primary("Add opponents", does(add_group))
    if page.form.raw("hero-name").strip() or not page.view.roster.heroes:
        return Primary("Add hero", does(add_hero))
    return BACK_TO_PLAY


def add_hero(tap: Tap) -> None:
    """Add a hero with the typed name."""
    hero = Hero(Sheet(tap.form.text("hero-name")))
    with prefixed("hero-"):
        tap.play(AddHeroes((hero,)))
    tap.form.clear("hero-name")


def add_group(tap: Tap) -> None:
    """Add opponents with the typed name and number."""
    opponents = Opponents(Sheet(tap.form.text("group-name")), tap.form.number("group-count", "The number"))
    with prefixed("group-"):
        tap.play(AddGroup(opponents))
    tap.form.clear("group-name", "group-count")


def duplicate_group(tap: Tap, group: GroupId) -> None:
    """Add another group like this one."""
    tap.play(AddGroup(written_down(tap.view.roster, group)))


def save_group(tap: Tap, group: GroupId) -> None:
    """Copy a group into the library."""
    opponents = written_down(tap.view.roster, group)
    tap.play(SaveOpponents(opponents))
    tap.say(f"{opponents.title} can now be brought in from the library.")


def _heroes(page: Page) -> Node:
    roster, games = page.view.roster, page.view.settings.games
    cards = [card(hero, games, roster[hero.follows].label if hero.follows else "") for hero in roster.heroes]
    adding = field_row(
        text_field(page.form, "hero-name", "New hero’s name", data_live=True),
        text_button("Add hero", does(add_hero), glyph="plus", data_enter=True),
    )
    return section(".muster")[
        div(".muster-head")[
            h2["Heroes"],
            text_button("Spreadsheet", opens(routes.import_party), "quiet", "scroll"),
            button_row(
                text_button("Catch breath", plays(Rest())) if cards and games.has_checks else None,
                text_button("A day’s rest", plays(Rest(day=True))) if cards else None,
            ),
        ],
        div(".cast")[
            cards,
            div("#new-hero.newcomer")[
                adding, None if cards else hint("A name is enough. Scores can come later.")
            ],
        ],
    ]


def _opponents(page: Page) -> Node:
    roster, games = page.view.roster, page.view.settings.games
    adding = field_row(
        text_field(page.form, "group-name", "New opponents’ name", data_live=True),
        number_field(page.form, "group-count", "How many", 1),
        text_button("Add opponents", does(add_group), glyph="plus", data_enter=True),
    )
    return section(".muster.opposition")[
        div(".muster-head")[h2["Opponents"]],
        div("#new-group.newcomer")[adding],
        div(".bands")[[_band(roster, group, games) for group in roster.groups]] if roster.groups else None,
    ]


def _band(roster: Roster, group: Group, games: Games) -> Node:
    members = roster.members(group.id)
    return section(class_=["band", f"band-of-{min(len(members), 3)}"], id=f"group-{group.id}")[
        _band_head(group, tuple(member.id for member in members)),
        div(".cast")[[card(member, games) for member in members]],
    ]


@lru_cache(maxsize=64)
def _band_head(group: Group, members: tuple[CharacterId, ...]) -> Markup:
    name, size = group.name, len(members)
    fewer, more = (plays(ResizeGroup(group.id, size + change), stay=True) for change in (-1, 1))
    return rendered(
        div(".band-head")[
            h3[named(name)],
            div(".band-tools")[
                div(".counter")[
                    step_button("−", f"One fewer in {name}", fewer, size > 1),
                    span[str(size)],
                    step_button("+", f"One more in {name}", more, size < MOST_PARTICIPANTS),
                ],
                _tool("edit", "Edit", f"group {name}", opens(routes.edit_group, group=group.id)),
                _tool("copy", "Duplicate", f"group {name}", does(duplicate_group, group=group.id)),
                _tool("book", "Save", f"{name} to the library", does(save_group, group=group.id)),
                _tool("bin", "Remove", f"group {name}", plays(Remove(members))),
            ],
            div(".band-note")[
                hint("Leaves when the scene is closed."),
                text_button("Keep", plays(KeepGroup(group.id)), "quiet", aria_label=f"Keep {name}"),
            ]
            if group.temporary
            else None,
        ]
    )


@lru_cache(maxsize=600)
def card(character: Character, games: Games, leader: str = "") -> Markup:
    """One character in brief, with their tools."""
    who, label, is_hero = character.id, character.label, character.is_hero
    best = sorted(character.sheet.abilities, key=lambda ability: -ability.percent)
    correct = _tool("sliders", "Correct", label, opens(routes.correct_character, who=who))
    follow = _tool("cards", "Follow", f"a hero as {label}", opens(routes.follow_hero, who=who))
    remove = _tool("bin", "Remove", label, plays(Remove((who,))))
    return rendered(
        article(class_=["character", {"is-out": character.is_out}], id=f"character-{who}")[
            div(".character-head")[
                button(
                    ".character-name",
                    goes(routes.sheet, who=who),
                    type="button",
                    title=f"Open {label}’s sheet",
                )[monogram(character), named(label)],
                None if is_hero else [correct, remove],
            ],
            div(".badges")[
                condition_badges(character),
                wound_badges(character.wounds),
                badge(["follows ", named(leader)], "accent") if leader and games.has_checks else None,
            ],
            None if games.has_checks else _in_brief([[named(a.name), " ", b[f"{a.percent}%"]] for a in best]),
            _in_brief([[amount_of(held), " ", named(held.name)] for held in character.resources]),
            track_steppers(character, games),
            div(".character-tools")[
                correct,
                _tool("edit", "Edit", label, opens(routes.edit_character, who=who)),
                follow if games.has_checks else None,
                _tool("copy", "Duplicate", label, plays(Duplicate(who))),
                remove,
            ]
            if is_hero
            else None,
        ]
    )


def _tool(glyph: str, verb: str, target: str, action: Action) -> Node:
    return button(".tool", action, type="button", aria_label=f"{verb} {target}")[icon(glyph), verb]


def _in_brief(items: Sequence[Node]) -> Node:
    more = len(items) - MOST_IN_BRIEF
    shown = [*items[:MOST_IN_BRIEF], *([f"{more} more"] if more > 0 else [])]
    return p(".in-brief")[[span[item] for item in shown]] if items else None
