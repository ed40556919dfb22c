"""A roll on one ability, by one character or by a group, with nothing to frame first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.character import Character
from engine.check import BONUS, PENALTY, Modifier
from engine.contest import USUAL_RESISTANCE, Edge
from engine.ids import AbilityId, CharacterId, find, first_name
from engine.limits import MOST_PARTICIPANTS, named, within
from engine.party import tray_facts as facts
from engine.party.rolls import aim_of, roll_check
from engine.party.tray import AbilityRoll, Need, Result
from engine.party.tray_moves import tell_verdict
from engine.refusal import Refusal
from engine.scenes.check.facts import Mishap, Rolled
from engine.scenes.contest.plan import validate_percent
from engine.scenes.contest.together import throw_together
from engine.scenes.rolls.secret import TrayRoll
from engine.table import Table
from engine.table.settings import Games
from engine.table.step import Step
from engine.throw import RESISTANCE, Stance

EDGES = {0: Edge.NONE, BONUS: Edge.ADVANTAGE, PENALTY: Edge.DISADVANTAGE}
CIRCUMSTANCES = "the circumstances"


def in_percent(rollers: Sequence[Character], ability: AbilityId, games: Games) -> bool:
    """Whether it is rolled as a contest: when more of them have it in percent than as a 3d6 score."""
    if games is not Games.BOTH:
        return games.has_contests
    lead = 0
    for roller in rollers:
        if roller.ability(ability) and not find(roller.sheet.skills, ability):
            lead += 1
        elif roller.is_rated_in(ability):
            lead -= 1
    return lead > 0


def own_ability(roller: Character, ability: AbilityId, title: str) -> AbilityId:
    """What one of a group rolls. Another's line may have been renamed to what this one calls theirs."""
    return roller.ability_id(ability if roller.is_rated_in(ability) else roller.ability_called(title))


def title_of(rollers: Sequence[Character], ability: AbilityId) -> str:
    """What a roll is called: "Ride", unless all who have it call it "Ride (Bison)"."""
    names = {roller.ability_name(ability) for roller in rollers if roller.is_rated_in(ability)}
    return names.pop() if len(names) == 1 else first_name(ability)


@dataclass(frozen=True)
class RollAbility(TrayRoll, tag="rolls.RollAbility"):
    """Everyone named rolls, in the game that the ability belongs to unless `percent` says which.

    A `sign` is a bonus or a penalty, which in percent is advantage or disadvantage.
    """

    rollers: tuple[CharacterId, ...]
    ability: AbilityId
    need: Need = Need.EACH
    resistance: int = USUAL_RESISTANCE
    sign: int = 0
    percent: bool | None = None
    secret: bool = False

    def actors(self, table: Table) -> Collection[CharacterId]:
        """Secrecy, a bonus and the resistance are the referee's to set."""
        plain = (self.resistance, self.sign, self.secret) == (USUAL_RESISTANCE, 0, False)
        return self.rollers if plain else ()

    def roll(self, step: Step) -> AbilityRoll:
        rollers, games = self._rollers(step), step.table.settings.games
        title = title_of(rollers, self.ability)
        step.note(facts.Called(who=rollers[0].label, ability=title, rollers=len(rollers)))
        chosen = self.percent if games is Games.BOTH else None
        if in_percent(rollers, self.ability, games) if chosen is None else chosen:
            stances = [self._stance(roller, own_ability(roller, self.ability, title)) for roller in rollers]
            results = throw_together(step, stances, Stance(None, RESISTANCE, "", self.resistance))
        else:
            results = tuple(self._check(step, r, own_ability(r, self.ability, title)) for r in rollers)
        need = self.need if len(rollers) > 1 else Need.EACH
        roll = AbilityRoll(title=title, results=results, need=need, amid_cards=bool(step.table.reflex))
        tell_verdict(step, roll)
        return roll

    def _rollers(self, step: Step) -> list[Character]:
        named(self.ability, "The ability", "ability")
        validate_percent(self.resistance)
        within(self.sign, PENALTY, BONUS, "A bonus or penalty")
        if not self.rollers:
            raise Refusal("Choose who rolls.", "who")
        within(len(self.rollers), 1, MOST_PARTICIPANTS, "The number who roll", "who")
        rollers = [step.character(who) for who in dict.fromkeys(self.rollers)]
        for roller in rollers:
            if roller.is_out:
                raise Refusal(f"{roller.label} is out, and cannot roll.", "who")
        return rollers

    def _stance(self, roller: Character, ability: AbilityId) -> Stance:
        (percent, converted), name = roller.percent(ability), roller.ability_name(ability)
        return Stance(roller.id, roller.label, name, percent, EDGES[self.sign], converted, ability)

    def _check(self, step: Step, roller: Character, ability: AbilityId) -> Result:
        modifiers = [Modifier(CIRCUMSTANCES, self.sign)] if self.sign else []
        check = roll_check(step, roller.id, aim_of(roller, ability, modifiers))
        step.note(Rolled(who=roller.label), check)
        if check.interference:
            step.note(Mishap(who=roller.label, mishap=""))
        return Result(roller.id, roller.label, ability, check)
