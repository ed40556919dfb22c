"""The adventure that a scene is being written for, if there is one."""

from htpy import Node

from engine.ids import SceneId
from engine.save.fault import brief
from engine.table.adventure import END, Adventure
from ui.forms.drafts import Draft
from ui.forms.fields import select_field
from ui.forms.form import Form
from ui.words.adventures import title_of

WITHIN = Draft[Adventure](kept=False)


def link_field(form: Form, name: str, title: str, to: SceneId | None) -> Node:
    """Which scene follows. Outside an adventure there is no such field."""
    if (adventure := WITHIN.get(form)) is None:
        return None
    scenes = [(one.id, f"{at}. {brief(title_of(one.plan), 60)}") for at, one in enumerate(adventure.order, 1)]
    options = [("", "The next in order"), *scenes, (END, "The adventure ends")]
    return select_field(form, name, title, options, "" if to is None else to)


def read_link(form: Form, name: str) -> SceneId | None:
    """The scene that was chosen, if any."""
    return SceneId(int(chosen)) if (chosen := form.raw(name)) else None
