"""The rarer norms that converters write, and the roots that are none."""

import judge
import numpy as np
import pytest
from builder import MODELS, compile_header, load, model_of, operator_names
from ordinary import decibels_on, ends, on_litert, operator_errors, quantized

from dynorm.litert import invoke

# The kind and the channels of each model's norm, and the operators that stay beside it.
CONDITIONAL = ["STRIDED_SLICE", "FULLY_CONNECTED", "FULLY_CONNECTED", "STRIDED_SLICE"]
REPLACED = {
    "instancenorm-conditional-f32": ("groupnorm", 8, CONDITIONAL),
    "instancenorm-conditional-i8": ("groupnorm", 8, CONDITIONAL),
    "keras2-layernorm-static-i8": ("layernorm", 8, []),
    "keras2-layernorm-dynamic-batch-f32": ("layernorm", 8, []),
    "keras2-layernorm-dynamic-batch-i8": ("layernorm", 8, []),
    "rmsnorm-channels-first-i8": ("rmsnorm", 8, []),
    "layernorm-channels-first-i8": ("layernorm", 8, []),
    "l2-normalize-f32": ("l2norm", 32, ["FULLY_CONNECTED"]),
    # Quantizing has rounded its floor to 0.
    "l2-normalize-i8": ("rmsnorm", 32, ["FULLY_CONNECTED"]),
    # The range before its weights is so lopsided that it may be a clip.
    "l2-rmsnorm-builtin-i8": ("l2norm", 8, ["MUL"]),
    "instancenorm-large-i8": ("groupnorm", 2, []),
    "instancenorm-avgpool-i8": ("groupnorm", 8, []),
}
LEFT = {
    "instancenorm-eps-outside-f32": "its eps is outside the root",
    "cumulative-layernorm-f32": "its statistics are cumulative",
}


@pytest.mark.parametrize(("target", "runtime"), [("micro", invoke), ("litert", on_litert)])
@pytest.mark.parametrize("name", REPLACED)
def test_the_norm_becomes_one_operator(name, target, runtime, rewrite, old, new):
    kind, channels, others = REPLACED[name]
    data = np.load(MODELS / f"hard/{name}.npz")
    report = rewrite((MODELS / f"hard/{name}.tflite").read_bytes(), target=target)
    assert ([(it.kind, it.channels) for it in report.replaced], report.left) == (
        [(kind, channels)],
        [],
    )
    assert [it for it in operator_names(load(new)) if it != "DYNORM"] == others

    x, y = data["x"][:1], data["y"][:1]
    assert max(operator_errors(old, new, quantized(ends(old)[0], x))) <= 1
    assert decibels_on(runtime, new, x, y) >= min(decibels_on(on_litert, old, x, y) - 2, 90)
    if target == "micro":
        compile_header(report)


@pytest.mark.parametrize("types", ["f32", "i8"])
def test_the_layernorm_of_keras_2_takes_any_batch(types, rewrite, old, new):
    rewrite(
        (MODELS / f"hard/keras2-layernorm-dynamic-batch-{types}.tflite").read_bytes(),
        target="litert",
    )
    x = np.random.default_rng(0).standard_normal((3, 10, 8)).astype(np.float32)
    assert max(operator_errors(old, new, quantized(ends(old)[0], x))) <= 1


@pytest.mark.parametrize("name", LEFT)
def test_what_is_no_layer_stays_with_its_reason(name, rewrite):
    report = rewrite((MODELS / f"hard/{name}.tflite").read_bytes(), target="litert")
    assert report.replaced == []
    assert [left.reason.startswith(LEFT[name]) for left in report.left] == [True], report.left


def instance_norm(x):
    centered = x - x.mean(1)
    return centered * ((centered * centered).mean(1) + 1e-3).rsqrt() * np.array([1.0, 0.5])


@pytest.mark.parametrize(
    ("dtype", "positions", "limit"),
    [
        ("int8", 48**3, None),
        ("int8", 1 << 20, None),
        ("int8", (1 << 20) + 1, "1048576"),
        ("int16", 1 << 16, None),
        ("int16", (1 << 16) + 1, "65536"),
    ],
)
def test_an_integer_group_may_be_large(dtype, positions, limit, rewrite, old, new):
    x = np.random.default_rng(0).standard_normal((1, positions, 2))
    report = rewrite(judge.quantized(model_of(instance_norm, x.shape), dtype, x), target="litert")
    if limit:
        assert [f"the limit is {limit}" in it.reason for it in report.left] == [True], report.left
    else:
        assert operator_names(load(new)) == ["DYNORM"]
        assert judge.disagreements(load(old), load(new), x) == {}


def test_a_floor_that_integers_can_fall_under_stays(rewrite):
    x = np.random.default_rng(0).standard_normal((4, 8))
    model = model_of(lambda x: x * (x * x).mean().then("MAXIMUM", 0.25).rsqrt(), x.shape)
    report = rewrite(judge.quantized(model, "int8", x), target="litert")
    assert ["has no floor" in it.reason for it in report.left] == [True], report.left


@pytest.mark.parametrize(
    ("window", "reason"), [((4, 6), None), ((1, 6), None), ((2, 2), "those of a window")]
)
def test_a_pool_is_a_mean_only_over_whole_axes(window, reason, rewrite, old, new):
    def pooled(x):
        is_whole = [size == length for size, length in zip(window, (4, 6), strict=True)]
        shape = (1, *(1 if whole else it for whole, it in zip(is_whole, (4, 6), strict=True)), 3)
        options = {"filterHeight": window[0], "filterWidth": window[1], "strideH": 1, "strideW": 1}
        mean = (x * x).then("AVERAGE_POOL_2D", shape=shape, padding=int(any(is_whole)), **options)
        return x * (mean + 1e-3).rsqrt()

    report = rewrite(model_of(pooled, (1, 4, 6, 3)), target="litert")
    assert [reason in it.reason for it in report.left] == [True] * bool(reason)
    x = np.random.default_rng(0).standard_normal((1, 4, 6, 3)).astype(np.float32)
    np.testing.assert_allclose(on_litert(new, x), on_litert(old, x), atol=2e-5)
