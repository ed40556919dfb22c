"""A check as a scene of its own."""
