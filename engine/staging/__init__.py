"""Opening and closing scenes of any kind, and the library of prepared ones."""
