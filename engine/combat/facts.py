"""What the journal can say of attacks and defences."""

from engine.table.journal import Fact


class Effect(Fact, tag="effect"):
    who: str
    attack: str
    lesser: str
    greater: str
    absorbed: int
    harmless: bool


class KnockedDown(Fact, tag="knocked-down"):
    who: str


class Screen(Fact, tag="screen"):
    who: str


class Undefended(Fact, tag="undefended"):
    who: str


class Defence(Fact, tag="defence"):
    who: str
    defence: str
    against: int


class AttackStopped(Fact, tag="attack-stopped"):
    who: str
    attack: str


class Attack(Fact, tag="attack"):
    who: str
    target: str
    attack: str
