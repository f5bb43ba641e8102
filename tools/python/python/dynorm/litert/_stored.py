"""The DYNORM operators that a model holds."""

from collections.abc import Iterator

import numpy as np

from .. import _native
from .._quantization import to_native
from ._graph import Graph, graphs_of
from ._schema import OPERATOR, Model, ModelError, Operator


def kernels(model: Model) -> list[str]:
    """The C functions that the model needs. Each operator is checked as on the device."""
    return sorted(set(_kernels(model)))


def has_further_inputs(graphs: list[Graph]) -> bool:
    """Whether some operator takes its weights or biases as inputs."""
    return any(
        graph.kind(each) == f"custom:{OPERATOR}" and len(each.inputs) > 2
        for graph in graphs
        for each in graph.operators
    )


def _kernels(model: Model) -> Iterator[str]:
    for graph in graphs_of(model):
        for place, operator in enumerate(graph.operators):
            if graph.kind(operator) == f"custom:{OPERATOR}":
                try:
                    yield kernel_of(graph, operator)
                except ValueError as error:
                    raise ModelError(
                        f"operator {place}, a {OPERATOR}, cannot run: {error}"
                    ) from error


def kernel_of(graph: Graph, operator: Operator) -> str:
    tensors = operator.inputs + operator.outputs
    if len(operator.inputs) < 2 or len(operator.outputs) != 1 or -1 in tensors:
        raise ValueError("it needs two inputs and one output")
    x, stored, *others, y = tensors
    if (
        not graph.is_stored(stored)
        or graph.dtype(stored) != "int32"
        or len(graph.shape(stored)) != 1
    ):
        raise ValueError("its second input is not a constant list of int32")
    words = graph.stored(stored).astype(np.uint32)
    input, *further, output = (
        (to_native(found) if (found := graph.quantization(tensor)) else None, graph.shape(tensor))
        for tensor in (x, *others, y)
    )
    return _native.kernel_for(words, input, further, output)
