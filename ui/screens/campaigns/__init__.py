"""Campaigns, files and links, and the notices about whether play is safe."""
