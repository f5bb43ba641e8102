"""`dynorm::norm`, as PyTorch knows it. Programs store its schema, which therefore never changes."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from .. import _native
from .._arrays import Words, run
from .._quantization import Quantization, to_native

_ARGUMENTS = (
    "Tensor input, Tensor words, int channels_last_start, float input_scale, int input_zero_point, "
    "float output_scale, int output_zero_point, ScalarType dtype"
)
TYPES = {torch.float32: "float32", torch.int8: "int8", torch.int16: "int16"}
_CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}


class Arguments(NamedTuple):
    """Those of a call. The first two are tensors, or whatever stands for them in a graph."""

    input: Any
    words: Any
    channels_last_start: int
    """The words to skip for a tensor that has axis 1 last in memory, or 0 if it may not."""
    input_scale: float = 0.0
    input_zero_point: int = 0
    output_scale: float = 0.0
    output_zero_point: int = 0
    dtype: Any = torch.float32

    def kernel(self, words: Words, dtype: torch.dtype, shape: tuple[int, ...]) -> str:
        """The C function for an input of this type and shape. Raises `ValueError` if none fits."""
        input = _encoding(dtype, self.input_scale, self.input_zero_point)
        output = _encoding(self.dtype, self.output_scale, self.output_zero_point)
        return _native.kernel_for(words, (input, shape), [], (output, shape))


def _encoding(dtype: torch.dtype, scale: float, zero_point: int) -> tuple[int, float, int] | None:
    if dtype not in TYPES:
        raise ValueError(f"dynorm::norm takes float32, int8 or int16, not {dtype}")
    if dtype == torch.float32:
        return None
    return to_native(Quantization(TYPES[dtype], scale, zero_point))


def as_tensor(words: Words) -> Tensor:
    return torch.from_numpy(words.view(np.int32).copy())


def from_tensor(words: Tensor) -> Words:
    return np.asarray(words.numpy(force=True)).view(np.uint32)


def is_channels_last(x: Tensor) -> bool:
    """Whether it has PyTorch's other memory format, and not the usual one as well."""
    other = _CHANNELS_LAST.get(x.ndim)
    return other is not None and x.is_contiguous(memory_format=other) and not x.is_contiguous()


def empty_result(*arguments: Any) -> Tensor:
    """The output of a call, without its values."""
    call = Arguments(*arguments)
    keeps_order = call.channels_last_start > 0 and is_channels_last(call.input)
    order = _CHANNELS_LAST[call.input.ndim] if keeps_order else torch.contiguous_format
    return torch.empty_like(call.input, dtype=call.dtype, memory_format=order)


def _norm(*arguments: Any) -> Tensor:
    call = Arguments(*arguments)
    x, words = call.input, from_tensor(call.words)
    call.kernel(words, x.dtype, tuple(x.shape))
    y = run(words, x.numpy(force=True), np.dtype(TYPES[call.dtype]))
    return empty_result(*call).copy_(torch.from_numpy(y))


_definition = torch.library.custom_op(
    "dynorm::norm", _norm, mutates_args=(), schema=f"({_ARGUMENTS}) -> Tensor"
)
_definition.register_fake(empty_result)
# `to_executorch` looks for this form, which only ExecuTorch's runtime runs.
torch.library.define("dynorm::norm.out", f"({_ARGUMENTS}, *, Tensor(a!) out) -> Tensor(a!)")

NORM = torch.ops.dynorm.norm.default
