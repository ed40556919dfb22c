"""The fields of a course that the short setup form and the full editor share."""

from htpy import Node, div

from engine.limits import named
from engine.scenes.complication.course import AfterMishap, Approach, Course, Side, Stage
from ui.forms.fields import (
    chips_field,
    fold,
    number_field,
    row_list,
    row_prefixes,
    text_field,
    tick_field,
)
from ui.forms.form import Form
from ui.page import Page
from ui.screens.complication.approaches import approach_rows, read_approaches
from ui.screens.complication.consequences import consequence_rows, read_consequences
from ui.screens.preparing.common import tallied
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.widgets.text import hint, part, term

USUAL_THRESHOLD = 10
ENDS = (("threshold", "A race"), ("duration", "A duration"))
AFTER_MISHAP = (
    (AfterMishap.PLAY_ON, "Play goes on"),
    (AfterMishap.YIELD, "They yield"),
    (AfterMishap.END, "The scene ends"),
)


def is_timed(form: Form) -> bool:
    """Whether the form is for a duration, and not a race."""
    return form.raw("ends") == "duration"


def length_fields(form: Form, course: Course) -> Node:
    """A race or a duration, and how long."""
    ends = chips_field(
        form, "ends", "Run it as", ENDS, "threshold" if course.duration is None else "duration"
    )
    if is_timed(form):
        note = ["Exchanges of five rounds, all of them ", term("forced"), "."]
        length = number_field(form, "duration", "Duration", course.duration or 2, note, data_live=True)
    else:
        note = ["The ", term("total"), " that wins: 5 is quick, and 25 is long."]
        threshold = course.threshold or USUAL_THRESHOLD
        length = number_field(form, "threshold", "Threshold", threshold, note, data_live=True)
    shared = tick_field(form, "shared", "The heroes share one total", course.sides[0].shared)
    return div(".length")[ends, length, None if is_timed(form) else div(".shares")[shared]]


def goal_fields(form: Form, course: Course) -> Node:
    """The goal and the reward."""
    return [
        text_field(form, "goal", "Goal", course.goal),
        text_field(form, "reward", "Reward", course.reward),
    ]


def consequence_part(page: Page, course: Course) -> Node:
    """What a miss costs."""
    return part(
        "Consequences",
        consequence_rows(page, "consequences", course.consequences),
    )


def modifiers_fold(page: Page, course: Course) -> Node:
    """The bonuses and penalties on everyone."""
    count = len(page.form.rows("modifiers", len(course.modifiers)))
    return fold(
        page.form,
        "modifiers",
        tallied("Bonuses and penalties", count),
        lambda: modifier_rows(page, "modifiers", course.modifiers),
    )


def sides_fold(page: Page, course: Course) -> Node:
    """The sides, and what each has of its own."""
    form = page.form

    def row(at: str, side: Side) -> Node:
        def own() -> Node:
            return [
                hint("Any listed here replace the scene’s, for this side."),
                approach_rows(page, at + "approaches", side.approaches),
                consequence_rows(page, at + "consequences", side.consequences),
            ]

        has_own = bool(side.approaches or side.consequences)
        return [
            text_field(form, at + "name", "Side’s name", side.name, data_live=True),
            text_field(form, at + "yielding", "Yielding means", side.yielding),
            None
            if at == row_prefixes(form, "sides")[0]
            else div[tick_field(form, at + "shared", "Shares one total", side.shared)],
            fold(form, at + "own", "Its own approaches and consequences", own, has_own),
        ]

    def body() -> Node:
        return [
            hint("Heroes start on the first side."),
            row_list(form, "sides", "side", course.sides, Side(""), row),
            tick_field(form, "each_alone", "Each is on their own", course.each_alone),
            tick_field(form, "last_side_wins", "It ends when one side is left", course.last_side_wins),
        ]

    return fold(form, "sides", "Sides", body)


def rules_fold(form: Form, course: Course) -> Node:
    """Forcing, cooperation and the mishap."""

    def body() -> Node:
        """Fields that do not suit how it ends are drawn and left out, so they are read back unchanged."""
        forced = number_field(
            form,
            "forced",
            "Forced exchanges",
            course.forced,
            "Nobody yields until these are over.",
            data_live=True,
        )
        finish = tick_field(form, "each_must_finish", "Each must finish or yield", course.each_must_finish)
        covering = tick_field(form, "covering", "Cooperating covers others’ failures", course.covering)
        return [
            covering if is_timed(form) else [forced, finish],
            number_field(
                form,
                "most_cooperators",
                "Most who may cooperate",
                course.most_cooperators,
                "1 forbids cooperation.",
                placeholder="any",
            ),
            mishap_fields(form, "", course),
        ]

    return fold(form, "rules", "Forcing, cooperation and mishap", body)


def mishap_fields(form: Form, at: str, written: Course | Stage) -> Node:
    """The mishap of the scene, or of one stage."""
    note = ["What ", term("interference"), " brings about."]
    return [
        text_field(form, at + "mishap", "Mishap", written.mishap, note),
        tick_field(form, at + "mishap_wipes_total", "The mishap wipes the total", written.mishap_wipes_total),
        chips_field(form, at + "mishap_then", "After the mishap", AFTER_MISHAP, written.mishap_then),
    ]


def read_course(form: Form, approaches: tuple[Approach, ...]) -> Course:
    """Everything but the stages."""
    timed = is_timed(form)
    return Course(
        approaches,
        threshold=None if timed else form.number("threshold", "The threshold"),
        duration=form.number("duration", "The duration") if timed else None,
        consequences=read_consequences(form, "consequences"),
        goal=form.text("goal"),
        reward=form.text("reward"),
        modifiers=read_modifiers(form, "modifiers"),
        forced=int(form.shown["forced"]) if timed else form.optional_number("forced", "The number") or 0,
        mishap=form.text("mishap"),
        mishap_wipes_total=form.flag("mishap_wipes_total"),
        sides=tuple(_read_side(form, at) for at in row_prefixes(form, "sides")),
        each_alone=form.flag("each_alone"),
        each_must_finish=form.flag("each_must_finish"),
        last_side_wins=form.flag("last_side_wins"),
        most_cooperators=form.optional_number("most_cooperators", "The most who may cooperate"),
        covering=form.flag("covering"),
        mishap_then=form.choice("mishap_then", AfterMishap),
    )


def _read_side(form: Form, at: str) -> Side:
    named(name := form.text(at + "name"), "A side", at + "name")
    return Side(
        name,
        read_approaches(form, at + "approaches"),
        read_consequences(form, at + "consequences"),
        form.text(at + "yielding"),
        form.flag("shared" if at == row_prefixes(form, "sides")[0] else at + "shared"),
    )
