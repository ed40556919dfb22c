"""Complications on screen."""
