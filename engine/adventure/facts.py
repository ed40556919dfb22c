"""What the journal can say of the library. None of it names anything that is kept there."""

from engine.table.journal import Fact


class PlanSaved(Fact, tag="plan-saved"):
    new: bool


class PlanRemoved(Fact, tag="plan-removed"):
    pass


class OpponentsSaved(Fact, tag="opponents-saved"):
    new: bool


class OpponentsRemoved(Fact, tag="opponents-removed"):
    pass
