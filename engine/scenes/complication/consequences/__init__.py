"""The kinds of consequence."""

from engine.scenes.complication.consequences.line import Line
from engine.scenes.complication.consequences.opponents import AddOpponents
from engine.scenes.complication.consequences.resource import LoseAllies, LoseResource, WhenEmpty
from engine.scenes.complication.consequences.total import LoseTotal
from engine.scenes.complication.consequences.track import LoseTrack

__all__ = ["AddOpponents", "Line", "LoseAllies", "LoseResource", "LoseTotal", "LoseTrack", "WhenEmpty"]
