"""A model's signatures, and arrays from a user as their inputs."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._quantization import to_steps
from ._graph import Graph
from ._schema import Model, ModelError, text

Arrays: TypeAlias = ArrayLike | tuple[ArrayLike, ...]
Samples: TypeAlias = Arrays | Mapping[str, Arrays]
# The inputs of each run.
Runs: TypeAlias = Sequence[tuple[NDArray[Any], ...]]


class Signature(NamedTuple):
    """A way into a model. The first subgraph is one even if it has no key."""

    key: str
    subgraph: int
    input_names: list[str]
    """In the order of the subgraph's inputs."""

    def __str__(self) -> str:
        return text(self.key.encode())


def signatures(model: Model) -> list[Signature]:
    """One for each subgraph that a user can run, in their order."""
    found = {}
    for entry in model.signatureDefs or []:
        names = {it.tensorIndex: _decoded(it.name) for it in entry.inputs or []}
        inputs = [names.get(tensor, "") for tensor in model.subgraphs[entry.subgraphIndex].inputs]
        found[entry.subgraphIndex] = Signature(
            _decoded(entry.signatureKey), entry.subgraphIndex, inputs
        )
    found.setdefault(0, Signature("", 0, [""] * len(model.subgraphs[0].inputs)))
    return [found[index] for index in sorted(found)]


def _decoded(name: bytes | None) -> str:
    return (name or b"").decode(errors="replace")


def runs_of(model: Model, samples: Samples) -> list[tuple[Signature, Runs]]:
    """Samples without a key serve each signature that they fit."""
    every, found, misfits = signatures(model), [], []
    keyed = samples if isinstance(samples, Mapping) else {}
    for key in keyed.keys() - {signature.key for signature in every}:
        known = ", ".join(filter(None, map(str, every))) or "none"
        raise ModelError(f"the model has no signature {key!r}; it has {known}")
    for signature in every:
        given = samples.get(signature.key) if isinstance(samples, Mapping) else samples
        if given is None:
            continue
        try:
            arrays = given if isinstance(given, tuple) else [given]
            found.append((signature, batches(Graph(model, signature.subgraph), arrays)))
        except ModelError as misfit:
            misfits.append(misfit)
    if misfits and (keyed or not found):
        raise misfits[0]
    return found


def batches(graph: Graph, arrays: Sequence[ArrayLike], *, can_resize: bool = True) -> Runs:
    """An array may hold the inputs of several runs, along its first axis or a new one."""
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
