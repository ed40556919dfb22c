"""Importing this module makes every staging command known by its tag."""

from engine.staging.curtain import CloseScene, RevealRisk, StartScene
from engine.staging.library import RemoveOpponents, RemovePlan, SaveOpponents, SavePlan

__all__ = [
    "CloseScene",
    "RemoveOpponents",
    "RemovePlan",
    "RevealRisk",
    "SaveOpponents",
    "SavePlan",
    "StartScene",
]
