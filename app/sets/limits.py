"""How much a file of cards may hold."""

MOST_BYTES = 256 << 10
MOST_UNPACKED_BYTES = 2 << 20  # of a workbook
MOST_LINES = 2000  # empty ones too
LONGEST_LINE = 4000
MOST_PROBLEMS = 200  # that are told
MOST_SETS = 200  # of one maker
