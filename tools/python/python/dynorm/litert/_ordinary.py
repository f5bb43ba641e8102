"""Ordinary LiteRT: the delegate, and what the rewriter runs there in its second process."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from ._inputs import Runs, Signature


def load_delegate() -> Any:
    """The delegate that runs a rewritten model on ordinary LiteRT, or on TensorFlow Lite.

    Give it to an `Interpreter` in `experimental_delegates`. XNNPACK still runs the rest.
    """
    from ai_edge_litert import interpreter

    return interpreter.load_delegate(_native.__file__)


def _interpreter(model: bytes, kernels: str, **options: Any) -> Any:
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    return Interpreter(
        model_content=model,
        experimental_delegates=[load_delegate()],
        experimental_op_resolver_type=OpResolverType[kernels],
        **options,
    )


def tensors(
    model: Path, kernels: str, signature: Signature, runs: Runs, wanted: Iterable[int]
) -> Iterator[list[NDArray[Any]]]:
    """Some tensors after each run. `kernels` names an `OpResolverType`.

    With "AUTO" the model runs as it does for its users, and only its outputs can be asked for.
    """
    keeps_all = {"experimental_preserve_all_tensors": kernels != "AUTO"}
    interpreter = _interpreter(model.read_bytes(), kernels, **keeps_all)
    if signature.subgraph == 0:
        indices = [details["index"] for details in interpreter.get_input_details()]
        for index, array in zip(indices, runs[0], strict=True):
            interpreter.resize_tensor_input(index, array.shape)
        interpreter.allocate_tensors()
    for inputs in runs:
        if signature.subgraph == 0:
            for index, array in zip(indices, inputs, strict=True):
                interpreter.set_tensor(index, array)
            interpreter.invoke()
        else:
            named = dict(zip(signature.input_names, inputs, strict=True))
            interpreter.get_signature_runner(signature.key)(**named)
        yield [interpreter.get_tensor(tensor, signature.subgraph) for tensor in wanted]


def outputs_of_constants(model: bytes) -> Iterator[list[NDArray[Any]]]:
    """The outputs of a model that has no inputs."""
    interpreter = _interpreter(model, "BUILTIN_REF")
    interpreter.allocate_tensors()
    interpreter.invoke()
    yield [np.array(interpreter.get_tensor(it["index"])) for it in interpreter.get_output_details()]


def output_shapes(model: bytes) -> Iterator[list[tuple[int, ...]]]:
    """As far as they are known before the model runs. The others stay as they are in its file."""
    interpreter = _interpreter(model, "BUILTIN_REF")
    interpreter.allocate_tensors()
    yield [tuple(it["shape"].tolist()) for it in interpreter.get_output_details()]
