"""Random chains with traps keep their meaning: clips, rare constants and dynamic axes."""

import os

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from builder import load, model_of
from judge import disagreements, quantized

CASES = int(os.environ.get("DYNORM_RANDOM_CHAINS", 200))
TRAPS = ["clip", "one token", "one value", "dynamic axis", None]
_ACTIVATIONS = [schema.ActivationFunctionType.RELU, schema.ActivationFunctionType.RELU6]


class RandomChain:
    """A layer in one of its spellings, with more arithmetic around it and at most one trap."""

    def __init__(self, seed, dtype):
        self.random, self.dtype = np.random.default_rng(seed), dtype
        self.trap = TRAPS[seed % len(TRAPS)]
        self.shape = (self.pick(1, 2), self.pick(48, 100), self.pick(8, 16, 40))
        # Each spelling offers its values for a trap, and the one with this number gets it.
        self.place, self.is_trapped = self.random.integers(5), False

    def pick(self, *choices):
        return choices[self.random.integers(len(choices))]

    def model(self):
        dynamic = self.pick((0,), (1,), (0, 1)) if self.trap == "dynamic axis" else ()
        signature = [-1 if axis in dynamic else it for axis, it in enumerate(self.shape)]
        return model_of(self.layer, signature)

    def layer(self, x):
        kind = self.pick(
            self.rms_norm, self.layer_norm, self.folded_layer_norm, self.dyt, self.isru
        )
        channels = self.shape[-1]
        y = self.offer(kind(x), 0.6)
        for _ in range(self.pick(1, 1, 2)):
            y = self.offer(y * self.random.uniform(0.5, 2, channels), 0.6)
            y = self.offer(y + self.random.uniform(-0.3, 0.3, channels), 0.6)
        return y * self.random.uniform(-1, 1, channels)

    def axes(self):
        return self.pick((-1,), (1,), (1, 2)) if self.trap == "dynamic axis" else (-1,)

    def rms_norm(self, x):
        squares = self.offer(x.then("SQUARE"), 1.5)
        return x * (self.offer_statistic(squares.mean(*self.axes())) + 1e-3).rsqrt()

    def layer_norm(self, x):
        axes = self.axes()
        centered = self.offer(x - x.mean(*axes), 1.2)
        return centered / (self.offer_statistic((centered * centered).mean(*axes)) + 1e-3).sqrt()

    def folded_layer_norm(self, x):
        mean = x.mean(*(axes := self.axes()))
        factor = (x.then("SQUARED_DIFFERENCE", mean).mean(*axes) + 1e-3).rsqrt()
        return self.offer(x * factor, 1.2) - mean * factor

    def dyt(self, x):
        return self.offer(self.offer(x, None) * 0.8, 1.5).tanh()

    def isru(self, x):
        x = self.offer(x * 0.8, 1.5)
        return x * (x * x + 1).rsqrt()

    def springs(self):
        self.place -= 1
        return self.place == -1

    def offer(self, x, reach):
        """`reach` is a magnitude that many of the values pass."""
        if not self.springs():
            return x
        if self.trap == "clip" and reach:
            return self.clip(x, reach * self.random.uniform(0.5, 1))
        if self.trap in ("one token", "one value"):
            return self.touch(x, self.shape[1:] if self.trap == "one value" else (self.shape[1], 1))
        return x

    def offer_statistic(self, x):
        springs = self.springs() and self.trap == "one token"
        return self.touch(x, (self.shape[1], 1)) if springs else x

    def clip(self, x, reach):
        self.is_trapped, least = True, self.pick(0, -reach)
        how = self.pick("range", "quantize", "fused")
        if how == "fused":
            return x.then("MUL", 6 / reach, fusedActivationFunction=self.pick(*_ACTIVATIONS))
        if self.dtype == "float32":
            return x.requantized(least, reach)
        return (x if how == "range" else x.then("QUANTIZE")).clipped(least, reach)

    def touch(self, x, shape):
        self.is_trapped = True
        name, usual, rare = self.pick(("ADD", 0, 0.5), ("MUL", 1, 0.5), ("MAXIMUM", -1e3, 1))
        values = np.full(shape, float(usual))
        values.flat[self.random.integers(values.size)] = rare
        return x.then(name, values)


@pytest.mark.parametrize("dtype", ["float32", "int8", "int16"])
def test_the_new_model_agrees_with_the_old_graph(dtype, rewrite, old, new):
    wrong, trapped = {}, 0
    for seed in range(CASES):
        chain = RandomChain(seed, dtype)
        model, x = chain.model(), chain.random.standard_normal(chain.shape)
        report = rewrite(
            model if dtype == "float32" else quantized(model, dtype, x), target="litert"
        )
        if found := disagreements(load(old), load(new), x):
            wrong[seed, chain.trap] = found
        trapped += chain.is_trapped
        # Replacing nothing would keep every meaning.
        assert report.replaced or chain.trap, seed
    assert wrong == {}
    assert trapped > CASES / 3
