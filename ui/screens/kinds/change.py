"""The one control that changes the kind of scene, after a preview of what carries over."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from htpy import Node, div, li, ul

from engine.adventure.library import item_at
from engine.character import Character
from engine.check import Modifier
from engine.ids import CharacterId
from engine.limits import MOST_PARTICIPANTS
from engine.refusal import Refusal
from engine.resource import Track
from engine.scenes.change.commands import ToCheck, ToComplication, ToEncounter
from engine.scenes.change.decider import FIGHTING_SKILL, LEADING, deciders
from engine.scenes.change.participants import Participants, participants_of
from engine.scenes.check.scene import Stakes
from engine.scenes.check.view import CheckView
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.course import Approach, ComplicationPlan, Course, Side
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.view import EncounterView
from engine.table.scene import Kind, Plan
from engine.table.sides import USUAL_SIDES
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
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.secrets import for_referee, look_button
from ui.screens.check.fields import character_options, skill_field
from ui.screens.encounter.setup import ground_fields
from ui.screens.kinds.lookup import ui_of
from ui.screens.preparing.cast import cast_field, nobody_comes, read_cast
from ui.screens.preparing.modifiers import known_skills, modifier_rows, read_modifiers
from ui.screens.preparing.new_groups import group_rows, read_groups, with_another_side
from ui.screens.preparing.samples import sample, sample_names, sample_plan
from ui.widgets.actions import plays
from ui.widgets.text import hint, named, part
from ui.words.change import carried_over
from ui.words.skills import skill_name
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


def _changing(view: View) -> SceneView:
    if view.scene is None or view.scene.kind not in NAMES:
        raise Refusal("Only a check, a complication or an encounter can change its kind.")
    return view.scene


@for_referee
def dialog(page: Page, to: Kind | None = None) -> Dialog:
    """The new kind, what carries over, and what else that kind needs."""
    form, view, scene = page.form, page.view, _changing(page.view)
    if view.paused or view.question:
        first = "Go back to the paused scene" if view.paused else "Finish the roll or choice that is waiting"
        return Dialog(TITLE, hint(f"{first} first."))
    if page.in_public and view.hides_numbers:
        return Dialog(TITLE, [hint("The choices would show hidden numbers."), look_button(page, "show them")])
    kinds = [(kind, name) for kind, name in NAMES.items() if kind != scene.kind]
    picker = chips_field(form, "to", f"Turn this {scene.kind} into", kinds, to or USUAL_CHANGE[scene.kind])
    to, participants = form.choice("to", Kind), participants_of(scene.detail, view.roster)
    fields, primary = {Kind.CHECK: _check, Kind.COMPLICATION: _complication, Kind.ENCOUNTER: _encounter}[to](
        page, scene, participants
    )
    lines = carried_over(view, scene, participants, to, _going(form, view))
    preview = ul(".carried")[[li[line] for line in lines]]
    return Dialog(TITLE, [picker, hint(ui_of(to).suits), part("What carries over", preview), fields], primary)


def _check(page: Page, scene: SceneView, participants: Participants) -> tuple[Node, Primary | None]:
    form, roster, games = page.form, page.view.roster, page.view.settings.games
    able = [roster[member.who] for member in participants.active if not roster[member.who].is_out]
    if not able:
        return hint("Nobody is left to make the check."), None
    who = select_field(
        form, "who", "Who rolls", _noted(able, participants), deciders(scene.detail, roster)[0].who
    )
    chosen = form.character("who")
    starter, *usual_rival = deciders(scene.detail, roster, chosen)
    rows = [field_row(who, skill_field(form, "skill", "Skill", roster[chosen], games, starter.skill))]
    command = ToCheck(chosen, form.ability("skill"))
    if usual_rival:
        rivals = [
            roster[member.who] for member in participants.rivals_of(participants.member(roster, chosen))
        ]
        options = _noted((rival for rival in rivals if not rival.is_out), participants)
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
    roster, usual = page.view.roster, FIGHTING_SKILL
    if isinstance(detail, CheckView):
        usual = roster[detail.checkers[0].who].ability_called(detail.checkers[0].aim.skill)
    stakes = _stakes(scene)
    tracks = [(track, track.value) for track in reversed(Track)]
    skills = [
        (skill, capital(name))
        for skill, name in ({usual: skill_name(roster, usual)} | known_skills(roster)).items()
    ]
    simple = field_row(
        number_field(form, "threshold", "Threshold", USUAL_THRESHOLD),
        select_field(form, "approach", "Approach", skills),
        select_field(form, "track", "A miss costs", tracks, stakes.cost.casefold()),
    )
    ends = tick_field(
        form, "last_side", "It also ends when one side is left", isinstance(detail, EncounterView)
    )
    new = part("New opponents", group_rows(page, _race_sides(participants), False, form.ability("approach")))
    goal = text_field(form, "goal", "Goal", stakes.success)
    own = [goal, simple, modifier_rows(page, "modifiers", _shared_modifiers(detail), any_skill=False), ends]
    plan = _prepared(form, page.view, ComplicationPlan)
    fields = [prepared, nobody_comes(plan, roster) if plan else own]
    body = [
        part("The complication", fields),
        _cast(page, participants),
        None if form.raw("complication") else new,
    ]
    return body, Primary("Start the complication", does(to_complication))


def _stakes(scene: SceneView) -> Stakes:
    return scene.detail.stakes if isinstance(scene.detail, CheckView) else Stakes()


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
    new = part("New opponents", group_rows(page, with_another_side(participants.sides), False))
    own = not form.raw("encounter")
    body = [part("The encounter", prepared, ground if own else None), cast, new if own else None]
    return body, Primary("Start the encounter", does(to_encounter))


def _has_rivals(participants: Participants) -> bool:
    return any(participants.rivals_of(member) for member in participants.active)


def _race_sides(participants: Participants) -> tuple[str, ...]:
    return participants.sides[:MOST_PARTICIPANTS] if len(participants.sides) > 1 else USUAL_SIDES


def _noted(characters: Iterable[Character], participants: Participants) -> list[tuple[object, str]]:
    notes: dict[object, str] = {m.who: f" ({m.left})" for m in participants.members if m.left}
    return [(who, label + notes.get(who, "")) for who, label in character_options(characters)]


def _able(view: View) -> list[Character]:
    """Whoever left a frozen complication, and is not in the encounter either, cannot come back with it."""
    scene = _changing(view)
    participants = participants_of(scene.detail, view.roster)
    gone = {who for who in scene.cast if not participants.find(who)} if participants.frozen else ()
    return [c for c in view.roster.characters if not c.is_out and c.id not in gone]


def _going(form: Form, view: View) -> tuple[CharacterId, ...]:
    return read_cast(form, _able(view))


def _cast(page: Page, participants: Participants) -> Node:
    notes = {member.who: member.left for member in participants.members}
    ticked = [member.who for member in participants.active]
    return cast_field(page.form, "Who carries on", _able(page.view), ticked, notes)


def _prepared_field(page: Page, kind: Kind, participants: Participants) -> Node:
    form = page.form
    options: list[tuple[object, str]] = [("", "Made up now")]
    options += [(place, plan.title or "Untitled") for place, plan in _library(page.view, kind)]
    options += [(found.name, found.title) for found in map(sample, sample_names()) if found.kind == kind]
    return div(".stack")[
        select_field(form, kind, "Prepared", options),
        tick_field(
            form, "its_opponents", "Bring in its opponents and reinforcements", not _has_rivals(participants)
        )
        if form.raw(kind)
        else None,
        error_line(form, "sides"),
    ]


def _library(view: View, kind: Kind) -> list[tuple[int, Plan]]:
    return [(place, plan) for place, plan in enumerate(view.library.scenes) if plan.kind == kind]


def _prepared(form: Form, view: View, kind: type[P]) -> P | None:
    if not (chosen := form.raw(kind.kind)):
        return None
    plan = item_at(view.library.scenes, int(chosen)) if chosen.isdigit() else sample_plan(chosen)
    assert isinstance(plan, kind)
    return plan if form.flag("its_opponents") else plan.without_opponents()


def resume(tap: Tap) -> None:
    """Go back to the complication that an encounter broke off."""
    tap.play(ToComplication(None, _going(tap.form, tap.view)))


def to_complication(tap: Tap) -> None:
    """Turn the scene into the complication that was chosen or typed."""
    form, scene = tap.form, _changing(tap.view)
    plan = _prepared(form, tap.referee_view(), ComplicationPlan)
    if plan is None:
        course = Course(
            (Approach(form.ability("approach")),),
            (LoseTrack(form.choice("track", Track)),),
            form.number("threshold", "The threshold"),
            goal=form.text("goal"),
            modifiers=read_modifiers(form, "modifiers"),
            mishap=_stakes(scene).mishap,
            sides=tuple(map(Side, _race_sides(participants_of(scene.detail, tap.view.roster)))),
            last_side_wins=form.flag("last_side"),
        )
        plan = ComplicationPlan(course, opponents=read_groups(tap, form.ability("approach")))
    tap.play(ToComplication(plan, _going(form, tap.view)))


def to_encounter(tap: Tap) -> None:
    """Turn the scene into the encounter that was chosen or typed."""
    form = tap.form
    plan = _prepared(form, tap.referee_view(), EncounterPlan) or EncounterPlan(
        opponents=read_groups(tap), mapped=form.flag("mapped"), free_for_all=form.flag("free_for_all")
    )
    tap.play(ToEncounter(plan, _going(form, tap.view)))
