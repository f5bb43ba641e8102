"""A model's way through ExecuTorch, with int8 matrix products and dynorm's operator."""

from collections.abc import Callable

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime
from sentences import MAX_TOKENS, LastStates
from torch import Tensor, nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

import dynorm.executorch

# For each mode: whether a matrix product finds its input's scale at run time, and the norms' type.
MODES = {"int16 norms": (True, torch.int16), "int8": (False, torch.int8)}
_EXAMPLE = (torch.ones(2, 8, dtype=torch.int64),)
_SHAPES = ({0: torch.export.Dim("texts", max=128), 1: torch.export.Dim("tokens", max=MAX_TOKENS)},)


def _quantized(model: LastStates, mode: str, calibration: list[Tensor]) -> nn.Module:
    is_dynamic, dtype = MODES[mode]
    config = xnnpack_quantizer.get_symmetric_quantization_config(
        is_per_channel=True, is_dynamic=is_dynamic
    )
    backend = xnnpack_quantizer.XNNPACKQuantizer().set_global(config)
    program = torch.export.export(model, _EXAMPLE, dynamic_shapes=_SHAPES)
    module = prepare_pt2e(
        program.module(check_guards=False), dynorm.executorch.Quantizer(backend, dtype)
    )
    with torch.no_grad():
        for batch in calibration:
            module(batch)
    module = convert_pt2e(module)
    report = dynorm.executorch.rewrite(module)
    if report.left:
        raise SystemExit(f"error: some norms did not become dynorm's operator\n{report}")
    return module


def on_executorch(
    model: LastStates, mode: str, calibration: list[Tensor]
) -> Callable[[Tensor], Tensor]:
    """The quantized model as a program on ExecuTorch's runtime, with XNNPACK."""
    module = _quantized(model, mode, calibration)
    program = torch.export.export(module, _EXAMPLE, dynamic_shapes=_SHAPES)
    edge = to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()])
    dynorm.executorch.register()
    method = Runtime.get().load_program(edge.to_executorch().buffer).load_method("forward")
    return lambda batch: method.execute([batch])[0]
