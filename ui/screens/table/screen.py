"""The table: the live scene of whatever kind, or the first screen when there is none."""

from htpy import Node, div, p

from engine.combat.defence import Incoming
from engine.scenes.lifecycle import CloseScene, RevealRisk
from engine.table.view import DiceView, SceneView, View
from ui.page import Dialog, Page, Primary, Screen, routes
from ui.page.actions import opens
from ui.page.secrets import for_referee
from ui.screens.kinds.lookup import ui_of
from ui.screens.odds.jobs import JOBS
from ui.screens.odds.slots import shown
from ui.widgets.actions import plays
from ui.widgets.buttons import text_button
from ui.widgets.icons import icon
from ui.widgets.text import hint, named


def screen(page: Page) -> Screen:
    """The kind's own screen, with any question that is the same in every kind."""
    view, scene = page.view, page.view.scene
    drawn = ui_of(scene.kind).screen(page) if scene else _home(page)
    if isinstance(view.question, DiceView):
        from ui.screens.party import real_dice

        dock, primary = real_dice.dock(page, view.question)
        drawn = drawn._replace(dock=dock, primary=primary)
    elif isinstance(view.question, Incoming):
        from ui.screens.reflex import defence

        dock, primary = defence.dock(view, view.question)
        drawn = drawn._replace(dock=dock, primary=primary)
    elif scene and view.choices[0] == CloseScene():
        leave = f"Back to {view.paused[-1]}" if view.paused else "Clear the table"
        drawn = drawn._replace(dock=[drawn.dock, _keep(view)], primary=Primary(leave, plays(CloseScene())))
    if scene is None:
        return drawn
    return drawn._replace(body=[_paused(view), _risk(scene), drawn.body, _advice(page, scene)])


def _home(page: Page) -> Screen:
    from ui.screens.table import home

    return home.screen(page)


def _advice(page: Page, scene: SceneView) -> Node:
    if not scene.over:
        return shown(page.view, lambda: ui_of(scene.kind).advice(page))
    if page.at_table and not page.dialog_open:
        JOBS.forget_shown()
    return None


def _keep(view: View) -> Node:
    if view.paused or not (view.roster.temporary or any(group.temporary for group in view.roster.groups)):
        return None
    return div[text_button("Keep opponents or resources…", opens(routes.clear_table), "quiet")]


def _paused(view: View) -> Node:
    return hint(["Paused for now: ", named(view.paused[-1])]) if view.paused else None


def _risk(scene: SceneView) -> Node:
    if scene.risk_hidden:
        look = text_button("Referee: look", opens(risk_dialog), "quiet", "eye")
        return div(".banner")[icon("warning"), p["There is a hidden risk."], look]
    return div(".banner.warning")[icon("warning"), p["The risk: ", named(scene.risk)]] if scene.risk else None


@for_referee
def risk_dialog(page: Page) -> Dialog:
    """The hidden risk, for the referee."""
    scene = page.view.scene
    body: list[Node] = [
        p(".risk", data_secret=True)[named(scene.risk if scene else "")],
        text_button("Reveal it to the table", plays(RevealRisk()), glyph="eye"),
    ]
    return Dialog("For the referee’s eyes", body, secret=True)
