"""Arrays from a user, as a model's inputs."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._quantization import to_steps
from ._graph import Graph
from ._schema import ModelError


def batches(
    graph: Graph, arrays: Sequence[ArrayLike], *, can_resize: bool
) -> list[tuple[NDArray[Any], ...]]:
    """The inputs of each run. An array may hold several, along its first axis or a new one."""
    tensors = graph.subgraph.inputs
    if len(arrays) != len(tensors):
        raise ModelError(f"the model takes {len(tensors)} inputs, not {len(arrays)}")
    runs = [_runs(graph, *pair, can_resize) for pair in zip(tensors, arrays, strict=True)]
    if len({len(each) for each in runs}) > 1:
        raise ModelError("the inputs hold different numbers of samples")
    return list(zip(*runs, strict=True)) or [()]


def _runs(graph: Graph, tensor: int, given: ArrayLike, can_resize: bool) -> list[NDArray[Any]]:
    array, shape, name = np.asarray(given), graph.shape(tensor), graph.name(tensor)
    inner, dynamic = array.shape[max(array.ndim + 1 - len(shape), 0) :], graph.signature(tensor)[1:]
    if can_resize and len(inner) == len(dynamic):
        lengths = zip(inner, dynamic, strict=True)
        shape = (*shape[:1], *(length if axis < 0 else axis for length, axis in lengths))
    fits = inner == shape[1:] and array.ndim <= len(shape) + 1
    if not fits or not array.size or array.size % math.prod(shape):
        fixed = ", since LiteRT Micro cannot resize an axis" * (-1 in dynamic and not can_resize)
        raise ModelError(f"`{name}` has the shape {shape}, not {array.shape}{fixed}")
    dtype = np.dtype(graph.dtype(tensor))
    if array.dtype.kind == "f" and len(graph.scales(tensor)):
        if not np.isfinite(array).all():
            raise ModelError(f"the values for `{name}` are not all finite")
        array = to_steps(array, dtype, graph.scales(tensor)[0], graph.zero_points(tensor)[0])
    elif array.dtype.kind not in "biuf" or (
        dtype.kind != "f" and not np.array_equal(array.astype(dtype), array)
    ):
        raise ModelError(f"`{name}` takes {dtype}, which cannot hold these {array.dtype} values")
    return [np.array(each, dtype) for each in array.reshape(-1, *shape)]
