"""A story scene in play."""

from ui.page import Page, Primary, Screen
from ui.widgets.actions import plays
from ui.widgets.markdown import markdown


def screen(page: Page) -> Screen:
    """The words to read aloud."""
    view, scene = page.view, page.view.scene
    assert scene is not None
    return Screen(scene.title or "Story", markdown(scene.text), Primary("Go on", plays(view.choices[0])))
