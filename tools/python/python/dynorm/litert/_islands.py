"""Norms that a converter has put between TRANSPOSEs, together with a residual sum or an activation.

PyTorch's converter runs convolutions with the channels last, and all else as the model has it.
Where only norms and element-wise operators lie between two such turns, they can do without them.
"""

import copy
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from .._formulas.formula import Formula
from .._formulas.kinds import GROUP_NORM, LAYER_NORM
from .._formulas.layout import layouts
from ._activations import in_rows
from ._edit import Editor
from ._graph import Graph
from ._operators import constant, is_constant
from ._replacement import Replacement
from ._schema import Operator

_ELEMENT_WISE = ("ADD", "SUB", "MUL", "RELU", "RELU6", "GELU", "LOGISTIC", "TANH", "HARD_SWISH")

_Order = tuple[int, ...]


@dataclass
class _Island:
    """Tensors of one shape, and the operators between them, which work in any order of axes."""

    tensors: set[int] = field(default_factory=set)
    operators: set[Operator] = field(default_factory=set)


def turn_islands(graph: Graph, editor: Editor, new: dict[Operator, Replacement]) -> None:
    """`new` has the operators that were made in this graph. No result changes."""
    seen: set[Operator] = set()
    for norm, replacement in new.items():
        entry = graph.writer.get(replacement.input)
        order = _order(graph, entry) if entry else None
        if order and norm not in seen and not replacement.formula.kind.is_element_wise:
            turner = _Turner(graph, editor, new, order, graph.signature(replacement.input))
            island = turner.island(replacement.input)
            seen |= island.operators
            if norm in island.operators and turner.spared(island) > 0:
                turner.turn(island)


def _order(graph: Graph, operator: Operator) -> _Order | None:
    """The axes of a TRANSPOSE that leaves the first in its place."""
    if graph.kind(operator) != "TRANSPOSE" or len(operator.inputs) != 2:
        return None
    tensor, axes = operator.inputs
    if not (is_constant(graph, axes) and graph.has_scales_of(tensor, operator.outputs[0])):
        return None
    order = tuple(int(axis) for axis in constant(graph, axes).flat)
    return (
        order if sorted(order) == [*range(len(graph.shape(tensor)))] and order[:1] == (0,) else None
    )


def _alike(old: Formula, shape: tuple[int, ...]) -> Iterator[Formula]:
    """The norm in each layout that its kind has for this shape."""
    for layout in layouts(old.layout.group_len, shape):
        weight, bias = (np.resize(it, layout.channels) for it in (old.weight, old.bias))
        new = replace(old, layout=layout, weight=weight, bias=bias)
        if old.kind.is_centered:
            yield replace(new, kind=GROUP_NORM if layout.positions > 1 else LAYER_NORM)
        elif (layout.positions, layout.groups) == (1, 1):
            yield new


class _Turner:
    """For islands of one shape, whose inputs are transposed in one order."""

    def __init__(
        self,
        graph: Graph,
        editor: Editor,
        new: dict[Operator, Replacement],
        order: _Order,
        signature: tuple[int, ...],
    ) -> None:
        self._graph, self._editor, self._new, self._signature = graph, editor, new, signature
        self._order, self._back = order, tuple(np.argsort(order).tolist())
        self._turned: dict[Operator, Replacement] = {}

    def island(self, start: int) -> _Island:
        graph, island, pending = self._graph, _Island(), [start]
        for tensor in pending:
            if tensor not in island.tensors:
                island.tensors.add(tensor)
                for each in filter(None, [graph.writer.get(tensor), *graph.readers[tensor]]):
                    if each not in island.operators and self._joins(each, tensor):
                        island.operators.add(each)
                        pending += self._whole(each)
        return island

    def _whole(self, operator: Operator) -> list[int]:
        """Its tensors, but for constants of one value and a layer's words and weights."""
        graph = self._graph
        inputs = operator.inputs[:1] if operator in self._new else operator.inputs
        scalars = [it for it in inputs if graph.is_stored(it) and graph.size(it) == 1]
        return [it for it in [*inputs, *operator.outputs] if it not in scalars]

    def _joins(self, operator: Operator, by: int) -> bool:
        graph = self._graph
        if operator not in self._new and graph.kind(operator) not in _ELEMENT_WISE:
            return False
        tensors = self._whole(operator)
        if -1 in self._signature[1:] or by not in tensors or min(tensors) < 0:
            return False
        if any(
            graph.signature(it) != self._signature or len(graph.scales(it)) > 1 for it in tensors
        ):
            return False
        if (old := self._new.get(operator)) is None:
            return True
        if formula := self._turned_formula(old.formula, bool(old.further)):
            with suppress(ValueError):
                self._turned[operator] = Replacement.of(
                    graph, old.name, old.input, formula, old.operators, old.curve, old.further
                )
        return operator in self._turned

    def _turned_formula(self, old: Formula, is_modulated: bool) -> Formula | None:
        """The same layer for the axes before the TRANSPOSE, if the library has it."""
        is_uniform = not (is_modulated or np.ptp(old.weight) or np.ptp(old.bias))
        if old.kind.is_element_wise:
            single = replace(old, weight=old.weight[:1], bias=old.bias[:1])
            lengths = tuple(abs(self._signature[axis]) for axis in self._back)
            return in_rows(single, lengths) if is_uniform else None
        random, shape = np.random.default_rng(0), (2, *self._signature[1:])
        before, layout = tuple(shape[axis] for axis in self._back), old.layout
        if math.prod(shape[1:]) % (layout.channels * layout.positions * layout.columns):
            return None
        # Weights that all differ show where each one goes.
        marks = np.ones(layout.channels) if is_uniform else random.uniform(1, 2, layout.channels)
        x = random.standard_normal(before)
        right = replace(old, weight=marks)(x.transpose(self._order)).reshape(shape)
        for new in _alike(old, (1, *before[1:])):
            if is_uniform or new.layout.channels == layout.channels:
                got = replace(new, weight=np.resize(marks, new.layout.channels))(x)
                if np.allclose(got.reshape(before).transpose(self._order), right, 1e-9, 1e-9):
                    return new
        return None

    def _entry(self, tensor: int) -> Operator | None:
        """The TRANSPOSE that writes a tensor."""
        writer = self._graph.writer.get(tensor)
        return writer if writer and _order(self._graph, writer) == self._order else None

    def _exit(self, island: _Island, tensor: int) -> Operator | None:
        """A TRANSPOSE that turns one of the island's results back."""
        graph = self._graph
        readers = graph.readers[tensor] if graph.writer.get(tensor) in island.operators else ()
        exits = (it for it in readers if _order(graph, it) == self._back)
        return next((it for it in exits if it.outputs[0] not in island.tensors), None)

    def _is_wanted(self, island: _Island, tensor: int) -> bool:
        """Whether something else needs it in the order that it has."""
        others = set(self._graph.readers[tensor]) - island.operators - {self._exit(island, tensor)}
        return bool(others) or tensor in self._graph.outputs

    def spared(self, island: _Island) -> int:
        """How many fewer TRANSPOSEs the graph would have."""
        count = 0
        for tensor in island.tensors:
            is_entry = self._entry(tensor) is not None
            if not is_entry and self._graph.writer.get(tensor) not in island.operators:
                return 0
            count += is_entry + bool(self._exit(island, tensor)) - self._is_wanted(island, tensor)
        return count

    def turn(self, island: _Island) -> None:
        graph, editor, turned, turns = self._graph, self._editor, {}, {}
        for tensor in sorted(island.tensors):
            entry, exit = self._entry(tensor), self._exit(island, tensor)
            if entry:
                turned[tensor] = entry.inputs[0]
            else:
                turned[tensor] = (
                    exit.outputs[0] if exit else editor.transposed(graph, tensor, self._back)
                )
            is_wanted = self._is_wanted(island, tensor)
            if is_wanted and not entry:
                order = editor.constant(graph, np.array(self._order, np.int32))
                turns[tensor] = editor.operator("TRANSPOSE", [turned[tensor], order], tensor)
            if gone := exit or (None if is_wanted else entry):
                graph.substitute(gone, [])
        for old in graph.in_order(island.operators):
            new = copy.copy(old)
            new.inputs, new.outputs = (
                [turned.get(it, it) for it in each] for each in (old.inputs, old.outputs)
            )
            if old in self._turned:
                new.inputs[1:] = [
                    editor.constant(graph, self._turned[old].words.view(np.int32)),
                    *old.inputs[2:],
                ]
            graph.substitute(old, [new, *(turns[it] for it in old.outputs if it in turns)])
