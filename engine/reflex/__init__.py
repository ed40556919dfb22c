"""Reflex: the cards and the order of play that complications and encounters share."""

from engine.reflex.seating import ROUNDS, Actor, Phase, Reflex, Seat

__all__ = ["ROUNDS", "Actor", "Phase", "Reflex", "Seat"]
