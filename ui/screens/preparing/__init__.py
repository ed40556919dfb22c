"""The fields and samples that scenes of every kind are prepared and started with."""
