"""The parts of the benchmark. Run it with scripts/bench.py."""
