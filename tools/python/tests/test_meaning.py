"""What a few probes could miss: clips in ranges, rare constants and dynamic axes."""

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from builder import (
    MODELS,
    Builder,
    layer_norm,
    load,
    make,
    model_of,
    operator_names,
    rms,
    set_range,
)
from judge import disagreements, quantized, stored

from dynorm.litert import ModelError, invoke

HARD = MODELS / "hard"
random = np.random.default_rng(4)
W, B = random.uniform(0.5, 2, 16), random.uniform(-0.3, 0.3, 16)
X = random.standard_normal((2, 64, 16))
WITH_OUTLIERS = np.where(random.random(X.shape) < 0.003, 40, X)


def test_a_converters_clip_stays(rewrite, old, new):
    rewrite((HARD / "clip-by-range-i8.tflite").read_bytes())
    assert operator_names(load(new)) == ["DYNORM", "MUL"]
    data, graph = np.load(HARD / "clip-by-range-i8.npz"), load(new).subgraphs[0]
    steps = stored(graph.tensors[graph.outputs[0]], data["y"]).astype(int)
    assert np.abs(invoke(new, data["x"])[0] - steps).max() <= 3


# The operators that stay, and the chain.
CLIPS = {
    "before the weights": (["DYNORM", "MUL"], lambda x: rms(x).clipped(-1.5, 1.5) * W),
    "before the bias": (["DYNORM", "ADD"], lambda x: (layer_norm(x) * W).clipped(-1, 1) + B),
    "a rare one behind the bias": (
        ["DYNORM", "MUL"],
        lambda x: (rms(x) * W + B).clipped(-4, 4) * W,
    ),
    "a rare one behind the weights": (["DYNORM", "MUL"], lambda x: (rms(x) * W).clipped(-4, 4) * W),
    "a rare one in a QUANTIZE": (
        ["DYNORM", "MUL"],
        lambda x: rms(x).then("QUANTIZE").clipped(-2.7, 2.7) * W,
    ),
    "of alpha's product": (["MUL", "DYNORM"], lambda x: (0.5 * x).clipped(-1.4, 1.4).tanh() * W),
    "of a tanh": (["DYNORM", "MUL"], lambda x: (0.5 * x).tanh().clipped(-0.5, 0.5) * W),
    "of the centered values": (
        ["MEAN", "SUB", "DYNORM"],
        lambda x: rms((x - x.mean()).clipped(-1, 1)),
    ),
}


@pytest.mark.parametrize("dtype", ["int8", "int16"])
@pytest.mark.parametrize("name", CLIPS)
def test_a_clip_in_a_range_stays(name, dtype, rewrite, old, new):
    operators, function = CLIPS[name]
    rewrite(quantized(model_of(function, X.shape), dtype, X))
    assert operator_names(load(new)) == operators
    assert disagreements(load(old), load(new), X) == {}


@pytest.mark.parametrize("x", [X, WITH_OUTLIERS])
@pytest.mark.parametrize("norm", [rms, layer_norm])
def test_a_relu6_in_a_range_stays(norm, x, rewrite, old, new):
    rewrite(quantized(model_of(lambda x: norm(x).clipped(0, 6) * (W - 1) + B, X.shape), "int8", x))
    assert operator_names(load(new)) == ["DYNORM", "MUL", "ADD"]
    assert disagreements(load(old), load(new), x) == {}


def test_a_clip_that_only_outliers_reach_stays(rewrite, old, new):
    model = model_of(lambda x: rms((x - x.mean()).clipped(-6, 6)) * W, X.shape)
    rewrite(quantized(model, "int8", WITH_OUTLIERS))
    assert disagreements(load(old), load(new), WITH_OUTLIERS) == {}


def test_a_norm_with_a_clip_inside_is_left_and_named(rewrite):
    model = model_of(lambda x: x * ((x * x).clipped(0, 1).mean() + 1e-3).rsqrt(), X.shape)
    report = rewrite(quantized(model, "int8", X))
    assert [left.reason for left in report.left] == ["the range of its inner value `t1` is a clip"]


# Real rows are often no bell around zero, and their ranges are no clips for that.
ROWS = {
    "outliers": WITH_OUTLIERS,
    "rectified": np.maximum(X, 0),
    "offsets": X + random.uniform(-20, 20, (2, 64, 1)),
    "positive offsets": X + random.uniform(5, 20, (2, 64, 1)),
    "evenly spread": random.uniform(-1, 1, X.shape),
}


def folded_layer_norm(x):
    factor = (x.then("SQUARED_DIFFERENCE", mean := x.mean()).mean() + 1e-3).rsqrt() * W
    return x * factor + (B - mean * factor)


@pytest.mark.parametrize("dtype", ["int8", "int16"])
@pytest.mark.parametrize("function", [layer_norm, folded_layer_norm])
@pytest.mark.parametrize("rows", ROWS)
def test_calibrated_ranges_are_no_clips(rows, function, dtype, rewrite, new):
    rewrite(quantized(model_of(function, X.shape), dtype, ROWS[rows]))
    assert operator_names(load(new)) == ["DYNORM"]


@pytest.mark.parametrize(
    "path", sorted((MODELS / "whole").glob("*.tflite")), ids=lambda it: it.stem
)
def test_real_architectures_keep_their_weights_inside(path, rewrite):
    """Each chain is as long as in the float model, but for its changes of type."""
    lengths = {"bert": [14] * 5, "convnext": [16] * 7 + [15] * 2, "llama": [7] * 5}
    lengths |= {"unet-block": [18, 12], "vit": [14] * 5}
    name, dtype = path.stem.rsplit("-", 1)
    conversions = 3 if dtype == "i16" and name not in ("llama", "unet-block") else 0
    report = rewrite(path.read_bytes(), target="litert")
    # The last of BERT's is an L2 norm, which has no weights.
    norms = report.replaced[: -1 if name == "bert" else None]
    assert [norm.operators - conversions for norm in norms] == lengths[name]


FAKE_QUANTIZED = {
    "the result": (
        ["DYNORM", "QUANTIZE", "DEQUANTIZE", "MUL"],
        lambda x: rms(x).requantized(-8, 8) * W,
    ),
    "alpha's product": (
        ["MUL", "QUANTIZE", "DEQUANTIZE", "DYNORM"],
        lambda x: (0.5 * x).requantized(-1, 1).tanh() * W,
    ),
    "a statistic": (
        ["MUL", "MEAN", "QUANTIZE", "DEQUANTIZE", "ADD", "RSQRT", "MUL"],
        lambda x: x * ((x * x).mean().requantized(0, 1) + 1e-3).rsqrt(),
    ),
}


@pytest.mark.parametrize("name", FAKE_QUANTIZED)
def test_fake_quantizing_in_a_float_model_stays(name, rewrite, old, new):
    operators, function = FAKE_QUANTIZED[name]
    rewrite(model_of(function, X.shape))
    assert operator_names(load(new)) == operators
    assert disagreements(load(old), load(new), X) == {}


@pytest.mark.parametrize(("reach", "is_clip"), [(4, False), (1, True)])
def test_squares_of_the_floats_before_the_input(reach, is_clip, rewrite, old, new):
    """TensorFlow writes this for an RMSNorm that is the first layer of an int8 model."""

    def norm(x):
        squares = x.then("SQUARE").then("QUANTIZE").clipped(0, 16)
        return x.then("QUANTIZE").clipped(-reach, reach) * (squares.mean() + 1e-3).rsqrt()

    model = quantized(model_of(norm, X.shape), "int8", X)
    for tensor in model.subgraphs[0].tensors[:2]:
        tensor.type, tensor.quantization = schema.TensorType.FLOAT32, None
    rewrite(model)
    expected = operator_names(load(old)) if is_clip else ["QUANTIZE", "DYNORM"]
    assert operator_names(load(new)) == expected


def test_fake_quantized_weights_are_taken_as_rounded(rewrite, old, new):
    rewrite(model_of(lambda x: rms(x) * x.graph.constant(W).requantized(0, 1.5), X.shape))
    assert operator_names(load(new)) == ["DYNORM"]
    np.testing.assert_allclose(invoke(new, X)[0], invoke(old, X)[0], atol=1e-5)


def test_weights_in_blocks_are_not_taken_for_their_steps(rewrite, new):
    graph = Builder()
    x, scales = graph.input(2, 16), graph.constant([0.1, 0.2])
    steps = graph.tensor([16], "int8", graph.buffer(bytes(range(1, 17))))
    graph.subgraph.tensors[steps.index].quantization = make(
        "QuantizationParameters",
        detailsType=schema.QuantizationDetails.BlockwiseQuantization,
        details=make("BlockwiseQuantization", scales=scales.index, zeroPoints=-1, blockSize=8),
    )
    report = rewrite(graph.finish(rms(x) * steps.then("DEQUANTIZE")), target="litert")
    assert operator_names(load(new)) == ["DEQUANTIZE", "DYNORM"]
    assert [norm.inputs for norm in report.replaced] == [["weight"]]


def test_a_reshape_that_changes_the_scale_stays(rewrite, new):
    model = quantized(model_of(lambda x: rms(x).reshape(128, 16), X.shape), "int8", X)
    set_range(model.subgraphs[0].tensors[-1], "int8", -9, 9)
    rewrite(model)
    assert operator_names(load(new)) == ["DYNORM", "RESHAPE"]


def test_a_converters_constant_for_one_token_stays(rewrite, new):
    rewrite((HARD / "one-token-f32.tflite").read_bytes())
    assert operator_names(load(new)) == ["ADD", "DYNORM"]
    data = np.load(HARD / "one-token-f32.npz")
    np.testing.assert_allclose(invoke(new, data["x"])[0], data["y"], atol=1e-5)


# The usual value, the rare one, and the chain.
RARE = {
    "an offset": (0, 1e-3, lambda x, c: (0.5 * (x + c)).tanh() * W),
    "an alpha": (0.5, 0.501, lambda x, c: (x * c).tanh() * W + B),
    "a weight": (1, 1.001, lambda x, c: rms(x) * c + B),
    "a floor": (-1e3, -1, lambda x, c: (0.5 * x.then("MAXIMUM", c)).tanh() * W),
    "an eps": (1e-3, 2e-3, lambda x, c: x * ((x * x).mean() + c[..., :1]).rsqrt()),
    "a floor under eps": (
        0,
        1e-4,
        lambda x, c: x * ((x * x).mean().then("MAXIMUM", c[..., :1]) + 1e-3).rsqrt(),
    ),
}


@pytest.mark.parametrize("name", RARE)
def test_a_constant_that_touches_one_value_stays(name, rewrite, old, new):
    usual, rare, function = RARE[name]
    for token in range(3, 256, 23):
        values = np.full((256, 16), usual, np.float32)
        values[token, 0] = rare
        rewrite(model_of(lambda x, values=values: function(x, values), (1, 256, 16)))
        for magnitude in (0.003, -2):
            assert disagreements(load(old), load(new), np.full((1, 256, 16), magnitude)) == {}


def test_a_converters_group_norm_over_a_dynamic_length_is_left(rewrite):
    report = rewrite((HARD / "groupnorm-dynamic-length-f32.tflite").read_bytes(), target="litert")
    assert (report.replaced, ["dynamic axis" in left.reason for left in report.left]) == (
        [],
        [True],
    )


def test_a_converters_layer_norm_is_measured_at_any_length(rewrite, new):
    x = np.load(HARD / "dynamic-length-i8.npz")["x"]
    (norm,) = rewrite(
        (HARD / "dynamic-length-i8.tflite").read_bytes(), samples=x, target="litert"
    ).replaced
    assert (norm.kind, norm.channels) == ("layernorm", 32) and 0.4 < norm.error_after <= 1.5
    with pytest.raises(ModelError, match="cannot resize"):
        invoke(new, x)


def over(*axes):
    return lambda x: x * ((x * x).mean(*axes) + 1e-3).rsqrt()


# The signature, the operators that stay or nothing if all do, and the chain.
DYNAMIC = {
    "rows": ((-1, -1, 16), ["DYNORM"], lambda x: layer_norm(x) * W),
    "samples of a GroupNorm": (
        (-1, 64, 16),
        ["DYNORM"],
        lambda x: over(1)(x - x.mean(1)) * W,
    ),
    "heads": (
        (-1, 64, 16),
        ["DYNORM"],
        lambda x: rms(x.reshape(-1, 64, 2, 8)).reshape(-1, 64, 16) * W,
    ),
    "statistics over it": ((2, -1, 16), None, over(1, 2)),
    "channels in front of it": ((2, 64, -1), None, over(1)),
    "a transposed result": (
        (2, -1, 16),
        ["DYNORM", "TRANSPOSE"],
        lambda x: rms(x).transpose(0, 2, 1),
    ),
}


@pytest.mark.parametrize("name", DYNAMIC)
def test_a_dynamic_axis_is_not_taken_for_its_placeholder(name, rewrite, old, new):
    signature, operators, function = DYNAMIC[name]
    report = rewrite(model_of(function, signature), target="litert")
    assert operator_names(load(new)) == (operators or operator_names(load(old)))
    assert ["dynamic axis" in left.reason for left in report.left] == [True] * (not operators)
    assert disagreements(load(old), load(new), X) == {}
