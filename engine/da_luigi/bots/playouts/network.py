"""A small neural network. It corrects the tastes by what they cannot see: the market, and the rivals."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from engine.da_luigi.bots.playouts.restaurants import Array

FILE = files(__package__) / "network.npz"  # written by `python -m scripts.review.train_da_luigi`
_THREADS = ThreadpoolController()


class Network(NamedTuple):
    layers: Sequence[Array]  # each by input and output. The last row holds the biases

    def outputs(self, inputs: Array) -> Array:
        """Inputs and outputs are the first axis of their arrays."""
        values = inputs.reshape(len(inputs), -1).T
        with _THREADS.limit(limits=1):  # or numpy would take every core from the tables
            for layer in self.layers:
                values = values @ layer[:-1]
                values += layer[-1]
                if layer is not self.layers[-1]:
                    np.maximum(values, 0, out=values)
        return values.T.reshape(-1, *inputs.shape[1:])


@cache
def trained() -> Network:
    with FILE.open("rb") as file, np.load(file) as layers:
        return Network([layer.astype(np.float32) for layer in layers.values()])
