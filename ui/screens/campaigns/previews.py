"""What a campaign, a scene or a character holds, in brief. No secret is shown."""

from collections.abc import Sequence

from htpy import Node, div, h3, p

from engine.character import Attribute
from engine.save.fault import brief
from engine.save.share import Shared
from engine.table.adventure import Adventure
from engine.table.roster import Hero, Opponents
from engine.table.scene import Plan
from ui.page.sources import ArrivedCampaign
from ui.widgets.text import badge, hint, named
from ui.words.wording import capital, counted

MOST_NAMES = 12


def _card(title: str, *body: Node) -> Node:
    return div(".preview")[h3[named(brief(title, 200))], body]


def _names(names: Sequence[str]) -> Node:
    shown = [[", " if index else "", named(brief(name))] for index, name in enumerate(names[:MOST_NAMES])]
    return p[shown, f" and {len(names) - MOST_NAMES} more" if names[MOST_NAMES:] else None] if names else None


def campaign_card(campaign: ArrivedCampaign) -> Node:
    """A campaign's name, counts, heroes and scene."""
    view = campaign.view
    heroes, scene = view.roster.heroes, view.scene
    counts = (
        counted(len(heroes), "hero", "heroes"),
        counted(len(view.roster.characters) - len(heroes), "opponent"),
        *([counted(len(view.bookmarks), "adventure")] if view.bookmarks else []),
        counted(len(view.library.scenes), "prepared scene"),
        counted(campaign.step, "step"),
    )
    return _card(
        campaign.name,
        div(".badges")[[badge(count) for count in counts]],
        _names([hero.label for hero in heroes]),
        hint(["On the table: ", named(brief(scene.title, 200) or capital(scene.kind))]) if scene else None,
    )


def sheet_card(written: Hero | Opponents) -> Node:
    """A hero's or a group's scores and resources."""
    sheet = written.sheet
    if isinstance(written, Opponents) and written.hidden:
        return _card(sheet.name, hint("Their numbers are hidden, and go with them."))
    scores = [f"{name.capitalize()} {sheet.attribute(name)}" for name in Attribute]
    for name in ("max_hits", "max_wits", "max_grit", "armour"):
        if points := getattr(sheet, name):
            scores.append(f"{name.removeprefix('max_').capitalize()} {points}")
    lines = [(skill.name, str(skill.score), "") for skill in sheet.skills]
    lines += [(ability.name, f"{ability.percent}%", "accent") for ability in sheet.abilities]
    lines += [(resource.name, f"× {resource.amount:,}", "good") for resource in written.resources]
    badges = [badge([named(capital(brief(name))), f" {value}"], tone) for name, value, tone in lines]
    several = isinstance(written, Opponents) and written.count > 1 and f"{written.count} × "
    return _card(
        f"{several or ''}{sheet.name}", hint(" · ".join(scores)), div(".badges")[badges] if badges else None
    )


def shared_card(shared: Shared) -> Node:
    """Whatever a share holds."""
    if isinstance(shared, Adventure):
        counts = "Adventure", counted(len(shared.order), "scene"), f"{len(shared.opponents)} in the cast"
        summary = p[named(brief(shared.summary, 400))] if shared.summary else None
        return _card(shared.title, div(".badges")[[badge(count) for count in counts]], summary)
    if not isinstance(shared, Plan):
        return sheet_card(shared)
    return _card(
        shared.title or capital(shared.kind),
        div(".badges")[
            badge(capital(shared.kind)), badge("Hidden risk", glyph="eye") if shared.risk else None
        ],
        p[named(brief(shared.summary, 400))] if shared.summary else None,
        _names([f"{opponents.count} × {opponents.title}" for opponents in shared.opponents]),
    )
