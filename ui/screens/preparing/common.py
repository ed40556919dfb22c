"""What a scene of any kind is prepared with: title, summary, hidden risk, opponents and resources."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from htpy import Node, div

from engine.refusal import Refusal
from engine.scenes.lifecycle import validate_plan
from engine.table.scene import Plan
from engine.table.view import View
from ui.forms.fields import fold, long_field, text_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.party.lines import read_resources, resource_rows
from ui.screens.preparing.groups import groups, placed
from ui.widgets.text import hint, term

P = TypeVar("P", bound=Plan)


def tallied(title: str, count: int) -> str:
    """A fold's title, saying how much is inside."""
    return f"{title} ({count})" if count else title


def title_fields(form: Form, plan: Plan) -> Node:
    """The title and the summary."""
    return [
        text_field(form, "title", "Title", plan.title),
        long_field(form, "summary", "Summary", plan.summary, rows="3"),
    ]


def risk_fold(form: Form, plan: Plan) -> Node:
    """A closed fold leaves its fields out of the page."""

    def body() -> Node:
        note = "Players see that there is a risk, never what it is, until you reveal it."
        return div(data_secret=True)[long_field(form, "risk", "For the referee’s eyes", plan.risk, note)]

    written = form.show("risk", plan.risk).strip()
    return fold(form, "risk", "Hidden risk (written)" if written else "Hidden risk", body)


def resources_fold(form: Form, plan: Plan) -> Node:
    """The scene's temporary resources."""

    def body() -> Node:
        return [
            hint(
                ["A ", term("temporary resource"), " ends with the scene, like the hours before a deadline."]
            ),
            resource_rows(form, "resources", plan.resources),
        ]

    count = len(form.rows("resources", len(plan.resources)))
    return fold(form, "resources", tallied("Temporary resources", count), body)


def odds(page: Page, typed: Callable[[], tuple[View, P]], forecast: Callable[[View, P], Node]) -> Node:
    """Worked out as the page is written, when the fields further down have been drawn and can be read."""

    def drawn() -> Node:
        with suppress(Refusal):
            view, plan = typed()
            validate_plan(plan)
            return forecast(view, plan)
        return div(".no-forecast")[hint("The forecast waits for the form to be complete.")]

    if not page.view.settings.odds:
        return None
    return div("#plan-odds.plan-odds")[drawn]


def with_common(form: Form, plan: P) -> P:
    """A plan with the fields that every kind has filled in from the form."""
    brought = groups(form, "opponents")
    return replace(
        plan,
        title=form.text("title"),
        summary=form.text("summary"),
        risk=form.text("risk"),
        opponents=placed(form, brought.items(), [brought.prefix(key) + "side" for key in brought.keys]),
        resources=read_resources(form, "resources"),
    )
