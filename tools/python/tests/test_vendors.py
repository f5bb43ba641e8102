"""A rewritten model and its header suit other copies of LiteRT Micro, and Micro's own tools."""

import subprocess

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from builder import compile_header, load, model_of, operator_names, pack, rms
from judge import disagreements, quantized, scale_of
from ordinary import on_litert
from tflite_micro.tensorflow.lite.micro import compression

from dynorm.litert import ModelError, Report, invoke
from dynorm.litert._micro.header import header

X = np.random.default_rng(0).normal(size=(2, 3, 8))
W = np.tile([2.0, 8.0], 4)


@pytest.mark.parametrize("flags", [[], ["-DTYPES_IN_NAMESPACE"]])
@pytest.mark.parametrize("ending", ["LSTM", "Lstm"])
def test_the_header_compiles_with_each_spelling_and_namespace(ending, flags, tmp_path):
    report = Report(header=str(tmp_path / "lstm_dynorm.h"), namespace="lstm_model")
    operators = ["ADD", "UNIDIRECTIONAL_SEQUENCE_LSTM"]
    code = header("lstm", ["dynorm_operator_rmsnorm_i8"], operators, is_modulated=False)
    (tmp_path / "lstm_dynorm.h").write_text(code)
    flags = ["-std=c++11", *flags]
    compile_header(report, ["AddAdd", f"AddUnidirectionalSequence{ending}"], flags)
    with pytest.raises(subprocess.CalledProcessError):
        compile_header(report, ["AddAdd"], flags)


@pytest.mark.parametrize("most", [9.0, 32767 / 2048])
@pytest.mark.parametrize(("fused", "top"), [("RELU", np.inf), ("RELU6", 6)])
def test_a_fused_clamp_needs_no_operator_that_older_copies_lack(
    fused, top, most, rewrite, old, new
):
    """They have neither RELU nor RELU6 in int16."""
    activation = getattr(schema.ActivationFunctionType, fused)

    def clamped(x):
        return rms(x).then("MUL", W, fusedActivationFunction=activation).clipped(-most, most)

    report = rewrite(quantized(model_of(clamped), "int16", X))
    assert operator_names(load(new))[0] == "DYNORM" and not {"RELU", "RELU6"} & {*report.operators}
    assert not disagreements(load(old), load(new), X)
    graph = load(new).subgraphs[0]
    source, target = (scale_of(graph.tensors[it[0]]) for it in (graph.inputs, graph.outputs))
    x = source.quantize(X)
    exact = W * x / np.sqrt((x**2.0).mean(-1, keepdims=True) + 1e-3 / source.scale**2)
    assert exact.max() > 6 and exact.min() < 0
    for runtime in (invoke, on_litert):
        got = runtime(new, x)[0] * target.scale
        assert np.abs(got - np.clip(exact, 0, min(top, most))).max() < 2 * target.scale


def compressed(path):
    """With the weights of the first dense layer as indices into a table."""
    model = load(path)
    dense = model.subgraphs[0].operators[operator_names(model).index("FULLY_CONNECTED")]
    tensors = compression.SpecBuilder().add_tensor(0, int(dense.inputs[1]))
    specs = tensors.with_lut(7, compression.spec.PerTensor()).build()
    return bytes(compression.compress(path.read_bytes(), specs))


def with_few_weights():
    weights = np.tile([-1.0, 0.5, 2.0], 32)[:64].reshape(8, 8)
    return model_of(lambda x: rms(x.then("FULLY_CONNECTED", weights, shape=(3, 8))) * W, (3, 8))


def test_a_compressed_model_is_refused(rewrite, old, new):
    old.write_bytes(pack(with_few_weights()))
    with pytest.raises(ModelError, match="rewrite it first, then compress it"):
        rewrite(compressed(old))
    assert "TFLM_DECODE" in operator_names(load(old)) and not new.exists()


def test_a_rewritten_model_can_be_compressed(rewrite, old, new):
    assert rewrite(with_few_weights()).replaced
    old.write_bytes(compressed(new))
    x = X[0].astype(np.float32)
    assert np.array_equal(invoke(old, x)[0], invoke(new, x)[0])
