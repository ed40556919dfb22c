"""Checks: 3d6 at or under a target."""

from engine.check.margin import BONUS, PENALTY, PRIVILEGE, Aim, Check, Modifier, check_modifiers, target

__all__ = ["BONUS", "PENALTY", "PRIVILEGE", "Aim", "Check", "Modifier", "check_modifiers", "target"]
