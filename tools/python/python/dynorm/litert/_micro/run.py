"""Runs a model on the interpreter of the `tflite-micro` wheel."""

import ctypes
import functools
import os
import re
import signal
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ... import _native
from .. import _stored
from .._graph import Graph, graphs_of
from .._inputs import Runs, batches
from .._process import RuntimeFailure, run_apart
from .._read import read
from .._schema import ModelError

# src/litert_micro.rs has this build's memory layout.
WHEEL = "0.dev20261023182759"
_GET_INPUT = "_ZN6tflite5micro12GetEvalInputEPKNS0_13TfLiteContextEPKNS0_10TfLiteNodeEi"
_GET_OUTPUT = "_ZN6tflite5micro13GetEvalOutputEPKNS0_13TfLiteContextEPKNS0_10TfLiteNodeEi"
# Micro plans its arena in offsets of type `int`.
_LARGEST_ARENA = (1 << 31) - 1


class Results(NamedTuple):
    arena: int
    """The bytes that Micro took of it."""
    outputs: list[list[NDArray[Any]]]
    """For each run."""


def invoke(model: str | os.PathLike[str], *inputs: ArrayLike) -> list[NDArray[Any]]:
    """Runs any model, rewritten or not, on LiteRT Micro, and gives its outputs in their own types.

    Floats for a quantized input are quantized first. Inputs that hold several samples run one after
    another, and each output then has their results along its first axis.

    This needs Linux on x86-64, the only platform for which LiteRT Micro has a wheel.
    """
    if not has_wheel():
        raise ImportError(f"invoke needs tflite-micro=={WHEEL}, which exists for Linux on x86-64")
    file = read(Path(model))
    _stored.kernels(file.model)
    graphs = graphs_of(file.model)
    try:
        results = run(file.path, graphs, batches(graphs[0], inputs, can_resize=False)).outputs
    except RuntimeFailure as cause:
        raise ModelError(f"{model}: LiteRT Micro cannot run the model: {cause}") from None
    if len(results) == 1:
        return results[0]
    return [np.concatenate([np.atleast_1d(y) for y in each]) for each in zip(*results, strict=True)]


def run(path: Path, graphs: list[Graph], runs: Runs, seconds: int = 0) -> Results:
    """Raises `RuntimeFailure` with Micro's own cause. With no runs it only prepares the model.

    Unless `seconds` is 0, it raises `OutOfTime` after that long.
    """
    # Room for every tensor at once, in any type, with the kernels' own data.
    tensors = [(g, index) for g in graphs for index in range(len(g.subgraph.tensors))]
    room = sum(16 * g.size(index) + 1024 for g, index in tensors if not g.is_stored(index))
    room = min(room + 2 * path.stat().st_size + (1 << 20), _LARGEST_ARENA)
    results: list[Any] = []
    outputs = len(graphs[0].subgraph.outputs)
    run_apart(results.append, _on_micro, path.absolute(), room, runs, outputs, seconds)
    return Results(results[0], results[1:])


def _on_micro(path: Path, room: int, runs: Runs, outputs: int, seconds: int) -> Iterator[Any]:
    # Processor time gives the same answer on a busy computer.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    registerers = ["dynorm_register_with_litert_micro"]
    interpreter = _runtime().Interpreter.from_bytes(path.read_bytes(), registerers, room)
    yield _used_arena(interpreter)
    for arrays in runs:
        for index, array in enumerate(arrays):
            interpreter.set_input(array, index)
        interpreter.invoke()
        yield [np.array(interpreter.get_output(index)) for index in range(outputs)]
    signal.setitimer(signal.ITIMER_PROF, 0)


def _used_arena(interpreter: Any) -> int:
    """The wheel tells this only by printing it."""
    log = os.dup(2)
    with tempfile.TemporaryFile() as printed:
        os.dup2(printed.fileno(), 2)
        interpreter.print_allocations()
        os.dup2(log, 2)
        os.close(log)
        printed.seek(0)
        return int(re.findall(rb"Arena allocation total (\d+)", printed.read())[0])


@functools.cache
def has_wheel() -> bool:
    try:
        return metadata.version("tflite-micro") == WHEEL
    except metadata.PackageNotFoundError:
        return False


@functools.cache
def _runtime() -> Any:
    from tflite_micro.python.tflite_micro import _runtime, runtime

    wheel = ctypes.CDLL(_runtime.__file__)
    # The interpreter looks the registering function up among the process's global symbols.
    ours = ctypes.CDLL(_native.__file__, ctypes.RTLD_GLOBAL)
    ours.dynorm_connect_litert_micro(wheel[_GET_INPUT], wheel[_GET_OUTPUT])
    return runtime
