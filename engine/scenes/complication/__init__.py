"""Complications: a race to gather success margin, or a danger to be lived through."""
