"""Rolls beside the scene, which they leave as it is."""
