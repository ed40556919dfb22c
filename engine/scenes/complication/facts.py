"""What the journal can say of a complication."""

from engine.table.journal import Fact


class Attempt(Fact, tag="attempt"):
    who: str


class CannotCheck(Fact, tag="cannot-check"):
    who: str
    margin: int


class Sheltered(Fact, tag="sheltered"):
    who: str
    other: str


class Cooperation(Fact, tag="cooperation"):
    who: str
    partners: str


class Split(Fact, tag="split"):
    pass


class Covered(Fact, tag="covered"):
    who: str
    amount: int


class Left(Fact, tag="left"):
    who: str


class RacerCorrected(Fact, tag="racer-corrected"):
    who: str
    total: int
    side: str
    timed: bool = False


class FinishMoved(Fact, tag="finish-moved"):
    length: int
    timed: bool
    forced: int


class ApproachesCorrected(Fact, tag="approaches-corrected"):
    skills: str


class StageCorrected(Fact, tag="stage-corrected"):
    name: str


class Yielded(Fact, tag="yielded"):
    who: str
    total: int
    yielding: str


class RunOut(Fact, tag="run-out"):
    who: str
    what: str


class Interference(Fact, tag="interference"):
    who: str
    mishap: str


class NobodyComes(Fact, tag="nobody-comes"):
    group: str


class Consequence(Fact, tag="consequence"):
    who: str
    text: str
    amount: int


class Arrived(Fact, tag="arrived"):
    who: str
    first: bool
    side: str = ""


class StoodUp(Fact, tag="stood-up"):
    who: str


class Exposed(Fact, tag="exposed"):
    who: str
    margin: int


class Ended(Fact, tag="complication-ended"):
    ending: str
    winners: str
    reward: str
    side: str = ""


class Total(Fact, tag="total"):
    who: str
    change: int
    total: int
    side: str = ""


class Contesting(Fact, tag="contesting"):
    who: str
    target: str


class Contested(Fact, tag="contested"):
    who: str


class Outdone(Fact, tag="outdone"):
    who: str
    difference: int


class Stage(Fact, tag="stage"):
    name: str


class Pole(Fact, tag="pole"):
    who: str
    total: int
    cut: int
    skipped: bool
    side: str = ""


class Route(Fact, tag="route"):
    who: str


class WayOut(Fact, tag="way-out"):
    who: str
    name: str


class SideTurn(Fact, tag="side-turn"):
    side: str


class CostChosen(Fact, tag="cost-chosen"):
    who: str
    failer: str
