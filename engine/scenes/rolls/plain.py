"""Plain dice, such as 2d6+1, with no rule attached."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.damage import parse_dice
from engine.dice import Call, Die, Purpose
from engine.ids import CharacterId
from engine.limits import short_enough
from engine.party import tray_facts as facts
from engine.party.tray import PlainRoll
from engine.scenes.rolls.secret import TrayRoll
from engine.table import Table
from engine.table.step import Step


@dataclass(frozen=True)
class RollDice(TrayRoll, tag="rolls.RollDice"):
    """Roll a `formula` and journal its sum. A player rolls in the name of their hero."""

    formula: str
    purpose: str = ""
    who: CharacterId | None = None
    secret: bool = False

    def actors(self, table: Table) -> Collection[CharacterId]:
        return (self.who,) if self.who and not self.secret else ()

    def roll(self, step: Step) -> PlainRoll:
        short_enough(self.formula, "The dice", "formula")
        short_enough(self.purpose, "What it is for", "purpose")
        formula, purpose = parse_dice(self.formula, "formula"), self.purpose.strip()
        who = step.label(self.who) if self.who else ""
        faces = step.roll(Call(self.who, Purpose.PLAIN), formula.sides, purpose or str(formula))
        step.note(
            facts.Plain(who=who, formula=str(formula), total=formula.total(faces), purpose=purpose),
            dice=[Die(sides, face) for sides, face in zip(formula.sides, faces, strict=True)],
        )
        return PlainRoll(formula=formula, faces=faces, purpose=purpose)
