"""Turning a check, a complication or an encounter into either of the other two."""
