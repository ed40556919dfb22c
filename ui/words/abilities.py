"""How a sheet writes a rating."""

from engine.character import Ability


def figure(ability: Ability) -> str:
    """A characteristic's score, as in "13", or else the percent, as in "65%"."""
    in_percent = ability.score is None or (ability.score == ability.percent and ability.percent > 0)
    return f"{ability.percent}%" if in_percent else str(ability.score)
