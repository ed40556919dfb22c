"""Rolls that are written in advance, such as three witnesses and then the closing speech."""

from dataclasses import dataclass, replace

from engine.character import Character
from engine.ids import AbilityId
from engine.limits import within
from engine.refusal import Refusal
from engine.scenes.contest import facts
from engine.scenes.contest.plan import MOST_ROLLS, Part, WrittenRoll, validate_written
from engine.scenes.contest.state import Contest, Side
from engine.table.command import Correction
from engine.table.roster import Roster
from engine.table.step import Step


def lined_up(contest: Contest, roster: Roster) -> Contest:
    """With each side set for the next roll that is written, if there is one."""
    parts = contest.written[0].parts if contest.written else ()
    sides = (_set(side, part, roster) for side, part in zip(contest.sides, parts, strict=False))
    return replace(contest, sides=(*sides, *contest.sides[len(parts) :]))


def _set(side: Side, part: Part, roster: Roster) -> Side:
    """Whoever is best at one of the abilities rolls it. Of a hidden group, that would tell who is best."""
    if side.resistance is not None:
        return replace(side, next_percent=part.percent)
    if (usual := side.roller(roster)) is None or not (part.abilities or part.percent is not None):
        return side
    if not part.abilities or usual.who in roster.hidden:
        ability = roster[usual.who].ability_id((*part.abilities, usual.ability)[0])
        return replace(side, chosen=usual.who, next_ability=ability, next_percent=part.percent)
    options = [
        (roster[member.who], ability) for member in (usual, *side.able(roster)) for ability in part.abilities
    ]
    best, ability = max(options, key=lambda option: _fitness(*option))
    return replace(side, chosen=best.id, next_ability=best.ability_id(ability), next_percent=part.percent)


def _fitness(character: Character, ability: AbilityId) -> tuple[bool, bool, int]:
    """A 3d6 score stands in only where nobody has one of the abilities in percent."""
    percent, converted = character.percent(ability)
    return character.is_rated_in(ability), not converted, percent


def _rewrite(step: Step, written: tuple[WrittenRoll, ...]) -> None:
    contest = step.table.live(Contest)
    step.table.require_nothing_waiting()
    validate_written(written)
    within(contest.rolled + len(written), 0, MOST_ROLLS, "The number of rolls", "written")
    if contest.written[:1] != written[:1]:
        sides = (replace(side, chosen=None, next_ability=None, next_percent=None) for side in contest.sides)
        contest = lined_up(replace(contest, sides=tuple(sides), written=written), step.table.roster)
    rolls = min(contest.rolled + max(len(written), 1), MOST_ROLLS)
    step.update(scene=replace(contest, written=written, rolls=rolls))


@dataclass(frozen=True)
class WriteRolls(Correction):
    """Add to or change the rolls that are still to come. The last is decisive."""

    written: tuple[WrittenRoll, ...]

    def play(self, step: Step) -> None:
        _rewrite(step, self.written)
        step.note(facts.Terms())


@dataclass(frozen=True)
class SkipRoll(Correction):
    """Pass over the next roll that is written."""

    def play(self, step: Step) -> None:
        written = step.table.live(Contest).written
        if not written:
            raise Refusal("No roll is written that could be skipped.")
        _rewrite(step, written[1:])
        step.note(facts.Skipped(title=written[0].title))
