"""Reflex: the cards, turns, joining and conditions that complications and encounters share."""
