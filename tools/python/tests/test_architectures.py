"""Real architectures, from end to end on both runtimes."""

import os
from pathlib import Path

import numpy as np
import pytest
from builder import MODELS, compile_header, load, operator_names
from ordinary import (
    decibels,
    ends,
    in_floats,
    on_litert,
    operator_errors,
    quantized,
    reals,
)

from dynorm.litert import ModelError, invoke

WHOLE = sorted(path.stem for path in (MODELS / "whole").glob("*.tflite"))
# The norms and the activations.
COUNTS = {"bert": (6, 2), "convnext": (9, 4), "llama": (5, 2), "unet-block": (2, 1), "vit": (5, 2)}
MOVES = ("TRANSPOSE", "RESHAPE")
RUNTIMES = {"micro": invoke, "litert": on_litert}


def test_all_of_the_models_are_here():
    assert len(WHOLE) == 16


@pytest.mark.parametrize("target", RUNTIMES)
@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_model_is_right(name, target, rewrite, old, new):
    model, architecture = (MODELS / f"whole/{name}.tflite").read_bytes(), name.rsplit("-", 1)[0]
    report = rewrite(model, target=target)
    norms, activations = COUNTS[architecture]
    assert (len(report.replaced), len(report.activations)) == (
        norms,
        activations * (target == "micro"),
    )

    if architecture == "unet-block":
        # These two turn the model's own input and output.
        assert [it for it in operator_names(load(new)) if it in MOVES] == ["TRANSPOSE"] * 2

    data, (input, output) = np.load(MODELS / f"whole/{architecture}.npz"), ends(old)
    samples = quantized(input, data["x"]).reshape(-1, *input.shape)
    errors = operator_errors(old, new, samples[0])
    assert len(errors) == norms + len(report.activations) and max(errors) <= 1
    before, after = (
        decibels(data["y"], [reals(output, runtime(path, x)[0]) for x in samples])
        for runtime, path in [(on_litert, old), (RUNTIMES[target], new)]
    )
    assert after >= min(before - 2, 90)
    if target == "micro":
        compile_header(report)


# What Micro lacks for each.
PUBLIC = {
    "dpcrn-m34-int8": None,
    "dtln-model_quant_2": "FULLY_CONNECTED on float32, int8",
    "face_blendshapes": None,
    "gtcrn-f32": "TILE",
    "kwt1": None,
    "style_transfer": None,
}
# The norms, and the roots that are none.
ROOTS = {
    "dpcrn-m34-int8": (2, 1),
    "face_blendshapes": (8, 1),
    "kwt1": (24, 13),
    "style_transfer": (13, 0),
}


@pytest.mark.parametrize("target", RUNTIMES)
@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_model_is_right_or_refused_by_name(name, target, rewrite, old, new):
    folder = os.environ.get("DYNORM_PUBLIC_MODELS") or pytest.skip(
        "DYNORM_PUBLIC_MODELS is not set"
    )
    model = Path(folder, f"{name}.tflite").read_bytes()
    if target == "micro" and PUBLIC[name]:
        with pytest.raises(ModelError, match=PUBLIC[name]):
            rewrite(model)
        return
    report = rewrite(model, target=target)
    if name in ROOTS:
        assert len(report.replaced) == ROOTS[name][0]
        assert target == "micro" or len(report.left) == ROOTS[name][1]
    graph, random = load(old).subgraphs[0], np.random.default_rng(0)
    tensors = [graph.tensors[each] for each in graph.inputs]
    inputs = [quantized(it, random.uniform(0, 1, it.shape).astype(np.float32)) for it in tensors]
    assert max(operator_errors(old, new, *inputs), default=0) <= 1
    # The old graph in floats stands for the framework.
    floats = [reals(*pair).astype(np.float32) for pair in zip(tensors, inputs, strict=True)]
    right = np.concatenate([y.ravel() for y in on_litert(in_floats(load(old)), *floats)])

    def distance(outputs):
        pairs = zip(graph.outputs, outputs, strict=True)
        return decibels(
            right, np.concatenate([reals(graph.tensors[it], y).ravel() for it, y in pairs])
        )

    before, after = distance(on_litert(old, *inputs)), distance(RUNTIMES[target](new, *inputs))
    assert after >= min(before - 2, 90)
