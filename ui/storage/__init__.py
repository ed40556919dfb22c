"""Campaigns in a key-value store. Nothing here needs a browser."""
