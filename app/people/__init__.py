"""A person, on all their devices. Only those who ask for it are linked across tables."""
