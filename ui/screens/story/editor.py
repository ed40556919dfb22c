"""A story's own part of the editor: its choices."""

from htpy import Node

from engine.scenes.story.scene import Path, StoryPlan
from engine.table.scene import Result
from ui.forms.fields import row_list, row_prefixes, text_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.preparing.adventure import link_field, read_link
from ui.widgets.text import hint, part


def fields(page: Page, plan: StoryPlan) -> Node:
    """A row for each choice."""
    form = page.form

    def row(at: str, path: Path) -> Node:
        form.show(at + "result", path.result)
        return [
            text_field(form, at + "text", "Choice", path.text),
            link_field(form, at + "to", "Leads to", path.to),
        ]

    note = hint("The table sees the choices, and not where they lead.")
    return part("Where next", note, row_list(form, "paths", "choice", plan.paths, Path(""), row))


def read(form: Form) -> StoryPlan:
    """The plan in those fields. A row that was left blank is no choice."""
    paths = (
        Path(form.text(at + "text"), read_link(form, at + "to"), form.choice(at + "result", Result))
        for at in row_prefixes(form, "paths")
    )
    return StoryPlan(paths=tuple(path for path in paths if path.text or path.to is not None))
