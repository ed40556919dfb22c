"""What the journal can say of a contest."""

from engine.table.journal import Fact


class Rejected(Fact, tag="contest-rejected"):
    who: str
    owed: int
    units: int


class Prepared(Fact, tag="contest-prepared"):
    who: str
    ability: str
    percent: int
    edge: str


class Corrected(Fact, tag="contest-corrected"):
    tallies: str


class Inspired(Fact, tag="contest-inspired"):
    who: str
    won: bool


class Unit(Fact, tag="contest-unit"):
    what: str
    worth: int
    share: int
    value: int


class Damage(Fact, tag="contest-damage"):
    damage: str


class Terms(Fact, tag="contest-terms"):
    pass


class Joined(Fact, tag="contest-joined"):
    who: str
    ability: str


class Withdrew(Fact, tag="contest-withdrew"):
    who: str


class Paid(Fact, tag="contest-paid"):
    who: str
    owed: int
    units: int
    wounds: int
    reason: str
    spells: str
    waived: bool


class Level(Fact, tag="contest-level"):
    who: str
    tally: int


class Spent(Fact, tag="contest-spent"):
    who: str


class Replenish(Fact, tag="replenish"):
    who: str
    what: str


class Replenished(Fact, tag="replenished"):
    what: str
    margin: int
    each: int


class ReplenishCheck(Fact, tag="replenish-check"):
    who: str


class Roll(Fact, tag="contest-roll"):
    number: int
    decisive: bool
    title: str = ""


class Skipped(Fact, tag="contest-skipped"):
    title: str


class Tallies(Fact, tag="contest-tallies"):
    tallies: str


class Support(Fact, tag="contest-support"):
    who: str


class Supported(Fact, tag="contest-supported"):
    who: str
    won: bool


class Inspiration(Fact, tag="contest-inspiration"):
    who: str


class Throw(Fact, tag="contest-throw"):
    who: str
    ability: str
    percent: int
    converted: bool
    edge: str
    kept: int
    successes: int


class Tie(Fact, tag="contest-tie"):
    who: str
    d100: int
    shared: bool
    on_successes: bool = False


class Result(Fact, tag="contest-result"):
    who: str
    margin: int
    tallies: str


class Ended(Fact, tag="contest-ended"):
    ending: str
    who: str
    margin: int
    stake: str


class Accepted(Fact, tag="contest-accepted"):
    who: str


class Closed(Fact, tag="contest-closed"):
    pass


class GoesOn(Fact, tag="contest-goes-on"):
    pass


class PressedOn(Fact, tag="contest-pressed-on"):
    who: str
    given: int
    tally: int
