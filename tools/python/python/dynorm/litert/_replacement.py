"""What one new operator computes, and which old ones it stands for."""

from dataclasses import dataclass, field

import numpy as np

from .._arrays import Words, with_relu
from .._formulas.formula import Formula
from ._graph import Graph
from ._modulation import Modulators, modulated_words
from ._operators import BOUNDS, clamping_end, is_known
from ._schema import Operator


class Unfit(Exception):
    """The reason to leave something that looks like a norm or an activation."""


@dataclass(frozen=True, eq=False)
class Replacement:
    """A norm or an activation that can take the place of some operators."""

    graph: Graph
    name: str
    """What the report calls it."""
    input: int
    formula: Formula
    layer: Words
    operators: list[Operator]
    curve: Operator
    further: Modulators = field(default_factory=dict)
    """The tensors that take the place of the formula's weights or biases."""
    words_of_further: Words = field(default_factory=lambda: np.empty(0, np.uint32))

    @staticmethod
    def of(
        graph: Graph,
        name: str,
        input: int,
        formula: Formula,
        operators: list[Operator],
        curve: Operator,
        further: Modulators | None = None,
    ) -> "Replacement":
        """Prepares the layer for its tensors, or raises `ValueError`."""
        output = operators[-1].outputs[0]
        first, last = graph.quantization(input), graph.quantization(output)
        if (first is None) != (last is None):
            raise ValueError(f"no layer goes from {graph.dtype(input)} to {graph.dtype(output)}")
        scales = (first, last) if first and last else None
        if not further:
            return Replacement(graph, name, input, formula, formula.words(scales), operators, curve)
        front, layer = modulated_words(graph, formula, further, scales)
        return Replacement(graph, name, input, formula, layer, operators, curve, further, front)

    @property
    def inputs(self) -> list[int]:
        return [self.input, *self.further.values()]

    @property
    def output(self) -> int:
        return int(self.operators[-1].outputs[0])

    @property
    def clamp(self) -> str:
        """A RELU at the end, or what the operator there had fused into it."""
        last = clamping_end(self.graph, self.operators)
        return "RELU" if self.graph.kind(last) == "RELU" else self.graph.activation(last)

    @property
    def needed_clamp(self) -> str:
        """A calibrated output usually saturates just where the clamp would act."""
        if output := self.graph.quantization(self.output):
            limits = np.iinfo(output.dtype)
            if np.array_equal(output.quantize(BOUNDS[self.clamp]), [limits.min, limits.max]):
                return "NONE"
        return self.clamp

    @property
    def words(self) -> Words:
        """What the operator stores."""
        words, output = self.layer, self.graph.quantization(self.output)
        if self.needed_clamp == "RELU":
            words = with_relu(words, output.zero_point if output else 0)
        return np.concatenate([self.words_of_further, words])

    def through_relu(self) -> "Replacement":
        """The same with the RELU that alone reads its output, if there is one."""
        graph = self.graph
        if len(graph.readers[self.output]) != 1 or self.output in graph.outputs:
            return self
        (reader,) = graph.readers[self.output]
        if graph.kind(reader) != "RELU" or not is_known(graph, reader) or self.clamp == "RELU6":
            return self
        # The range in between would go, so it must not end before the RELU's own.
        between, last = graph.range(self.output), graph.range(reader.outputs[0])
        if between and not (last and between.most + between.step >= last.most):
            return self
        operators = [*self.operators, reader]
        try:
            return Replacement.of(
                graph, self.name, self.input, self.formula, operators, self.curve, self.further
            )
        except ValueError:
            return self


@dataclass(frozen=True)
class Match:
    """Norms that share their statistics share a curve, and are replaced together."""

    replacements: list[Replacement]
    unneeded: set[Operator]
