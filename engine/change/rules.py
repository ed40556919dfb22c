"""Importing this module makes every change of kind known by its tag."""

from engine.change.commands import ToCheck, ToComplication, ToEncounter

__all__ = ["ToCheck", "ToComplication", "ToEncounter"]
