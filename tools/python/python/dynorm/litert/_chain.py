"""What a chain of operators means: its result in float64, with nothing rounded in between."""

import copy
import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .._formulas.kinds import Reals
from ._graph import Graph, Range
from ._operators import (
    BOUNDS,
    REDUCTIONS,
    apply,
    clamping_end,
    constant,
    curves,
    fold,
    operands,
    operation,
    parameters,
)
from ._schema import Operator


@dataclass(frozen=True, eq=False)
class Step:
    """One operator of a chain, which writes `tensor`. The chain's input is a step of no kind."""

    graph: Graph
    tensor: int
    kind: str = ""
    operands: "tuple[Step | Reals, ...]" = ()
    activation: str = "NONE"
    is_curve: bool = False

    @cached_property
    def inputs(self) -> "list[Step]":
        return [each for each in self.operands if isinstance(each, Step)]

    @cached_property
    def range(self) -> Range | None:
        return self.graph.range(self.tensor)


def _shape_of(step: Step) -> tuple[int, ...]:
    """A reshape tells the length of one dynamic axis by itself. Its placeholder may be wrong."""
    signature = step.graph.signature(step.tensor)
    has_one = signature.count(-1) == 1 and step.kind != "BROADCAST_TO"
    return signature if has_one else step.graph.shape(step.tensor)


class Chain:
    """The operators from one tensor to another, with composites spelled out and constants folded.

    The clamp of its `clamping_end` is not part of it. `given` has values for other tensors that it
    reads. Making or running a chain raises `ValueError` or `IndexError` if its operators and shapes
    do not fit together.
    """

    def __init__(
        self,
        graph: Graph,
        source: int,
        operators: list[Operator],
        given: dict[int, Reals] | None = None,
    ) -> None:
        self.graph, self.operators, self.source = graph, operators, Step(graph, source)
        self.steps: list[Step] = []
        known: dict[int, Step | Reals] = {**(given or {}), source: self.source}
        self._clamping_end = clamping_end(graph, operators)
        # The step that stands for the floats before the input's QUANTIZE, if they are read too.
        self.unrounded = None
        floats = graph.unrounded(source)
        if floats is not None and any(floats in operands(graph, each) for each in operators):
            self.unrounded = known[floats] = Step(graph, floats, "DEQUANTIZE", (self.source,))
            self.steps.append(self.unrounded)
        with np.errstate(all="ignore"):
            self._add(graph, operators, known)
        if not self.steps:
            raise ValueError("a chain does not depend on its input")
        self.result = self.steps[-1]
        self.shape = graph.shape(source)
        # Those of the dynamic axes, where they are not the placeholders.
        self._lengths: tuple[int, ...] = ()
        self._shapes = [_shape_of(step) for step in self.steps]
        # A constant or a given tensor with a dynamic axis of its own would broadcast the input.
        own = {step.tensor for step in [self.source, *self.steps] if step.graph is graph}
        others = {it for each in operators for it in operands(graph, each)} - own
        if any(-1 in graph.signature(it) for it in others):
            dynamic = [graph.signature(it).count(-1) for it in (source, self.result.tensor)]
            if dynamic[0] < max(dynamic[1], 1):
                raise ValueError("a chain's result may be larger than its input")
        self._last_reader = {each: step for step in self.steps for each in step.inputs}

    def _add(self, graph: Graph, operators: list[Operator], known: dict[int, Step | Reals]) -> None:
        for operator in operators:
            result, kind = operator.outputs[0], operation(graph, operator)
            given = [
                known[each] if each in known else constant(graph, each)
                for each in operands(graph, operator)
            ]
            if inner := graph.decomposition(operator):
                inside = dict(zip(inner.subgraph.inputs, given, strict=True))
                self._add(inner, inner.operators, inside)
                if not isinstance(last := inside.get(inner.subgraph.outputs[0]), Step):
                    raise ValueError("a composite does not depend on its input")
                step = Step(graph, result, "RESHAPE", (last,))
            elif len(fixed := [it for it in given if not isinstance(it, Step)]) == len(given):
                known[result] = fold(graph, operator, fixed)
                continue
            else:
                is_curve = bool(curves(graph, operator))
                activation = graph.activation(operator)
                if operator is self._clamping_end:
                    kind, activation = "RESHAPE" if kind == "RELU" else kind, "NONE"
                given += parameters(graph, operator)
                step = Step(graph, result, kind, tuple(given), activation, is_curve)
            known[result] = step
            self.steps.append(step)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def of_one_value(self) -> "Chain | None":
        """The same on a single value, if it treats all of the input's values alike and apart."""
        constants = [it for step in self.steps for it in step.operands if not isinstance(it, Step)]
        if (
            any(step.kind in (*REDUCTIONS, "TRANSPOSE", "L2_NORMALIZATION") for step in self.steps)
            or any(step.graph.size(step.tensor) != self.size for step in self.steps)
            or not all(it.size and it.min() == it.max() for it in constants)
        ):
            return None
        chain = copy.copy(self)
        chain.shape, chain._shapes = (), [()] * len(self.steps)
        return chain

    def resized(self) -> "Chain | None":
        """The same at other lengths of the input's dynamic axes, if it has any."""
        signature = self.graph.signature(self.source.tensor)
        dynamic = [old for old, axis in zip(self.shape, signature, strict=True) if axis < 0]
        if not dynamic:
            return None
        chain = copy.copy(self)
        # The lengths differ, so that no axis can pass for another.
        chain._lengths = tuple(max(dynamic) + 1 + index for index in range(len(dynamic)))
        chain.shape = chain._with_lengths(signature)
        chain._shapes = [chain._resized_shape(step) for step in self.steps]
        return chain

    def _resized_shape(self, step: Step) -> tuple[int, ...]:
        shape = _shape_of(step)
        return shape if -1 in shape else self._with_lengths(step.graph.signature(step.tensor))

    def _with_lengths(self, signature: tuple[int, ...]) -> tuple[int, ...]:
        """Where the axes cannot be told, several stay -1, which no reshape accepts."""
        if signature.count(-1) != len(self._lengths):
            return signature
        lengths = iter(self._lengths)
        return tuple(next(lengths) if axis < 0 else axis for axis in signature)

    def values(self, probes: Reals, saturated: Step | None = None) -> Iterator[tuple[Step, Reals]]:
        """Each step's result, with an axis in front for the probes. Only one step may saturate."""
        values = {self.source: probes.reshape(-1, *self.shape)}
        for step, shape in zip(self.steps, self._shapes, strict=True):
            given = [
                values[it] if isinstance(it, Step) else self._probed(it) for it in step.operands
            ]
            value = apply(step.kind, given, shape)
            if step.activation != "NONE":
                value = np.clip(value, *BOUNDS[step.activation])
            if step is saturated and step.range:
                value = np.clip(value, step.range.least, step.range.most)
            if not self._lengths:
                value = value.reshape(len(value), *shape)
            for each in step.inputs:
                if self._last_reader[each] is step:
                    values.pop(each, None)
            values[step] = value
            yield step, value

    def _probed(self, constant: Reals) -> Reals:
        """With the axis of the probes. A chain on one value takes one of the constant's too."""
        return constant[None] if self.shape else constant.ravel()[:1]

    def __call__(self, probes: Reals, saturated: Step | None = None) -> Reals:
        """The results of whole inputs, one after another."""
        return deque(self.values(probes, saturated), maxlen=1)[0][1].ravel()

    def argument(self, probe: Reals) -> Reals:
        """What the chain's root or `tanh` is given."""
        wanted = [each for step in self.steps if step.is_curve for each in step.inputs]
        return next((it.ravel() for step, it in self.values(probe) if step in wanted), probe)

    def statistics(self) -> set[Step]:
        """The steps that know the input only through its sums."""
        found: set[Step] = set()
        for step in self.steps:
            if step.kind in REDUCTIONS or found.issuperset(step.inputs):
                found.add(step)
        return found

    def before_the_curve(self) -> set[Step]:
        """The steps from which the curve's argument is made."""
        found: set[Step] = set()
        for step in reversed(self.steps):
            if step.is_curve or step in found:
                found.update(step.inputs)
        return found

    def after_the_curve(self) -> set[Step]:
        found: set[Step] = set()
        for step in self.steps:
            if step.is_curve or not found.isdisjoint(step.inputs):
                found.add(step)
        return found
