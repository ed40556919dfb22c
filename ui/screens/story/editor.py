"""A story's own part of the editor: its choices."""

from htpy import Node

from engine.scenes.story.scene import Path, StoryPlan
from ui.forms.fields import row_list, row_prefixes, text_field
from ui.forms.form import Form
from ui.page import Page


def fields(page: Page, plan: StoryPlan) -> Node:
    """A row for each choice."""
    form = page.form
    return row_list(
        form,
        "paths",
        "choice",
        plan.paths,
        Path(""),
        lambda at, p: text_field(form, at + "text", "Choice", p.text),
    )


def read(form: Form) -> StoryPlan:
    """The plan in those fields. A row that was left blank is no choice."""
    texts = (form.text(at + "text") for at in row_prefixes(form, "paths"))
    return StoryPlan(paths=tuple(Path(text) for text in texts if text))
