"""Spells two operators that Micro lacks with others that it has."""

import numpy as np

from .._edit import Editor
from .._graph import Graph
from .._schema import Operator

# Up to here a power takes at most four products, whose roundings add up to a few last places.
_HIGHEST_POWER = 8


def lower(graph: Graph, editor: Editor) -> None:
    for operator in graph.operators:
        tensors = operator.inputs + operator.outputs
        spell = {("SELECT", 3): _select, ("POW", 2): _power}.get(
            (graph.kind(operator), len(operator.inputs))
        )
        if (
            spell
            and len(operator.outputs) == 1
            and min(tensors) >= 0
            and (new := spell(graph, editor, operator))
        ):
            graph.substitute(operator, new)
    graph.save()


def _select(graph: Graph, editor: Editor, old: Operator) -> list[Operator]:
    """SELECT lays a condition of one axis along the first axis, and SELECT_V2 along the last."""
    (condition, *choices), (output,), new = old.inputs, old.outputs, []
    shape, rank = graph.shape(condition), len(graph.shape(output))
    if len(shape) == 1 < rank:
        shape += (1,) * (rank - 1)
        inputs = [condition, editor.constant(graph, np.array(shape, np.int32))]
        condition = editor.tensor_like(graph, condition, shape)
        new.append(editor.operator("RESHAPE", inputs, condition))
    return [*new, editor.operator("SELECT_V2", [condition, *choices], output)]


def _power(graph: Graph, editor: Editor, old: Operator) -> list[Operator]:
    (base, exponents), (output,) = old.inputs, old.outputs
    dtype, is_spread = graph.dtype(output), graph.shape(base) != graph.shape(output)
    if dtype not in ("float32", "int32") or is_spread or not graph.is_stored(exponents):
        return []
    exponent, *others = np.unique(graph.stored(exponents)).tolist()
    if others or (exponent < 0 and dtype == "int32"):
        return []
    if abs(exponent) == 0.5:
        return [editor.operator("SQRT" if exponent > 0 else "RSQRT", [base], output)]
    if abs(exponent) not in range(1, _HIGHEST_POWER + 1):
        return []

    def one() -> int:
        return editor.constant(graph, np.ones((), dtype))

    new: list[Operator] = []

    def then(kind: str, *inputs: int) -> int:
        new.append(editor.operator(kind, list(inputs), editor.tensor_like(graph, output)))
        return int(new[-1].outputs[0])

    # Dividing first keeps the products from overflowing where the power does not.
    base = result = then("DIV", one(), base) if exponent < 0 else base
    for bit in f"{int(abs(exponent)):b}"[1:]:
        result = then("MUL", result, result)
        result = then("MUL", result, base) if bit == "1" else result
    if not new:
        then("MUL", base, one())
    new[-1].outputs = [output]
    return new
