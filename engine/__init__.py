"""The rules. Pure Python: no browser, no clock, no I/O."""
