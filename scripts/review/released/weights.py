"""The `hard` bot's weights, fitted to two-player self-play by least-squares temporal differences.

Each edition has a taste for the final round, then one each for 1, 2, 3, and 4 or more welcomes to come.
"""

from engine.da_luigi.bots.taste import Taste

# fmt: off
EXPERIENCE: dict[str, tuple[Taste, ...]] = {
    "basic": (
        Taste(share=(0.51, 0.16, -0.02, 0.01), guest=(-0.28, -0.12, 0.17, 0.05),
              bargain=0.11, scarcity=-0.4, time=0.05, hurry=0.02, queue=0, door=-0.11,
              variety=0.18, workload=-0.005, cube=-0.02, kind=0.08, tempo=0.09),
        Taste(share=(0.62, 0.37, 0.25, 0.16), guest=(-1.39, -1.6, -1.84, -1.84),
              bargain=0.13, scarcity=-0.47, time=0.19, hurry=0, queue=0.2, door=-0.13,
              variety=0.22, workload=0.004, cube=0.04, kind=0.22, tempo=1.32),
        Taste(share=(0.73, 0.56, 0.49, 0.37), guest=(-1.41, -1.77, -2.25, -2.42),
              bargain=0.15, scarcity=-0.57, time=0.21, hurry=-0.09, queue=0.16, door=-0.11,
              variety=0.21, workload=0.006, cube=0.15, kind=0.26, tempo=1.06),
        Taste(share=(0.64, 0.58, 0.52, 0.5), guest=(-1.46, -2.08, -2.44, -2.92),
              bargain=0.28, scarcity=-0.54, time=0.25, hurry=-0.1, queue=0.22, door=-0.12,
              variety=0.14, workload=0.007, cube=0.24, kind=0.23, tempo=1.14),
        Taste(share=(0.68, 0.68, 0.6, 0.58), guest=(-1.55, -2.28, -2.67, -3.22),
              bargain=0.22, scarcity=-0.56, time=0.3, hurry=-0.1, queue=0.23, door=-0.11,
              variety=0.12, workload=0.005, cube=0.45, kind=0.19, tempo=1.17),
    ),
    "full": (
        Taste(share=(0.62, 0.27, 0.06, -0.03), guest=(-0.42, -0.44, -0.35, -0.23),
              bargain=0.12, scarcity=-0.35, time=0.05, hurry=0.02, queue=0.06, door=-0.14,
              variety=0.22, workload=-0.002, cube=0.33, kind=0.05, tempo=0.07),
        Taste(share=(0.7, 0.47, 0.31, 0.15), guest=(-1.06, -1.37, -1.62, -1.58),
              bargain=0.11, scarcity=-0.43, time=0.14, hurry=-0.01, queue=0.05, door=-0.1,
              variety=0.23, workload=0.004, cube=0.37, kind=0.05, tempo=1.38),
        Taste(share=(0.82, 0.71, 0.62, 0.52), guest=(-1.22, -1.68, -1.94, -2.09),
              bargain=0.08, scarcity=-0.39, time=0.23, hurry=-0.09, queue=0.12, door=-0.1,
              variety=0.04, workload=-0.001, cube=0.44, kind=0.11, tempo=1.02),
        Taste(share=(0.68, 0.63, 0.57, 0.58), guest=(-1.29, -1.82, -2.07, -2.51),
              bargain=0.22, scarcity=-0.39, time=0.28, hurry=-0.11, queue=0.16, door=-0.09,
              variety=0.04, workload=-0.001, cube=0.43, kind=0.24, tempo=1.11),
        Taste(share=(0.75, 0.72, 0.63, 0.58), guest=(-1.42, -2.04, -2.37, -2.66),
              bargain=0.18, scarcity=-0.42, time=0.3, hurry=-0.09, queue=0.2, door=-0.11,
              variety=0.07, workload=0.001, cube=0.58, kind=0.12, tempo=1.13),
    ),
}
# fmt: on
