"""What the journal can say of characters, harm and resources."""

from engine.table.journal import Fact


class Bleeding(Fact, tag="bleeding"):
    who: str
    markers: int


class Added(Fact, tag="added"):
    who: str


class Edited(Fact, tag="edited"):
    who: str


class Reordered(Fact, tag="reordered"):
    who: str
    what: str


class Clock(Fact, tag="clock"):
    """`text` is what happens, once it is full."""

    what: str
    change: int
    filled: int
    size: int
    text: str


class ClockSet(Fact, tag="clock-set"):
    what: str
    filled: int
    size: int


class Renamed(Fact, tag="renamed"):
    old: str
    new: str


class Follows(Fact, tag="follows"):
    who: str
    leader: str


class Removed(Fact, tag="removed"):
    who: str


class State(Fact, tag="state"):
    who: str
    state: str
    sign: int
    once: bool


class StateEnded(Fact, tag="state-ended"):
    who: str
    state: str


class Talent(Fact, tag="talent"):
    who: str
    talent: str
    left: int


class Cleared(Fact, tag="cleared"):
    who: str
    mark: str


class Setting(Fact, tag="setting"):
    name: str
    value: str | int


class GroupKept(Fact, tag="group-kept"):
    group: str


class Loss(Fact, tag="loss"):
    who: str
    amount: int
    what: str
    left: int


class LastStand(Fact, tag="last-stand"):
    who: str
    needed: int
    held: bool


class Gain(Fact, tag="gain"):
    who: str
    amount: int
    what: str
    left: int


class Marked(Fact, tag="marked"):
    who: str
    mark: str


class ResourceAdded(Fact, tag="resource-added"):
    who: str
    what: str
    amount: int


class ResourceEdited(Fact, tag="resource-edited"):
    who: str
    old: str
    what: str
    amount: int


class ResourceRemoved(Fact, tag="resource-removed"):
    who: str
    what: str


class ResourceMoved(Fact, tag="resource-moved"):
    who: str
    to: str
    what: str
    amount: int


class SpellCast(Fact, tag="spell-cast"):
    who: str
    spell: str
    cost: int
    source: str


class TieDrawn(Fact, tag="tie-drawn"):
    who: str
    high: str
    low: str


class Tie(Fact, tag="tie"):
    who: str


class Wound(Fact, tag="wound"):
    who: str
    damage: str
    rolled: int
    location: str
    armour: int
    taken: int
    injury: str
    left: int


class WoundHealed(Fact, tag="wound-healed"):
    who: str
    location: str
    amount: int
    left: int


class WoundSet(Fact, tag="wound-set"):
    who: str
    location: str
    damage: int
    maimed: bool


class Out(Fact, tag="out"):
    who: str


class Woke(Fact, tag="woke"):
    who: str


class DayOfRest(Fact, tag="day-of-rest"):
    who: str


class CaughtBreath(Fact, tag="caught-breath"):
    who: str
