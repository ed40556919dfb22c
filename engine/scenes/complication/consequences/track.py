"""Losing grit, hits or wits."""

from dataclasses import dataclass

from engine.party.harm import Loss
from engine.resource import Track
from engine.scenes.complication.consequence import Consequence
from engine.table.step import Step


@dataclass(frozen=True)
class LoseTrack(Consequence, tag="complication.LoseTrack"):
    track: Track = Track.GRIT

    def deal(self, step: Step, who: int, margin: int) -> None:
        step.then(Loss(who, self.track, self.cost(margin)))
