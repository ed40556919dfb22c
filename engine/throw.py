"""A contestant's roll in percent: before it is made, as it fell, and set against another."""

from dataclasses import dataclass

from engine.contest import Edge, kept, succeeds, successes
from engine.ids import AbilityId, CharacterId

RESISTANCE, ENVIRONMENT = "Resistance", "Environment"


@dataclass(frozen=True)
class Stance:
    """A roll before it is made. `who` is None for a bare resistance. Names are as they stood."""

    who: CharacterId | None
    name: str
    ability: str
    percent: int
    edge: Edge = Edge.NONE
    converted: bool = False
    ability_id: AbilityId = AbilityId("")


@dataclass(frozen=True)
class Throw:
    """`extra` is the success won in a tie-break."""

    stance: Stance
    d100: int
    d20s: tuple[int, ...] = ()
    extra: int = 0

    @property
    def d20(self) -> int | None:
        """The bonus die that counts, or None if none was rolled."""
        return kept(self.stance.edge, succeeds(self.stance.percent, self.d100), self.d20s)

    @property
    def successes(self) -> int:
        """From -1 to 3, leaving out any from a tie-break."""
        return successes(self.stance.percent, self.d100, self.d20)


@dataclass(frozen=True)
class Trial:
    """A simple contest on the side, against a resistance."""

    mine: Throw
    theirs: Throw

    @property
    def margin(self) -> int:
        """The contestant's lead in successes, below 0 for a defeat."""
        return self.mine.successes + self.mine.extra - self.theirs.successes - self.theirs.extra
