"""The server: rooms, their storage, and the two doors into them."""
