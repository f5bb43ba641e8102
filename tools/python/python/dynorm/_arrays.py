"""Checks an array's type and shape, and prepares and runs a layer's words."""

import math
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._quantization import Quantization, to_native

Words: TypeAlias = NDArray[np.uint32]
Scales: TypeAlias = Quantization | Literal["row", "block"]

CHANNELS_FIRST, COLUMNS, RELU = np.frombuffer(b"dyncdynpdynr", "<u4").reshape(3, 1)
FURTHER_INPUTS = np.frombuffer(b"dyngdynb", "<u4")


def in_layout(words: Words, channels_first: bool) -> Words:
    """The words as the operator stores them, where a first one may tell the layout."""
    return np.concatenate([CHANNELS_FIRST, words]) if channels_first else words


def in_columns(words: Words, positions: int) -> Words:
    """An operator's words, for a norm over an axis that so many positions follow."""
    return np.concatenate([COLUMNS, np.array([positions], np.uint32), words])


def layout_len(words: Words) -> int:
    """How many of an operator's first words tell its layout."""
    return {int(CHANNELS_FIRST[0]): 1, int(COLUMNS[0]): 2}.get(int(words[0]), 0)


def with_relu(words: Words, zero_point: int) -> Words:
    """An operator's words, for one that ends in a RELU."""
    return np.concatenate([RELU, np.array([zero_point], np.int32).view(np.uint32), words])


def as_words(stored: ArrayLike | bytes) -> Words:
    """A copy, from integers of 32 bits or from any buffer of their little-endian bytes."""
    # NumPy reads every buffer by its items, but takes `bytes` for one string.
    array = np.asarray(memoryview(stored) if isinstance(stored, bytes) else stored)
    if array.dtype.itemsize == 1:
        if array.size % 4:
            raise ValueError(f"{array.size} bytes are no whole number of 32-bit words")
        array = np.frombuffer(array.tobytes(), "<u4")
    if array.size and (array.dtype.kind not in "iu" or array.dtype.itemsize < 4):
        raise TypeError(f"the words must be 32-bit integers or their bytes, not {array.dtype}")
    # A .tflite file holds the words as int32.
    if array.size and not -(2**31) <= int(array.min()) <= int(array.max()) < 2**32:
        raise ValueError("the words must fit in 32 bits")
    return array.astype(np.uint32).ravel()


def as_floats(x: ArrayLike) -> NDArray[Any]:
    x = np.asarray(x, np.float32) if isinstance(x, list | tuple) else np.asarray(x)
    if x.dtype.name not in ("float32", "float16", "bfloat16"):
        raise TypeError(f"a float layer takes float32, float16 or bfloat16, not {x.dtype}")
    return x


def check_rows(x: NDArray[Any], channels: int) -> None:
    if x.shape[-1:] != (channels,):
        raise ValueError(f"the last axis must have {channels} channels, but the shape is {x.shape}")


def positions_of(x: NDArray[Any], channels: int, channels_first: bool) -> int:
    """Those of each sample of a GroupNorm's input."""
    if x.ndim == 2:
        raise ValueError(
            f"for a GroupNorm the shape {x.shape} may be one sample or, as in PyTorch, a batch; "
            f"give x[None] for one sample, or {'x[..., None]' if channels_first else 'x[:, None]'} "
            "for a batch of samples with one position"
        )
    sample = x.shape[x.ndim > 2 :]
    if (sample[:1] if channels_first else sample[-1:]) != (channels,):
        axis = "first" if channels_first else "last"
        raise ValueError(
            f"a sample's {axis} axis must have {channels} channels, but the shape is {x.shape}"
        )
    return math.prod(sample) // channels


def prepare(words: Words, input: Quantization, output: Quantization) -> Words:
    """From a float layer's words to those of the integer layer."""
    return _native.prepare(words, to_native(input), to_native(output))


def run(
    words: Words,
    x: NDArray[Any],
    dtype: np.dtype[Any],
    fast: bool = False,
    further: Sequence[NDArray[Any]] = (),
) -> NDArray[Any]:
    """`further` has an operator's weights or biases, if those are its inputs."""
    y, others = np.empty(x.shape, dtype.newbyteorder("=")), [it.tobytes() for it in further]
    _native.run(words, (x.dtype.name, y.dtype.name), _flat(_packed(x)), _flat(y), fast, others)
    return y


def run_to_int8(
    words: Words, x: NDArray[Any], scales: Scales, residual: NDArray[Any] | None, fast: bool
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    q, found = np.empty(x.shape, np.int8), _array_of(scales, x.shape)
    scaling = (
        (scales.scale, scales.zero_point)
        if isinstance(scales, Quantization)
        else (scales == "block", _flat(found))
    )
    total = None
    if residual is not None:
        _check_residual(residual, x)
        # As in `residual += x`, the two may overlap, which NumPy does not report of empty arrays.
        x = x.copy() if np.may_share_memory(x, residual) or not x.size else x
        total = _packed(np.asarray(residual))
    inputs = _flat(_packed(x)), None if total is None else _flat(total)
    _native.run_to_int8(words, x.dtype.name, inputs, _flat(q), scaling, fast)
    if residual is not None and total is not residual:
        residual[...] = total
    return q, found


def _array_of(scales: Scales, shape: tuple[int, ...]) -> NDArray[np.float32]:
    """The given scale, or room for those of an input of this shape."""
    if isinstance(scales, Quantization):
        if scales.dtype != np.int8:
            raise TypeError(f"the output's Quantization must be of int8, not {scales.dtype}")
        return np.array(scales.scale, np.float32)
    if not isinstance(scales, str) or scales not in ("row", "block"):
        error = ValueError if isinstance(scales, str) else TypeError
        raise error(f"the scales must be 'row', 'block' or a Quantization, not {scales!r}")
    per_row = math.ceil(shape[-1] / _native.BLOCK) if scales == "block" else 1
    return np.empty((*shape[:-1], per_row), np.float32)


def _check_residual(residual: object, x: NDArray[Any]) -> None:
    if not isinstance(residual, np.ndarray):
        raise TypeError(f"the residual must be an array to add to, not a {type(residual).__name__}")
    if residual.dtype.name != x.dtype.name:
        raise TypeError(f"the residual must be {x.dtype.name} like x, not {residual.dtype.name}")
    if residual.shape != x.shape:
        raise ValueError(f"the residual must have the shape {x.shape} of x, not {residual.shape}")
    if not residual.flags.writeable:
        raise ValueError("the residual is added to in place, but it is read-only")


def _packed(array: NDArray[Any]) -> NDArray[Any]:
    """The array itself, or a copy if Rust cannot take it as a slice."""
    return np.require(array, array.dtype.newbyteorder("="), ["C_CONTIGUOUS", "ALIGNED"])


def _flat(packed: NDArray[Any]) -> NDArray[Any]:
    """A view with one axis, and with halves as their bits."""
    return packed.reshape(-1).view(np.uint16 if "float16" in packed.dtype.name else packed.dtype)
