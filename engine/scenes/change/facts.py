"""What the journal can say of a change of kind."""

from engine.table.journal import Fact


class KindChanged(Fact, tag="kind-changed"):
    old: str
    new: str


class HeadStart(Fact, tag="head-start"):
    who: str
    total: int
