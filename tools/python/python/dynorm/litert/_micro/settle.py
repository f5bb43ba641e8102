"""Gives every tensor one shape, and computes ahead all that depends only on constants and shapes.

Micro takes each shape from the file, where a dynamic axis has only a placeholder. LiteRT knows the
rules of every operator, so it is asked about one operator at a time.
"""

import copy
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import flatbuffers
import numpy as np
from numpy.typing import NDArray

from .. import _ordinary
from .._edit import Editor
from .._graph import Graph
from .._inputs import signatures
from .._process import RuntimeFailure, run_apart
from .._schema import BUILTINS, ModelError, Operator, is_read, schema

Shape: TypeAlias = tuple[int, ...]
# One shape for all inputs with a dynamic axis, or one for each name.
Shapes: TypeAlias = Sequence[int] | Mapping[str, Sequence[int]]

# An operator with one of these in its name has a state or an effect, or is random.
_NOT_FUNCTIONS = ("CALL", "HASHTABLE", "MULTINOMIAL", "RANDOM", "STABLEHLO", "VAR")
# No model has this shape, so an output that keeps it has got none from LiteRT.
_NO_SHAPE = (0,) * 9
# A result that is larger than this, and many times its inputs, is better made at run time.
_LARGE_BYTES, _MOST_GROWTH = 1 << 16, 8


class Settler:
    """`obstacles` names each operator whose shapes stay unknown."""

    def __init__(self, editor: Editor, shapes: Shapes | None) -> None:
        self._editor, self._model = editor, editor.model
        self._visited: dict[int, list[Shape]] = {}
        self.obstacles: list[str] = []
        self.notes: list[str] = []
        named = dict(shapes) if isinstance(shapes, Mapping) else {"": shapes} if shapes else {}
        unused = set(named)
        for signature in signatures(self._model):
            graph, inputs = Graph(self._model, signature.subgraph), []
            for tensor, alias in zip(graph.subgraph.inputs, signature.input_names, strict=True):
                names = [
                    graph.name(tensor),
                    alias or None,
                    "" if -1 in graph.signature(tensor) else None,
                ]
                name = next((each for each in names if each in named), None)
                unused.discard(name)
                inputs.append(
                    self._input_shape(graph, tensor, None if name is None else named[name])
                )
            self._visit(signature.subgraph, inputs)
        for name in unused:
            raise ModelError(
                f"a shape is given, but no input {f'is called {name!r}' if name else 'is dynamic'}"
            )

    def _input_shape(self, graph: Graph, tensor: int, given: Sequence[int] | None) -> Shape:
        name, signature = graph.name(tensor), graph.signature(tensor)
        if given is not None:
            fits = (
                length > 0 and axis in (-1, length)
                for axis, length in zip(signature, given, strict=False)
            )
            if len(given) != len(signature) or not all(fits) or math.prod(given) >> 31:
                raise ModelError(
                    f"`{name}` has the shape {signature}, so it cannot be {tuple(given)}"
                )
            return tuple(given)
        if -1 in signature[1:]:
            example = ",".join(
                "N" if axis < 0 else str(axis) for axis in (abs(signature[0]), *signature[1:])
            )
            raise ModelError(
                f"`{name}` has the dynamic shape {signature}, and LiteRT Micro cannot resize an "
                f"axis; give the lengths, as in --shape {example}, or use --target litert"
            )
        if -1 in signature:
            self.notes.append(f"the dynamic batch of `{name}` is now 1.")
        return tuple(map(abs, signature))

    def _visit(self, index: int, inputs: list[Shape]) -> list[Shape] | None:
        """Settles a subgraph. Returns its outputs' shapes, unless it has other inputs already."""
        graph = Graph(self._model, index)
        if len(inputs) != len(graph.subgraph.inputs):
            return None
        if index not in self._visited:
            self._visited[index] = inputs
            # These may not have the shape that their readers had in the file.
            unsettled = {
                it for it in range(len(graph.subgraph.tensors)) if -1 in graph.signature(it)
            }
            self._reshape(graph, graph.subgraph.inputs, inputs, unsettled)
            for operator in graph.operators:
                self._settle(graph, operator, unsettled)
            graph.save()
        return (
            [*map(graph.shape, graph.subgraph.outputs)] if self._visited[index] == inputs else None
        )

    def _reshape(
        self, graph: Graph, tensors: list[int], shapes: list[Shape], unsettled: set[int]
    ) -> None:
        for tensor, shape in zip(tensors, shapes, strict=True):
            if tensor in unsettled or graph.shape(tensor) != shape:
                entry = graph.subgraph.tensors[tensor]
                entry.shape, entry.shapeSignature = list(shape), None
                unsettled.add(tensor)
                self._editor.has_changed = True

    def _settle(self, graph: Graph, operator: Operator, unsettled: set[int]) -> None:
        if min(operator.outputs, default=0) < 0:
            return
        if values := self._constant_outputs(graph, operator):
            graph.remove(operator)
            for tensor, each in zip(operator.outputs, values, strict=True):
                self._editor.store(graph.subgraph.tensors[tensor], each)
                graph.subgraph.tensors[tensor].shapeSignature = None
            return
        is_unsettled = not unsettled.isdisjoint(operator.inputs + operator.outputs)
        if called := _called(operator, with_composites=is_unsettled):
            shapes = self._call(graph, operator, called)
        elif not is_unsettled:
            return
        elif (answer := self._ask(_ordinary.output_shapes, graph, operator)) is None:
            # LiteRT lacks a user's own operator. The placeholders are then all that anyone knows.
            is_own = graph.kind(operator).startswith("custom:")
            shapes = [*map(graph.shape, operator.outputs)] if is_own else None
        else:
            shapes = None if _NO_SHAPE in answer else answer
        if shapes is not None and len(shapes) == len(operator.outputs):
            self._reshape(graph, operator.outputs, shapes, unsettled)
        elif is_unsettled:
            self.obstacles.append(f"{graph.kind(operator)} with a shape that is not known ahead")

    def _call(self, graph: Graph, operator: Operator, called: list[int]) -> list[Shape] | None:
        kind = graph.kind(operator)
        inputs = [graph.shape(each) for each in operator.inputs[kind == "IF" :]]
        *others, last = (self._visit(index, inputs) for index in called)
        # A loop must give its body the same shapes each time, and two branches the same results.
        return (
            last
            if last == {"WHILE": inputs, "IF": others[0] if others else None}.get(kind, last)
            else None
        )

    def _constant_outputs(self, graph: Graph, operator: Operator) -> list[NDArray[Any]] | None:
        kind, inputs = graph.kind(operator), [each for each in operator.inputs if each >= 0]
        if not inputs or not graph.outputs.isdisjoint(operator.outputs):
            return None
        if kind in ("SHAPE", "RANK") and -1 not in graph.signature(inputs[0]):
            dtypes, shape = [*map(graph.dtype, operator.outputs)], graph.shape(inputs[0])
            is_valid = dtypes in (["int32"], ["int64"])
            return (
                [np.array(shape if kind == "SHAPE" else len(shape), dtypes[0])]
                if is_valid
                else None
            )
        is_function = kind in BUILTINS.values() and not any(it in kind for it in _NOT_FUNCTIONS)
        if not is_function or _called(operator, True) or not all(map(graph.is_in_the_file, inputs)):
            return None
        values: list[NDArray[Any]] | None = self._ask(
            _ordinary.outputs_of_constants, graph, operator
        )
        room = max(_LARGE_BYTES, _MOST_GROWTH * sum(4 * graph.size(each) for each in inputs))
        return (
            values
            if values and all(it.nbytes <= room and it.dtype.kind in "biuf" for it in values)
            else None
        )

    def _ask(
        self, question: Callable[[bytes], Iterable[Any]], graph: Graph, operator: Operator
    ) -> Any:
        """LiteRT's answer about a model of just this operator, or nothing if it has none."""
        tensors = [graph.subgraph.tensors[each] for each in operator.inputs if each >= 0]
        # Blocks of weights have their scales in other tensors.
        if not is_read(operator) or any(
            it.quantization and it.quantization.details for it in tensors
        ):
            return None
        answers: list[Any] = []
        try:
            run_apart(answers.append, question, _alone(graph, operator))
        except RuntimeFailure:
            return None
        return answers[0]


def _called(operator: Operator, with_composites: bool) -> list[int]:
    """The subgraphs that it runs. A composite's own goes with it, if it is a norm."""
    fields = ["initSubgraphIndex", "condSubgraphIndex", "bodySubgraphIndex", "thenSubgraphIndex"]
    fields += ["elseSubgraphIndex"] + ["decompositionSubgraphIndex"] * with_composites
    options = operator.builtinOptions or operator.builtinOptions2
    return [getattr(options, field) for field in fields if hasattr(options, field)]


def _alone(graph: Graph, operator: Operator) -> bytes:
    """A model that has only this operator."""
    model, subgraph, alone = schema.ModelT(), schema.SubGraphT(), copy.copy(operator)
    model.version, model.subgraphs, model.buffers = 3, [subgraph], [schema.BufferT()]
    model.operatorCodes, alone.opcodeIndex = [graph.model.operatorCodes[operator.opcodeIndex]], 0
    subgraph.operators, subgraph.tensors, subgraph.inputs = [alone], [], []

    def add(tensor: int) -> int:
        if tensor < 0:
            return tensor
        entry = copy.copy(graph.subgraph.tensors[tensor])
        buffer, entry.buffer, entry.shapeSignature = graph.model.buffers[entry.buffer], 0, None
        if tensor in operator.outputs:
            entry.shape = _NO_SHAPE
        elif graph.is_in_the_file(tensor):
            entry.buffer = len(model.buffers)
            model.buffers.append(buffer)
        elif not entry.isVariable:
            subgraph.inputs.append(len(subgraph.tensors))
        subgraph.tensors.append(entry)
        return len(subgraph.tensors) - 1

    alone.inputs, alone.outputs = [*map(add, operator.inputs)], [*map(add, operator.outputs)]
    alone.intermediates = (
        None if operator.intermediates is None else [*map(add, operator.intermediates)]
    )
    subgraph.outputs = alone.outputs
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())
