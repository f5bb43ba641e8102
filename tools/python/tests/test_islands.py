"""Norms with residual sums and activations between TRANSPOSEs, as PyTorch's converter has them."""

import judge
import numpy as np
import pytest
from builder import layer_norm, load, model_of, operator_names, rms
from ordinary import on_litert

from dynorm.litert import _search, invoke

SHAPE = (2, 3, 5, 4)
W = np.array([0.5, 1, 2, -1]).reshape(4, 1, 1)
X = np.random.default_rng(0).standard_normal(SHAPE).astype(np.float32)


def first(x):
    return x.transpose(0, 3, 1, 2)


def last(x):
    return x.transpose(0, 2, 3, 1)


def instance_norm(x):
    centered = x - x.mean(2, 3)
    return centered * ((centered * centered).mean(2, 3) + 1e-3).rsqrt()


def over_channels(x):
    return x * ((x * x).mean(1) + 1e-3).rsqrt() * W


def block(x, norm=lambda x: instance_norm(x) * W + W):
    return (norm(first(x)) + first(x * x)).then("RELU")


# Each function, and the TRANSPOSEs that stay.
CASES = {
    "a residual block": (lambda x: last(block(x)), 0),
    "no weights": (lambda x: last(block(x, instance_norm)), 0),
    "a norm over the channels": (lambda x: last(block(x, over_channels)), 0),
    "two blocks": (lambda x: last(instance_norm(first(last(y := block(x)) * x)) * W + y), 0),
    "an activation": (lambda x: last((n := instance_norm(first(x)) * W) * n.tanh()), 0),
    "a result that is needed as it is": (lambda x: ((y := block(x)), last(y)), 1),
    "an input that is needed as it is": (
        lambda x: ((t := first(x)), last(over_channels(t) + t)),
        1,
    ),
    "a norm over the width": (lambda x: last(block(x, lambda x: rms(x) * np.arange(1, 6))), 0),
    "a norm that has no such layout": (
        lambda x: last(
            block(
                x,
                lambda x: layer_norm(x.reshape(2, 12, 5)).reshape(2, 4, 3, 5) * W * np.arange(1, 6),
            )
        ),
        3,
    ),
    "a sum with values for each channel": (lambda x: last(block(x) + W), 2),
}


@pytest.mark.parametrize("name", CASES)
def test_the_transpositions_go_where_they_can(name, rewrite, old, new):
    function, count = CASES[name]
    assert rewrite(model_of(function, SHAPE)).replaced
    assert operator_names(load(new)).count("TRANSPOSE") == count
    for runtime in (invoke, on_litert):
        for got, right in zip(runtime(new, X), on_litert(old, X), strict=True):
            np.testing.assert_allclose(got, right, rtol=2e-5, atol=2e-5)


@pytest.mark.parametrize("dtype", ["int8", "int16"])
def test_integers_keep_their_bits(dtype, rewrite, new, monkeypatch):
    model = judge.quantized(model_of(lambda x: last(block(x)), SHAPE), dtype, X)
    rewrite(model, target="litert")
    x = judge.stored(model.subgraphs[0].tensors[0], X)
    assert "TRANSPOSE" not in operator_names(load(new))
    turned = on_litert(new, x, kernels="BUILTIN_REF")
    monkeypatch.setattr(_search, "turn_islands", lambda *_: None)
    rewrite(model, target="litert")
    assert operator_names(load(new)).count("TRANSPOSE") == 3
    np.testing.assert_array_equal(turned, on_litert(new, x, kernels="BUILTIN_REF"))


def test_a_dynamic_batch_is_turned_too(rewrite, old, new):
    rewrite(model_of(lambda x: last(block(x)), (-1, *SHAPE[1:])), target="litert")
    assert "TRANSPOSE" not in operator_names(load(new))
    np.testing.assert_allclose(on_litert(new, X), on_litert(old, X), rtol=2e-5, atol=2e-5)


def test_a_transposition_inside_an_island_stays_one(rewrite, old, new):
    def symmetric(x):
        y = rms(x.transpose(0, 2, 1)) * np.arange(1, 5) + (x * x).transpose(0, 2, 1)
        return (y + y.transpose(0, 2, 1) * y).transpose(0, 2, 1)

    x = X[:, 0, :4].copy()
    rewrite(model_of(symmetric, x.shape))
    np.testing.assert_allclose(invoke(new, x), on_litert(old, x), rtol=2e-5, atol=2e-5)
