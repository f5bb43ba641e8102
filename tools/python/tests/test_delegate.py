"""Rewritten models on ordinary LiteRT."""

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from builder import MODELS, Builder, layer_norm, load, make, model_of, pack, rms
from ordinary import decibels, decibels_on, interpreter, on_litert, run

from dynorm.litert import invoke

HARD = MODELS / "hard"
random = np.random.default_rng(5)


def normal(*shape):
    return random.standard_normal(shape).astype(np.float32)


def test_litert_needs_the_delegate(rewrite, new):
    report = rewrite(model_of(rms), target="litert")
    assert "load_delegate()" in str(report) and not new.with_name("fast_dynorm.h").exists()
    with pytest.raises(RuntimeError, match="DYNORM"):
        Interpreter(str(new)).allocate_tensors()


@pytest.mark.parametrize(
    "path",
    sorted(MODELS.parent.glob("stored-v*/*-i*.tflite")),
    ids=lambda it: f"{it.parent.name}/{it.stem}",
)
def test_integers_have_the_bits_of_micro(path):
    (details,) = interpreter(path).get_input_details()
    limits = np.iinfo(details["dtype"])
    x = random.integers(limits.min, limits.max + 1, details["shape"], details["dtype"])
    np.testing.assert_array_equal(on_litert(path, x), invoke(path, x))


def test_xnnpack_still_runs_the_rest(rewrite, new):
    rewrite(model_of(lambda x: rms(x + x).then("ABS")), target="litert")
    runtime = interpreter(new)
    runtime.allocate_tensors()
    assert [it["op_name"] for it in runtime._get_ops_details()].count("DELEGATE") == 3


def test_one_interpreter_follows_its_input(rewrite, old, new):
    """Operators in a row share a partition, and a tensor between them is its own."""
    assert (
        len(
            rewrite(
                model_of(lambda x: layer_norm(rms(x) * np.arange(8)), (-1, -1, 8)), target="litert"
            ).replaced
        )
        == 2
    )
    runtime = interpreter(new)
    for x in (normal(1, 1, 8), normal(3, 500, 8), normal(2, 7, 8)):
        np.testing.assert_allclose(run(runtime, x)[0], on_litert(old, x)[0], atol=2e-5)


@pytest.mark.parametrize(
    "name",
    ["dynamic-length-i8", "keras2-layernorm-dynamic-batch-f32", "dynamic-range", "power-f32"],
)
def test_what_micro_lacks_still_runs(name, rewrite, old, new):
    rewrite((HARD / f"{name}.tflite").read_bytes(), target="litert")
    data = np.load(HARD / f"{name}.npz")
    before, after = (decibels_on(on_litert, it, data["x"], data["y"]) for it in (old, new))
    assert after >= min(before - 2, 90)


def test_every_signature_runs_and_is_compared(rewrite, old, new):
    model = (HARD / "two-signatures-f32.tflite").read_bytes()
    before = interpreter(model)
    inputs = {
        key: {
            name: normal(*it["shape"])
            for name, it in before.get_signature_runner(key).get_input_details().items()
        }
        for key in before.get_signature_list()
    }
    report = rewrite(
        model, target="litert", samples={key: tuple(it.values()) for key, it in inputs.items()}
    )
    assert {it.subgraph for it in report.replaced} == {0, 1}
    assert {it.signature for it in report.outputs} == set(inputs)
    assert all(it.decibels > 90 for it in report.outputs)
    after = interpreter(new)
    for key, named in inputs.items():
        right, got = (each.get_signature_runner(key)(**named) for each in (before, after))
        assert all(decibels(right[name], got[name]) > 90 for name in right)


def _calling(graph, name, options, *inputs):
    result = graph.op(name, *inputs, shape=inputs[-1].shape)
    operator = graph.subgraph.operators[-1]
    operator.builtinOptions = make(f"{name.title()}Options", **options)
    operator.builtinOptionsType = getattr(schema.BuiltinOptions, f"{name.title()}Options")
    return result


def _is_below(x, bound):
    flag = x.mean(0, 1).reshape(1).then("LESS", [bound])
    x.graph.subgraph.tensors[flag.index].type = schema.TensorType.BOOL
    return flag


def with_subgraphs(main, *others):
    first = Builder()
    model = first.finish(main(first.input(3, 8)))
    for function in others:
        graph = Builder(model)
        graph.finish(function(graph.input(3, 8)))
    return model


CONTROL_FLOW = {
    "IF": lambda: with_subgraphs(
        lambda x: _calling(
            x.graph, "IF", {"thenSubgraphIndex": 1, "elseSubgraphIndex": 2}, _is_below(x, 0), x
        ),
        rms,
        layer_norm,
    ),
    "WHILE": lambda: with_subgraphs(
        lambda x: _calling(x.graph, "WHILE", {"condSubgraphIndex": 1, "bodySubgraphIndex": 2}, x),
        lambda x: _is_below(x, 1.3),
        lambda x: rms(x) * np.linspace(1, 1.1, 8) + 0.5,
    ),
}


@pytest.mark.parametrize(("target", "runtime"), [("micro", invoke), ("litert", on_litert)])
@pytest.mark.parametrize(("name", "norms"), [("IF", 2), ("WHILE", 1)])
def test_norms_run_inside_control_flow(name, norms, target, runtime, rewrite, old, new):
    assert len(rewrite(CONTROL_FLOW[name](), target=target).replaced) == norms
    for x in (normal(3, 8) - 1, normal(3, 8) + 0.7):
        np.testing.assert_allclose(runtime(new, x)[0], on_litert(old, x)[0], atol=2e-5)


def test_a_loop_that_never_ends_is_only_checked_by_its_operators(rewrite, monkeypatch):
    monkeypatch.setattr("dynorm.litert._micro.promise._SECONDS", 1)
    model = CONTROL_FLOW["WHILE"]()
    bound = model.subgraphs[1].tensors[model.subgraphs[1].operators[-1].inputs[1]]
    model.buffers[bound.buffer].data = np.array([np.inf], np.float32).view(np.uint8)
    report = rewrite(model)
    assert report.arena is None and "too slow" in report.notes[-1]


def _spoil_words(model, graph):
    buffer = model.buffers[graph.tensors[graph.operators[0].inputs[1]].buffer]
    buffer.data = np.where(np.arange(len(buffer.data)) == 4, 99, buffer.data).astype(np.uint8)


SPOILED = {
    "version": _spoil_words,
    "scale": lambda _, graph: setattr(
        graph.tensors[graph.inputs[0]].quantization, "scale", [0.123]
    ),
    "type": lambda _, graph: setattr(
        graph.tensors[graph.outputs[0]], "type", schema.TensorType.UINT8
    ),
    "two inputs": lambda _, graph: setattr(graph.operators[0], "inputs", graph.inputs),
}


@pytest.mark.parametrize("cause", SPOILED)
def test_a_bad_operator_is_refused_with_its_cause(cause):
    model = load(MODELS.with_name("stored-v2") / "rmsnorm-i8.tflite")
    SPOILED[cause](model, model.subgraphs[0])
    with pytest.raises((RuntimeError, ValueError), match=f"a DYNORM, cannot run: .*{cause}"):
        interpreter(pack(model)).allocate_tensors()


def test_rows_of_another_length_are_refused(rewrite, new):
    rewrite(model_of(rms), target="litert")
    with pytest.raises(RuntimeError, match="a DYNORM, cannot run"):
        on_litert(new, normal(2, 3, 9))
