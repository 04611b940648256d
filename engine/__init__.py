"""The rules of the games: pure functions over immutable values, with no I/O and no clock."""
