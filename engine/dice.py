"""Dice, and the campaign's secret source of chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from engine.ids import CharacterId
from engine.limits import within
from engine.refusal import Refusal

THREE_D6 = (6, 6, 6)
OUTCOMES = 216
WAYS = dict(zip(range(3, 19), (1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1), strict=True))


def ways_at_or_under(target: int) -> int:
    """How many of the 216 rolls of 3d6 succeed."""
    return sum(ways for roll, ways in WAYS.items() if roll <= target)


@dataclass(frozen=True)
class Die:
    """One die as it fell, for the journal."""

    sides: int
    face: int


@dataclass(frozen=True)
class Chance:
    """One stream for the deck and one for each character, so acting in another order changes no roll."""

    seed: str
    counters: Mapping[str, int] = field(default_factory=dict)

    def draw(self, stream: str) -> tuple[Random, "Chance"]:
        """A stream's next generator, and the chance that has moved past it."""
        count = self.counters.get(stream, 0)
        return Random(f"{self.seed}/{stream}/{count}"), Chance(
            self.seed, {**self.counters, stream: count + 1}
        )

    def without(self, stream: str) -> "Chance":
        """With a stream forgotten, for a character who has left."""
        return Chance(self.seed, {name: count for name, count in self.counters.items() if name != stream})


def below(random: Random, limit: int) -> int:
    """A whole number from 0 up to, but not including, the limit."""
    # random() is the one method whose results Python keeps the same between versions.
    return int(random.random() * limit)


class Purpose(StrEnum):
    """What dice are rolled for."""

    CHECK = "check"
    EFFECT = "effect"
    LAST_STAND = "last stand"
    CONTEST = "contest"
    WOUND = "wound"
    IMPROVEMENT = "improvement"
    PLAIN = "plain"


@dataclass(frozen=True)
class Call:
    """Whose dice these are, and what for. A bare resistance is nobody, and goes by its `side`."""

    who: CharacterId | None
    purpose: Purpose
    side: int = 0


@dataclass(frozen=True)
class RealDie:
    """A die that was rolled by hand. It answers its own call, and no other."""

    call: Call
    sides: int
    face: int


def validate_faces(faces: Sequence[int], sides: Sequence[int]) -> None:
    """Refuse the wrong number of faces, or one that its die does not have."""
    if len(faces) != len(sides):
        raise Refusal(f"This roll needs {len(sides)} dice, not {len(faces)}.", "die0")
    for index, (face, die) in enumerate(zip(faces, sides, strict=True)):
        within(face, 1, die, f"A d{die}", f"die{index}")
