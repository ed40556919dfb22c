"""Importing this module makes every party command known by its tag."""

from engine.party import corrections, groups, healing, muster, resources, rest

__all__ = ["corrections", "groups", "healing", "muster", "resources", "rest"]
