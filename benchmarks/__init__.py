"""Tablée under load, beside boardgame.io. Run `python -m benchmarks.moves`."""
