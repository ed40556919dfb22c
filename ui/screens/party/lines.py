"""The lists on a sheet as rows of fields: each kind's rows, and how they are read back."""

from collections.abc import Callable, Iterator, Sequence

from htpy import Node

from engine.character import Ability, Attack, Effect, Range, Skill, Spell, Talent, parse_ability
from engine.character.validity import MOST_EFFECT_DICE
from engine.check import BONUS, PENALTY
from engine.ids import AbilityId, ResourceId, with_own_ids
from engine.limits import HIGHEST_POINTS, HIGHEST_SCORE, named, within
from engine.resource import Resource, ResourceKind, validate_resources
from engine.table.settings import Games
from ui.forms.fields import fold, number_field, row_list, row_prefixes, select_field, text_field, tick_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.screens.party.links import Owners, link_field, link_name, link_options, read_link
from ui.widgets.text import hint

Draw = Callable[[str], Node]

KINDS = {
    ResourceKind.PLAIN: "Plain",
    ResourceKind.FOLLOWERS: "Followers",
    ResourceKind.MAGIC: "Magic points",
    ResourceKind.RUNE: "Rune points",
}
EFFECTS = {
    Effect.GRIT: "1 grit",
    Effect.HITS: "1 hit",
    Effect.WITS: "1 wit",
    Effect.BLEEDING: "bleeding",
    Effect.DOWN: "knocked down",
}
USUAL_RATING = "50"
SIGNS = ((BONUS, "Bonus"), (PENALTY, "Penalty"))


def _filled(form: Form, name: str, what: str) -> Iterator[tuple[str, str]]:
    """Each row's prefix and name. A row that was added and never touched is passed over."""
    for at in row_prefixes(form, name):
        title = form.text(at + "name")
        touched = any(field.startswith(at) and typed.strip() for field, typed in form.typed.items())
        if touched or form.shown.get(at + "name"):
            named(title, what, at + "name")
            yield at, title


def _bounded(form: Form, field: str, what: str, low: int, high: int) -> int:
    number = form.number(field, what)
    within(number, low, high, what, field)
    return number


def skill_rows(form: Form, name: str, skills: Sequence[Skill]) -> Node:
    """A row for each skill."""

    def row(at: str, skill: Skill) -> Node:
        form.show(at + "id", skill.id)
        return [
            text_field(form, at + "name", "Skill", skill.name),
            number_field(form, at + "score", "Score", skill.score, data_live=True),
        ]

    return row_list(form, name, "skill", skills, Skill("", 10), row)


def read_skills(form: Form, name: str) -> tuple[Skill, ...]:
    """The skills as typed."""
    return tuple(
        Skill(
            title, _bounded(form, at + "score", "The score", 1, HIGHEST_SCORE), AbilityId(form.raw(at + "id"))
        )
        for at, title in _filled(form, name, "A skill")
    )


def ability_rows(form: Form, name: str, abilities: Sequence[Ability]) -> Node:
    """A row for each ability."""

    def row(at: str, ability: Ability) -> Node:
        form.show(at + "id", ability.id)
        return [
            text_field(form, at + "name", "Ability", ability.name),
            number_field(
                form,
                at + "percent",
                "Rating",
                ability.percent if ability.name else None,
                placeholder=USUAL_RATING,
                inputmode="text",
                data_live=True,
            ),
        ]

    return [
        hint("A skill, rune, passion or reputation. Write its rating as 65, 65%, 13x5 or 7M2."),
        row_list(form, name, "ability", abilities, Ability("", 0), row),
    ]


def read_abilities(form: Form, name: str) -> tuple[Ability, ...]:
    """The abilities as typed."""
    abilities = []
    for at, title in _filled(form, name, "An ability"):
        rating = form.text(at + "percent") or USUAL_RATING
        with prefixed(at + "percent"):
            abilities.append(Ability(title, parse_ability(rating), AbilityId(form.raw(at + "id"))))
    return tuple(abilities)


def spell_rows(form: Form, name: str, spells: Sequence[Spell]) -> Node:
    """A row for each spell."""
    sources = [(kind, KINDS[kind]) for kind in (ResourceKind.MAGIC, ResourceKind.RUNE)]

    def row(at: str, spell: Spell) -> Node:
        return [
            text_field(form, at + "name", "Spell", spell.name),
            number_field(form, at + "cost", "Cost", spell.cost),
            select_field(form, at + "source", "Paid in", sources, spell.source),
        ]

    return row_list(form, name, "spell", spells, Spell(""), row)


def read_spells(form: Form, name: str) -> tuple[Spell, ...]:
    """The spells as typed."""
    return tuple(
        Spell(
            title,
            _bounded(form, at + "cost", "The cost", 0, HIGHEST_POINTS),
            form.choice(at + "source", ResourceKind),
        )
        for at, title in _filled(form, name, "A spell")
    )


def attack_rows(form: Form, name: str, attacks: Sequence[Attack], owners: Owners) -> Node:
    """A row for each attack."""

    def row(at: str, attack: Attack) -> Node:
        return [
            text_field(form, at + "name", "Attack", attack.name),
            link_field(form, at + "skill", "Skill used", attack.skill, owners),
            select_field(form, at + "range", "Range", [(r, r.capitalize()) for r in Range], attack.range),
            number_field(form, at + "dice", "Effect dice", attack.dice),
            select_field(form, at + "lesser", "On 4 or 5", EFFECTS.items(), attack.lesser),
            select_field(form, at + "greater", "On 6", EFFECTS.items(), attack.greater),
            tick_field(form, at + "voice", "Resisted like voice", attack.voice),
        ]

    return [
        hint("Everyone has slam and voice. An attack of the same name replaces one."),
        row_list(form, name, "attack", attacks, Attack(""), row),
    ]


def read_attacks(form: Form, name: str, owners: Owners) -> tuple[Attack, ...]:
    """The attacks as typed."""
    attacks = []
    for at, title in _filled(form, name, "An attack"):
        named(skill := read_link(form, at + "skill", owners), "The skill", at + "skill")
        dice = _bounded(form, at + "dice", "Effect dice", 1, MOST_EFFECT_DICE)
        lesser, greater = form.choice(at + "lesser", Effect), form.choice(at + "greater", Effect)
        reach, voice = form.choice(at + "range", Range), form.flag(at + "voice")
        attacks.append(Attack(title, skill, reach, dice, lesser, greater, voice))
    return tuple(attacks)


def talent_rows(form: Form, name: str, talents: Sequence[Talent], owners: Owners) -> Node:
    """A row for each talent."""

    def row(at: str, talent: Talent) -> Node:
        return [
            text_field(form, at + "name", "Talent", talent.name),
            select_field(form, at + "sign", "Gives a", SIGNS, talent.sign),
            link_field(form, at + "skill", "On skill", talent.skill, owners, placeholder="any"),
            number_field(form, at + "uses", "Uses left", talent.uses, placeholder="always"),
        ]

    return row_list(form, name, "talent", talents, Talent(""), row)


def read_talents(form: Form, name: str, owners: Owners) -> tuple[Talent, ...]:
    """The talents as typed."""
    talents = []
    for at, title in _filled(form, name, "A talent"):
        uses = form.optional_number(at + "uses", "The uses")
        within(uses or 0, 0, HIGHEST_SCORE, "The uses", at + "uses")
        talents.append(Talent(title, read_link(form, at + "skill", owners), int(form.raw(at + "sign")), uses))
    return tuple(talents)


def resource_fields(
    form: Form, at: str, resource: Resource, owners: Owners = (), games: Games | None = None
) -> Node:
    """One resource's fields. What it pays for is kept, and is shown only if `games` has contests."""
    fitting = _pays_for(form, at + "pays_for", resource.pays_for, owners, games)
    form.show(at + "id", resource.id)
    return [
        text_field(form, at + "name", "Resource", resource.name),
        number_field(form, at + "amount", "Amount", resource.amount),
        number_field(form, at + "maximum", "Maximum", resource.maximum, placeholder="none"),
        select_field(form, at + "kind", "Kind", KINDS.items(), resource.kind),
        link_field(form, at + "ability", "Linked ability", resource.ability, owners, placeholder="none"),
        fitting if games and games.has_contests else None,
    ]


def _pays_for(form: Form, name: str, links: Sequence[AbilityId], owners: Owners, games: Games | None) -> Node:
    def row(at: str, link: AbilityId) -> Node:
        options = link_options(owners, bool(games and games.has_checks))
        own = {link: link_name(owners, link)} if link else {}
        others = [(id, title) for id, title in options.items() if title not in own.values()]
        return select_field(form, at + "ability", "Ability", [("", "Choose…"), *own.items(), *others], link)

    def body() -> Node:
        return [
            hint("It is suggested as payment in contests of its linked ability, and of these."),
            row_list(form, name, "ability paid for", links, AbilityId(""), row),
        ]

    count = len(form.rows(name, len(links)))
    return fold(form, name, f"Pays for ({count})" if count else "Pays for", body)


def read_resource(form: Form, at: str, owners: Owners = ()) -> Resource:
    """One resource as typed."""
    pays_for = (AbilityId(form.raw(row + "ability")) for row in row_prefixes(form, at + "pays_for"))
    resource = Resource(
        form.text(at + "name"),
        form.optional_number(at + "amount", "The amount") or 0,
        form.optional_number(at + "maximum", "The maximum"),
        form.choice(at + "kind", ResourceKind),
        read_link(form, at + "ability", owners),
        tuple(dict.fromkeys(filter(None, pays_for))),
        ResourceId(form.raw(at + "id")),
    )
    with prefixed(at):
        validate_resources([resource])
    return resource


def resource_rows(
    form: Form, name: str, resources: Sequence[Resource], owners: Owners = (), games: Games | None = None
) -> Node:
    """A row for each resource."""
    return row_list(
        form,
        name,
        "resource",
        resources,
        Resource(""),
        lambda at, r: resource_fields(form, at, r, owners, games),
    )


def read_resources(form: Form, name: str, owners: Owners = ()) -> tuple[Resource, ...]:
    """The resources as typed."""
    resources: list[Resource] = []
    for at, _ in _filled(form, name, "A resource"):
        resources.append(read_resource(form, at, owners))
        with prefixed(at):
            validate_resources(with_own_ids(resources))
    return with_own_ids(resources)
