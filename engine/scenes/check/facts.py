"""What the journal can say of a check."""

from engine.table.journal import Fact


class Rejected(Fact, tag="check-rejected"):
    who: str
    owed: int


class Waived(Fact, tag="check-waived"):
    pass


class Overruled(Fact, tag="check-overruled"):
    who: str
    succeeded: bool


class Outcome(Fact, tag="check-outcome"):
    text: str


class Rolled(Fact, tag="check-rolled"):
    who: str


class Won(Fact, tag="check-won"):
    who: str
    rival: str
    margin: int


class Declined(Fact, tag="check-declined"):
    who: str


class Passed(Fact, tag="check-passed"):
    who: str
    other: str


class Granted(Fact, tag="check-granted"):
    who: str


class Privilege(Fact, tag="check-privilege"):
    who: str
    benefit: str
    taken: bool


class Reframed(Fact, tag="check-reframed"):
    who: str
    skill: str
    target: int


class Mishap(Fact, tag="check-mishap"):
    who: str
    mishap: str


class Together(Fact, tag="check-together"):
    succeeded: bool
    margin: int
