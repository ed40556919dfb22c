"""What the party screen, the sheet and their dialogs share."""

from htpy import Node, button, div, ol, span

from engine.character import Character
from engine.party.corrections import Adjust
from engine.resource import Holding, Track
from engine.scenes.contest.facts import Replenish
from engine.table.settings import Games
from ui.page import Page, Primary
from ui.page.actions import TO_TABLE
from ui.page.secrets import look_button
from ui.widgets.actions import Action, plays
from ui.widgets.journal import entry_lines
from ui.widgets.text import hint
from ui.widgets.tracks import condition_badges, gauge, gauges
from ui.words import party, sheet, upkeep
from ui.words.wording import amount_words

BACK_TO_PLAY = Primary("To the table", TO_TABLE)


def shown_tracks(character: Character, games: Games) -> list[Track]:
    """The percent game has hits alone, but a track that has been harmed is never hidden."""
    return [
        track
        for track in Track
        if games.has_checks or track is Track.HITS or character.points(track) < character.sheet.maximum(track)
    ]


def step_button(sign: str, name: str, action: Action, enabled: bool = True) -> Node:
    """A small plus or minus button."""
    return button(".nudge", action, type="button", aria_label=name, disabled=not enabled)[sign]


def nudge(holding: Holding, name: str, owner: str, amount: int, enabled: bool = True) -> Node:
    """A button for one more or one less of a track or resource."""
    sign = "+" if amount > 0 else "−"
    return step_button(
        sign, f"{owner}: {sign}{amount_words(1, name)}", plays(Adjust(holding, amount), stay=True), enabled
    )


def track_steppers(character: Character, games: Games) -> Node:
    """Each track's gauge, with its two buttons."""

    def stepper(track: Track) -> Node:
        holding, points, most = (
            Holding(character.id, track.id),
            character.points(track),
            character.sheet.maximum(track),
        )
        return div(".track-stepper")[
            gauge(track.value, points, most),
            nudge(holding, track.value, character.label, -1),
            nudge(holding, track.value, character.label, 1, points < most),
        ]

    if character.is_masked:
        return gauges(character)
    return div(".track-steppers", data_secret=character.is_hidden)[
        [stepper(track) for track in shown_tracks(character, games)]
    ]


def behind_cover(page: Page, character: Character) -> Node:
    """In place of a sheet or its corrections, for someone whose numbers this page does not have."""
    return div(".stack.masked")[
        gauges(character),
        div(".badges")[condition_badges(character)],
        hint("The table sees only how they look."),
        look_button(page, "show their numbers"),
    ]


def monogram(character: Character) -> Node:
    """A character's initial, or their number in a group."""
    mark = str(character.number or next(filter(str.isalnum, character.sheet.name), "★").upper())
    return span(".monogram", aria_hidden="true")[mark]


def latest(page: Page) -> Node:
    """What the last step did, if it was about a character: away from the table, nothing else would say."""
    record = page.journal.to_undo
    if record is None or record.entries[0].kind not in (
        *party.WORDS,
        *sheet.WORDS,
        *upkeep.WORDS,
        Replenish.tag,
    ):
        return None
    return div(".latest", tabindex="0", role="region", aria_label="Last step")[
        ol(".entries", id=f"step-{record.number}")[entry_lines(record.entries, page.journal.sentence)]
    ]
