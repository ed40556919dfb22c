"""What the journal can say of an encounter."""

from engine.table.journal import Fact


class Moved(Fact, tag="moved"):
    who: str
    how: str
    to: str


class Prepared(Fact, tag="prepared"):
    who: str


class Screened(Fact, tag="screened"):
    who: str


class Fleeing(Fact, tag="fleeing"):
    who: str


class Pursuing(Fact, tag="pursuing"):
    who: str


class Stood(Fact, tag="stood"):
    who: str


class Fends(Fact, tag="fends"):
    who: str


class TurnPassed(Fact, tag="turn-passed"):
    who: str


class Fled(Fact, tag="fled"):
    who: str


class CutOff(Fact, tag="cut-off"):
    who: str
    by: str


class Ended(Fact, tag="encounter-ended"):
    ending: str
    winner: str


class Placed(Fact, tag="placed"):
    who: str
    area: str


class AreaMarked(Fact, tag="area-marked"):
    area: str
    terrain: str


class MapUsed(Fact, tag="map-used"):
    mapped: bool


class ChangedSide(Fact, tag="changed-side"):
    who: str
    side: str


class TurnCorrected(Fact, tag="turn-corrected"):
    who: str


class GaveUp(Fact, tag="gave-up"):
    who: str


class BackInTheFight(Fact, tag="back-in-the-fight"):
    who: str


# Only journals from format 1 have these three.


class Twist(Fact, tag="twist"):
    text: str
    reasons: str


class FieldConditions(Fact, tag="field-conditions"):
    reasons: str


class FieldFull(Fact, tag="field-full"):
    count: int
    who: str
