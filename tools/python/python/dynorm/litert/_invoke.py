"""Runs a model on the interpreter of the `tflite-micro` wheel."""

import ctypes
import functools
import os
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from . import _stored
from ._graph import Graph
from ._inputs import batches
from ._process import RuntimeFailure, run_apart
from ._read import read
from ._schema import ModelError

# src/litert_micro.rs has this build's memory layout.
WHEEL = "0.dev20261023182759"
_GET_INPUT = "_ZN6tflite5micro12GetEvalInputEPKNS0_13TfLiteContextEPKNS0_10TfLiteNodeEi"
_GET_OUTPUT = "_ZN6tflite5micro13GetEvalOutputEPKNS0_13TfLiteContextEPKNS0_10TfLiteNodeEi"


def invoke(model: str | os.PathLike[str], *inputs: ArrayLike) -> list[NDArray[Any]]:
    """Runs any model, rewritten or not, on LiteRT Micro, and gives its outputs in their own types.

    Floats for a quantized input are quantized first. Inputs that hold several samples run one after
    another, and each output then has their results along its first axis.

    This needs Linux on x86-64, the only platform for which LiteRT Micro has a wheel.
    """
    _check_wheel()
    file = read(Path(model))
    _stored.kernels(file.model)
    graphs = [Graph(file.model, index) for index in range(len(file.model.subgraphs))]
    runs = batches(graphs[0], inputs, can_resize=False)
    # Room for every tensor at once, in any type, with the kernels' own data.
    tensors = [(g, index) for g in graphs for index in range(len(g.subgraph.tensors))]
    arena = sum(16 * g.size(index) + 1024 for g, index in tensors if not g.is_stored(index))
    arena += 2 * len(file.data) + (1 << 20)
    results: list[list[NDArray[Any]]] = []
    try:
        outputs = len(graphs[0].subgraph.outputs)
        run_apart(results.append, _on_micro, bytes(file.data), arena, runs, outputs)
    except RuntimeFailure as cause:
        raise ModelError(f"{model}: LiteRT Micro cannot run the model: {cause}") from None
    if len(results) == 1:
        return results[0]
    return [np.concatenate([np.atleast_1d(y) for y in each]) for each in zip(*results, strict=True)]


def _on_micro(
    model: bytes, arena: int, runs: list[tuple[NDArray[Any], ...]], outputs: int
) -> Iterator[list[NDArray[Any]]]:
    registerers = ["dynorm_register_with_litert_micro"]
    interpreter = _runtime().Interpreter.from_bytes(model, registerers, arena)
    for arrays in runs:
        for index, array in enumerate(arrays):
            interpreter.set_input(array, index)
        interpreter.invoke()
        yield [np.array(interpreter.get_output(index)) for index in range(outputs)]


@functools.cache
def _check_wheel() -> None:
    try:
        found = metadata.version("tflite-micro")
    except metadata.PackageNotFoundError:
        found = "none"
    if found != WHEEL:
        raise ImportError(
            f"invoke needs tflite-micro=={WHEEL}, which exists for Linux on x86-64; found {found}"
        )


@functools.cache
def _runtime() -> Any:
    from tflite_micro.python.tflite_micro import _runtime, runtime

    wheel = ctypes.CDLL(_runtime.__file__)
    # The interpreter looks the registering function up among the process's global symbols.
    ours = ctypes.CDLL(_native.__file__, ctypes.RTLD_GLOBAL)
    ours.dynorm_connect_litert_micro(wheel[_GET_INPUT], wheel[_GET_OUTPUT])
    return runtime
