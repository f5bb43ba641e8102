"""The target "ethos-u", judged by what Vela makes of the new model."""

import importlib.metadata
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from builder import (
    MODELS,
    Builder,
    Tensor,
    command,
    compile_header,
    load,
    model_of,
    operator_names,
    rms,
)
from judge import quantized as converted
from ordinary import decibels_on, ends, on_litert, operator_errors, quantized

from dynorm.litert import ModelError

X = np.random.default_rng(0).normal(size=(2, 3, 8))
# How many norms go for the sake of the CPU, how many for their accuracy, and how many stay.
COUNTS = {
    "model-keras-layernorm-i8": (5, 0, 0),
    "model-keras-rmsnorm-i8": (5, 0, 0),
    "model-tf-rmsnorm-i8": (0, 5, 0),
    "model-tf-dyt-i8": (0, 0, 5),
    "whole/bert-i8": (1, 2, 3),
    "whole/bert-i16": (6, 0, 0),
    "whole/convnext-i8": (0, 5, 4),
    "whole/convnext-i16": (9, 0, 0),
    "whole/llama-i8": (0, 0, 5),
    "whole/llama-i16": (0, 3, 2),
    "whole/unet-block-i8": (2, 0, 0),
    "whole/unet-block-i16": (2, 0, 0),
    "whole/vit-i8": (0, 0, 5),
    "whole/vit-i16": (5, 0, 0),
}


def by_vela(path, accelerator="ethos-u55-128"):
    flags = ["--accelerator-config", accelerator, "--output-dir", path.parent]
    line = [sys.executable, "-m", "ethosu.vela", path, *flags]
    subprocess.run(line, check=True, capture_output=True)
    return load(path.with_name(f"{path.stem}_vela.tflite"))


def words(model):
    graph = model.subgraphs[0]
    pairs = zip(graph.operators, operator_names(model), strict=True)
    stored = [graph.tensors[each.inputs[1]] for each, name in pairs if name == "DYNORM"]
    return sorted(bytes(model.buffers[tensor.buffer].data) for tensor in stored)


def assert_header_fits(report, compiled):
    """It has a method and a slot for each operator of Vela's output, and for no other."""
    code, names = Path(report.header).read_text(), set(operator_names(compiled))
    methods = {each.lower() for each in re.findall(r"resolver\.Add(\w+)\(\)", code)}
    assert methods == {re.sub("[-_]", "", each).lower() for each in names - {"DYNORM"}}
    assert f"MicroMutableOpResolver<{len(names)}>" in code
    assert ("dynorm::Add" in code) == ("DYNORM" in names)
    assert report.npu_parts == operator_names(compiled).count("ethos-u")
    compile_header(report)


@pytest.mark.parametrize("name", COUNTS)
def test_a_whole_model(name, rewrite, old, new):
    data = np.load(MODELS / f"{name.rpartition('-')[0]}.npz")
    x, y = data["x"], data["y"]
    report = rewrite((MODELS / f"{name}.tflite").read_bytes(), target="ethos-u", samples=x)
    reasons = [each.reason for each in report.replaced + report.left]
    starts = ("Vela would leave its", "its chain has only", "the NPU runs all of it, with")
    assert tuple(sum(it.startswith(start) for it in reasons) for start in starts) == COUNTS[name]
    assert all(reason in str(report) for reason in reasons) and len(reasons) == sum(COUNTS[name])
    # Of these models' activations, the U55 lacks only GELU in int16.
    assert {(it.kind, it.input_type) for it in report.activations} <= {("gelu", "int16")}
    assert report.notes == []

    named = re.findall(
        r"\b(?!CPU|NPU)[A-Z_]{3,}\b", " ".join(reasons + [it.reason for it in report.activations])
    )
    assert set(named) <= set(operator_names(by_vela(old)))

    compiled = by_vela(new)
    assert_header_fits(report, compiled)
    assert words(compiled) == words(load(new))
    assert set(operator_names(compiled)) <= {"ethos-u", "DYNORM", "BATCH_MATMUL"}
    if not report.replaced:
        assert operator_names(compiled) == ["ethos-u"]
    errors = operator_errors(old, new, quantized(ends(old)[0], x[:1]))
    assert len(errors) == len(words(compiled)) and all(each <= 1 for each in errors)
    assert decibels_on(on_litert, new, x[:1], y[:1]) > decibels_on(on_litert, old, x[:1], y[:1]) - 2


def test_without_samples_a_model_stays_whole_on_the_npu(old, new):
    old.write_bytes((MODELS / "model-tf-rmsnorm-i8.tflite").read_bytes())
    report = json.loads(command(old, "-o", new, "--target", "ethos-u", "--json").stdout)
    assert (report["replaced"], report["npu_parts"], report["kernels"]) == ([], 1, [])
    assert ["not measured" in each["reason"] for each in report["left"]] == [True] * 5
    assert ["Give samples" in each for each in report["warnings"]] == [True]


def test_a_float_model_is_rewritten_as_for_micro(rewrite, new):
    model = (MODELS / "whole/vit-f32.tflite").read_bytes()
    for_micro = rewrite(model).operators, new.read_bytes()
    report = rewrite(model, target="ethos-u")
    assert (report.operators, new.read_bytes()) == for_micro
    assert [each.reason for each in report.activations] == [
        "Vela would leave its GELU to the CPU"
    ] * 2
    assert_header_fits(report, by_vela(new))


def test_the_accelerator_decides(rewrite, new):
    """Only the U85 divides."""
    model = converted(model_of(lambda x: x / ((x * x).mean() + 0.1).sqrt()), "int8", X)
    for tensor in model.subgraphs[0].tensors:
        tensor.name = "alike"
    (norm,) = rewrite(model, target="ethos-u").replaced
    assert "DIV" in norm.reason
    report = rewrite(model, target="ethos-u", accelerator="ethos-u85-256")
    assert not any("DIV" in each.reason for each in report.replaced)
    assert_header_fits(report, by_vela(new, "ethos-u85-256"))


def test_a_chain_on_which_vela_fails_is_replaced(rewrite, old, new):
    model = (MODELS / "hard/instancenorm-conditional-i8.tflite").read_bytes()
    report = rewrite(model, target="ethos-u")
    with pytest.raises(subprocess.CalledProcessError):
        by_vela(old)
    assert {each.reason for each in report.replaced} == {"Vela fails on the old model"}
    assert_header_fits(report, by_vela(new))


def beside_the_npu(function):
    """An int8 norm that the NPU runs, and a function of floats behind it."""
    model = converted(model_of(rms), "int8", X)
    graph = Builder(model)
    graph.subgraph = model.subgraphs[0]
    model.subgraphs.pop()
    return graph.finish(
        function(Tensor(graph, graph.subgraph.outputs[0], X.shape).then("DEQUANTIZE"))
    )


@pytest.mark.parametrize(
    ("function", "options", "cause"),
    [
        (lambda x: x.then("POW", 0.3), {}, "LiteRT Micro cannot run POW on float32"),
        (lambda x: x.then("CUMSUM", np.array(7, np.int32)), {}, "cannot run the new model.*CUMSUM"),
        (lambda x: x, {"accelerator": "ethos-u55"}, "Vela .* invalid choice: 'ethos-u55'"),
        (lambda x: x, {"accelerator": "ethos-u55-64", "target": "micro"}, "only for the target"),
    ],
)
def test_what_cannot_run_is_refused(function, options, cause, rewrite, old):
    with pytest.raises(ModelError, match=cause):
        rewrite(beside_the_npu(function), **{"target": "ethos-u", **options})
    assert os.listdir(old.parent) == [old.name]


def test_a_missing_vela_is_named(rewrite, monkeypatch):
    def version(name):
        raise importlib.metadata.PackageNotFoundError(name)

    monkeypatch.setattr(importlib.metadata, "version", version)
    with pytest.raises(ModelError, match="pip install ethos-u-vela"):
        rewrite(model_of(rms), target="ethos-u")
