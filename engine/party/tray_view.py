"""The latest rolls as one viewer may see them."""

from typing import NamedTuple

from engine.check import Check
from engine.damage import DamageDice
from engine.ids import CharacterId
from engine.party.costs import successes_to_buy
from engine.party.tray import AbilityRoll, Kept, Need, PlainRoll, Result, Sequel
from engine.party.tray_moves import may_reject, owes
from engine.table import Table
from engine.table.viewer import Viewer
from engine.throw import Throw


class ResultView(NamedTuple):
    """A hidden number takes its `check` or `throw` with it, and of a check's `margin` leaves only the sign.

    `owes` is the consequence still to take. `to_buy` is what rejecting costs, if it is open: 0 to a winner.
    """

    who: CharacterId
    name: str
    check: Check | None
    throw: Throw | None
    margin: int
    on_tie: bool
    succeeded: bool
    sequel: Sequel
    owes: int
    to_buy: int | None


class AbilityView(NamedTuple):
    """`succeeded` is None when each stands alone. In `percent` there is one roll of the `opposition`."""

    number: int
    secret: bool
    title: str
    percent: bool
    results: tuple[ResultView, ...]
    opposition: Throw | None
    need: Need
    succeeded: bool | None


class PlainView(NamedTuple):
    """Plain dice as they fell."""

    number: int
    secret: bool
    formula: DamageDice
    faces: tuple[int, ...]
    purpose: str


class SecretView(NamedTuple):
    """All that the table knows of a secret roll."""

    number: int
    secret: bool = True


RollView = AbilityView | PlainView | SecretView


def roll_view(roll: Kept, table: Table, viewer: Viewer) -> RollView:
    """One roll of the tray."""
    secret = bool(roll.held)
    if secret and not viewer.sees_secrets:
        return SecretView(roll.number)
    if isinstance(roll, PlainRoll):
        return PlainView(roll.number, secret, roll.formula, roll.faces, roll.purpose)
    assert isinstance(roll, AbilityRoll)
    trial = roll.results[0].trial
    return AbilityView(
        roll.number,
        secret,
        roll.title,
        trial is not None,
        tuple(_result(roll, result, table, viewer) for result in roll.results),
        trial.theirs if trial and _shows(table, trial.theirs.stance.who, viewer) else None,
        roll.need,
        roll.succeeded,
    )


def _shows(table: Table, who: CharacterId | None, viewer: Viewer) -> bool:
    """Of someone who has left the campaign, nothing says any longer that their numbers were open."""
    return viewer.sees_secrets or who is None or (who in table.roster and who not in table.roster.hidden)


def _result(roll: AbilityRoll, result: Result, table: Table, viewer: Viewer) -> ResultView:
    shown, trial, margin = _shows(table, result.who, viewer), result.trial, result.margin
    to_buy = max(-margin, 0) if trial else successes_to_buy(-margin)
    return ResultView(
        result.who,
        result.name,
        result.check if shown else None,
        trial.mine if trial and shown else None,
        margin if shown or trial else -int(margin < 0),
        bool(trial and trial.mine.successes == trial.theirs.successes),
        result.succeeded,
        result.sequel,
        owes(table, roll, result) if shown else 0,
        to_buy if may_reject(table, roll, result) and (shown or trial) else None,
    )
