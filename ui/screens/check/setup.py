"""Framing a check. Every field has a default, so the primary button alone starts one."""

from collections.abc import Sequence

from htpy import Node, div

from engine.character import Character, Sheet, Skill
from engine.character.sheet import USUAL_SCORE
from engine.check import ANY_SKILL, Modifier
from engine.ids import AbilityId, CharacterId
from engine.limits import HIGHEST_SCORE, within
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.check.scene import CheckPlan, Stakes, Way
from engine.scenes.lifecycle import StartScene
from engine.table.command import Command
from engine.table.roster import Opponents, Roster
from engine.table.view import View
from ui.forms.fields import (
    chips_field,
    error_line,
    field_row,
    fold,
    number_field,
    select_field,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.forms.overriding import last_choice
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, goes
from ui.page.routes import Role
from ui.screens.check.fields import (
    character_options,
    costs_open_to,
    outcome_fields,
    rare_stakes_fields,
    read_stakes,
    skill_field,
)
from ui.screens.party.pasting import WayBack, paste_and_return, paste_button
from ui.screens.preparing.common import risk_fold
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.text import hint, named, part

WAYS = ((Way.ALONE, "Alone"), (Way.OPPOSED, "Opposed"), (Way.TOGETHER, "Together"))
STRANGER = "new"


def dialog(
    page: Page, who: CharacterId | None = None, skill: AbilityId = ANY_SKILL, action: bool = False
) -> Dialog:
    """With `action`, the check is that character's action in the encounter, whose modifiers apply."""
    form, view = page.form, page.view
    awake = [c for c in view.roster.characters if not c.is_out]
    if not awake:
        text = "A check needs someone to make it. Add a hero, or let those who are out rest."
        return Dialog("A check", hint(text), Primary("Go to the party", goes(routes.party)))
    candidates = [view.roster[who]] if action and who else awake
    who_field = select_field(form, "who", "Who", character_options(candidates), who)
    checker = view.roster[form.character("who")]
    others = [character for character in awake if character is not checker]
    inherited = _encounters_modifiers(view) if action else ()
    chosen = last_choice(form, "skill", "own_skill")
    if typed := form.raw("own_skill").strip():
        chosen = checker.ability_called(typed)
    elif not checker.is_rated_in(AbilityId(chosen)):
        chosen = skill or "agility"
    body = [
        field_row(who_field, skill_field(form, "skill", "Skill", checker, view.settings.games, chosen)),
        chips_field(form, "way", "How", WAYS),
        _rival(page, checker, others) if form.raw("way") == Way.OPPOSED else None,
        _partners(page, others) if form.raw("way") == Way.TOGETHER else None,
        outcome_fields(form, Stakes()),
        select_field(form, "cost", "A failure costs its margin in", _costs(view.roster, checker)),
        modifier_rows(page, "modifiers", inherited, any_skill=False),
        tick_field(form, "harmless", "Failure would have no consequence"),
        fold(form, "more", "Privileges, a mishap and a title", lambda: _more(form)),
        risk_fold(form, CheckPlan()),
    ]
    label = "Succeed without a roll" if form.flag("harmless") else "Show the table"
    return Dialog("Frame a check", body, Primary(label, does(start, action=action)))


def _encounters_modifiers(view: View) -> tuple[Modifier, ...]:
    from engine.scenes.encounter.view import EncounterView

    if view.scene is None or not isinstance(view.scene.detail, EncounterView):
        raise Refusal("There is no encounter on the table.")
    return view.scene.detail.field.modifiers


def _rival(page: Page, checker: Character, others: Sequence[Character]) -> Node:
    form = page.form
    opponent = next((other.id for other in others if not other.is_hero), STRANGER)
    rival = select_field(
        form, "rival", "Against", [(STRANGER, "Someone new"), *character_options(others)], opponent
    )
    if form.raw("rival") == STRANGER:
        return field_row(
            rival,
            text_field(form, "rival_name", "Called", "Rival"),
            number_field(form, "rival_score", "Score", USUAL_SCORE),
            paste_button(Role.OPPONENTS, does(paste_rival)),
        )
    character = page.view.roster[form.character("rival")]
    games, skill = page.view.settings.games, AbilityId(form.raw("skill"))
    if not character.is_rated_in(skill):
        skill = character.ability_called(checker.ability_name(skill))
    return field_row(rival, skill_field(form, "rival_skill", "Their skill", character, games, skill))


def paste_rival(tap: Tap) -> None:
    """Paste opponents, and come back with the first of them as the rival."""
    paste_and_return(
        tap, Role.OPPONENTS, WayBack(tap.dialog, lambda form, new: form.type("rival", str(new[0].id)))
    )


def _partners(page: Page, others: Sequence[Character]) -> Node:
    ticks = [tick_field(page.form, f"with{c.id}", named(c.label), c.is_hero, "chip") for c in others]
    return part("With", div(".buttons")[ticks], error_line(page.form, "cast"))


def _costs(roster: Roster, checker: Character) -> list[tuple[object, str]]:
    tracks = ((track.id, track.value) for track in reversed(Track))
    return [("", "Nothing, or decide later"), *(dict(tracks) | costs_open_to(roster, checker.id)).items()]


def _more(form: Form) -> Node:
    return [
        rare_stakes_fields(form, Stakes()),
        text_field(form, "title", "Title"),
        text_field(
            form, "own_skill", "A skill that is not listed", note="It is rolled untrained.", data_live=True
        ),
    ]


def start(tap: Tap, action: bool = False) -> None:
    """Start the check as framed."""
    form = tap.form
    who, way = form.character("who"), form.choice("way", Way)
    checker, typed = tap.view.roster[who], form.text("own_skill")
    skill, rival_skill = checker.ability_called(typed) if typed else form.ability("skill"), ANY_SKILL
    cast, opponents = [who], []
    if way is Way.TOGETHER:
        others = (c.id for c in tap.view.roster.characters if c.id != who and not c.is_out)
        cast += [other for other in others if form.flag(f"with{other}")]
        if len(cast) < 2:
            raise Refusal("Choose at least one partner.", "cast")
    elif way is Way.OPPOSED and form.raw("rival") == STRANGER:
        opponents.append(_stranger(form, checker.ability_name(skill), skill))
    elif way is Way.OPPOSED:
        cast.append(form.character("rival"))
        rival_skill = form.ability("rival_skill")
    plan = CheckPlan(
        title=form.text("title"),
        risk=form.text("risk"),
        opponents=tuple(opponents),
        skill=skill,
        way=way,
        rival_skill=rival_skill,
        modifiers=read_modifiers(form, "modifiers"),
        stakes=read_stakes(form),
        harmless=form.flag("harmless"),
    )
    check = StartScene(plan, tuple(cast), against=tuple(cast[1:]) if way is Way.OPPOSED else ())
    tap.play(_as_action(who, check) if action else check)


def _stranger(form: Form, name: str, skill: AbilityId) -> Opponents:
    score = form.number("rival_score", "The score")
    within(score, 1, HIGHEST_SCORE, "The score", "rival_score")
    return Opponents(Sheet(form.text("rival_name") or "Rival", skills=(Skill(name, score, skill),)))


def _as_action(who: CharacterId, check: StartScene) -> Command:
    from engine.scenes.encounter.actions import Improvise

    return Improvise(who, check)
