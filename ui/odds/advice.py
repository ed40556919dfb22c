"""One quiet line of advice for the referee, with its action a tap away."""

import json
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from htpy import Node, button, div, p
from markupsafe import Markup

from engine.odds.spread import Work
from engine.table.scene import ASIDES
from engine.table.view import SceneView, View
from ui.actions import does, opens, plays
from ui.app import App
from ui.odds.desk import DESK
from ui.odds.figures import estimate, frozen, percent, words
from ui.page import Page
from ui.storage.autosave import Autosave
from ui.widgets import rendered
from ui.widgets.buttons import icon_button
from ui.words.wording import isolated, listed

EVENING_SECONDS = 6 * 60 * 60
MOST_STEPS_BACK = 2000
DISMISSALS, DISMISSALS_KEPT = "advice", 20
QUICKER = {"encounter": "complication", "complication": "check"}
STEP_DOWN = {"encounter": "Make it a complication", "complication": "Make it one check"}
# Lanes stretch to fill the board, so they would close up when late advice took its place.
_ROOM = rendered(div(".advice-room"))


class Advice(NamedTuple):
    """`late` advice waits on heavy work, so it is drawn in a way that leaves the scene's text alone."""

    topic: str
    text: str
    label: str
    action: tuple[tuple[str, str], ...]
    late: bool = False


def advice(page: Page) -> Node:
    view, scene, autosave = page.view, page.view.scene, page.app.autosave
    if scene is None or scene.over:
        if page.app.at_table and not page.app.dialog:
            DESK.forget_shown()
        return None
    if scene.kind == "check":
        return None
    if scene.kind == "contest":
        offers = [_not_worth_rolling(scene)]
    else:
        plain = _plain_race(view) if scene.kind == "complication" else _plain_fight(view, scene)
        offers = [_repeat(view, scene, autosave), plain]
    for offer in filter(None, offers):
        mark = zlib.crc32(
            ascii((autosave.campaign.folder.id, offer.topic, scene.kind, scene.title, scene.cast)).encode()
        )
        if mark not in _dismissed(autosave):
            return _line(offer, mark)
    return _ROOM if scene.kind == "complication" else None


@lru_cache(maxsize=16)
def _line(offer: Advice, mark: int) -> Markup:
    late = offer.late
    return rendered(
        div("#advice.advice", data_odds=True, role="note")[
            p(role="img" if late else None, aria_label=offer.text if late else None)[words(offer.text, late)],
            button(".button.quiet", dict(offer.action), type="button", aria_label=offer.label)[
                words(offer.label, late)
            ],
            icon_button("close", "Dismiss this advice", does(dismiss, mark=mark)),
        ]
    )


def _dismissed(autosave: Autosave) -> dict[int, int]:
    """When each piece of advice was dismissed, for those of this evening."""
    with suppress(ValueError, TypeError):
        since = autosave.now() - EVENING_SECONDS
        return {mark: at for mark, at in json.loads(autosave.recall(DISMISSALS) or "[]") if at >= since}
    return {}


def dismiss(app: App, mark: int) -> None:
    marks = [*_dismissed(app.autosave).items(), (mark, app.autosave.now())]
    app.autosave.remember(DISMISSALS, json.dumps(marks[-DISMISSALS_KEPT:]))


def _step_down(topic: str, text: str, kind: str, late: bool) -> Advice:
    return Advice(
        topic, text, STEP_DOWN[kind], frozen(opens("ui.screens.change:dialog", to=QUICKER[kind])), late
    )


def _not_worth_rolling(scene: SceneView) -> Advice | None:
    from engine.odds.contests import not_worth_rolling
    from engine.scenes.contest.verdict import Grant
    from engine.scenes.contest.view import ContestView

    contest = scene.detail
    if not isinstance(contest, ContestView) or (sure := not_worth_rolling(contest)) is None:
        return None
    names = list(dict.fromkeys(isolated(fund.held.name) for fund in sure.funds))
    paying = f" by paying in {listed(names, 'or')}" if names else ""
    who = isolated(contest.sides[sure.side].name)
    text = f"It may not be worth rolling: {percent(sure.chance)} for {who}{paying}."
    return Advice("sure", text, "Grant the success", frozen(plays(Grant(sure.side))))


def _plain_race(view: View) -> Advice | None:
    from engine.odds.forecast import is_solo, plain_winner
    from ui.odds.race import forecast_for, race_in

    race = race_in(view)
    seen = forecast_for(view, race)[0] if race else None
    if race is None or seen is None or (plain := plain_winner(race, seen)) is None:
        return None
    which, chance = plain
    names = (
        {racer.who: view.roster[racer.who].label for racer in race.racers}
        if is_solo(race.course)
        else dict(enumerate(side.name for side in race.course.sides))
    )
    if which not in names:
        return None
    text = f"The outcome looks plain: {estimate(chance)} for {isolated(names[which])}."
    return _step_down("plain", text, "complication", late=True)


def _plain_fight(view: View, scene: SceneView) -> Advice | None:
    from engine.odds.fights import strengths, upper_hand
    from engine.scenes.encounter.view import EncounterView

    encounter = scene.detail
    if not isinstance(encounter, EncounterView) or (side := upper_hand(encounter.field, view.roster)) is None:
        return None
    standing, name = strengths(encounter.field, view.roster), isolated(encounter.field.side_name(side))
    weights = f"{standing[side]:,} hits and grit against {standing.total() - standing[side]:,}"
    return _step_down("plain", f"The outcome looks plain for {name}: {weights}.", "encounter", late=False)


def _repeat(view: View, scene: SceneView, autosave: Autosave) -> Advice | None:
    """Offered through the first round, since it is about how to start."""
    if view.reflex is None or (view.reflex.exchange, view.reflex.round) != (1, 1):
        return None
    place = "repeat", autosave.campaign, scene.kind, scene.title, scene.cast
    what, _ = DESK.ask(
        place, (place, autosave.step, *(r.at for r in autosave.recent(1))), lambda: _met_before(autosave)
    )
    if not what:
        return None
    return _step_down(
        "repeat", f"{what} already this evening, so it could go quicker.", scene.kind, late=True
    )


def _met_before(autosave: Autosave) -> Work[str]:
    """Read the journal back from the start of this scene, for another like it that was no quicker."""
    this: Any = None
    since = 0
    for skip in range(min(autosave.step, MOST_STEPS_BACK)):
        for record in autosave.recent(1, skip):
            if record.at < since:
                return ""
            for entry in record.entries:
                facts = entry.facts
                if entry.kind == "kind-changed" and this is None:
                    return ""
                if entry.kind != "scene-started" or facts.get("scene") in ASIDES:
                    continue
                if this is None:
                    this, since = facts, record.at - EVENING_SECONDS
                elif QUICKER.get(str(facts.get("scene"))) != this.get("scene"):
                    if this.get("title") and this["title"] == facts.get("title"):
                        return "This scene has been played"
                    if this.get("opponents") and this["opponents"] == facts.get("opponents"):
                        return "These opponents have been met"
        yield
    return ""
