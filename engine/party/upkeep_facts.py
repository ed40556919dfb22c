"""What the journal can say of time passing, experience, loot and weapons."""

from engine.table.journal import Fact


class TimePassed(Fact, tag="time-passed"):
    days: int


class Regained(Fact, tag="regained"):
    """`left` is 0 if some was used up meanwhile, and the next entry says what is left."""

    who: str
    what: str
    amount: int
    left: int


class Mended(Fact, tag="mended"):
    who: str
    location: str
    amount: int
    left: int


class UsedUp(Fact, tag="used-up"):
    """`ran_out` is the first day that left none, and `short` what could not be paid."""

    who: str
    what: str
    amount: int
    left: int
    ran_out: int
    short: int


class Ticked(Fact, tag="ticked"):
    who: str
    ability: str
    on: bool


class Improvement(Fact, tag="improvement"):
    pass


class ImprovementRoll(Fact, tag="improvement-roll"):
    who: str
    ability: str
    was: int
    now: int


class SkillsUsed(Fact, tag="skills-used"):
    who: str
    skills: str


class SkillRaised(Fact, tag="skill-raised"):
    who: str
    skill: str
    score: int


class Loot(Fact, tag="loot"):
    reason: str


class Received(Fact, tag="received"):
    """`spare` is the part of the amount that did not divide, or that others had no room for."""

    who: str
    what: str
    amount: int
    left: int
    spare: int


class GearGiven(Fact, tag="gear-given"):
    who: str
    what: str


class WeaponUsed(Fact, tag="weapon-used"):
    who: str
    weapon: str
    target: str
