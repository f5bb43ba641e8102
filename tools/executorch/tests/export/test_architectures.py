"""Whole models on ExecuTorch's runtime, beside XNNPACK, against PyTorch."""

from collections import Counter

import pytest
from architectures import ARCHITECTURES
from flow import I8, I16, decibels, exported, lowered, quantized, rewritten, run, xnnpack

import dynorm.executorch

# Lowering takes most of the time, so the others run only in PyTorch.
LOWERED = ["Bert", "ViT", "Llama", "UNet"]


def check_report(report, architecture, dtype):
    assert Counter(it.kind for it in report.replaced) == architecture.norms
    assert {(it.input_type, it.output_type) for it in report.replaced} == {(dtype, dtype)}
    assert not report.left and not report.activations


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_float32_gives_pytorch_s_results(name):
    it = ARCHITECTURES[name]
    model, example, x = it.build(), it.input(0), it.input(9, tokens=7)
    module, report = rewritten(model, example, None, it.shapes)
    check_report(report, it, "float32")
    y = run(lowered(module, example, it.shapes, True), x) if name in LOWERED else module(x)
    assert decibels(y, model(x)) > 110


@pytest.mark.parametrize("name", LOWERED)
def test_int8_is_as_near_to_pytorch_as_without_dynorm(name):
    it = ARCHITECTURES[name]
    model, batches, x = it.build(), [it.input(seed) for seed in range(4)], it.input(9, tokens=7)
    old, new = (
        quantized(exported(model, batches[0], it.shapes), quantizer, *batches)
        for quantizer in (xnnpack(), dynorm.executorch.Quantizer(xnnpack()))
    )
    check_report(dynorm.executorch.rewrite(new), it, "int8")
    y = run(lowered(new, batches[0], it.shapes, True), x)
    before, after = decibels(old(x), model(x)), decibels(y, model(x))
    print(f"{name}: {before:.1f} dB before, {after:.1f} after")
    assert after > max(before - 2, 15)


@pytest.mark.parametrize("output", [I16, I8])
def test_int16_norms_join_a_backend_of_int8(output):
    it = ARCHITECTURES["Bert"]
    model, x = it.build(), it.input(0)
    module = quantized(exported(model, x), dynorm.executorch.Quantizer(xnnpack(), I16, output), x)
    report = dynorm.executorch.rewrite(module)
    assert {(it.input_type, f"torch.{it.output_type}") for it in report.replaced} == {
        ("int16", str(output))
    }
    assert decibels(run(lowered(module, x, None, True), x), model(x)) > 25
