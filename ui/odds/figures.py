"""How chances and amounts are written, and the small pieces that show them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from htpy import Node, b, button, dd, div, dl, dt, p, span
from markupsafe import Markup

from ui.actions import Action
from ui.widgets import rendered
from ui.words.wording import counted, isolated

WAITING = "…"
UNBROKEN = "\N{NO-BREAK SPACE}"
TOO_SMALL_TO_SAY = 0.05
PLAIN_WORDS = ("hits", "wits", "grit", "total", "allies", "opponents", "bleeding")


class Line(NamedTuple):
    """Odds in a few words. A `late` line arrives after the paint, and is `stale` until it has."""

    head: str
    notes: tuple[str, ...] = ()
    late: bool = False
    stale: bool = False


class Reading(NamedTuple):
    """A choice's odds: the line beside its button, and what a tap on that opens."""

    title: str
    line: Line
    body: Callable[[], Node]


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{int(100 * chance + 0.5)}%"


def estimate(chance: float) -> str:
    """No number of imagined games makes anything certain."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"≈{percent(chance)}"


def amount(value: float, fine: bool = False) -> str:
    return f"{value:,.1f}".removesuffix(".0") if fine or value < 1 else f"{int(value + 0.5):,}"


def changes_words(changes: Sequence[tuple[str, float]], fine: bool = False) -> str:
    """As in "−3 grit, +1 opponents". Unless `fine`, what is slight beside the rest is left out."""
    least = TOO_SMALL_TO_SAY if fine else max((TOO_SMALL_TO_SAY, *(min(abs(by), 1) / 4 for _, by in changes)))
    return ", ".join(
        f"{'+' if by > 0 else '−'}{amount(abs(by), fine)}{UNBROKEN}{_name(what)}"
        for what, by in changes
        if abs(by) >= least
    )


def harm_words(harm: Iterable[tuple[str, float]]) -> str:
    return changes_words([(what, -lost) for what, lost in harm]) or "No harm"


def length_words(rounds: tuple[int, int, int]) -> str:
    few, usual, many = rounds
    return counted(usual, "round") + (f" ({few} to {many})" if few != many else "")


def _name(what: str) -> str:
    return what if what in PLAIN_WORDS else isolated(what)


def words(text: str, late: bool, look: str = "") -> Node:
    """Late words are drawn by CSS, so the scene's text is the same before and after they arrive."""
    return span(class_=look or None, data_late=text) if late else span(class_=look or None)[text]


@lru_cache(maxsize=128)
def line_button(line: Line, look: str, name: str, action: tuple[tuple[str, str], ...]) -> Markup:
    parts: Node
    if line.late:
        label = f"{name}: {', '.join((line.head, *line.notes))}"
        parts = [words(line.head, True, "odds-head"), [words(note, True) for note in line.notes]]
    else:
        label = None
        parts = [
            _unseen(f"{name}: "),
            words(line.head, False, "odds-head"),
            [[_unseen(", "), span[note]] for note in line.notes],
        ]
    return rendered(
        button(
            dict(action),
            class_=["odds", look, {"stale": line.stale}],
            type="button",
            data_odds=True,
            aria_label=label,
            aria_haspopup="dialog",
        )[parts]
    )


@cache
def _unseen(text: str) -> Markup:
    return rendered(span(".visually-hidden")[text])


def frozen(action: Action) -> tuple[tuple[str, str], ...]:
    return tuple(action.items())


def tiles(figures: Iterable[tuple[str, str]], fresh: bool) -> Node:
    """Large figures, each with what it means."""
    return div(class_=["odds-tiles", {"stale": not fresh}])[
        [p[b[big], " ", span[small]] for big, small in figures]
    ]


def facts(rows: Mapping[str, str] | Iterable[tuple[Node, str]]) -> Node:
    """Figures with their names. One with nothing to say is left out."""
    pairs = rows.items() if isinstance(rows, Mapping) else rows
    return dl(".odds-facts")[[div[dt[name], dd[figure]] for name, figure in pairs if figure]]
