"""Wrong calls, quantizations that no kernel has, and programs that cannot run."""

from pathlib import Path

import pytest
import torch
from flow import I8, I16, exported, lowered, noise, quantized, rewritten, run, trained, xnnpack
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e

from dynorm.executorch import Quantizer, header, kernels, rewrite

STORED = Path(__file__).parents[1] / "stored"
X = noise(4, 8)
NORM = trained(nn.LayerNorm(8))
BETWEEN = trained(nn.Sequential(nn.Linear(8, 8), nn.LayerNorm(8), nn.Linear(8, 8)))


def test_only_an_exported_module_is_taken():
    program = torch.export.export(NORM, (X,))
    for wrong in (NORM, program, program.graph_module, torch.fx.symbolic_trace(BETWEEN)):
        with pytest.raises(TypeError, match=r"export\(model, example\).module\(\)"):
            rewrite(wrong)
    with pytest.raises(ValueError, match="convert_pt2e first"):
        rewrite(prepare_pt2e(program.module(), Quantizer()))


def test_the_quantizer_checks_its_arguments():
    for types in ([torch.uint8], [I8, I16], [I16, torch.float32]):
        with pytest.raises(ValueError, match="a norm goes from"):
            Quantizer(None, *types)
    with pytest.raises(TypeError, match="backend"):
        Quantizer(I16)


@pytest.mark.parametrize(
    ("options", "why"),
    [({}, None), ({"act_qmax": 63}, "clamped"), ({"is_dynamic": True}, "input is not quantized")],
)
def test_without_the_quantizer_a_norm_follows_its_neighbours(options, why):
    module = quantized(exported(BETWEEN, X), xnnpack(**options), X)
    before = module(X)
    (found,) = rewrite(module).replaced
    assert found.input_type == ("float32" if why else "int8")
    assert why in found.why_float if why else found.why_float is None
    torch.testing.assert_close(module(X), before, rtol=0, atol=0.05)


def test_a_norm_that_cannot_be_prepared_runs_on_floats():
    model = trained(nn.LayerNorm(8))
    # Its results for these rows span a tiny part of what its weights could give.
    model.eps, model.weight.data = 1e12, 1e6 * model.weight
    module, report = rewritten(model, X, (I16, I16))
    (found,) = report.replaced
    assert found.input_type == "float32" and "scale" in found.why_float
    torch.testing.assert_close(module(X), model(X), rtol=0, atol=1e-3)


def test_the_stored_programs_name_their_kernels():
    assert header(STORED / "transformer.pte") == (STORED / "transformer_dynorm.h").read_text()
    names = kernels(STORED / "transformer.pte", (STORED / "layers-f32.pte").read_bytes())
    assert len(names) == 14 and "dynorm_operator_groupnorm_f32" in names


def test_what_is_no_program_is_named():
    with pytest.raises(ValueError, match=r"README\.md: this is no ExecuTorch program"):
        kernels(STORED / "README.md")
    with pytest.raises(ValueError, match="truncated or damaged"):
        kernels((STORED / "transformer.pte").read_bytes()[:999])
    with pytest.raises(TypeError, match="buffer"):
        kernels(NORM)


def test_words_of_a_later_version_are_refused(capfd):
    program = lowered(rewritten(NORM, X)[0], X)
    later = program.replace(b"dynf\1", b"dynf\x63")
    with pytest.raises(ValueError, match=r"instruction 0 of `forward`.*version"):
        kernels(later)
    with pytest.raises(RuntimeError, match="0x10"):
        run(later, X)
    assert "version" in capfd.readouterr().err.partition("dynorm::norm: ")[2]
