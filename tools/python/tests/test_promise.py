"""A model that is written for LiteRT Micro runs there, and any other is refused by name."""

import os

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from builder import (
    MODELS,
    Builder,
    command,
    compile_header,
    load,
    make,
    model_of,
    operator_names,
    rms,
    set_range,
)
from ordinary import decibels, decibels_on, ends, on_litert, quantized, reals

from dynorm.litert import ModelError, invoke

HARD = MODELS / "hard"
X = np.random.default_rng(6).uniform(0.1, 3, (2, 3, 8)).astype(np.float32)


@pytest.mark.parametrize("exponent", [0.5, -0.5, 1, -1, 2, 3, -2, 5, 8])
def test_a_power_is_lowered(exponent, rewrite, new):
    assert "POW" not in rewrite(model_of(lambda x: x.then("POW", exponent))).operators
    np.testing.assert_allclose(invoke(new, X)[0], X.astype(float) ** exponent, rtol=1e-6)


@pytest.mark.parametrize("shape", [(2,), (2, 3, 8)])
def test_a_select_is_lowered(shape, rewrite, old, new):
    graph = Builder()
    flags, x = graph.input(*shape), graph.input(*X.shape)
    graph.subgraph.tensors[flags.index].type = schema.TensorType.BOOL
    report = rewrite(graph.finish(graph.op("SELECT", flags, x, x * 2, shape=X.shape)))
    assert "SELECT_V2" in report.operators
    inputs = np.arange(np.prod(shape)).reshape(shape) % 2 == 0, X
    np.testing.assert_array_equal(invoke(new, *inputs)[0], on_litert(old, *inputs)[0])


def test_constants_are_folded(rewrite, new):
    rewrite(model_of(lambda x: x + x.graph.constant(np.arange(8)).then("POW", 0.3)))
    assert operator_names(load(new)) == ["ADD"]
    np.testing.assert_allclose(invoke(new, X)[0], X + np.arange(8) ** 0.3, rtol=1e-6)


@pytest.mark.parametrize(
    "name",
    [
        "keras2-layernorm-dynamic-batch-f32",
        "keras2-layernorm-dynamic-batch-i8",
        "dynamic-length-i8",
    ],
)
def test_dynamic_axes_are_settled(name, rewrite, old, new):
    data, is_batch = np.load(HARD / f"{name}.npz"), "batch" in name
    x, y = data["x"][:1], data["y"][:1]
    report = rewrite((HARD / f"{name}.tflite").read_bytes(), shapes=None if is_batch else x.shape)
    assert ["is now 1" in note for note in report.notes] == [True] * is_batch
    assert decibels_on(invoke, new, x, y) >= min(decibels_on(on_litert, old, x, y) - 2, 90)


def test_the_command_takes_a_shape(new):
    model = HARD / "dynamic-length-i8.tflite"
    assert "--shape 1,N,32" in command(model, "-o", new).stderr
    assert "cannot be (1, 5, 31)" in command(model, "-o", new, "--shape", "1,5,31").stderr
    assert (
        "no input is called 'other'"
        in command(MODELS / "tf-dyt-i8.tflite", "-o", new, "--shape", "other=1,5").stderr
    )
    assert not os.listdir(new.parent)
    assert command(model, "-o", new, "--shape", "1,5,32").returncode == 0
    assert invoke(new, np.zeros((1, 5, 32)))[0].shape[:2] == (1, 5)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("power-f32", "POW on float32"),
        ("dynamic-range", "FULLY_CONNECTED on float32, .*int8"),
        ("blockwise-weights", "blockwise"),
    ],
)
def test_what_micro_lacks_is_refused(name, cause, rewrite, old):
    with pytest.raises(ModelError, match=f"{cause}.*--target litert"):
        rewrite((HARD / f"{name}.tflite").read_bytes())
    assert os.listdir(old.parent) == [old.name]


def test_an_option_that_micro_lacks_is_refused(rewrite):
    model = model_of(lambda x: x.then("CUMSUM", np.array(7, np.int32)))
    with pytest.raises(ModelError, match=r"cannot run the new model.*CUMSUM"):
        rewrite(model)


def test_a_firmware_may_have_its_own_kernel(rewrite, old, new):
    report = rewrite(model_of(lambda x: rms(x).then("POW", 0.3)), has_kernels=["POW"])
    assert (report.arena, report.operators) == (None, ["POW"])
    assert "Register this one yourself: POW" in new.with_name("fast_dynorm.h").read_text()
    compile_header(report)
    assert command(old, "-o", new, "--has-kernel", "POW").returncode == 0


@pytest.mark.parametrize("scales", [1, 4])
def test_what_only_cmsis_nn_lacks_draws_a_warning(scales, rewrite):
    graph = Builder()
    x, weights = graph.input(2, 8), graph.tensor((4, 8), "int8", graph.buffer(bytes(range(32))))
    y = x.then("FULLY_CONNECTED", weights, shape=(2, 4))
    for each in (x, y):
        set_range(graph.subgraph.tensors[each.index], "int16", -8, 8)
    steps = make("QuantizationParameters", scale=[0.01] * scales, zeroPoint=[0] * scales)
    graph.subgraph.tensors[weights.index].quantization = steps
    warnings = rewrite(graph.finish(y)).warnings
    assert ["CMSIS-NN" in each for each in warnings] == [True] * (scales > 1)


def test_micros_options_are_refused_for_litert(rewrite):
    with pytest.raises(ModelError, match="only for the target micro"):
        rewrite(model_of(rms), target="litert", shapes=(2, 3, 8))


@pytest.mark.parametrize(("target", "runtime"), [("micro", invoke), ("litert", on_litert)])
def test_the_report_has_the_whole_model(target, runtime, rewrite, old, new):
    input, output = ends(MODELS / "whole/vit-i8.tflite")
    x = quantized(input, np.load(MODELS / "whole/vit.npz")["x"])[:1]
    report = rewrite((MODELS / "whole/vit-i8.tflite").read_bytes(), target=target, samples=x)
    before, after = reals(output, on_litert(old, x)[0]), reals(output, runtime(new, x)[0])
    (found,) = report.outputs
    assert (found.runtime, found.largest) == (target, pytest.approx(np.abs(before - after).max()))
    assert found.decibels == pytest.approx(decibels(before, after))
    assert 2_000 < report.arena < 100_000 if target == "micro" else report.arena is None
    lines = [line for line in str(report).splitlines() if "layernorm, " in line]
    assert len(lines) == 5 and max(map(len, lines)) <= 100
