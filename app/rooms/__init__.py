"""Live tables. A table is a fold of its log; a room keeps one current, and tells those who look on."""
