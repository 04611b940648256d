"""The two doors into the rooms, `pages` and `api`, and what they share."""
