"""The large cases: one module each, measured by `python -m benchmarks.crowds`."""
