"""The `hard` bot's weights, fitted to two-player self-play by least-squares temporal differences.

Each edition has a taste for the final round, then one each for 1, 2, 3, and 4 or more welcomes to come.
"""

from engine.da_luigi.bots.taste import Taste

# fmt: off
EXPERIENCE: dict[str, tuple[Taste, ...]] = {
    "basic": (
        Taste(share=(0.41, 0.14, -0.03, 0), guest=(-0.03, -0.14, 0.08, -0.07),
              bargain=0.14, scarcity=-0.24, time=0.03, hurry=0.01, queue=-0.07, door=-0.09,
              variety=0.16, workload=0, cube=0.1, kind=-0.04, tempo=0.03),
        Taste(share=(0.32, 0.18, 0.09, 0.08), guest=(-1.01, -1.27, -1.28, -1.48),
              bargain=0.35, scarcity=-0.3, time=0.22, hurry=-0.02, queue=0.2, door=-0.12,
              variety=0.23, workload=-0.001, cube=0.07, kind=0.18, tempo=1.21),
        Taste(share=(0.43, 0.3, 0.27, 0.3), guest=(-1.18, -1.33, -1.53, -1.96),
              bargain=0.4, scarcity=-0.35, time=0.26, hurry=-0.08, queue=0.2, door=-0.12,
              variety=0.13, workload=0, cube=0.2, kind=0.19, tempo=1.01),
        Taste(share=(0.47, 0.44, 0.36, 0.42), guest=(-1.28, -1.73, -1.76, -2.34),
              bargain=0.41, scarcity=-0.37, time=0.25, hurry=-0.12, queue=0.27, door=-0.11,
              variety=0.2, workload=0.001, cube=0.32, kind=0.06, tempo=0.99),
        Taste(share=(0.67, 0.63, 0.57, 0.56), guest=(-1.32, -1.89, -2.16, -2.66),
              bargain=0.24, scarcity=-0.5, time=0.25, hurry=-0.07, queue=0.28, door=-0.14,
              variety=0.11, workload=0.001, cube=0.32, kind=0.31, tempo=1.1),
    ),
    "full": (
        Taste(share=(0.41, 0.14, -0.03, 0), guest=(-0.03, -0.14, 0.08, -0.07),
              bargain=0.14, scarcity=-0.24, time=0.03, hurry=0.01, queue=-0.07, door=-0.09,
              variety=0.16, workload=0, cube=0.1, kind=-0.04, tempo=0.03),
        Taste(share=(0.32, 0.18, 0.09, 0.08), guest=(-1.01, -1.27, -1.28, -1.48),
              bargain=0.35, scarcity=-0.3, time=0.22, hurry=-0.02, queue=0.2, door=-0.12,
              variety=0.23, workload=-0.001, cube=0.07, kind=0.18, tempo=1.21),
        Taste(share=(0.43, 0.3, 0.27, 0.3), guest=(-1.18, -1.33, -1.53, -1.96),
              bargain=0.4, scarcity=-0.35, time=0.26, hurry=-0.08, queue=0.2, door=-0.12,
              variety=0.13, workload=0, cube=0.2, kind=0.19, tempo=1.01),
        Taste(share=(0.47, 0.44, 0.36, 0.42), guest=(-1.28, -1.73, -1.76, -2.34),
              bargain=0.41, scarcity=-0.37, time=0.25, hurry=-0.12, queue=0.27, door=-0.11,
              variety=0.2, workload=0.001, cube=0.32, kind=0.06, tempo=0.99),
        Taste(share=(0.67, 0.63, 0.57, 0.56), guest=(-1.32, -1.89, -2.16, -2.66),
              bargain=0.24, scarcity=-0.5, time=0.25, hurry=-0.07, queue=0.28, door=-0.14,
              variety=0.11, workload=0.001, cube=0.32, kind=0.31, tempo=1.1),
    ),
}
# fmt: on
