"""A character in play: a sheet, and the shape that its owner is in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import attrgetter
from typing import ClassVar

from engine.character.ability import percent_of, score_of
from engine.character.sheet import (
    ATTRIBUTE_OF_SKILL,
    USUAL_SCORE,
    Ability,
    Attribute,
    Location,
    Sheet,
    Skill,
    control,
)
from engine.check import ANY_SKILL, PENALTY, Modifier
from engine.ids import AbilityId, CharacterId, GroupId, N, called, find, first_name
from engine.resource import Resource, Track

UNTRAINED = 5
HITS_TO_WAKE_AFTER_A_WOUND = 3


class Mark(StrEnum):
    """Lasting harm. The first three are a penalty on every check."""

    WOUNDED = "wounded"
    FLUSTERED = "flustered"
    SHAKEN = "shaken"
    BLEEDING_TO_DEATH = "bleeding to death"
    DYING = "dying"
    DEAD = "dead"


PENALTY_MARKS = (Mark.WOUNDED, Mark.FLUSTERED, Mark.SHAKEN)


class Cause(StrEnum):
    """Why someone is out. `WOUND` is too few hits after a lethal wound."""

    HITS = "hits"
    WITS = "wits"
    GRIT = "grit"
    WOUND = "wound"
    REFEREE = "referee"


@dataclass(frozen=True)
class State:
    """Lasts `rounds` of its owner's turns, or until the next check if `once`, or else until cleared."""

    name: str
    sign: int = 0
    rounds: int | None = None
    skill: AbilityId = ANY_SKILL
    once: bool = False

    @property
    def modifier(self) -> Modifier:
        """What it does to a check."""
        return Modifier(self.name, self.sign, self.skill)


DOWN = State("down", PENALTY)


@dataclass(frozen=True)
class Wound:
    """All the damage in one location. It keeps its owner out while it is `out_at` or more."""

    location: Location
    damage: int
    out_at: int | None = None
    maimed: bool = False


_PERCENT, _SCORE = attrgetter("percent"), attrgetter("score")


def _kind(name: str) -> str:
    """The "Ride" of "Ride (Bison)", or nothing."""
    kind, bracket, _ = name.partition("(")
    return kind.rstrip() if bracket else ""


def _kinds_of(lines: Sequence[N], ability: AbilityId) -> list[N]:
    kind = first_name(ability).casefold()
    return [line for line in lines if kind and _kind(line.name).casefold() == kind]


@dataclass(frozen=True)
class Character:
    """An opponent has a `group`; a hero has none. `number` tells apart those who share a name.

    `ticks` are the abilities that may improve, and `used` the 3d6 skills rolled since the last improvement.
    `recent` are those last rolled in either game, the latest first.
    Only in a view is anyone `is_hidden`, or `is_masked` as well: see `hidden.py`.
    """

    is_hidden: ClassVar[bool] = False
    is_masked: ClassVar[bool] = False

    id: CharacterId
    sheet: Sheet
    hits: int
    wits: int
    grit: int
    number: int | None = None
    group: GroupId | None = None
    follows: CharacterId | None = None
    resources: tuple[Resource, ...] = ()
    marks: tuple[Mark, ...] = ()
    causes: tuple[Cause, ...] = ()
    wounds: tuple[Wound, ...] = ()
    states: tuple[State, ...] = ()
    bleeding: int = 0
    ticks: tuple[AbilityId, ...] = ()
    recent: tuple[AbilityId, ...] = ()
    used: tuple[AbilityId, ...] = ()

    def __hash__(self) -> int:
        """Quick, since widgets are cached by character."""
        return hash((self.id, self.hits, self.wits, self.grit))

    @property
    def label(self) -> str:
        """The name with its number, as in "Guard 3"."""
        return self.sheet.name if self.number is None else f"{self.sheet.name} {self.number}"

    @property
    def label_order(self) -> tuple[str, int]:
        """Sorts by name and then by number, so that Guard 2 comes before Guard 10."""
        return self.sheet.name.casefold(), self.number or 0

    @property
    def is_hero(self) -> bool:
        """Whether a player runs them."""
        return self.group is None

    @property
    def is_out(self) -> bool:
        """Whether any cause or wound keeps them out, or they are dead."""
        return bool(self.causes) or Mark.DEAD in self.marks or any(wound.out_at for wound in self.wounds)

    @property
    def is_down(self) -> bool:
        """Whether they have been knocked down, and not yet stood up."""
        return DOWN in self.states

    def points(self, track: Track) -> int:
        """What is left on a track."""
        points: int = getattr(self, track)
        return points

    def with_points(self, track: Track, points: int) -> "Character":
        """Set a track within its bounds. Any cause of being out that this ends is forgotten."""
        points = min(max(points, 0), self.sheet.maximum(track))
        ended = {Cause(track)} if points else set()
        if track is Track.HITS and points >= min(HITS_TO_WAKE_AFTER_A_WOUND, self.sheet.maximum(track)):
            ended.add(Cause.WOUND)
        causes = tuple(cause for cause in self.causes if cause not in ended)
        return replace(self, causes=causes, **{track.value: points})  # type: ignore[arg-type]

    def marked(self, mark: Mark) -> "Character":
        """With this mark, once."""
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))

    def cleared(self, *marks: Mark) -> "Character":
        """Without any of these marks."""
        return replace(self, marks=tuple(mark for mark in self.marks if mark not in marks))

    def knocked_out(self, cause: Cause) -> "Character":
        """With one more cause of being out."""
        return self if cause in self.causes else replace(self, causes=(*self.causes, cause))

    def with_state(self, state: State) -> "Character":
        """With this state, in place of any of its name."""
        return replace(self, states=(*self.without_state(state.name).states, state))

    def without_state(self, name: str) -> "Character":
        """Without the state of this name, if they have it."""
        return replace(self, states=tuple(state for state in self.states if state.name != name))

    def ability(self, ability: AbilityId) -> Ability | None:
        """The percent line to roll. Asked for "Ride", one who has only "Ride (Bison)" uses that."""
        abilities = self.sheet.abilities
        return find(abilities, ability) or max(_kinds_of(abilities, ability), key=_PERCENT, default=None)

    def _skill(self, ability: AbilityId) -> Skill | None:
        if found := find(self.sheet.skills, ability):
            return found
        kinds = _kinds_of(self.sheet.skills, ability)
        return max(kinds, key=_SCORE) if kinds and not self.ability(ability) else None

    def _line(self, ability: AbilityId) -> Skill | Ability | None:
        return self._skill(ability) or self.ability(ability)

    def ability_id(self, ability: AbilityId) -> AbilityId:
        """The id of the line of the sheet that is rolled when this is asked for."""
        line = self._line(ability)
        return line.id if line and line.id.casefold() != ability.casefold() else ability

    def ability_name(self, ability: AbilityId) -> str:
        """What a skill or ability is called on this sheet now."""
        line = self._line(ability)
        return line.name if line and line.name.casefold() != ability.casefold() else first_name(ability)

    def ability_called(self, name: str) -> AbilityId:
        """The id for a name that someone has typed."""
        line = called(self.sheet.skills, name) or called(self.sheet.abilities, name)
        return line.id if line else AbilityId(name)

    def known_as(self, ability: AbilityId) -> tuple[str, ...]:
        """Everything that a modifier might call this skill or ability."""
        line = self._line(ability)
        if line is None:
            return (ability,)
        # Its name may be the id of another line, which was renamed.
        name = (line.name,) if line.id == line.name or self._line(AbilityId(line.name)) is line else ()
        return (ability, line.id, *name, *filter(None, [_kind(line.name)]))

    def score(self, ability: AbilityId) -> tuple[int, bool]:
        """The 3d6 score in a skill or attribute, and whether it was converted from a percent ability."""
        key, sheet = ability.casefold(), self.sheet
        if skill := self._skill(ability):
            return skill.score, False
        if key in tuple(Attribute):
            return sheet.attribute(Attribute(key)), False
        if own := self.ability(ability):
            return score_of(own.percent), True
        if not self.is_hero:
            return USUAL_SCORE, False
        attributes = [ATTRIBUTE_OF_SKILL[key]] if key in ATTRIBUTE_OF_SKILL else Attribute
        return UNTRAINED + min(control(sheet.attribute(attribute)) for attribute in attributes), False

    def percent(self, ability: AbilityId) -> tuple[int, bool]:
        """The percent in an ability, and whether it was converted from a 3d6 score."""
        if own := self.ability(ability):
            return own.percent, False
        return percent_of(self.score(ability)[0]), self.is_rated_in(ability)

    def is_rated_in(self, ability: AbilityId) -> bool:
        """Whether the sheet has a figure for it, in either game. Anything else is rolled untrained."""
        return ability.casefold() in (*ATTRIBUTE_OF_SKILL, *Attribute) or self._line(ability) is not None
