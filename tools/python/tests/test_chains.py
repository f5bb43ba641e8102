"""Norms in every spelling are replaced, and what only looks like one keeps its meaning."""

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from builder import gelu_tanh, layer_norm, load, model_of, operator_names, rms
from ordinary import on_litert

from dynorm.litert import invoke

random = np.random.default_rng(1)
W, B = random.uniform(0.5, 2, 8), random.uniform(-1, 1, 8)
X = (random.standard_normal((2, 3, 8)) * [[[0.02], [1], [30]]] + 0.01).astype(np.float32)
RELU, RELU6 = schema.ActivationFunctionType.RELU, schema.ActivationFunctionType.RELU6


def assert_same_results(old, new):
    """The judge is LiteRT, which shares no code with the rewriter."""
    for y, right in zip(invoke(new, X), on_litert(old, X, kernels="BUILTIN_REF"), strict=True):
        np.testing.assert_allclose(y, right, rtol=2e-5, atol=2e-5)


def folded_layer_norm(x):
    """As Keras has it: x * s + (b - mean * s)."""
    mean = x.mean()
    scale = (x.then("SQUARED_DIFFERENCE", mean).mean() + 1e-3).rsqrt() * W
    return x * scale + (B - mean * scale)


NORMS = {
    "bare": ("rmsnorm", rms),
    "weights last": ("rmsnorm", lambda x: rms(x) * W),
    "all reversed": ("rmsnorm", lambda x: B + W * ((1e-3 + (x * x).mean()).rsqrt() * x)),
    "weights first": ("rmsnorm", lambda x: (x * W) * ((x * x).mean() + 1e-3).rsqrt()),
    "weights on the root": ("rmsnorm", lambda x: x * (((x * x).mean() + 1e-3).rsqrt() * W)),
    "a division": ("rmsnorm", lambda x: x / (x.then("SQUARE").mean() + 1e-3).sqrt()),
    "a reciprocal": ("rmsnorm", lambda x: x * (1 / ((x * x).mean() + 1e-3).sqrt())),
    "powers": ("rmsnorm", lambda x: x * (x.then("POW", 2).mean() + 1e-3).then("POW", -0.5)),
    "a sum": ("rmsnorm", lambda x: x * ((x * x).mean(name="SUM") * 0.125 + 1e-3).rsqrt()),
    "L2": ("rmsnorm", lambda x: x * ((x * x).mean(name="SUM") + 1e-3).rsqrt()),
    "a floor for eps": (
        "l2norm",
        lambda x: x * (x * x).mean().then("MAXIMUM", 1e-3).rsqrt() * W + B,
    ),
    "a floor after the root": (
        "l2norm",
        lambda x: x / (x * x).mean(name="SUM").sqrt().then("MAXIMUM", 0.5),
    ),
    "a tiny floor": (
        "l2norm",
        lambda x: x / (x * x).mean(name="SUM").sqrt().then("MAXIMUM", 1e-12),
    ),
    "another axis": ("rmsnorm", lambda x: x * ((x * x).mean(1) + 1e-3).rsqrt() * W[:3, None]),
    "the first axis": ("rmsnorm", lambda x: x * ((x * x).mean(0) + 1e-3).rsqrt()),
    "between transpositions": (
        "layernorm",
        lambda x: (
            (layer_norm(x.transpose(0, 2, 1)) * W[:3] + B[:3]).then("RELU").transpose(0, 2, 1)
        ),
    ),
    "weights after a transposition": (
        "rmsnorm",
        lambda x: rms(x.transpose(1, 0, 2)).transpose(1, 0, 2) * W,
    ),
    "heads": ("grouped_rmsnorm", lambda x: rms(x.reshape(2, 6, 4)).reshape(2, 3, 8)),
    "no eps": ("rmsnorm", lambda x: x * (x * x).mean().rsqrt()),
    "a positive axis": ("rmsnorm", lambda x: x * ((x * x).mean(2) + 1e-3).rsqrt()),
    "two axes": ("rmsnorm", lambda x: x * ((x * x).mean(1, 2) + 1e-3).rsqrt() * W),
    "a gain": ("rmsnorm", lambda x: rms(x) * 3 * W - B),
    "half weights": (
        "rmsnorm",
        lambda x: rms(x) * x.graph.op("DEQUANTIZE", W.astype(np.float16)),
    ),
    "centered": ("layernorm", lambda x: layer_norm(x) * W + B),
    "folded": ("layernorm", folded_layer_norm),
    "dyt": ("dyt", lambda x: W * (0.5 * x).tanh() + B),
    "dyt, bare": ("dyt", lambda x: (x / -2).tanh()),
    "dyt, no alpha": ("dyt", lambda x: x.tanh() * W),
    "dyisru": ("dyisru", lambda x: x * (x * x + 8).rsqrt() * 8**0.5 * W + B),
    "dyisru, divided": ("dyisru", lambda x: (W * x) / (8 + x.then("SQUARE")).sqrt()),
}


@pytest.mark.parametrize("name", NORMS)
def test_a_norm_becomes_one_operator(name, rewrite, old, new):
    kind, function = NORMS[name]
    report = rewrite(model_of(function))
    assert ([norm.kind for norm in report.replaced], report.left) == ([kind], [])
    assert operator_names(load(new)) == ["DYNORM"]
    assert len(load(new).subgraphs[0].tensors) == 3
    assert_same_results(old, new)


def with_inner_value(x):
    factor = ((x * x).mean() + 1e-3).rsqrt()
    return x * factor, factor


def with_a_rare_clamp(x):
    mean = x.mean()
    factor = (x.then("SQUARED_DIFFERENCE", mean).mean() + 1e-3).rsqrt()
    return x * factor - (mean * factor).then("MAXIMUM", -500)


LOOK_ALIKES = {
    "a clamp that only flat rows reach": ("differs", with_a_rare_clamp),
    "eps outside": ("eps is outside", lambda x: x / ((x * x).mean().sqrt() + 1e-3)),
    "a tiny eps outside": ("eps is outside", lambda x: x / ((x * x).mean().sqrt() + 1e-12)),
    "axes apart": ("lie apart", lambda x: x * ((x * x).mean(0, 2) + 1e-3).rsqrt()),
    "a magnitude": ("single values", lambda x: (x * x + x.then("SIN").then("SQUARE")).sqrt()),
    "a constant": ("a constant", lambda x: x / x.graph.op("SQRT", 8.0)),
    "a length alone": ("does not scale", lambda x: (x * x).mean().sqrt()),
    "a mean length": ("averaged in turn", lambda x: x / (x * x).mean().sqrt().mean(1)),
    "a ceiling": ("differs", lambda x: x * (x * x).mean().rsqrt().then("MAXIMUM", 1e-3)),
    "a floor and an eps": (
        "differs",
        lambda x: x * ((x * x).mean() + 1e-3).then("MAXIMUM", 0.1).rsqrt(),
    ),
    "gelu": ("GELU", gelu_tanh),
    "an inner value": ("something else reads", with_inner_value),
    "a mean of magnitudes": ("differs", lambda x: x * (x.then("ABS").mean() + 1e-3).rsqrt()),
    "variance, not centered": (
        "differs",
        lambda x: x * (x.then("SQUARED_DIFFERENCE", x.mean()).mean() + 1e-3).rsqrt(),
    ),
    "a beta for each channel": ("differs", lambda x: x * (x * x + W).rsqrt()),
    "statistics of other rows": (
        "differs",
        lambda x: x * ((x * x).mean() + 1e-3).rsqrt().transpose(1, 0, 2).reshape(2, 3, 1),
    ),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_a_look_alike_is_left_with_its_reason(name, rewrite, old, new):
    reason, function = LOOK_ALIKES[name]
    report = rewrite(model_of(function), target="litert")
    assert report.replaced == []
    assert [reason in left.reason for left in report.left] == [True], report.left
    assert new.read_bytes() == old.read_bytes()


PARTLY = {
    "a residual": (["DYNORM", "ADD"], lambda x: rms(x) * W + x),
    "a fused ReLU": (
        ["DYNORM"],
        lambda x: rms(x).then("MUL", W, fusedActivationFunction=RELU),
    ),
    "a clamp before the bias": (
        ["DYNORM", "RELU6", "ADD"],
        lambda x: rms(x).then("MUL", 4 * W, fusedActivationFunction=RELU6) + B,
    ),
    "a clamp that few results reach": (
        ["DYNORM", "MAXIMUM"],
        lambda x: rms(x).then("MAXIMUM", -2.82),
    ),
    "weights for each token": (["DYNORM", "MUL"], lambda x: rms(x) * np.arange(1, 4).reshape(3, 1)),
    "an alpha for each channel": (["MUL", "DYNORM"], lambda x: (x * W).tanh() * W),
    "a shifted tanh": (["MUL", "ADD", "DYNORM"], lambda x: (x * 0.5 + 1).tanh() * W),
    "a result that is read twice": (["DYNORM", "MUL"], lambda x: ((n := rms(x)), n * W)),
    "a mean that is read twice": (["MEAN", "DYNORM"], lambda x: ((m := x.mean()), rms(x - m))),
    "a transposed input": (["TRANSPOSE", "DYNORM"], lambda x: rms(x.transpose(0, 2, 1))),
    "two other transpositions": (
        ["TRANSPOSE", "DYNORM", "TRANSPOSE"],
        lambda x: rms(x.transpose(0, 2, 1)).transpose(1, 0, 2),
    ),
    "a transposition that is read twice": (
        ["TRANSPOSE", "DYNORM"],
        lambda x: ((t := x.transpose(0, 2, 1)), rms(t).transpose(0, 2, 1)),
    ),
    "two in a row": (["DYNORM", "DYNORM"], lambda x: layer_norm(rms(x) * W)),
}


@pytest.mark.parametrize("name", PARTLY)
def test_what_is_not_part_of_a_norm_stays(name, rewrite, old, new):
    operators, function = PARTLY[name]
    rewrite(model_of(function))
    assert operator_names(load(new)) == operators
    assert_same_results(old, new)


def test_a_plain_tanh_is_no_norm(rewrite):
    report = rewrite(model_of(lambda x: x.tanh()))
    assert (report.replaced, report.left) == ([], [])


def test_norms_are_reported_in_the_order_of_the_graph(rewrite):
    report = rewrite(model_of(lambda x: rms(layer_norm((0.25 * x).tanh() * W) * W, 0.5)))
    assert [(norm.kind, norm.parameters) for norm in report.replaced] == [
        ("dyt", {"alpha": 0.25}),
        ("layernorm", {"eps": 1e-3}),
        ("rmsnorm", {"eps": 0.5}),
    ]
