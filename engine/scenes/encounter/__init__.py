"""Encounters: the set piece, fought on reflex across a map of nine tiles."""
