"""What makes each game short, for tests that need a whole game but not a long one."""

# Garçon!'s deck is shuffled after each round, so only a smaller menu brings its one Garçon card sooner.
SHORT = {
    "garcon": {"garcons": 1, "set": "garcon-children"},
    "da-luigi": {"guests": 4},
    "millesime": {"rounds": 2},
}
SHORT_SEED = "short 14"  # one with which that card comes neither at once nor late
