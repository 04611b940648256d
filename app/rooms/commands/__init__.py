"""Everything that can happen at a table. Both doors and the room's own duties speak in these."""
