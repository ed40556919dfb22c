"""Picking an ability, a characteristic or a skill: with a search, and the recent ones first."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from htpy import Element, Node, datalist, div, fieldset, input, label, legend, option
from markupsafe import Markup

from engine.character import ATTRIBUTE_OF_SKILL, Attribute, Character
from engine.ids import AbilityId
from engine.table.settings import Games
from ui.forms.actions import edits
from ui.forms.fields import Options, error_line, select_field, text_field
from ui.forms.form import Form
from ui.forms.searching import matching, search_box
from ui.widgets import rendered
from ui.widgets.buttons import text_button
from ui.widgets.text import hint, named
from ui.words.wording import capital

T = TypeVar("T")
MOST_CHIPS = 8
MOST_WITHOUT_SEARCH = 10
# The nine skills, the three attributes, "none" and "another" are known by heart.
LONGEST_PLAIN_LIST = 14


def offered(character: Character, games: Games, as_score: bool = False) -> tuple[AbilityId, ...]:
    """All that a character can roll: the recent first, then the best of the game that is being rolled."""
    sheet = character.sheet
    lines = sorted(sheet.abilities, key=lambda line: (line.score is not None, -line.percent))
    abilities = [line.id for line in lines if games.has_contests]
    skills = [*(skill.id for skill in sheet.skills), *map(AbilityId, ATTRIBUTE_OF_SKILL)]
    skills.sort(key=lambda skill: -character.score(skill)[0])
    scores = [*skills, *map(AbilityId, Attribute)] if games.has_checks else []
    every: dict[str, AbilityId] = {}
    for id in scores + abilities if as_score and (sheet.skills or not lines) else abilities + scores:
        every.setdefault(id.casefold(), id)
    recent = [every[key] for id in character.recent if (key := id.casefold()) in every]
    return tuple(dict.fromkeys((*recent, *every.values())))


def rating(character: Character, ability: AbilityId, as_score: bool = False) -> str:
    """As in "Scan 60%", or "Agility 12"."""
    figure = character.score(ability)[0] if as_score else f"{character.percent(ability)[0]}%"
    return f"{capital(character.ability_name(ability))} {figure}"


def _ratings(character: Character, games: Games, as_score: bool) -> tuple[tuple[str, str], ...]:
    return tuple((id, rating(character, id, as_score)) for id in offered(character, games, as_score))


def ability_picker(
    form: Form,
    name: str,
    title: str,
    character: Character,
    games: Games,
    default: str = "",
    as_score: bool = False,
    also: Iterable[AbilityId] = (),
    blank: str = "",
    compact: bool = False,
) -> Node:
    """One of all that a character can roll, or of `also`. `blank` labels the choice of none."""
    own = _ratings(character, games, as_score)
    ids = {id.casefold(): id for id, _ in own}
    wanted = [character.ability_id(AbilityId(id)) for id in (*also, default) if id]
    extra = {id.casefold(): id for id in wanted if id.casefold() not in ids}
    options = [(str(id), rating(character, id, as_score)) for id in extra.values()] + list(own)
    chosen = (ids | extra)[wanted[-1].casefold()] if default else ""
    return picker(form, name, title, [("", blank), *options] if blank else options, chosen, compact)


def recent_first(character: Character, abilities: Iterable[T], id: Callable[[T], str] = str) -> list[T]:
    """The same, with those that were last rolled at the front. A choice of none stays first."""
    places = {"": -1} | {recent.casefold(): place for place, recent in enumerate(character.recent)}
    return sorted(abilities, key=lambda ability: places.get(id(ability).casefold(), len(places)))


def ability_choice(
    form: Form, name: str, title: str, character: Character, options: Options, default: str = ""
) -> Node:
    """One of these abilities, in a compact list. With no default, the first that is given."""
    listed = [(str(value), text) for value, text in options]
    usual = default if default in dict(listed) else next(iter(dict(listed)), "")
    return picker(
        form, name, title, recent_first(character, listed, lambda pair: pair[0]), usual, compact=True
    )


def picker(
    form: Form, name: str, title: str, options: Options, default: object = None, compact: bool = False
) -> Node:
    """One of many, as chips or in a `compact` list. Each letter that is searched for picks the best match."""
    listed, find = [(str(value), text) for value, text in options], f"find-{name}"
    is_long = len(listed) > (LONGEST_PLAIN_LIST if compact else MOST_WITHOUT_SEARCH)
    search = search_box(form, find, f"Search: {title}") if is_long else None
    query = form.as_typed(find).strip() if is_long else ""
    found = matching(query, listed, lambda pair: pair[1])
    if query != form.as_typed(last := f"open.{find}"):
        form.type(last, query)
        if query and found:
            form.type(name, found[0][0])
    values = [value for value, _ in listed]
    if form.typed.get(name) not in values:
        form.clear(name)
    form.kinds[name] = "choice"
    usual = str(default) if str(default) in values else next(iter(values), "")
    chosen = form.show(name, usual)
    nothing = hint(["Nothing is called “", named(query[:40]), "”."]) if query and not found else None
    if compact:
        shown = [pair for pair in listed if pair in found or pair[0] in (chosen, usual)]
        field = select_field(form, name, title, shown, usual)
        return div(".narrowed")[field, search, nothing] if search else field
    shown = found[:MOST_CHIPS] if is_long and form.as_typed(f"open.all-{name}") != "on" else found
    hidden = len(found) - len(shown)
    shown = shown + [pair for pair in listed if pair[0] == chosen and pair not in shown]
    more = text_button(
        f"All {len(found)}",
        edits(Form.type, name=f"open.all-{name}", value="on"),
        "quiet",
        aria_label=f"All {len(found)}: {title}",
    )
    return fieldset(".field.chips.picker")[
        legend[title],
        search,
        nothing,
        div[[_chip(name, value, text, value == chosen) for value, text in shown], more if hidden else None],
        error_line(form, name),
    ]


def _chip(name: str, value: str, text: str, checked: bool) -> Markup:
    return rendered(label(".chip")[input(type="radio", name=name, value=value, checked=checked), named(text)])


def names_known(characters: Sequence[Character], with_skills: bool = True) -> tuple[str, ...]:
    """What these characters' abilities and skills are called, the recent first."""
    names = [one.ability_name(id) for one in characters for id in one.recent]
    names += [ability.name for one in characters for ability in one.sheet.abilities]
    names += [skill.name for one in characters for skill in one.sheet.skills]
    return tuple(dict.fromkeys((*names, *((*ATTRIBUTE_OF_SKILL, *map(str, Attribute)) * with_skills))))


def ability_name_field(
    form: Form, name: str, title: str, shown: str, names: Iterable[str], **attrs: Any
) -> Element:
    """For where any name may be written. The known ones are listed under it, and narrow as it is typed in."""
    field = text_field(form, name, title, shown, list=f"names-{name}", **attrs)
    return div(".field")[field, datalist(id=f"names-{name}")[_suggestions(tuple(names))]]


@lru_cache(maxsize=16)
def _suggestions(names: tuple[str, ...]) -> Markup:
    return rendered([option(value=name) for name in dict.fromkeys(names)])
