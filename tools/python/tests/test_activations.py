"""GELU and SiLU on arrays, and the activations that the rewriter finds."""

import math

import judge
import numpy as np
import pytest
from builder import MODELS, gelu_tanh, load, model_of, operator_names, rms
from ordinary import ends, on_litert, operator_errors, quantized

import dynorm
from dynorm.litert import invoke

FORMULAS = {
    dynorm.Gelu: lambda x: x * (1 + np.vectorize(math.erf)(x / 2**0.5)) / 2,
    dynorm.GeluTanh: lambda x: x * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))) / 2,
    dynorm.Silu: lambda x: x / (1 + np.exp(-x)),
}
X = np.linspace(-9, 9, 2 * 64 * 16, dtype=np.float32).reshape(2, 64, 16)


@pytest.mark.parametrize("activation", FORMULAS)
@pytest.mark.parametrize(("fast", "bound"), [(False, 5e-7), (True, 2.5e-4)])
def test_floats_are_within_the_bound(activation, fast, bound):
    y = activation()(X, fast=fast)
    assert y.dtype == np.float32
    assert np.all(np.abs(y - FORMULAS[activation](X.astype(float))) <= bound * np.abs(X))


@pytest.mark.parametrize("activation", FORMULAS)
@pytest.mark.parametrize("types", [("int8", "int8"), ("int16", "int16"), ("int16", "int8")])
def test_integers_are_within_a_step(activation, types):
    source, target = (
        dynorm.Quantization(it, 8 / np.iinfo(it).max, -9 * (it == "int8")) for it in types
    )
    x = source.quantize(X)
    right = target.quantize(FORMULAS[activation]((x - float(source.zero_point)) * source.scale))
    prepared = dynorm.Prepared(activation().prepare(source, target).words)
    assert prepared.kind == activation.kind
    assert np.abs(prepared(x).astype(int) - right).max() <= 1


def silu(x):
    return x * x.then("LOGISTIC")


SPELLINGS = {
    "the builtin": ("gelu", lambda x: x.then("GELU")),
    "products": ("gelu_tanh", gelu_tanh),
    "a power": ("gelu_tanh", lambda x: gelu_tanh(x, lambda x: x.then("POW", 3))),
    "factored": (
        "gelu_tanh",
        lambda x: ((x * 0.7978845608 * (1 + 0.044715 * x * x)).tanh() + 1) * x * 0.5,
    ),
    "a sigmoid's product": ("silu", silu),
    "a tanh's product": ("silu", lambda x: 0.5 * x * (1 + (0.5 * x).tanh())),
    "a tanh": ("tanh", lambda x: x.tanh()),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_an_activation_becomes_one_operator(name, rewrite, old, new):
    kind, function = SPELLINGS[name]
    report = rewrite(model_of(function, X.shape))
    assert ([it.kind for it in report.activations], report.replaced, report.left) == (
        [kind],
        [],
        [],
    )
    assert operator_names(load(new)) == ["DYNORM"]
    np.testing.assert_allclose(invoke(new, X)[0], on_litert(old, X)[0], atol=1e-5)


def test_ordinary_litert_keeps_its_own_activations(rewrite, old, new):
    report = rewrite(model_of(lambda x: silu(gelu_tanh(x)).tanh()), target="litert")
    assert (report.activations, new.read_bytes()) == ([], old.read_bytes())


NEAR_MISSES = {
    "another slope": lambda x: x * (1.702 * x).then("LOGISTIC"),
    "another cubic": lambda x: gelu_tanh(x, lambda x: 1.01 * x * x * x),
    "a gate that is read twice": lambda x: ((gate := x.then("LOGISTIC")) * x, gate),
    "one other factor": lambda x: silu(x) * np.where(np.arange(16) == 5, 1.001, 1),
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_keeps_its_results(name, rewrite, old, new):
    rewrite(model_of(NEAR_MISSES[name], X.shape))
    np.testing.assert_allclose(invoke(new, X), on_litert(old, X), atol=1e-5)


def test_a_float_sigmoid_keeps_the_digits_of_a_tiny_result(rewrite):
    assert rewrite(model_of(lambda x: x.then("LOGISTIC").then("LOG"))).activations == []


def test_a_clip_inside_an_activation_stays(rewrite, old, new):
    model = model_of(lambda x: 0.5 * x * (1 + (0.5 * x).clipped(-0.5, 0.5).tanh()), X.shape)
    assert "silu" not in [it.kind for it in rewrite(judge.quantized(model, "int8", X)).activations]
    assert judge.disagreements(load(old), load(new), X) == {}


@pytest.mark.parametrize("dtype", ["float32", "int8", "int16"])
def test_a_norm_takes_in_its_relu(dtype, rewrite, old, new):
    model = model_of(
        lambda x: rms(x).then("RELU").clipped(-1, 1.5) if "int" in dtype else rms(x).then("RELU"),
        X.shape,
    )
    rewrite(judge.quantized(model, dtype, X) if "int" in dtype else model)
    assert operator_names(load(new)) == ["DYNORM"]
    assert judge.disagreements(load(old), load(new), X) == {}


def test_a_converters_silu_behind_a_group_norm(rewrite, old, new):
    report = rewrite((MODELS / "hard/groupnorm-silu-i8.tflite").read_bytes())
    assert [it.kind for it in report.replaced + report.activations] == ["groupnorm", "silu"]
    x = quantized(ends(new)[0], np.load(MODELS / "hard/groupnorm-silu-i8.npz")["x"])
    assert max(operator_errors(old, new, x)) <= 1
