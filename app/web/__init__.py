"""The two ways into the rooms, `pages` and `api`, and what they share."""
