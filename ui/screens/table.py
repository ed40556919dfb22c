"""The table: the live scene of whatever kind, or the first screen when there is none."""

from dataclasses import replace

from htpy import Node, div, p

from engine.combat.defence import Incoming
from engine.scenes.lifecycle import CloseScene, RevealRisk
from engine.table.view import DiceView, SceneView, View
from ui.actions import opens, plays, resolve
from ui.odds import slots
from ui.page import Dialog, Page, Primary, Screen, for_referee
from ui.widgets.buttons import text_button
from ui.widgets.icons import icon
from ui.widgets.text import hint, named


def screen(page: Page) -> Screen:
    view, scene = page.view, page.view.scene
    drawn: Screen = resolve(f"ui.screens.{scene.kind}.scene:screen" if scene else "ui.screens.home:screen")(
        page
    )
    if isinstance(view.question, DiceView):
        dock, primary = resolve("ui.screens.real_dice:dock")(page, view.question)
        drawn = replace(drawn, dock=dock, primary=primary)
    elif isinstance(view.question, Incoming):
        dock, primary = resolve("ui.screens.reflex.defence:dock")(view, view.question)
        drawn = replace(drawn, dock=dock, primary=primary)
    elif scene and view.choices[0] == CloseScene():
        leave = f"Back to {view.paused[-1]}" if view.paused else "Clear the table"
        drawn = replace(drawn, dock=[drawn.dock, _keep(view)], primary=Primary(leave, plays(CloseScene())))
    if scene is None:
        return drawn
    return replace(drawn, body=[_paused(view), _risk(scene), drawn.body, slots.advice(page)])


def _keep(view: View) -> Node:
    if view.paused or not (view.roster.temporary or any(group.temporary for group in view.roster.groups)):
        return None
    return div[text_button("Keep opponents or resources…", opens("ui.screens.closing:dialog"), "quiet")]


def _paused(view: View) -> Node:
    return hint(["Paused for now: ", named(view.paused[-1])]) if view.paused else None


def _risk(scene: SceneView) -> Node:
    if scene.risk_hidden:
        look = text_button("Referee: look", opens(risk_dialog), "quiet", "eye")
        return div(".banner")[icon("warning"), p["There is a hidden risk."], look]
    return div(".banner.warning")[icon("warning"), p["The risk: ", named(scene.risk)]] if scene.risk else None


@for_referee
def risk_dialog(page: Page) -> Dialog:
    scene = page.view.scene
    body: list[Node] = [
        p(".risk", data_secret=True)[named(scene.risk if scene else "")],
        text_button("Reveal it to the table", plays(RevealRisk()), glyph="eye"),
    ]
    return Dialog("For the referee’s eyes", body, secret=True)
