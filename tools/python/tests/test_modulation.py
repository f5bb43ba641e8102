"""Norms whose weights and biases are computed at run time."""

from pathlib import Path

import numpy as np
import pytest
from builder import Builder, compile_header, layer_norm, load, operator_names, pack, rms, set_range
from judge import stored
from ordinary import interpreter, on_litert, operator_errors, quantized, run

from dynorm.litert import invoke

W = np.linspace(0.5, 2, 8)
SHAPE, ONCE, EACH = (2, 5, 8), (8,), (2, 1, 8)


def folded(x, weight, bias):
    """An InstanceNorm as `tf.nn.batch_normalization` has it."""
    mean = x.mean(1)
    factor = (x.then("SQUARED_DIFFERENCE", mean).mean(1) + 1e-3).rsqrt() * weight
    return x * factor + (bias - mean * factor)


def transposed(x, weight, bias):
    return (layer_norm(x.transpose(1, 0, 2)) * weight + bias).then("RELU").transpose(1, 0, 2)


def over_axis_1(x, weight, bias):
    return x * ((x * x).mean(1) + 1e-3).rsqrt() * weight + bias


BOTH = ["weight", "bias"]
# The function, the shapes of its two further inputs, those that the operator takes, and what stays.
CASES = {
    "AdaLN": (lambda x, w, b: layer_norm(x) * (1 + w) + b, EACH, EACH, BOTH, ["ADD"]),
    "folded": (folded, ONCE, ONCE, BOTH, []),
    "folded, for each sample": (folded, EACH, EACH, BOTH, []),
    "one of each shape": (lambda x, w, b: rms(x) * w + b, EACH, ONCE, BOTH, []),
    "a stored bias": (lambda x, w, b: rms(x) * w + W, ONCE, ONCE, ["weight"], []),
    "stored weights": (lambda x, w, b: folded(x, W, b), ONCE, EACH, ["bias"], []),
    "between transpositions": (transposed, ONCE, ONCE, BOTH, []),
    "another axis": (over_axis_1, (2, 5, 1), (5, 1), BOTH, []),
    "a bias that is taken away": (lambda x, w, b: rms(x) * w - b, ONCE, ONCE, ["weight"], ["SUB"]),
    "weights for each token": (lambda x, w, b: rms(x) * w, (5, 1), ONCE, [], ["MUL"]),
    "a row of several tokens": (lambda x, w, b: rms(x) * w, (5, 8), ONCE, ["weight"], []),
    "after stored weights": (lambda x, w, b: (rms(x) * W + W) * w, ONCE, ONCE, [], ["MUL"]),
    "weights from the result": (
        lambda x, w, b: (n := rms(x)) * n.mean(1).then("SIN"),
        ONCE,
        ONCE,
        [],
        ["MEAN", "SIN", "MUL"],
    ),
}


def build(function, *shapes):
    graph = Builder()
    return graph.finish(function(*(graph.input(*shape) for shape in shapes)))


def drawn(*shapes):
    random = np.random.default_rng(0)
    return [random.standard_normal(shape).astype(np.float32) for shape in shapes]


def in_integers(model, dtype, xs):
    """Each tensor gets half as much range again as it takes on these inputs."""
    graph = model.subgraphs[0]
    runtime = interpreter(pack(model), "BUILTIN_REF", experimental_preserve_all_tensors=True)
    run(runtime, *xs)
    for index, tensor in enumerate(graph.tensors):
        if (values := runtime.get_tensor(index)).dtype == np.float32:
            room = 1 if tensor.buffer else 1.5
            set_range(tensor, dtype, room * values.min(), room * values.max())
            if tensor.buffer:
                model.buffers[tensor.buffer].data = np.frombuffer(
                    stored(tensor, values).tobytes(), np.uint8
                )
    return [quantized(graph.tensors[it], x) for it, x in zip(graph.inputs, xs, strict=True)]


@pytest.mark.parametrize("name", CASES)
def test_the_operator_takes_only_one_for_each_channel(name, rewrite, old, new):
    function, *shapes, inputs, others = CASES[name]
    report, xs = rewrite(build(function, SHAPE, *shapes)), drawn(SHAPE, *shapes)
    assert [norm.inputs for norm in report.replaced] == [inputs]
    assert [it for it in operator_names(load(new)) if it != "DYNORM"] == others
    for runtime in (invoke, on_litert):
        np.testing.assert_allclose(runtime(new, *xs), on_litert(old, *xs), rtol=2e-5, atol=2e-5)
    assert ("AddModulatedOperator" in Path(report.header).read_text()) == bool(inputs)
    compile_header(report)


@pytest.mark.parametrize("dtype", ["int8", "int16"])
@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case[3] and not case[4]])
def test_integers_are_rounded_once(name, dtype, rewrite, old, new):
    function, *shapes, inputs, _ = CASES[name]
    model = build(function, SHAPE, *shapes)
    xs = in_integers(model, dtype, drawn(SHAPE, *shapes))
    assert [norm.inputs for norm in rewrite(model).replaced] == [inputs]
    # The ends of the types are the largest weights and biases that the words must hold.
    limits = np.iinfo(dtype)
    extremes = [np.where(x > np.median(x), limits.max, limits.min).astype(dtype) for x in xs[1:]]
    for further in (xs[1:], extremes):
        assert max(operator_errors(old, new, xs[0], *further)) <= 1
        np.testing.assert_array_equal(invoke(new, xs[0], *further), on_litert(new, xs[0], *further))


def test_a_clip_between_the_weights_and_the_biases_stays(rewrite):
    model = build(lambda x, w, b: (rms(x) * w).then("RELU") + b, SHAPE, ONCE, ONCE)
    in_integers(model, "int8", drawn(SHAPE, ONCE, ONCE))
    # A converter folds the RELU into the product's range.
    operators = model.subgraphs[0].operators
    relu = operators.pop(-2)
    operators[-2].outputs = relu.outputs
    assert [norm.inputs for norm in rewrite(model).replaced] == [["weight"]]


def test_a_dynamic_batch_has_weights_for_each_sample(rewrite, old, new):
    model = build(lambda x, w, b: layer_norm(x) * w + b, (-1, 5, 8), (-1, 1, 8), ONCE)
    assert [norm.inputs for norm in rewrite(model, target="litert").replaced] == [BOTH]
    for batch, sets in [(1, 1), (3, 3), (3, 1)]:
        xs = drawn((batch, 5, 8), (sets, 1, 8), ONCE)
        np.testing.assert_allclose(on_litert(new, *xs), on_litert(old, *xs), atol=2e-5)
    with pytest.raises(RuntimeError, match="not one for each channel"):
        on_litert(new, *drawn((1, 5, 8), (5, 1, 8), ONCE))


def test_weights_that_would_broadcast_the_input_stay(rewrite):
    model = build(lambda x, w: rms(x) * w, (1, 5, 8), (-1, 1, 8))
    assert [norm.inputs for norm in rewrite(model, target="litert").replaced] == [[]]


def test_other_weights_inside_the_factor_are_named(rewrite):
    model = build(lambda x, w: x * (((x * x).mean() + 1e-3).rsqrt() * w), SHAPE, (5, 1))
    (left,) = rewrite(model, target="litert").left
    assert "weights that are computed at run time" in left.reason


def test_samples_give_the_errors(rewrite):
    model = build(folded, SHAPE, EACH, EACH)
    xs = in_integers(model, "int8", drawn(SHAPE, EACH, EACH))
    (norm,) = rewrite(model, samples=tuple(xs)).replaced
    assert norm.error_after < 1 < norm.error_before
