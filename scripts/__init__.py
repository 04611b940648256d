"""Scripts for those who work on Tablée. Run one as `python -m scripts.NAME`."""
