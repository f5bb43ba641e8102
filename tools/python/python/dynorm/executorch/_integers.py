"""From a float operator between a dequantization and a quantization to one on integers."""

import numpy as np
import torch
from torch.fx import GraphModule, Node

from .._arrays import layout_len, prepare
from .._quantization import Quantization
from ._edit import add_operator, erase
from ._graph import DEQUANTIZE, QUANTIZE, attribute, kind, readers
from ._operator import TYPES, Arguments, from_tensor

INTEGERS = (torch.int8, torch.int16)


def fills_its_type(dtype: torch.dtype, least: int | None, most: int | None) -> bool:
    """The kernels saturate at the type's ends. A symmetric range lacks just one step of that."""
    limits = torch.iinfo(dtype)
    return least in (None, limits.min, limits.min + 1) and most in (None, limits.max)


def fold_roundings(module: GraphModule, node: Node) -> None:
    """Raises `ValueError` with the reason if the operator stays on floats."""
    call, outputs = Arguments(*node.args), readers(node)
    if kind(call.input) != DEQUANTIZE:
        raise ValueError("its input is not quantized")
    if {kind(it) for it in outputs} != {QUANTIZE} or len({it.args[1:] for it in outputs}) > 1:
        raise ValueError("its result is not quantized in one way for all that read it")
    input, output = _quantization(call.input), _quantization(outputs[0])
    least, most, dtype = outputs[0].args[3:6]
    if not fills_its_type(dtype, least, most):
        raise ValueError(f"its result is clamped to the steps from {least} to {most}")
    floats = from_tensor(attribute(call.words))
    layout, layer = np.split(floats, [layout_len(floats)])
    words = np.concatenate([layout, prepare(layer, input, output)])
    scales = input.scale, input.zero_point, output.scale, output.zero_point
    integers = Arguments(call.input.args[0], None, call.channels_last_start, *scales, dtype)
    add_operator(module, integers, words, node, outputs)
    for each in (*outputs, node):
        erase(each)
    delattr(module, call.words.target)


def _quantization(rounding: Node) -> Quantization:
    _, scale, zero_point, _, _, dtype = rounding.args[:6]
    if isinstance(scale, Node) or isinstance(zero_point, Node):
        raise ValueError("its scales are computed at run time")
    if dtype not in INTEGERS:
        raise ValueError(f"no layer takes {dtype}")
    return Quantization(TYPES[dtype], scale, zero_point)
