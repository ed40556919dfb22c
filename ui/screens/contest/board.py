"""The facing tallies, their dice, and the stakes."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, b, button, div, h2, li, p, section, span, ul
from markupsafe import Markup

from engine.contest import SUCCESS, Edge, effective, succeeds
from engine.resource import SCENE
from engine.scenes.contest.funds import Fund
from engine.scenes.contest.plan import Stake
from engine.scenes.contest.state import Aid, SideRoll
from engine.scenes.contest.throw import Stance, Throw
from engine.scenes.contest.view import ContestView, MemberView, SideView
from ui.page import routes
from ui.page.actions import opens
from ui.screens.contest.words import RESULTS, signed, source_note, successes_words
from ui.widgets import rendered
from ui.widgets.body import wound_badges
from ui.widgets.dice import die
from ui.widgets.icons import icon
from ui.widgets.text import badge, named, term


def board(contest: ContestView) -> Node:
    """Every side's tally and dice, any side roll, and the stakes."""
    between_rolls = not (contest.leaders or contest.outcome)
    winners = contest.leaders or (contest.outcome.winner if contest.outcome else None,)
    return [
        p(class_=["contest-summary", {"told": contest.rolled > 0}])[named(contest.summary)]
        if contest.summary
        else None,
        div(class_=["contest-sides", {"facing": len(contest.sides) == 2}])[
            [
                _side(at, side, between_rolls, winners == (at,), contest.asked == at, bool(contest.outcome))
                for at, side in enumerate(contest.sides)
            ]
        ],
        _side_roll(contest.side_roll) if contest.side_roll else None,
        _stakes(contest.stakes, contest.stake, contest.sides[0].name) if contest.stakes else None,
    ]


@lru_cache(maxsize=32)
def _side(index: int, side: SideView, between_rolls: bool, winning: bool, asked: bool, over: bool) -> Markup:
    return rendered(
        section(class_=["contest-side", f"contest-side-{index % 4}", {"asked": asked}], id=f"side-{index}")[
            div(".contest-head")[
                div[
                    h2[named(side.name)],
                    span(".badges")[
                        badge("winner" if over else "ahead", "good", "crown") if winning else None,
                        badge("to answer", "accent") if asked else None,
                        badge("supported", "good") if side.supported else None,
                        badge("dropped out", "bad") if side.stance is None else None,
                        _reserves(side.funds),
                    ],
                ],
                p(".contest-tally")[span(".visually-hidden")["Tally "], signed(side.tally)],
            ],
            _throw(side.throw) if side.throw else None,
            _next(index, side.stance) if between_rolls and side.stance else None,
            div(".contest-members")[[_member(member) for member in side.members]] if side.members else None,
        ]
    )


def _reserves(funds: Sequence[Fund]) -> Node:
    """What the side holds of the scene's resources, and of each that has an agreed unit."""
    totals: Counter[str] = Counter()
    for fund in funds:
        if (fund.agreed or fund.holding.owner == SCENE) and not fund.holding.track:
            totals[fund.held.name] += fund.held.amount
    return [badge(span[f"{amount:,} ", named(name)]) for name, amount in totals.items()]


def _stance(stance: Stance) -> Node:
    return [
        [named(stance.name), " · ", named(stance.ability), " "] if stance.ability else "Resistance ",
        b[f"{stance.percent}%"],
        " (converted)" if stance.converted else None,
        f" · {stance.edge}" if stance.edge is not Edge.NONE else None,
    ]


def _next(index: int, stance: Stance) -> Node:
    return button(".contest-next", opens(routes.prepare_roll, side=index), type="button")[
        span[span(".contest-label")["Next to roll "], span[_stance(stance)]], icon("edit")
    ]


def _throw(throw: Throw) -> Node:
    percent, count = throw.stance.percent, throw.successes
    kept = throw.d20s.index(throw.d20) if throw.d20 else None
    against = "at or under" if succeeds(percent, throw.d100) else "over"
    return div(".contest-throw")[
        span(".dice")[
            die(100, throw.d100),
            [die(20, face, "" if at == kept else "contest-dropped") for at, face in enumerate(throw.d20s)],
        ],
        div[
            p(".hint")[_stance(throw.stance)],
            p(class_=["contest-grade", "good" if count > 0 else "bad"])[
                "1 success"
                if count == SUCCESS
                else f"{RESULTS[count].capitalize()}: {successes_words(count)}"
            ],
            p(".hint")[
                f"{throw.d100} is {against} {effective(percent)}",
                f"; keeps the {throw.d20}" if len(throw.d20s) > 1 else None,
            ],
            badge("+1 on the tie-break: highest d100", "accent") if throw.extra else None,
        ],
    ]


def _member(member: MemberView) -> Node:
    action = opens(routes.contestant, who=member.who)
    return button(".contest-member", action, type="button", id=f"member-{member.who}")[
        b[named(member.name)],
        span(".hint")[
            named(member.ability),
            f" {member.percent}%",
            source_note(member.ability, member.converted, member.untrained),
        ],
        span(".badges")[
            badge(f"hits {member.hits}/{member.most_hits}") if member.hits < member.most_hits else None,
            badge("out", "bad") if member.out else None,
            [badge(mark.value, "bad") for mark in member.marks],
            wound_badges(member.wounds),
            badge("inspired", "accent") if member.inspired else None,
        ],
    ]


@lru_cache(maxsize=4)
def _side_roll(show: SideRoll) -> Markup:
    trial = show.trial
    result = "won" if trial.margin > 0 else "lost" if trial.margin < 0 else "drawn"
    purpose = "Support" if show.purpose is Aid.SUPPORT else "Inspiration"
    return rendered(
        section(".panel.contest-sideshow")[
            h2[term(show.purpose.value, purpose), f": {result}"],
            div(".contest-pair")[_throw(trial.mine), _throw(trial.theirs)],
        ]
    )


def _margin(margin: int) -> str:
    return f"Win by {margin}+" if margin > 0 else f"Lose by {-margin}+" if margin else "Draw"


@lru_cache(maxsize=8)
def _stakes(stakes: tuple[Stake, ...], reached: Stake | None, first_side: str) -> Markup:
    return rendered(
        section(".contest-stakes")[
            h2[term("stakes", "Stakes"), " for ", named(first_side)],
            ul[
                [
                    li(aria_current="true" if stake == reached else None)[
                        b[icon("tick") if stake == reached else None, _margin(stake.margin)],
                        named(stake.text),
                    ]
                    for stake in stakes
                ]
            ],
        ]
    )
