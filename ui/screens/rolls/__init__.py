"""Rolls beside the scene: one character, a group, in secret, or plain dice."""
