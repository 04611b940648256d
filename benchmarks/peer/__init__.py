"""The peer: boardgame.io, with a Garçon! of our own."""
