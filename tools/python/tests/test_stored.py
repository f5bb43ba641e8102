"""What a release wrote keeps its results. `stored-v1` and `stored-v2` never change."""

import json
from pathlib import Path

import numpy as np
import pytest
from builder import MODELS, compile_header
from ordinary import ends, on_litert, quantized

import dynorm
from dynorm.litert import invoke

STORED = Path(__file__).parent / "stored-v1"
REPOSITORY = Path(__file__).parents[3]


@pytest.mark.parametrize("types", ["f32", "i8", "i16"])
@pytest.mark.parametrize("kind", ["rmsnorm", "layernorm", "dyt", "dyisru"])
def test_a_rewritten_model_of_version_1(kind, types, new):
    model, results = STORED / f"{kind}-{types}.tflite", np.load(STORED / "results.npz")
    (y,) = invoke(model, results[f"{kind}.x"])
    # Only integers have the same bits on every backend.
    np.testing.assert_allclose(y, results[f"{kind}-{types}.y"], rtol=0, atol=2e-5)
    # Only a kernel without an arithmetic in its name runs version 1.
    header = Path(dynorm.litert.rewrite(model, new).header).read_text()
    assert f"AddOperator<dynorm_operator_{kind}_{types}>" in header
    assert new.read_bytes() == model.read_bytes()


@pytest.mark.parametrize("types", ["i8", "i16"])
@pytest.mark.parametrize("kind", ["rmsnorm", "layernorm", "dyt", "dyisru"])
def test_a_rewritten_model_of_version_2(kind, types):
    folder, x = STORED.with_name("stored-v2"), np.load(STORED / "results.npz")[f"{kind}.x"]
    (y,) = invoke(folder / f"{kind}-{types}.tflite", x)
    np.testing.assert_array_equal(y, np.load(folder / "results.npz")[f"{kind}-{types}.y"])


@pytest.mark.parametrize("runtime", [invoke, on_litert])
@pytest.mark.parametrize("types", ["f32", "i8", "i16"])
def test_a_rewritten_model_with_activations(types, runtime):
    folder = STORED.with_name("stored-v2")
    results = np.load(folder / "activations.npz")
    y = runtime(folder / f"activations-{types}.tflite", results[f"{types}.x"])
    np.testing.assert_allclose(y, results[f"{types}.y"], rtol=0, atol=2e-5)


@pytest.mark.parametrize("name", np.load(STORED.with_name("stored-v2") / "rare-norms.npz").files)
def test_a_rewritten_model_with_a_rarer_norm(name):
    model = STORED.with_name("stored-v2") / f"{name}.tflite"
    x = quantized(ends(model)[0], np.load(MODELS / f"hard/{name}.npz")["x"][:1])
    right = np.load(model.with_name("rare-norms.npz"))[name]
    np.testing.assert_allclose(invoke(model, x)[0], right, rtol=0, atol=2e-5)


@pytest.mark.parametrize(("version", "count"), [(1, 45), (2, 54)])
def test_prepared_layers_give_the_bits_that_the_library_stored(version, count):
    samples = json.loads((REPOSITORY / f"tests/data/prepared-v{version}/layers.json").read_text())
    layers = [sample for sample in samples.values() if "Precise" in sample]
    assert len(layers) == count
    for sample in layers:
        layer = dynorm.Prepared(sample["words"])
        x = np.array(sample["input"], layer.input.dtype)
        x = x.reshape(-1, layer.positions, layer.channels)
        assert layer.version == version
        assert layer(x).ravel().tolist() == sample["Precise"]
        assert layer(x, fast=True).ravel().tolist() == sample["Fast"]


@pytest.mark.parametrize(
    ("stem", "namespace"), [("fast", "fast_model"), ("2 é.new", "the_2_u00e9_new_model")]
)
def test_the_header_compiles(stem, namespace, tmp_path):
    report = dynorm.litert.rewrite(STORED / "dyt-i8.tflite", tmp_path / f"{stem}.tflite")
    assert report.namespace == namespace
    compile_header(report)
