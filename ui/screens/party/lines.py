"""The lists on a sheet as rows of fields: each kind's rows, and how they are read back."""

from collections.abc import Callable, Sequence

from htpy import Node

from engine.character import Attack, Effect, Range, Skill, Spell, Talent, Weapon
from engine.character.validity import MOST_EFFECT_DICE
from engine.check import BONUS, PENALTY
from engine.damage import parse_damage
from engine.ids import AbilityId, ResourceId, called, with_own_ids
from engine.limits import HIGHEST_POINTS, HIGHEST_SCORE, named, within
from engine.resource import Resource, ResourceKind, validate_resources
from engine.table.settings import Games
from ui.forms.abilities import picker
from ui.forms.fields import (
    field_row,
    fold,
    number_field,
    row_list,
    row_prefixes,
    select_field,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.screens.party.links import Owners, link_field, link_name, link_options, read_link
from ui.screens.party.rows import bounded, filled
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
SIGNS = ((BONUS, "Bonus"), (PENALTY, "Penalty"))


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
            title, bounded(form, at + "score", "The score", 1, HIGHEST_SCORE), AbilityId(form.raw(at + "id"))
        )
        for at, title in filled(form, name, "A skill")
    )


def weapon_rows(form: Form, name: str, weapons: Sequence[Weapon], owners: Owners) -> Node:
    """A row for each weapon."""

    def row(at: str, weapon: Weapon) -> Node:
        return [
            text_field(form, at + "name", "Weapon", weapon.name),
            link_field(form, at + "ability", "Wielded with", weapon.ability, owners),
            text_field(form, at + "damage", "Damage", weapon.damage),
        ]

    return row_list(form, name, "weapon", weapons, Weapon(""), row)


def read_weapons(form: Form, name: str, owners: Owners) -> tuple[Weapon, ...]:
    """The weapons as typed. A new one with no ability named is wielded with its namesake, if there is one."""
    weapons = []
    for at, title in filled(form, name, "A weapon"):
        ability, damage = read_link(form, at + "ability", owners), form.text(at + "damage")
        if not (ability or form.shown[at + "name"]):
            ability = next((line.id for o in owners if (line := called(o.sheet.abilities, title))), ability)
        with prefixed(at):
            weapons.append(Weapon(title, ability, parse_damage(damage)))
    return tuple(weapons)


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
            bounded(form, at + "cost", "The cost", 0, HIGHEST_POINTS),
            form.choice(at + "source", ResourceKind),
        )
        for at, title in filled(form, name, "A spell")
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
    for at, title in filled(form, name, "An attack"):
        named(skill := read_link(form, at + "skill", owners), "The skill", at + "skill")
        dice = bounded(form, at + "dice", "Effect dice", 1, MOST_EFFECT_DICE)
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
    for at, title in filled(form, name, "A talent"):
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
        _over_time(form, at, resource),
    ]


def _over_time(form: Form, at: str, resource: Resource) -> Node:
    # Not number fields, in which "-2" would adjust the figure that is there.
    def body() -> Node:
        return [
            hint("What it gains as time passes, like 2, or loses, like -1."),
            field_row(
                text_field(form, at + "daily", "Each day", resource.daily or "", placeholder="0"),
                text_field(form, at + "weekly", "Each week", resource.weekly or "", placeholder="0"),
            ),
        ]

    changes = [
        f"{n:+,} a {period}" for n, period in ((resource.daily, "day"), (resource.weekly, "week")) if n
    ]
    return fold(form, at + "time", f"Over time ({', '.join(changes)})" if changes else "Over time", body)


def _pays_for(form: Form, name: str, links: Sequence[AbilityId], owners: Owners, games: Games | None) -> Node:
    def row(at: str, link: AbilityId) -> Node:
        options = link_options(owners, bool(games and games.has_checks))
        own = {link: link_name(owners, link)} if link else {}
        others = [(id, title) for id, title in options.items() if title not in own.values()]
        listed = [("", "Choose…"), *own.items(), *others]
        return picker(form, at + "ability", "Ability", listed, link, compact=True)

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
        form.optional_number(at + "daily", "The change each day") or 0,
        form.optional_number(at + "weekly", "The change each week") or 0,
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
    for at, _ in filled(form, name, "A resource"):
        resources.append(read_resource(form, at, owners))
        with prefixed(at):
            validate_resources(with_own_ids(resources))
    return with_own_ids(resources)
