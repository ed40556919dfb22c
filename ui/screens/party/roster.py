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
from engine.resource import ADVENTURE, PARTY, SCENE
from engine.table.roster import Group, Hero, Opponents
from engine.table.settings import Games
from ui.forms.actions import edits
from ui.forms.fields import field_row, number_field, text_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.page import Page, Primary, Screen, Tap, routes
from ui.page.actions import does, goes, opens
from ui.page.routes import Role
from ui.screens.party.finding import SEARCH, is_found, page_size, paged, search_field
from ui.screens.party.holdings import held_words, holdings, resource_list
from ui.screens.party.parts import BACK_TO_PLAY, latest, monogram, step_button, track_steppers
from ui.screens.party.pasting import paste_button
from ui.screens.party.upkeep import between_scenes
from ui.widgets import rendered
from ui.widgets.actions import Action, plays
from ui.widgets.body import wound_badges
from ui.widgets.buttons import button_row, text_button
from ui.widgets.icons import icon
from ui.widgets.text import badge, hint, named, panel
from ui.widgets.tracks import condition_badges
from ui.words.wording import counted

MOST_IN_BRIEF = 4
# A larger group is folded to a line, and so are the others if between them they have more members than this.
LARGEST_UNFOLDED_GROUP = 10
MOST_UNFOLDED = 24
OPEN_GROUP = "open-group"


def screen(page: Page) -> Screen:
    """Heroes, opponents and shared resources."""
    roster = page.view.roster
    heroes = len(roster.heroes)
    opponents = len(roster.characters) - heroes
    body = [
        search_field(page.form, len(roster.characters)),
        _heroes(page),
        _opponents(page),
        div(".columns")[
            panel("The party’s resources", holdings(page, PARTY)),
            panel("The scene’s resources", holdings(page, SCENE)) if page.view.scene else None,
            panel("The adventure’s resources", held) if (held := resource_list(page, ADVENTURE)) else None,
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
    _bring_into_sight(tap.form, "heroes", len(tap.view.roster.heroes), hero.sheet.name)


def add_group(tap: Tap) -> None:
    """Add opponents with the typed name and number."""
    opponents = Opponents(Sheet(tap.form.text("group-name")), tap.form.number("group-count", "The number"))
    with prefixed("group-"):
        tap.play(AddGroup(opponents))
    tap.form.clear("group-name", "group-count")
    _bring_into_sight(tap.form, "groups", len(tap.view.roster.groups), opponents.title)


def _bring_into_sight(form: Form, listed: str, place: int, name: str) -> None:
    form.type(SEARCH, name if place > page_size(form, listed) else "")


def duplicate_group(tap: Tap, group: GroupId) -> None:
    """Add another group like this one."""
    tap.play(AddGroup(written_down(tap.referee_view().roster, group)))


def save_group(tap: Tap, group: GroupId) -> None:
    """Copy a group into the library."""
    opponents = written_down(tap.referee_view().roster, group)
    tap.play(SaveOpponents(opponents))
    tap.say(f"{opponents.title} can now be brought in from the library.")


def _heroes(page: Page) -> Node:
    roster, games = page.view.roster, page.view.settings.games
    heroes = roster.heroes
    found = [hero for hero in heroes if is_found(page.form, hero.label)]
    shown, more = paged(page.form, "heroes", found, "heroes")
    cards = [card(hero, games, roster[hero.follows].label if hero.follows else "") for hero in shown]
    adding = field_row(
        text_field(page.form, "hero-name", "New hero’s name", data_live=True),
        text_button("Add hero", does(add_hero), glyph="plus", data_enter=True),
    )
    return section(".roster")[
        div(".roster-head")[
            h2["Heroes"],
            paste_button(Role.HEROES, opens(routes.paste, Role.HEROES)),
            text_button("Reorder", opens(routes.reorder, PARTY), "quiet", "sort") if heroes[1:] else None,
            button_row(between_scenes(page.view, every=True)),
        ],
        hint("No hero has that name.") if heroes and not found else None,
        div(".cast")[
            cards,
            div("#new-hero.newcomer")[
                adding, None if heroes else hint("A name is enough. Scores can come later.")
            ],
        ],
        more,
    ]


def _opponents(page: Page) -> Node:
    adding = field_row(
        text_field(page.form, "group-name", "New opponents’ name", data_live=True),
        number_field(page.form, "group-count", "How many", 1),
        text_button("Add opponents", does(add_group), glyph="plus", data_enter=True),
    )
    return section(".roster.opposition")[
        div(".roster-head")[
            h2["Opponents"], paste_button(Role.OPPONENTS, opens(routes.paste, Role.OPPONENTS))
        ],
        div("#new-group.newcomer")[adding],
        _bands(page) if page.view.roster.groups else None,
    ]


def _bands(page: Page) -> Node:
    form, roster, games = page.form, page.view.roster, page.view.settings.games
    members: dict[GroupId, list[Character]] = {group.id: [] for group in roster.groups}
    for character in roster.characters:
        if character.group is not None:
            members[character.group].append(character)
    found = {
        group.id: [one for one in members[group.id] if is_found(form, f"{group.name} {one.label}")]
        for group in roster.groups
    }
    shown, more = paged(form, "groups", [group for group in roster.groups if found[group.id]], "groups")
    form.show(OPEN_GROUP, shown[0].id if form.raw(SEARCH) and len(shown) == 1 else None)
    sizes = (len(found[group.id]) for group in shown)
    crowded = sum(size for size in sizes if size <= LARGEST_UNFOLDED_GROUP) > MOST_UNFOLDED

    def band(group: Group) -> Node:
        listed = found[group.id]
        folds = len(listed) > LARGEST_UNFOLDED_GROUP or (crowded and len(listed) > 1)
        cast = (
            _folded(form, group, listed, games) if folds else div(".cast")[[card(c, games) for c in listed]]
        )
        return section(
            class_=["band", f"band-of-{3 if folds else min(len(listed), 3)}"], id=f"group-{group.id}"
        )[_band_head(group, tuple(member.id for member in members[group.id])), cast]

    return (
        [div(".bands")[[band(group) for group in shown]], more]
        if shown
        else hint("No opponent has that name.")
    )


def _folded(form: Form, group: Group, members: Sequence[Character], games: Games) -> Node:
    """A line that opens on a tap. One group is open at a time."""
    is_open, out = form.raw(OPEN_GROUP) == str(group.id), sum(member.is_out for member in members)
    toggle = edits(Form.type, name=OPEN_GROUP, value="" if is_open else str(group.id))
    line = [
        counted(len(members), "member"),
        span(".visually-hidden")[f" of {group.name}"],
        f", {out} out" if out else None,
    ]
    shown, more = paged(form, f"group-{group.id}", members, f"of {group.name}")
    return div(".fold")[
        button(toggle, type="button", aria_expanded=str(is_open).lower())[icon("next"), span[line]],
        div(".stack")[div(".cast")[[card(member, games) for member in shown]], more] if is_open else None,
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


@lru_cache(maxsize=128)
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
            _in_brief([named(held_words(held)) for held in character.resources]),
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
