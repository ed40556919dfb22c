"""Importing this module makes every attack task known by its tag."""

from engine.attack import defence, strike

__all__ = ["defence", "strike"]
