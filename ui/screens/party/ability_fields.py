"""A sheet's characteristics and abilities as fields. A long list is a line for each, with a search."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from htpy import Node, datalist, div, input, option, span
from markupsafe import Markup

from engine.character import Ability, parse_ability
from engine.character.ability import CHARACTERISTICS, HIGHEST_ABILITY, characteristic_percent
from engine.ids import AbilityId
from engine.limits import within
from engine.refusal import Refusal
from ui.forms.actions import edits
from ui.forms.fields import error_line, number_field, row_list, text_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.forms.searching import matching, search_box
from ui.forms.sums import whole_number
from ui.screens.party.finding import MOST_WITHOUT_SEARCH
from ui.screens.party.rows import filled
from ui.widgets import rendered
from ui.widgets.buttons import button_row, icon_button, text_button
from ui.widgets.text import hint, named
from ui.words.abilities import figure

USUAL_RATING = "50"
BLANK = Ability("", 0)
COLUMNS = {"name": "Ability", "percent": "Rating", "heading": "Heading"}


def _keep(form: Form, at: str, ability: Ability, abilities: Sequence[Ability]) -> None:
    """What has no field of its own, so that saving an untouched form changes nothing."""
    form.show(at + "id", ability.id)
    form.show(at + "place", next((i for i, one in enumerate(abilities) if one is ability), len(abilities)))


def characteristic_fields(form: Form, name: str, abilities: Sequence[Ability]) -> Node:
    """The usual seven, and a row for each other."""
    scored = {ability.name.upper(): ability for ability in abilities if ability.score is not None}

    def score(at: str, title: str, ability: Ability) -> Node:
        _keep(form, at, ability, abilities)
        form.show(at + "heading", ability.heading)
        form.show(at + "percent", ability.percent)
        shown = figure(ability) if ability.name else ""
        return number_field(form, at + "score", title, shown, inputmode="text" if "%" in shown else "numeric")

    def usual(title: str) -> Node:
        form.show(f"{name}-{title}.name", scored.get(title, BLANK).name or title)
        return score(f"{name}-{title}.", title, scored.get(title, BLANK))

    def other(at: str, ability: Ability) -> Node:
        return [text_field(form, at + "name", "Characteristic", ability.name), score(at, "Score", ability)]

    others = [ability for title, ability in scored.items() if title not in CHARACTERISTICS]
    return [
        hint("A score of 13 rolls at 65%. One written as 65% rolls as it is."),
        div(".characteristic-fields", data_enter_next=True)[[usual(title) for title in CHARACTERISTICS]],
        row_list(form, name, "characteristic", others, BLANK, other),
    ]


def _read_characteristic(form: Form, at: str) -> Ability:
    title, field = form.text(at + "name"), at + "score"
    typed, shown = form.text(field), form.shown[field]
    if (score := whole_number(typed.removesuffix("%"))) is None:
        raise Refusal(f"Write {title} as a score, like 13, or in percent, like 65%.", field)
    # A tablet's number pad has no percent sign, and a sum comes back without one.
    percent = score if "%" in typed + shown else characteristic_percent(score)
    percent = int(form.raw(at + "percent")) if typed == shown else percent
    within(percent, 0, HIGHEST_ABILITY, f"The percent in {title}", field)
    return Ability(title, percent, AbilityId(form.raw(at + "id")), form.raw(at + "heading"), score)


def ability_rows(form: Form, name: str, abilities: Sequence[Ability]) -> Node:
    """A line for each ability that the search finds. The rest are kept, and read back, unseen."""
    plain = [ability for ability in abilities if ability.score is None]
    keys, find = form.rows_of(name, plain), f"find-{name}"
    is_long = len(plain) > MOST_WITHOUT_SEARCH
    search = search_box(form, find, "Search the abilities") if is_long else None
    query = form.as_typed(find).strip() if is_long else ""
    headings = list(dict.fromkeys(ability.heading for ability in plain if ability.heading))
    if query in headings:
        found = {id(one) for one in plain if one.heading == query}
    else:
        found = set(map(id, matching(query, plain, lambda one: f"{one.name} {one.heading}")))
    rows, above = [], ""
    for place, key in enumerate(keys, 1):
        at, is_new = f"{name}.{key}.", key >= len(plain)
        # A new one goes under the heading that it was added under.
        heading = form.shown.get(at + "heading", query if query in headings else above)
        ability = replace(BLANK, heading=heading) if is_new else plain[key]
        _keep(form, at, ability, abilities)
        form.kinds |= {at + "name": "text", at + "percent": "number", at + "heading": "text"}
        form.placeholders[at + "percent"] = USUAL_RATING
        defaults = ability.name, None if is_new else ability.percent, ability.heading
        values = tuple(form.show(at + column, d) for column, d in zip(COLUMNS, defaults, strict=True))
        wrong = form.error.field if form.error and form.error.field.startswith(at) else ""
        if is_new or wrong or id(ability) in found:
            above = values[-1]
            row = _row(name, key, place, values, form.result(at + "percent"), wrong, not is_long)
            rows.append([row, error_line(form, wrong) if wrong else None])
    filters = [
        text_button(
            named(heading),
            edits(Form.type, name=find, value="" if heading == query else heading),
            "switch",
            aria_pressed=str(heading == query).lower(),
        )
        for heading in headings
    ]
    return [
        hint("A skill, rune, passion or reputation. Write its rating as 65, 65%, 13x5 or 7M2."),
        [search, button_row(*filters) if filters else None] if is_long else None,
        div(".ability-rows", data_enter_next=True)[
            div(".ability-row", aria_hidden="true")[[span[t] for t in COLUMNS.values()]] if rows else None,
            rows,
        ],
        datalist(id=f"headings-{name}")[[option(value=heading) for heading in headings]],
        error_line(form, name),
        text_button("Add ability", edits(Form.add_row, name=name), "quiet", "plus"),
    ]


@lru_cache(maxsize=256)
def _row(
    name: str, key: int, place: int, values: tuple[str, ...], sum: str, wrong: str, live: bool
) -> Markup:
    def field(column: str, **attrs: str | bool) -> Node:
        own, value = f"{name}.{key}.{column}", values[list(COLUMNS).index(column)]
        fault = {"aria-invalid": "true", "aria-describedby": f"error-{own}"} if own == wrong else {}
        wiring = {"id": f"field-{own}", "name": own, "value": value, "aria-label": COLUMNS[column], **fault}
        return input(wiring, type="text", dir="auto", autocomplete="off", **attrs)

    return rendered(
        div(".ability-row", id=f"row-{name}.{key}")[
            field("name"),
            div(".number")[
                field("percent", placeholder=USUAL_RATING, data_live=live),
                span(".sum", role="status")[span[f"= {sum}"]] if sum else None,
            ],
            field("heading", list=f"headings-{name}"),
            icon_button("bin", f"Remove ability {place}", edits(Form.remove_row, name=name, key=key)),
        ]
    )


def read_abilities(form: Form, prefix: str) -> tuple[Ability, ...]:
    """The characteristics and abilities as typed, in the sheet's order."""
    usual = [f"{prefix}characteristics-{title}." for title in CHARACTERISTICS]
    scored = [at for at in usual if form.text(at + "score")]
    scored += [at for at, _ in filled(form, prefix + "characteristics", "A characteristic")]
    read = {at: _read_characteristic(form, at) for at in scored}
    for at, title in filled(form, prefix + "abilities", "An ability"):
        rating, heading = form.text(at + "percent") or USUAL_RATING, form.text(at + "heading")
        with prefixed(at + "percent"):
            read[at] = Ability(title, parse_ability(rating), AbilityId(form.raw(at + "id")), heading)
    return tuple(read[at] for at in sorted(read, key=lambda at: int(form.raw(at + "place"))))
