"""Odds beside each choice."""
