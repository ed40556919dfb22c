"""Contests: opposed rolls of d100 and d20, whose result can be rejected at a price."""
