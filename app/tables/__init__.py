"""A table's state, its commands and their stored form. Pure: no I/O, no clock and no database."""
