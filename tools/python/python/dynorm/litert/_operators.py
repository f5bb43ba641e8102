"""What single operators mean, in float64, and which tensors are constants."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .._formulas.kinds import GELU, GELU_TANH, Reals, erf
from ._graph import Graph
from ._schema import Operator, is_read, schema

# An operator's function, and the number of its inputs.
_ELEMENT_WISE: dict[str, tuple[Callable[..., Any], int]] = {
    "ADD": (np.add, 2),
    "SUB": (np.subtract, 2),
    "MUL": (np.multiply, 2),
    "DIV": (np.divide, 2),
    "POW": (np.power, 2),
    "MAXIMUM": (np.maximum, 2),
    "SQUARED_DIFFERENCE": (lambda a, b: np.square(a - b), 2),
    "SQUARE": (np.square, 1),
    "NEG": (np.negative, 1),
    "ABS": (np.abs, 1),
    "RELU": (lambda x: np.maximum(x, 0), 1),
    "SQRT": (np.sqrt, 1),
    "RSQRT": (lambda x: 1 / np.sqrt(x), 1),
    "TANH": (np.tanh, 1),
    "QUANTIZE": (lambda x: x, 1),
    "DEQUANTIZE": (lambda x: x, 1),
}
# These can be the curve of an activation, and are never part of a norm.
GATES: dict[str, Callable[..., Any]] = {
    "GELU": GELU.curve,
    "GELU_TANH": GELU_TANH.curve,
    "LOGISTIC": lambda x: (1 + np.tanh(x / 2)) / 2,
    "custom:FlexErf": erf,
}
REDUCTIONS: dict[str, Callable[..., Any]] = {"MEAN": np.mean, "SUM": np.sum}
# The file has their result's shape, so only their first input counts.
_RESHAPING = ("RESHAPE", "SQUEEZE", "EXPAND_DIMS", "BROADCAST_TO")
# These copy bytes, whatever the scales are.
MOVES = (*_RESHAPING, "TRANSPOSE")
_POOL = "AVERAGE_POOL_2D"
# What the builtin divides a shorter row by.
_LEAST_NORM = 1e-6
_INPUTS = (
    {kind: count for kind, (_, count) in _ELEMENT_WISE.items()}
    | dict.fromkeys([*_RESHAPING, _POOL, "L2_NORMALIZATION"], 1)
    | dict.fromkeys([*REDUCTIONS, "TRANSPOSE"], 2)
)
ROOTS = ("SQRT", "RSQRT", "L2_NORMALIZATION")
_CURVES = (*ROOTS, "POW", "TANH")
CLAMPS = ("MAXIMUM", "ABS", "RELU")
BOUNDS = {"NONE": (-np.inf, np.inf), "RELU": (0, np.inf), "RELU6": (0, 6)}


def reduced_axes(rank: int, axes: Reals) -> tuple[int, ...]:
    return tuple({int(axis) % rank for axis in axes.flat}) if rank else ()


def operation(graph: Graph, operator: Operator) -> str:
    """Its kind, where GELU's two forms are two, and a pool over whole axes is a MEAN."""
    if _pooled_axes(graph, operator):
        return "MEAN"
    is_approximate = getattr(operator.builtinOptions, "approximate", False)
    return graph.kind(operator) + "_TANH" * is_approximate


def parameters(graph: Graph, operator: Operator) -> list[Reals]:
    """The operands of its `operation` that it has as options."""
    return [np.array(axes, np.float64)] if (axes := _pooled_axes(graph, operator)) else []


def _pooled_axes(graph: Graph, operator: Operator) -> list[int]:
    """Those that a pool takes whole, if it leaves the others as they are."""
    options = operator.builtinOptions
    if graph.kind(operator) != _POOL or not isinstance(options, schema.Pool2DOptionsT):
        return []
    shapes = [graph.signature(each) for each in (*operator.inputs, *operator.outputs)]
    if [*map(len, shapes)] != [4, 4]:
        return []
    windows = {
        1: (options.filterHeight, options.strideH),
        2: (options.filterWidth, options.strideW),
    }
    axes = [axis for axis, window in windows.items() if window != (1, 1)]
    is_whole = all(0 < shapes[0][it] <= windows[it][0] and shapes[1][it] == 1 for it in axes)
    return axes if is_whole else []


def clamping_end(graph: Graph, chain: list[Operator]) -> Operator:
    """The last operator that does more than move values. Its clamp is the whole chain's."""
    return next((each for each in reversed(chain) if graph.kind(each) not in MOVES), chain[-1])


def operands(graph: Graph, operator: Operator) -> list[int]:
    return list(operator.inputs[:1] if graph.kind(operator) in _RESHAPING else operator.inputs)


def is_known(graph: Graph, operator: Operator, in_composite: bool = False) -> bool:
    """Whether the operator can be evaluated."""
    if len(operator.outputs) != 1 or min(operands(graph, operator) + operator.outputs) < 0:
        return False
    if inner := graph.decomposition(operator):
        return (
            not in_composite
            and (len(inner.subgraph.inputs), len(inner.subgraph.outputs))
            == (len(operator.inputs), 1)
            and graph.holds_reals(operator.outputs[0])
            and all(is_known(inner, each, in_composite=True) for each in inner.operators)
        )
    kind, result = graph.kind(operator), operator.outputs[0]
    return (
        _INPUTS.get(kind) == len(operands(graph, operator))
        and graph.holds_reals(result)
        and graph.activation(operator) in BOUNDS
        and is_read(operator)
        and (kind != _POOL or operation(graph, operator) == "MEAN")
        and (kind not in (*MOVES, _POOL) or graph.has_scales_of(result, operator.inputs[0]))
    )


def apply(kind: str, given: list[Reals], shape: tuple[int, ...]) -> Reals:
    """Each array has an axis in front that counts probes, and `shape` is that of one result.

    Only reshaping takes lengths from `shape`, so the rest runs at any length of a dynamic axis.
    """
    x = given[0]
    if kind in REDUCTIONS:
        axes = tuple(axis + 1 for axis in reduced_axes(x.ndim - 1, given[1]))
        return np.asarray(REDUCTIONS[kind](x, axes, keepdims=len(shape) == x.ndim - 1))
    if kind in GATES:
        return np.asarray(GATES[kind](x))
    if kind == "L2_NORMALIZATION":
        return np.asarray(x / np.maximum(np.sqrt((x * x).sum(-1, keepdims=True)), _LEAST_NORM))
    if kind == "TRANSPOSE":
        return x.transpose(0, *(int(axis) % max(x.ndim - 1, 1) + 1 for axis in given[1].flat))
    if kind == "BROADCAST_TO":
        return np.broadcast_to(_with_rank(x, len(shape)), (len(x), *shape))
    if kind in _RESHAPING:
        return x.reshape(len(x), *shape)
    rank = max(each.ndim for each in given) - 1
    return np.asarray(_ELEMENT_WISE[kind][0](*(_with_rank(each, rank) for each in given)))


def _with_rank(probes: Reals, rank: int) -> Reals:
    return probes.reshape(len(probes), *(1,) * (rank + 1 - probes.ndim), *probes.shape[1:])


def is_constant(graph: Graph, tensor: int, depth: int = 4) -> bool:
    """Converters leave a few operators on constants, such as one that widens float16 weights."""
    writer = graph.writer.get(tensor)
    if writer is None:
        return graph.is_stored(tensor)
    if graph.kind(writer) == "FILL" and len(writer.inputs) == 2:
        value = writer.inputs[1]
        is_copied = graph.holds_reals(tensor) and graph.has_scales_of(tensor, value)
        return is_copied and graph.is_stored(value) and graph.size(value) == 1
    return (
        depth > 0
        and graph.kind(writer) in _INPUTS
        and all(is_constant(graph, each, depth - 1) for each in operands(graph, writer))
        and is_known(graph, writer)
    )


def constant(graph: Graph, tensor: int) -> Reals:
    if graph.is_stored(tensor):
        return graph.reals(tensor, graph.stored(tensor))
    if not is_constant(graph, tensor):
        raise ValueError("a chain reads a tensor that nothing has written")
    writer = graph.writer[tensor]
    if graph.kind(writer) == "FILL":
        # A dynamic axis gets a length of 1, which broadcasts to any.
        shape = [abs(axis) for axis in graph.signature(tensor)]
        return np.full(shape, constant(graph, writer.inputs[1]).item())
    return fold(graph, writer, [constant(graph, each) for each in operands(graph, writer)])


def fold(graph: Graph, operator: Operator, given: list[Reals]) -> Reals:
    """The result on constants. It is rounded, since a model is trained with its rounded weights."""
    shape = graph.shape(operator.outputs[0])
    given = [each[None] for each in given + parameters(graph, operator)]
    value = apply(operation(graph, operator), given, shape).reshape(shape)
    return graph.rounded(operator.outputs[0], np.clip(value, *BOUNDS[graph.activation(operator)]))


def curves(graph: Graph, operator: Operator) -> list[tuple[Graph, Operator]]:
    """The roots and `tanh`s in an operator. Each layer has exactly one."""
    inner = graph.decomposition(operator)
    if not (inner or graph.kind(operator) in _CURVES) or not is_known(graph, operator):
        return []
    if inner:
        return [curve for each in inner.operators for curve in curves(inner, each)]
    if graph.kind(operator) == "POW":
        exponent = operator.inputs[1]
        if not graph.is_stored(exponent) or np.any(np.abs(constant(graph, exponent)) != 0.5):
            return []
    return [(graph, operator)]


def is_a_floor(graph: Graph, operator: Operator, source: int) -> bool:
    """Whether it is a MAXIMUM of a statistic's root. Rows of all magnitudes show what that does."""

    def is_a_root(tensor: int, depth: int = 4) -> bool:
        writer = graph.writer.get(tensor)
        if writer and writer.inputs and graph.kind(writer) in (*MOVES, "QUANTIZE", "DEQUANTIZE"):
            return depth > 0 and is_a_root(writer.inputs[0], depth - 1)
        return bool(writer and curves(graph, writer))

    return (
        graph.kind(operator) == "MAXIMUM"
        and graph.size(operator.outputs[0]) < graph.size(source)
        and all(is_constant(graph, it) or is_a_root(it) for it in operator.inputs)
    )
