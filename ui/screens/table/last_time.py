"""The last evening's recap, which lies on the table until play begins again."""

from htpy import Node

from engine.adventure.facts import EveningEnded
from engine.reflex.facts import Pick, Reveal
from engine.table.facts import SceneEnded, SceneStarted
from ui.page import Page
from ui.page.sources import Journal

MOST_STEPS_OF_PREPARING = 200


def ended_at(journal: Journal) -> int | None:
    """The step that ended the last evening, unless anything has been played since."""
    for skip in range(min(journal.step, MOST_STEPS_OF_PREPARING)):
        for record in journal.recent(1, skip):
            for entry in record.entries:
                if entry.tells(EveningEnded):
                    return record.number
                if entry.check or entry.dice or entry.tells(SceneStarted, SceneEnded, Pick, Reveal):
                    return None
    return None


def last_time(page: Page) -> Node:
    """It is the same for every viewer."""
    if (step := ended_at(page.journal)) is None:
        return None
    from ui.screens.journal import recap_screen

    return recap_screen.last_time(page, step)
