"""All of a model that is no norm comes through."""

import struct
import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from builder import MODELS, Builder, load, make, model_of, operator_names, pack, rms

from dynorm.litert import invoke

X = np.random.default_rng(2).standard_normal((2, 3, 8)).astype(np.float32)


def add_metadata(graph, name, data):
    entry = make("Metadata", name=name, buffer=graph.buffer(data))
    graph.model.metadata = [*(graph.model.metadata or []), entry]


def metadata(model):
    return {each.name: bytes(model.buffers[each.buffer].data) for each in model.metadata or []}


def test_signatures_metadata_and_other_subgraphs(rewrite, new):
    first = Builder()
    model = first.finish(rms(first.input(2, 8)).then("LOGISTIC"))
    second = Builder(model)
    second.finish((0.5 * second.input(4).then("EXP")).tanh())
    model.description = "mine"
    add_metadata(first, "notes", b"kept")
    model.signatureDefs = [
        make(
            "SignatureDef",
            signatureKey=f"run{index}",
            subgraphIndex=index,
            inputs=[make("TensorMap", name="x", tensorIndex=each.inputs[0])],
            outputs=[make("TensorMap", name="y", tensorIndex=each.outputs[0])],
        )
        for index, each in enumerate(model.subgraphs)
    ]
    report = rewrite(model)
    assert [(norm.kind, norm.subgraph) for norm in report.replaced] == [("rmsnorm", 0), ("dyt", 1)]

    after = load(new)
    assert (after.description, metadata(after)) == (b"mine", {b"notes": b"kept"})
    assert [operator_names(after, 0), operator_names(after, 1)] == [
        ["DYNORM", "LOGISTIC"],
        ["EXP", "DYNORM"],
    ]
    for index, (signature, subgraph) in enumerate(
        zip(after.signatureDefs, after.subgraphs, strict=True)
    ):
        assert signature.signatureKey == b"run%d" % index
        assert signature.inputs[0].tensorIndex == subgraph.inputs[0]
        assert signature.outputs[0].tensorIndex == subgraph.outputs[0]
        was = model.subgraphs[index]
        assert (
            subgraph.tensors[subgraph.outputs[0]].name.decode() == was.tensors[was.outputs[0]].name
        )


def test_a_custom_operator_and_its_options(rewrite, new):
    model = model_of(lambda x: rms(x).then("mine"))
    model.subgraphs[0].operators[-1].customOptions = [1, 2, 3]
    assert rewrite(model, has_kernels=["mine"]).operators == ["custom:mine"]
    assert list(load(new).subgraphs[0].operators[-1].customOptions) == [1, 2, 3]


def test_an_operator_from_a_newer_schema(rewrite, new):
    def pack_options(builder):
        text = builder.CreateString("from the future")
        builder.StartObject(1)
        builder.PrependUOffsetTRelativeSlot(0, text, 0)
        return builder.EndObject()

    model = model_of(lambda x: rms(x).then("ADD", np.arange(8)).then("EXP"))
    model.operatorCodes[-1].builtinCode = 9000
    last = model.subgraphs[0].operators[-1]
    last.builtinOptions2Type, last.builtinOptions2 = 250, SimpleNamespace(Pack=pack_options)
    report = rewrite(model, target="litert")
    assert report.operators == ["builtin:9000"] and "newer schema" in report.notes[0]

    operator = schema.Model.GetRootAs(new.read_bytes()).Subgraphs(0).Operators(1)
    table = operator.BuiltinOptions2()
    assert operator.BuiltinOptions2Type() == 250
    assert table.String(table.Pos + table.Offset(4)) == b"from the future"


def test_an_old_file_has_its_operator_codes_in_the_first_field(rewrite):
    model = model_of(rms)
    for code in model.operatorCodes:
        code.builtinCode = 0
    assert len(rewrite(model).replaced) == 1


@pytest.mark.parametrize("kind", ["BlockwiseQuantization", "MultiAxisQuantization"])
def test_the_tensors_that_hold_scales_and_zero_points(kind, rewrite, new):
    model = load(MODELS / "hard/blockwise-weights.tflite")
    tensors = model.subgraphs[0].tensors
    (weights,) = [each for each in tensors if each.quantization and each.quantization.details]
    scales = tensors[weights.quantization.details.scales]
    tensors.append(make("Tensor", name="zero points", buffer=scales.buffer))
    weights.quantization.detailsType = getattr(schema.QuantizationDetails, kind)
    weights.quantization.details = make(
        kind, scales=tensors.index(scales), zeroPoints=len(tensors) - 1
    )
    assert len(rewrite(model, target="litert").replaced) == 1

    after = load(new)
    tensors = after.subgraphs[0].tensors
    details = tensors[after.subgraphs[0].operators[-1].inputs[1]].quantization.details
    assert tensors[details.zeroPoints].name == b"zero points"
    assert tensors[details.scales].name == scales.name
    data = after.buffers[tensors[details.scales].buffer].data
    assert bytes(data) == bytes(model.buffers[scales.buffer].data)


def test_a_composites_subgraph_stays_while_something_else_calls_it(rewrite, new):
    model = load(MODELS / "torch-rmsnorm-composite-f32.tflite")
    caller = Builder(model)
    caller.finish(caller.input(4).then("CALL"))
    operator = caller.subgraph.operators[0]
    operator.builtinOptionsType = schema.BuiltinOptions.CallOptions
    operator.builtinOptions = make("CallOptions", subgraph=1)
    assert len(rewrite(model, target="litert").replaced) == 1
    assert operator_names(load(new), 1) == operator_names(model, 1)


def test_constants_that_are_stored_behind_the_graph(rewrite, new):
    model = model_of(lambda x: rms(x) * np.arange(8))
    rewrite(model)
    expected = new.read_bytes()
    weights, start = model.buffers[-1], 4096
    data, weights.data, weights.offset, weights.size = bytes(weights.data), None, start, 32
    rewrite(pack(model).ljust(start, b"\0") + data)
    assert new.read_bytes() == expected


def test_a_memory_plan_is_dropped_with_a_note(rewrite, new):
    graph = Builder()
    model = graph.finish(rms(graph.input(*X.shape)))
    count = len(graph.subgraph.tensors)
    add_metadata(
        graph, "OfflineMemoryAllocation", struct.pack(f"<{3 + count}i", 1, 0, count, *[-1] * count)
    )
    assert ["memory plan" in note for note in rewrite(model).notes] == [True]
    assert metadata(load(new)) == {}


def test_control_dependencies_go_with_the_operators_numbers(rewrite, new):
    graph = Builder()
    model = graph.finish(rms(graph.input(*X.shape)))
    add_metadata(graph, "model_control_dependencies", bytes([1, 1, 1, 0, 8]))
    assert ["control dependencies" in note for note in rewrite(model).notes] == [True]
    assert metadata(load(new)) == {}


def test_a_subgraph_behind_a_composites_keeps_its_number(rewrite, new):
    model = load(MODELS / "torch-rmsnorm-composite-f32.tflite")
    last = Builder(model)
    last.finish(last.input(4).then("EXP"))
    rewrite(model)
    assert operator_names(load(new), 2) == ["EXP"]
    data = np.load(MODELS / "torch-rmsnorm-composite.npz")
    np.testing.assert_allclose(invoke(new, data["x"])[0], data["y"], atol=2e-5)


def test_every_buffer_is_used_and_aligned(rewrite, new):
    rewrite((MODELS / "model-tf-rmsnorm-i8.tflite").read_bytes())
    after, root = load(new), schema.Model.GetRootAs(new.read_bytes())
    used = {each.buffer for each in after.subgraphs[0].tensors + after.metadata}
    assert used | {0} == set(range(len(after.buffers)))
    tables = [root.Buffers(index)._tab for index in range(len(after.buffers))]
    assert {table.Vector(table.Offset(4)) % 16 for table in tables if table.Offset(4)} == {0}


def test_a_model_of_100_mb_takes_a_few_times_its_size(old, new):
    from dynorm.litert import rewrite

    def blocks(x):
        for _ in range(25):
            x = x + rms(x).then("FULLY_CONNECTED", np.ones((1000, 1000), np.float32), shape=x.shape)
        return x

    old.write_bytes(pack(model_of(blocks, (16, 1000))))
    tracemalloc.start()
    report = rewrite(old, new)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(report.replaced) == 25 and new.stat().st_size > 100e6
    assert peak < 3 * old.stat().st_size
