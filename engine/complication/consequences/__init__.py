"""The kinds of consequence."""

from engine.complication.consequences.line import Line
from engine.complication.consequences.opponents import AddOpponents
from engine.complication.consequences.resource import LoseAllies, LoseResource, WhenEmpty
from engine.complication.consequences.total import LoseTotal
from engine.complication.consequences.track import LoseTrack

__all__ = ["AddOpponents", "Line", "LoseAllies", "LoseResource", "LoseTotal", "LoseTrack", "WhenEmpty"]
