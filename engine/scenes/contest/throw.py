"""One contestant's dice, and a simple contest against a resistance that is over in one step."""

from dataclasses import dataclass, replace

from engine.contest import Edge, kept, succeeds, successes, tie_break
from engine.dice import Die
from engine.limits import named
from engine.scenes.contest.plan import validate_percent
from engine.table.step import Step

RESISTANCE = "Resistance"


@dataclass(frozen=True)
class Stance:
    """A roll before it is made. `who` is None for a bare resistance; `converted` marks a 3d6 score."""

    who: int | None
    name: str
    ability: str
    percent: int
    edge: Edge = Edge.NONE
    converted: bool = False


@dataclass(frozen=True)
class Throw:
    """`extra` is the success won in a tie-break."""

    stance: Stance
    d100: int
    d20s: tuple[int, ...] = ()
    extra: int = 0

    @property
    def d20(self) -> int | None:
        return kept(self.stance.edge, succeeds(self.stance.percent, self.d100), self.d20s)

    @property
    def successes(self) -> int:
        return successes(self.stance.percent, self.d100, self.d20)


@dataclass(frozen=True)
class Trial:
    """A simple contest on the side, against a resistance."""

    mine: Throw
    theirs: Throw

    @property
    def margin(self) -> int:
        return self.mine.successes + self.mine.extra - self.theirs.successes - self.theirs.extra


def throw(step: Step, stance: Stance) -> Throw:
    purpose = f"{stance.ability} {stance.percent}%".strip()
    d100, *d20s = step.roll(stance.who, (100, *[20] * stance.edge.d20s), purpose, stance.name)
    made = Throw(stance, d100, tuple(d20s))
    step.note(
        "contest-throw",
        dice=(Die(100, d100), *(Die(20, face) for face in d20s)),
        who=stance.name,
        ability=stance.ability,
        percent=stance.percent,
        converted=stance.converted,
        edge=stance.edge,
        kept=made.d20 or 0,
        successes=made.successes,
    )
    return made


def break_tie(step: Step, tallies: list[int], throws: list[Throw]) -> list[Throw]:
    extras = tie_break(tallies, [made.d100 for made in throws])
    for made, extra in zip(throws, extras, strict=True):
        if extra:
            step.note("contest-tie", who=made.stance.name, d100=made.d100, shared=sum(extras) > 1)
    return [replace(made, extra=extra) for made, extra in zip(throws, extras, strict=True)]


def try_against(step: Step, who: int, ability: str, resistance: int, edge: Edge = Edge.NONE) -> Trial:
    named(ability, "The ability", "ability")
    validate_percent(resistance)
    percent, converted = step.character(who).percent(ability)
    stances = (
        Stance(who, step.label(who), ability, percent, edge, converted),
        Stance(None, RESISTANCE, "", resistance),
    )
    throws = [throw(step, stance) for stance in stances]
    return Trial(*break_tie(step, [made.successes for made in throws], throws))
