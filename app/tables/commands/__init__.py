"""Everything that can happen at a table. Pages, the JSON interface and the scheduler all send these."""
