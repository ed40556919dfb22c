"""The facing tallies, their dice, and the stakes."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, b, button, div, h2, li, p, section, span, table, tbody, td, th, thead, tr, ul
from markupsafe import Markup

from engine.character.hidden import Unknown
from engine.contest import SUCCESS, Edge, effective, succeeds
from engine.resource import SCENE
from engine.scenes.contest.funds import Fund
from engine.scenes.contest.plan import Stake
from engine.scenes.contest.state import Aid, SideRoll
from engine.scenes.contest.view import ContestView, MemberView, SideView
from engine.throw import RESISTANCE, Stance, Throw
from ui.page import routes
from ui.page.actions import opens
from ui.screens.contest.parts import side_names, supporter_of
from ui.screens.contest.words import source_note
from ui.widgets import rendered
from ui.widgets.body import wound_badges
from ui.widgets.dice import die
from ui.widgets.icons import icon
from ui.widgets.text import badge, named, term
from ui.words.throws import RESULTS, signed, successes_words
from ui.words.wording import amount_words


def board(contest: ContestView) -> Node:
    """Every side's tally and dice, any side roll, and the stakes."""
    between_rolls, names = not (contest.leaders or contest.outcome), side_names(contest)
    tie = _tie_break([side.throw for side in contest.sides if side.throw])
    sides = [
        _side(
            at,
            side,
            names[at],
            between_rolls,
            _standing(contest, at),
            contest.asked == at,
            tie,
            _support(contest, side),
        )
        for at, side in enumerate(contest.sides)
    ]
    return [
        p(class_=["contest-summary", {"told": contest.rolled > 0}])[named(contest.summary)]
        if contest.summary
        else None,
        div(class_=["contest-sides", {"facing": len(contest.sides) == 2}])[sides],
        _score(contest, names) if any(roll.title for roll in (*contest.scores, *contest.written)) else None,
        _side_roll(contest.side_roll) if contest.side_roll else None,
        _stakes(contest.stakes, contest.stake, names[0]) if contest.stakes else None,
    ]


def _score(contest: ContestView, names: Sequence[str]) -> Node:
    """What each roll added, and the rolls that are still to come."""

    def row(number: int, title: str, successes: Sequence[int], is_next: bool = False) -> Node:
        best = max(successes) if len(set(successes)) > 1 else None
        cells = [td(class_={"won": count == best})[signed(count)] for count in successes]
        return tr(class_={"to-come": not successes, "next": is_next})[
            th(scope="row")[named(title or f"Roll {number}"), badge("next", "accent") if is_next else None],
            cells,
            [td] * (len(names) - len(cells)),
        ]

    rolled, to_come = contest.scores, () if contest.outcome else contest.written
    return section(".contest-score", aria_label="Roll by roll", tabindex="0")[
        table[
            thead[tr[th(scope="col")["Roll by roll"], [th(scope="col")[named(name)] for name in names]]],
            tbody[
                [row(at, score.title, score.successes) for at, score in enumerate(rolled, 1)],
                [row(0, roll.title, (), at == 0) for at, roll in enumerate(to_come)],
            ],
        ]
    ]


def _standing(contest: ContestView, index: int) -> str:
    if contest.outcome:
        return "winner" if contest.outcome.winner == index else ""
    return "ahead" if index in contest.leaders and contest.sides[index].ahead > 0 else ""


def _support(contest: ContestView, side: SideView) -> str:
    if side.supported:
        return "supported"
    return "the supporter rolls: no advantage" if supporter_of(contest, side) else ""


def _tie_break(throws: Sequence[Throw]) -> str:
    """What won a tie-break among these. Of more than two, the dice do not say which were level."""
    counts = {throw.successes for throw in throws}
    if len(counts) == 1:
        return "highest d100"
    return "most successes" if len(counts) == len(throws) else "most successes, then highest d100"


@lru_cache(maxsize=32)
def _side(
    index: int,
    side: SideView,
    name: str,
    between_rolls: bool,
    standing: str,
    asked: bool,
    tie: str,
    support: str,
) -> Markup:
    return rendered(
        section(class_=["contest-side", f"contest-side-{index % 4}", {"asked": asked}], id=f"side-{index}")[
            div(".contest-head")[
                div[
                    h2[named(name)],
                    span(".badges")[
                        badge(standing, "good", "crown") if standing else None,
                        badge("to answer", "accent") if asked else None,
                        badge(support, "good" if side.supported else "contest-note") if support else None,
                        badge("dropped out", "bad") if side.stance is None else None,
                        _reserves(side.funds),
                    ],
                ],
                p(".contest-tally")[span(".visually-hidden")["Tally "], signed(side.tally)],
            ],
            _throw(side.throw, tie) if side.throw else None,
            _next(index, side.stance, name) if between_rolls and side.stance else None,
            div(".contest-members")[[_member(member) for member in side.members]] if side.members else None,
        ]
    )


def _reserves(funds: Sequence[Fund]) -> Node:
    """What the side holds of the scene's resources, and of each that has an agreed unit."""
    totals: Counter[str] = Counter()
    for fund in funds:
        if (fund.agreed or fund.holding.owner == SCENE) and not fund.holding.track:
            totals[fund.held.name] += fund.held.amount
    return [badge(amount_words(amount, name)) for name, amount in totals.items()]


def _stance(stance: Stance) -> Node:
    return [
        [named(stance.name), " · ", named(stance.ability), " "] if stance.ability else "Resistance ",
        b["hidden" if isinstance(stance.percent, Unknown) else f"{stance.percent}%"],
        " (converted)" if stance.converted else None,
        f" · {stance.edge}" if stance.edge is not Edge.NONE else None,
    ]


def _next(index: int, stance: Stance, side: str) -> Node:
    whose = span(".visually-hidden")[" for ", side] if stance.who is None and side != RESISTANCE else None
    return button(".contest-next", opens(routes.prepare_roll, side=index), type="button")[
        span[span(".contest-label")["Next to roll "], span[_stance(stance)], whose], icon("edit")
    ]


def _throw(throw: Throw, tie: str) -> Node:
    percent, count = throw.stance.percent, throw.successes
    kept = throw.d20s.index(throw.d20) if throw.d20 else None
    against = "at or under" if succeeds(percent, throw.d100) else "over"
    grade = p(class_=["contest-grade", "good" if count > 0 else "bad"])[
        "1 success" if count == SUCCESS else f"{RESULTS[count].capitalize()}: {successes_words(count)}"
    ]
    if isinstance(percent, Unknown):
        tie_break = badge("+1 on the tie-break", "accent contest-note") if throw.extra else None
        return div(".contest-throw")[span(".die.unrolled", aria_hidden="true")["?"], div[grade, tie_break]]
    return div(".contest-throw")[
        span(".dice")[
            die(100, throw.d100),
            [die(20, face, "" if at == kept else "contest-dropped") for at, face in enumerate(throw.d20s)],
        ],
        div[
            p(".hint")[_stance(throw.stance)],
            grade,
            p(".hint")[
                f"{throw.d100} is {against} {effective(percent)}",
                f"; keeps the {throw.d20}" if len(throw.d20s) > 1 else None,
            ],
            badge(f"+1 on the tie-break: {tie}", "accent contest-note") if throw.extra else None,
        ],
    ]


def _member(member: MemberView) -> Node:
    action = opens(routes.contestant, who=member.who)
    return button(".contest-member", action, type="button", id=f"member-{member.who}")[
        b[named(member.name)],
        span(".hint")[
            named(member.ability),
            None if member.look else f" {member.percent}%",
            source_note(member.ability, member.converted, member.untrained),
        ],
        span(".badges")[
            badge(member.look or f"hits {member.hits}/{member.most_hits}")
            if member.hits < member.most_hits and not (member.look and member.out)
            else None,
            badge("out", "bad") if member.out else None,
            [badge(mark.value, "bad") for mark in member.marks],
            wound_badges(member.wounds),
            badge("inspired", "accent") if member.inspired else None,
        ],
    ]


@lru_cache(maxsize=4)
def _side_roll(show: SideRoll) -> Markup:
    trial, throws = show.trial, (show.trial.mine, show.trial.theirs)
    result = "won" if trial.margin > 0 else "lost" if trial.margin < 0 else "drawn"
    purpose = "Support" if show.purpose is Aid.SUPPORT else "Inspiration"
    return rendered(
        section(".panel.contest-sideshow")[
            h2[term(show.purpose.value, purpose), f": {result}"],
            div(".contest-pair")[[_throw(throw, _tie_break(throws)) for throw in throws]],
        ]
    )


def margin_words(margin: int) -> str:
    """The result that a stake is for."""
    return f"Win by {margin}+" if margin > 0 else f"Lose by {-margin}+" if margin else "Draw"


@lru_cache(maxsize=8)
def _stakes(stakes: tuple[Stake, ...], reached: Stake | None, first_side: str) -> Markup:
    return rendered(
        section(".contest-stakes")[
            h2[term("stakes", "Stakes"), " for ", named(first_side)],
            ul[
                [
                    li(aria_current="true" if stake == reached else None)[
                        b[icon("tick") if stake == reached else None, margin_words(stake.margin)],
                        named(stake.text),
                    ]
                    for stake in stakes
                ]
            ],
        ]
    )
