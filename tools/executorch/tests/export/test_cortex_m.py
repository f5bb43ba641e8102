"""Beside the Cortex-M backend. The wheel has none of its kernels, so PyTorch runs the graph."""

import pytest
import torch
from executorch.backends.cortex_m.edge_compile_config import cortex_m_edge_compile_config
from executorch.backends.cortex_m.passes.cortex_m_pass_manager import CortexMPassManager
from executorch.backends.cortex_m.quantizer.quantizer import CortexMQuantizer
from executorch.exir import to_edge
from flow import decibels, exported, noise, quantized, trained
from torch import nn
from transformers.models.llama.modeling_llama import LlamaRMSNorm

import dynorm.executorch

CASES = {
    "layernorm": (lambda: nn.Linear(32, 32), nn.LayerNorm(32), noise(16, 32)),
    "rmsnorm": (lambda: nn.Linear(32, 32), LlamaRMSNorm(32), noise(16, 32)),
    "groupnorm": (
        lambda: nn.Conv2d(8, 8, 3),
        nn.GroupNorm(2, 8),
        noise(1, 8, 8, 8).contiguous(memory_format=torch.channels_last),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_integers_pass_straight_from_and_to_its_operators(name):
    torch.manual_seed(0)
    neighbour, norm, x = CASES[name]
    model = trained(nn.Sequential(neighbour(), norm, neighbour()))
    module = quantized(exported(model, x), dynorm.executorch.Quantizer(CortexMQuantizer()), x)
    dynorm.executorch.rewrite(module)
    edge = to_edge(torch.export.export(module, (x,)), compile_config=cortex_m_edge_compile_config())
    edge = edge.transform(CortexMPassManager())
    assert decibels(edge.exported_program().module()(x), model(x)) > 25

    program = edge.to_executorch()
    (method,) = program.executorch_program.execution_plan
    calls = [method.operators[it.instr_args.op_index].name for it in method.chains[0].instructions]
    layer = f"cortex_m::quantized_{'conv2d' if name == 'groupnorm' else 'linear'}"
    assert calls[1:-1] == [layer, "dynorm::norm", layer]
    assert dynorm.executorch.kernels(program.buffer) == [f"dynorm_operator_{name}_i8_a4"]
