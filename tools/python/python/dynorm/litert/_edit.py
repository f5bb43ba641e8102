"""Puts the operator in a chain's place."""

import copy
from typing import Any

import numpy as np

from ._graph import Graph
from ._match import Match, Norm
from ._operators import BOUNDS
from ._schema import OPERATOR, Model, Operator, operator_name, schema


class Editor:
    """It only adds to the model's lists, so tensors keep their indices until they are pruned."""

    def __init__(self, model: Model) -> None:
        self._model, self._codes = model, dict[str, int]()
        for index, code in enumerate(model.operatorCodes):
            self._codes.setdefault(operator_name(code), index)

    def replace(self, graph: Graph, match: Match) -> list[Operator]:
        """Returns each norm's new operator."""
        new = {norm.operators[-1]: self._operators(graph, norm) for norm in match.norms}
        for old in match.unneeded:
            graph.substitute(old, new.get(old, []))
        return [operators[0] for operators in new.values()]

    def _operators(self, graph: Graph, norm: Norm) -> list[Operator]:
        tensors = graph.subgraph.tensors
        buffer, words = schema.BufferT(), schema.TensorT()
        buffer.data = norm.words.astype("<u4").view(np.uint8)
        words.name, words.shape = b"dynorm/%d" % len(tensors), [len(norm.words)]
        words.type, words.buffer = schema.TensorType.INT32, _append(self._model.buffers, buffer)
        inputs = [norm.input, _append(tensors, words)]
        if not _needs_activation(graph, norm):
            return [self._operator("CUSTOM", inputs, norm.output)]
        unclamped = copy.copy(tensors[norm.output])
        unclamped.name = words.name + b"/unclamped"
        between = _append(tensors, unclamped)
        return [
            self._operator("CUSTOM", inputs, between),
            self._operator(norm.activation, [between], norm.output),
        ]

    def _operator(self, builtin: str, inputs: list[int], output: int) -> Operator:
        code = schema.OperatorCodeT()
        code.builtinCode = code.deprecatedBuiltinCode = getattr(schema.BuiltinOperator, builtin)
        code.customCode = OPERATOR.encode() if builtin == "CUSTOM" else None
        if (name := operator_name(code)) not in self._codes:
            self._codes[name] = _append(self._model.operatorCodes, code)
        operator = schema.OperatorT()
        operator.opcodeIndex, operator.inputs, operator.outputs = (
            self._codes[name],
            inputs,
            [output],
        )
        return operator


def _needs_activation(graph: Graph, norm: Norm) -> bool:
    """A calibrated output usually saturates just where the activation would clamp."""
    output = graph.quantization(norm.output)
    if output is None:
        return norm.activation != "NONE"
    limits = np.iinfo(output.dtype)
    return not np.array_equal(output.quantize(BOUNDS[norm.activation]), [limits.min, limits.max])


def _append(items: list[Any], item: Any) -> int:
    items.append(item)
    return len(items) - 1
