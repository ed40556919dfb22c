"""Importing this module makes every reflex command known by its tag."""

from engine.reflex import cards, corrections, turns

__all__ = ["cards", "corrections", "turns"]
