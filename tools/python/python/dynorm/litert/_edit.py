"""Puts new operators in the place of old ones."""

import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._graph import Graph
from ._replacement import Match, Replacement
from ._schema import OPERATOR, Model, Operator, operator_name, schema


class Editor:
    """It only adds to the model's lists, so tensors keep their indices until they are pruned."""

    def __init__(self, model: Model) -> None:
        self.model, self._codes = model, dict[str, int]()
        self.has_changed = False
        for index, code in enumerate(model.operatorCodes):
            self._codes.setdefault(operator_name(code), index)

    def replace(self, graph: Graph, match: Match) -> list[Operator]:
        """Returns each replacement's new operator."""
        new = {it.operators[-1]: self._operators(graph, it) for it in match.replacements}
        for old in match.unneeded:
            graph.substitute(old, new.get(old, []))
        return [operators[0] for operators in new.values()]

    def _operators(self, graph: Graph, new: Replacement) -> list[Operator]:
        # The delegate follows dynamic axes by these, and a quantizer's own tensors have none.
        for tensor in (each for each in (new.input, new.output) if -1 in graph.signature(each)):
            graph.subgraph.tensors[tensor].shapeSignature = list(graph.signature(tensor))
        inputs = [new.input, self.constant(graph, new.words.view(np.int32)), *new.further.values()]
        if new.needed_clamp != "RELU6":
            return [self.operator("CUSTOM", inputs, new.output)]
        between = self.tensor_like(graph, new.output)
        return [self.operator("CUSTOM", inputs, between), self._relu6(graph, between, new.output)]

    def _relu6(self, graph: Graph, input: int, output: int) -> Operator:
        if graph.dtype(output) != "int16":
            return self.operator("RELU6", [input], output)
        # Many SDKs' copies of Micro have no RELU6 in int16, but all can fuse one into a sum with 0.
        zero = self.tensor_like(graph, output)
        self.store(graph.subgraph.tensors[zero], np.zeros(1, np.int16))
        graph.subgraph.tensors[zero].shapeSignature = None
        operator = self.operator("ADD", [input, zero], output)
        operator.builtinOptions.fusedActivationFunction = schema.ActivationFunctionType.RELU6
        operator.builtinOptions.potScaleInt16 = False
        return operator

    def operator(self, builtin: str, inputs: list[int], output: int) -> Operator:
        code = schema.OperatorCodeT()
        code.builtinCode = getattr(schema.BuiltinOperator, builtin)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        code.customCode = OPERATOR.encode() if builtin == "CUSTOM" else None
        if (name := operator_name(code)) not in self._codes:
            self._codes[name] = _append(self.model.operatorCodes, code)
        operator = schema.OperatorT()
        operator.opcodeIndex = self._codes[name]
        operator.inputs, operator.outputs = inputs, [output]
        if builtin in ("ADD", "MUL", "DIV"):
            options = f"{builtin.title()}Options"
            operator.builtinOptions = getattr(schema, f"{options}T")()
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, options)
        self.has_changed = True
        return operator

    def tensor_like(self, graph: Graph, tensor: int, shape: tuple[int, ...] | None = None) -> int:
        """A new tensor with this one's type and quantization, and no values."""
        entry = copy.copy(graph.subgraph.tensors[tensor])
        entry.buffer, entry.shape = 0, entry.shape if shape is None else list(shape)
        return self._add(graph, entry)

    def transposed(self, graph: Graph, tensor: int, order: tuple[int, ...]) -> int:
        """The same, with its axes in another order."""
        shape, signature = (
            tuple(it[axis] for axis in order)
            for it in (graph.shape(tensor), graph.signature(tensor))
        )
        new = self.tensor_like(graph, tensor, shape)
        graph.subgraph.tensors[new].shapeSignature = list(signature) if -1 in signature else None
        return new

    def constant(self, graph: Graph, values: NDArray[Any]) -> int:
        entry = schema.TensorT()
        entry.type = getattr(schema.TensorType, values.dtype.name.upper())
        self.store(entry, values)
        return self._add(graph, entry)

    def store(self, entry: Any, values: NDArray[Any]) -> None:
        """Makes a tensor's entry that of a constant."""
        buffer = schema.BufferT()
        buffer.data = (
            values.astype(values.dtype.newbyteorder("<"), copy=False).ravel().view(np.uint8)
        )
        entry.shape, entry.buffer = list(values.shape), _append(self.model.buffers, buffer)
        self.has_changed = True

    def _add(self, graph: Graph, entry: Any) -> int:
        entry.name = b"dynorm/%d" % len(graph.subgraph.tensors)
        return _append(graph.subgraph.tensors, entry)


def _append(items: list[Any], item: Any) -> int:
    items.append(item)
    return len(items) - 1
