"""A check as a scene of its own: what is at stake, who rolls, and how it came out."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.character.sheet import AGILITY
from engine.check import Aim, Check, Modifier
from engine.ids import AbilityId, CharacterId, ResourceId
from engine.party.rolls import aim_of
from engine.refusal import Refusal
from engine.table.roster import Roster
from engine.table.scene import Cast, Kind, Plan, Rules, Scene
from engine.table.step import Step


class Way(StrEnum):
    """Who rolls: one, two against each other, or several whose margins are added."""

    ALONE = "alone"
    OPPOSED = "opposed"
    TOGETHER = "together"


class Outcome(StrEnum):
    """In an opposed check, it is the starter who has `SUCCEEDED` or `FAILED`."""

    OPEN = "open"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    GRANTED = "granted"
    DECLINED = "declined"


@dataclass(frozen=True)
class Stakes:
    """What the table sees before the roll. `cost` is the track or resource that a failure takes from."""

    success: str = ""
    failure: str = ""
    cost: ResourceId = ResourceId("")
    mishap: str = ""
    privileges: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CheckPlan(Plan, tag="check.CheckPlan"):
    """`harmless` says that failure would have no consequence, so there is no roll."""

    kind = Kind.CHECK

    skill: AbilityId = AGILITY
    way: Way = Way.ALONE
    rival_skill: AbilityId = AbilityId("")
    modifiers: tuple[Modifier, ...] = ()
    stakes: Stakes = Stakes()
    harmless: bool = False

    def validate(self) -> None:
        from engine.scenes.check.validity import validate_check_plan

        validate_check_plan(self)

    def begin(self, step: Step, cast: Cast) -> None:
        from engine.scenes.check.opening import begin

        begin(step, self, cast)


@dataclass(frozen=True)
class Checker:
    """`owes` is the failure margin, or the difference lost by, until a consequence is taken for it."""

    who: CharacterId
    skill: AbilityId
    modifiers: tuple[Modifier, ...] = ()
    privileges: tuple[str, ...] = ()
    check: Check | None = None
    owes: int = 0

    def aim(self, roster: Roster) -> Aim:
        """A privilege lapses if the check has been penalised since it was taken."""
        if self.check:
            return self.check.aim
        aim = aim_of(roster[self.who], self.skill, self.modifiers)
        for benefit in self.privileges:
            if not aim.penalised:
                aim = aim.with_privilege(privilege(benefit))
        return aim

    def benefits(self, roster: Roster) -> tuple[str, ...]:
        """Those of the privileges taken that still hold."""
        modifiers = self.aim(roster).modifiers
        return tuple(benefit for benefit in self.privileges if privilege(benefit) in modifiers)


def privilege(benefit: str) -> Modifier:
    """The penalty that is taken for this benefit."""
    return Modifier(f"a privilege ({benefit})")


@dataclass(frozen=True)
class Bystander:
    """Someone who takes part again if the check grows into a longer scene."""

    who: CharacterId
    side: int


@dataclass(frozen=True, kw_only=True)
class CheckScene(Scene, tag="check.CheckScene"):
    """Of two opposed `checkers` the starter is the first. `accepted` ends the chance to reject."""

    kind = Kind.CHECK

    checkers: tuple[Checker, ...]
    summary: str = ""
    way: Way = Way.ALONE
    stakes: Stakes = Stakes()
    outcome: Outcome = Outcome.OPEN
    accepted: bool = False
    overruled: bool = False
    participants: tuple[Bystander, ...] = ()

    @property
    def rules(self) -> Rules:
        from engine.scenes.check import rules

        return rules

    @property
    def cast(self) -> tuple[CharacterId, ...]:
        everyone = [*(checker.who for checker in self.checkers), *(other.who for other in self.participants)]
        return tuple(dict.fromkeys(everyone))

    def checker(self, who: CharacterId) -> Checker:
        """One of those who roll, or a refusal."""
        for checker in self.checkers:
            if checker.who == who:
                return checker
        raise Refusal("That character is not making this check.")

    def with_checker(self, checker: Checker) -> "CheckScene":
        """With this in place of the same character's part."""
        return replace(self, checkers=tuple(checker if c.who == checker.who else c for c in self.checkers))

    @property
    def margin(self) -> int:
        """The difference in an opposed check; else the success margins added, or the narrowest failure."""
        checks = [checker.check for checker in self.checkers if checker.check]
        if not checks:
            return 0
        if self.way is Way.OPPOSED:
            return abs(checks[0].margin - checks[-1].margin)
        if any(check.succeeded for check in checks):
            return sum(check.success_margin for check in checks)
        return min(check.failure_margin for check in checks)

    @property
    def loser(self) -> Checker | None:
        """Whoever lost the roll. Of cooperators who all failed, the one who came nearest."""
        if self.way is Way.OPPOSED and self.outcome is Outcome.SUCCEEDED:
            return self.checkers[-1]
        if self.outcome is not Outcome.FAILED:
            return None
        if self.way is Way.OPPOSED:
            return self.checkers[0]
        return max(self.checkers, key=lambda checker: checker.check.margin if checker.check else 0)
