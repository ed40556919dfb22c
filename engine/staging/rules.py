"""Importing this module makes every staging command known by its tag."""

from engine.staging.curtain import CloseScene, RevealRisk, StartScene

__all__ = ["CloseScene", "RevealRisk", "StartScene"]
