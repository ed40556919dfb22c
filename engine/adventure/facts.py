"""What the journal can say of the library and the evening. It names no scene until that is played."""

from engine.table.journal import Fact


class PlanSaved(Fact, tag="plan-saved"):
    new: bool


class PlanRemoved(Fact, tag="plan-removed"):
    pass


class OpponentsSaved(Fact, tag="opponents-saved"):
    new: bool


class OpponentsRemoved(Fact, tag="opponents-removed"):
    pass


class AdventureEdited(Fact, tag="adventure-edited"):
    """`how` is one of the words below."""

    how: str


ADDED, EDITED, DELETED, PUT_AWAY, RESET = "added", "edited", "deleted", "put away", "reset"
SCENES_ADDED, SCENE_EDITED, SCENE_DELETED = "scenes added", "scene edited", "scene deleted"
MOVED, MARKED = "scene moved", "scene marked"


class AdventureStarted(Fact, tag="adventure-started"):
    title: str


class AdventureEnded(Fact, tag="adventure-ended"):
    title: str


class Written(Fact, tag="written"):
    text: str


class EveningEnded(Fact, tag="evening-ended"):
    pass


class HeroAtEnd(Fact, tag="hero-at-end"):
    """For the recap: a hero as the evening ended, and the abilities that they may roll to improve."""

    who: str
    ticks: str
