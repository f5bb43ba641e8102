"""The norms with groups: on arrays, and in models."""

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from builder import load, model_of, operator_names, rms, with_integer_ends
from formulas import normalized

import dynorm
from dynorm.litert import invoke

random = np.random.default_rng(2)
W, B = random.uniform(0.5, 2, 12), random.uniform(-1, 1, 12)
# Samples, two axes of positions, and channels.
X = (random.standard_normal((2, 4, 5, 12)) * random.uniform(0.2, 2, 12) + 0.3).astype(np.float32)
FIRST = np.ascontiguousarray(np.moveaxis(X, -1, 1))
SCALES = dynorm.Quantization(np.int16, 1 / 2048), dynorm.Quantization(np.int8, 1 / 12, 3)


def group_norm(x, groups):
    by_group = np.moveaxis(x, -1, 1).reshape(len(x), groups, -1)
    n = normalized("layernorm", by_group, 1e-3).reshape(FIRST.shape)
    return W * np.moveaxis(n, 1, -1) + B


def assert_both_types(layer, x, right, prepared, **layout):
    np.testing.assert_allclose(layer(x, **layout), right, atol=1e-5)
    steps = prepared(SCALES[0].quantize(x), **layout)
    np.testing.assert_allclose(steps, np.round(right * 12) + 3, atol=1)


@pytest.mark.parametrize(
    ("kind", "layer"), [("rmsnorm", dynorm.GroupedRmsNorm), ("layernorm", dynorm.GroupedLayerNorm)]
)
def test_groups_in_a_row(kind, layer):
    norm = layer(W, 3, 1e-3, bias=B)
    right = W * normalized(kind, X.reshape(-1, 4), 1e-3).reshape(X.shape) + B
    assert_both_types(norm, X, right, norm.prepare(*SCALES))


@pytest.mark.parametrize("groups", [1, 3, 12])
def test_group_norm_in_both_layouts(groups):
    norm, right = dynorm.GroupNorm(W, groups, 1e-3, bias=B), group_norm(X, groups)
    prepared = dynorm.Prepared(norm.prepare(*SCALES, positions=20).words)
    assert_both_types(norm, X, right, prepared)
    assert_both_types(norm, X[0].reshape(1, 20, 12), right[0].reshape(1, 20, 12), prepared)
    assert_both_types(norm, FIRST, np.moveaxis(right, -1, 1), prepared, channels_first=True)


def test_wrong_shapes_are_named():
    norm = dynorm.GroupNorm(12, 3, 1e-3)
    with pytest.raises(ValueError, match="5 groups for 12 channels"):
        dynorm.GroupedRmsNorm(12, 5, 1e-3)
    with pytest.raises(ValueError, match="first axis"):
        norm(X, channels_first=True)
    with pytest.raises(TypeError, match="positions"):
        norm.prepare(*SCALES)
    with pytest.raises(ValueError, match="10 positions, not 20"):
        norm.prepare(*SCALES, positions=10)(SCALES[0].quantize(X))
    with pytest.raises(ValueError, match="65536"):
        norm.prepare(*SCALES, positions=20_000)


@pytest.mark.parametrize("channels_first", [False, True])
def test_group_norm_refuses_two_axes(channels_first):
    norm, x = dynorm.GroupNorm(12, 3, 1e-3), X.reshape(-1, 12)[:12]
    for call in (
        lambda: norm(x, channels_first=channels_first),
        lambda: norm.to_int8(x),
        lambda: norm.prepare(*SCALES, positions=12)(
            SCALES[0].quantize(x), channels_first=channels_first
        ),
    ):
        with pytest.raises(ValueError, match=r"x\[None\] for one sample"):
            call()
    batch = norm(x[..., None] if channels_first else x[:, None], channels_first=channels_first)
    right = normalized("layernorm", x.reshape(-1, 4), 1e-3)
    np.testing.assert_allclose(batch.reshape(-1, 4), right, atol=1e-5)


def standardized(x, *axes):
    centered = x - x.mean(*axes)
    return centered * ((centered * centered).mean(*axes) + 1e-3).rsqrt()


def as_keras(x):
    return standardized(x.reshape(2, 20, 3, 4), 1, 3).reshape(2, 4, 5, 12) * W + B


def as_torch(x):
    n = standardized(x.reshape(2, 3, 80), 2).reshape(2, 12, 4, 5)
    return n * W.reshape(12, 1, 1) + B.reshape(12, 1, 1)


def by_head(norm):
    return lambda x: norm(x.reshape(40, 3, 4)).reshape(2, 4, 5, 12) * W


# The input, the chain, the kernel, the groups and the positions.
CHAINS = {
    "heads": (X, by_head(rms), "grouped_rmsnorm_f32", 3, 1),
    "centered heads": (X, by_head(lambda x: standardized(x, 2)), "grouped_layernorm_f32", 3, 1),
    "keras": (X, as_keras, "groupnorm_f32", 3, 20),
    "instance": (X, lambda x: standardized(x, 1, 2) * W + B, "groupnorm_f32", 12, 20),
    "one group": (X, lambda x: standardized(x, 1, 2, 3) * W + B, "groupnorm_f32", 1, 20),
    "torch": (FIRST, as_torch, "groupnorm_f32_channels_first", 3, 20),
    "instance, channels first": (
        FIRST,
        lambda x: standardized(x, 2, 3) * W.reshape(12, 1, 1),
        "groupnorm_f32_channels_first",
        12,
        20,
    ),
}


def judged(path, x):
    judge = Interpreter(str(path), experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    judge.allocate_tensors()
    judge.set_tensor(judge.get_input_details()[0]["index"], x)
    judge.invoke()
    return judge.get_tensor(judge.get_output_details()[0]["index"])


@pytest.mark.parametrize("name", CHAINS)
def test_a_chain_with_groups_becomes_one_operator(name, rewrite, old, new):
    x, function, kernel, groups, positions = CHAINS[name]
    report = rewrite(model_of(function, x.shape), samples=x)
    (norm,) = report.replaced
    assert (norm.channels, norm.groups, norm.positions) == (12, groups, positions)
    assert report.kernels == [f"dynorm_operator_{kernel}"]
    assert [each for each in operator_names(load(new)) if each != "RESHAPE"] == ["DYNORM"]
    assert norm.error_after < 1e-5
    np.testing.assert_allclose(invoke(new, x)[0], judged(old, x), atol=2e-5)


@pytest.mark.parametrize("name", ["heads", "keras", "torch"])
def test_a_quantized_chain_with_groups_keeps_its_bound(name, rewrite, old, new):
    x, function, kernel, *_ = CHAINS[name]
    rewrite(model := model_of(function, x.shape))
    right = judged(old, SCALES[0].dequantize(steps := SCALES[0].quantize(x)))
    report = rewrite(with_integer_ends(model, *SCALES))
    assert report.kernels == [f"dynorm_operator_{kernel.replace('f32', 'i16_i8')}_a4"]
    np.testing.assert_allclose(invoke(new, steps)[0], np.round(right * 12) + 3, atol=1)
