"""Importing this module makes every reflex command known by its tag."""

from engine.reflex import cards, turns

__all__ = ["cards", "turns"]
