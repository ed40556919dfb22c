"""What the journal can say of a roll beside the scene, and of what a failure costs."""

from engine.table.journal import Fact


class Called(Fact, tag="roll-called"):
    who: str
    ability: str
    rollers: int


class Compared(Fact, tag="roll-compared"):
    who: str
    margin: int
    on_tie: bool


class Verdict(Fact, tag="roll-verdict"):
    need: str
    successes: int
    rollers: int


class Plain(Fact, tag="roll-plain"):
    who: str
    formula: str
    total: int
    purpose: str


class Secret(Fact, tag="roll-secret"):
    pass


class Revealed(Fact, tag="roll-revealed"):
    pass


class Consequence(Fact, tag="check-consequence"):
    who: str
    amount: int
    what: str


class GritInstead(Fact, tag="grit-instead"):
    who: str
    what: str
