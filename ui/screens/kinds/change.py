"""The one control that changes the kind of scene, after a preview of what carries over."""

from dataclasses import replace
from typing import TypeVar

from htpy import Node, div, li, ul

from engine.character import ATTRIBUTE_OF_SKILL
from engine.check import Modifier
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.change.commands import ToCheck, ToComplication, ToEncounter
from engine.scenes.change.decider import FIGHTING_SKILL, LEADING, deciders
from engine.scenes.change.participants import Participants, participants_of
from engine.scenes.check.scene import Stakes
from engine.scenes.check.view import CheckView
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.course import Approach, ComplicationPlan, Course
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.view import EncounterView
from engine.table.scene import Kind, Plan
from engine.table.view import SceneView, View
from ui.forms.drafts import Draft
from ui.forms.fields import (
    chips_field,
    error_line,
    field_row,
    number_field,
    select_field,
    text_field,
    tick_field,
)
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee
from ui.screens.check.fields import character_options, skill_field
from ui.screens.encounter.setup import ground_fields
from ui.screens.kinds.lookup import ui_of
from ui.screens.preparing.cast_rows import cast_ticks, group_rows, read_cast, read_groups
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.screens.preparing.samples import sample, sample_names, sample_plan
from ui.widgets.actions import plays
from ui.widgets.text import hint, named, part
from ui.words.change import carried_over
from ui.words.wording import aim_words, capital

P = TypeVar("P", bound=Plan)
TITLE = "Change the kind of scene"
NAMES = {Kind.CHECK: "One check", Kind.COMPLICATION: "Complication", Kind.ENCOUNTER: "Encounter"}
USUAL_CHANGE = {
    Kind.CHECK: Kind.COMPLICATION,
    Kind.COMPLICATION: Kind.ENCOUNTER,
    Kind.ENCOUNTER: Kind.COMPLICATION,
}
FIRST_GROUP = Draft[int]()
USUAL_THRESHOLD = 10


@for_referee
def dialog(page: Page, to: Kind | None = None) -> Dialog:
    """The new kind, what carries over, and what else that kind needs."""
    form, view, scene = page.form, page.view, page.view.scene
    if scene is None or scene.kind not in NAMES:
        raise Refusal("Only a check, a complication or an encounter can change its kind.")
    if view.paused or view.question:
        first = "Go back to the paused scene" if view.paused else "Finish the roll or choice that is waiting"
        return Dialog(TITLE, hint(f"{first} first."))
    kinds = [(kind, name) for kind, name in NAMES.items() if kind != scene.kind]
    picker = chips_field(form, "to", f"Turn this {scene.kind} into", kinds, to or USUAL_CHANGE[scene.kind])
    to, participants = form.choice("to", Kind), participants_of(scene.detail, view.roster)
    fields, primary = {Kind.CHECK: _check, Kind.COMPLICATION: _complication, Kind.ENCOUNTER: _encounter}[to](
        page, scene, participants
    )
    preview = ul(".carried")[[li[line] for line in carried_over(view, scene, participants, to)]]
    return Dialog(TITLE, [picker, hint(ui_of(to).suits), part("What carries over", preview), fields], primary)


def _check(page: Page, scene: SceneView, participants: Participants) -> tuple[Node, Primary | None]:
    form, roster, games = page.form, page.view.roster, page.view.settings.games
    able = [roster[member.who] for member in participants.active if not roster[member.who].is_out]
    if not able:
        return hint("Nobody is left to make the check."), None
    who = select_field(
        form, "who", "Who rolls", character_options(able), deciders(scene.detail, roster)[0].who
    )
    chosen = form.character("who")
    starter, *usual_rival = deciders(scene.detail, roster, chosen)
    rows = [field_row(who, skill_field(form, "skill", "Skill", roster[chosen], games, starter.skill))]
    command = ToCheck(chosen, form.ability("skill"))
    if usual_rival:
        rivals = [
            roster[member.who] for member in participants.rivals_of(participants.member(roster, chosen))
        ]
        options = character_options(rival for rival in rivals if not rival.is_out)
        against = select_field(form, "rival", "Against", options, usual_rival[0].who)
        rival = deciders(scene.detail, roster, chosen, rival=form.character("rival"))[-1]
        skill = skill_field(form, "rival_skill", "Their skill", roster[rival.who], games, rival.skill)
        rows.append(field_row(against, skill))
        command = replace(command, rival=rival.who, rival_skill=form.ability("rival_skill"))
    checkers = deciders(scene.detail, roster, chosen, command.skill, command.rival, command.rival_skill)
    sums = [li[named(roster[c.who].label), f": {aim_words(c.aim(roster))}."] for c in checkers]
    level = (
        None if any(LEADING in c.modifiers for c in checkers) else li["Nobody leads, so nobody has a bonus."]
    )
    return part("The check", rows, ul(".carried")[sums, level]), Primary(
        "Decide it in one check", plays(command)
    )


def _complication(page: Page, scene: SceneView, participants: Participants) -> tuple[Node, Primary]:
    form, detail = page.form, scene.detail
    if isinstance(detail, EncounterView) and detail.frozen is not None:
        return _cast(page, participants), Primary("Go back to the complication", does(resume))
    prepared = _prepared_field(page, Kind.COMPLICATION, participants)
    usual = detail.checkers[0].aim.skill if isinstance(detail, CheckView) else FIGHTING_SKILL
    stakes = _stakes(scene)
    tracks = [(track, track.value) for track in reversed(Track)]
    skills = [(skill, capital(skill)) for skill in dict.fromkeys((usual, *ATTRIBUTE_OF_SKILL))]
    simple = field_row(
        number_field(form, "threshold", "Threshold", USUAL_THRESHOLD),
        select_field(form, "approach", "Approach", skills),
        select_field(form, "track", "A miss costs", tracks, stakes.cost.casefold()),
    )
    ends = tick_field(
        form, "last_side", "It also ends when one side is left", isinstance(detail, EncounterView)
    )
    new = part("New opponents", group_rows(page, participants.sides, False, form.raw("approach")))
    goal = text_field(form, "goal", "Goal", stakes.success)
    own = [goal, simple, modifier_rows(page, "modifiers", _shared_modifiers(detail), any_skill=False), ends]
    fields = [prepared, None if form.raw("complication") else own]
    body = [
        part("The complication", fields),
        _cast(page, participants),
        None if form.raw("complication") else new,
    ]
    return body, Primary("Start the complication", does(to_complication))


def _stakes(scene: SceneView | None) -> Stakes:
    return scene.detail.stakes if scene and isinstance(scene.detail, CheckView) else Stakes()


def _shared_modifiers(detail: object) -> tuple[Modifier, ...]:
    """Those that everyone in the scene is under."""
    if isinstance(detail, CheckView):
        first, *others = (checker.modifiers for checker in detail.checkers)
        return tuple(m for m in first if m != LEADING and all(m in theirs for theirs in others))
    return detail.field.modifiers if isinstance(detail, EncounterView) else ()


def _encounter(page: Page, scene: SceneView, participants: Participants) -> tuple[Node, Primary]:
    form = page.form
    prepared, cast = _prepared_field(page, Kind.ENCOUNTER, participants), _cast(page, participants)
    ground = ground_fields(form, participants.each_alone)
    if not _has_rivals(participants) and not form.rows("groups") and FIRST_GROUP.get(form) is None:
        FIRST_GROUP.put(form, form.add_row("groups"))
    new = part("New opponents", group_rows(page, participants.sides, False))
    own = not form.raw("encounter")
    body = [part("The encounter", prepared, ground if own else None), cast, new if own else None]
    return body, Primary("Start the encounter", does(to_encounter))


def _has_rivals(participants: Participants) -> bool:
    return any(participants.rivals_of(member) for member in participants.active)


def _cast(page: Page, participants: Participants) -> Node:
    notes = {member.who: member.left for member in participants.members}
    ticked = [member.who for member in participants.active]
    return part("Who carries on", cast_ticks(page.form, page.view.roster.characters, ticked, notes))


def _prepared_field(page: Page, kind: Kind, participants: Participants) -> Node:
    form = page.form
    options: list[tuple[object, str]] = [("", "Made up now")]
    options += [(place, plan.title or "Untitled") for place, plan in _library(page.view, kind)]
    options += [(found.name, found.title) for found in map(sample, sample_names()) if found.kind == kind]
    return div(".stack")[
        select_field(form, kind, "Prepared", options),
        tick_field(form, "its_opponents", "Bring in its opponents", not _has_rivals(participants))
        if form.raw(kind)
        else None,
        error_line(form, "sides"),
    ]


def _library(view: View, kind: Kind) -> list[tuple[int, Plan]]:
    return [(place, plan) for place, plan in enumerate(view.library.scenes) if plan.kind == kind]


def _prepared(tap: Tap, kind: type[P]) -> P | None:
    if not (chosen := tap.form.raw(kind.kind)):
        return None
    plan = tap.referee_view().library.scenes[int(chosen)] if chosen.isdigit() else sample_plan(chosen)
    assert isinstance(plan, kind)
    return plan if tap.form.flag("its_opponents") else plan.without_opponents()


def resume(tap: Tap) -> None:
    """Go back to the complication that an encounter broke off."""
    tap.play(ToComplication(None, read_cast(tap.form, tap.view.roster)))


def to_complication(tap: Tap) -> None:
    """Turn the scene into the complication that was chosen or typed."""
    form = tap.form
    plan = _prepared(tap, ComplicationPlan)
    if plan is None:
        course = Course(
            (Approach(form.ability("approach")),),
            (LoseTrack(form.choice("track", Track)),),
            form.number("threshold", "The threshold"),
            goal=form.text("goal"),
            modifiers=read_modifiers(form, "modifiers"),
            mishap=_stakes(tap.view.scene).mishap,
            last_side_wins=form.flag("last_side"),
        )
        plan = ComplicationPlan(course, opponents=read_groups(tap, form.raw("approach")))
    tap.play(ToComplication(plan, read_cast(form, tap.view.roster)))


def to_encounter(tap: Tap) -> None:
    """Turn the scene into the encounter that was chosen or typed."""
    form = tap.form
    plan = _prepared(tap, EncounterPlan) or EncounterPlan(
        opponents=read_groups(tap), mapped=form.flag("mapped"), free_for_all=form.flag("free_for_all")
    )
    tap.play(ToEncounter(plan, read_cast(form, tap.view.roster)))
