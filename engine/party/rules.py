"""Importing this module makes every party command known by its tag."""

from engine.party import corrections, muster, rest

__all__ = ["corrections", "muster", "rest"]
