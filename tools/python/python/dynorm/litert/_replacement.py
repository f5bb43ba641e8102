"""What one new operator computes, and which old ones it stands for."""

from dataclasses import dataclass

import numpy as np

from .._arrays import Words, with_relu
from .._formulas.formula import Formula
from ._graph import Graph
from ._operators import BOUNDS, is_known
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

    @staticmethod
    def of(
        graph: Graph,
        name: str,
        input: int,
        formula: Formula,
        operators: list[Operator],
        curve: Operator,
    ) -> "Replacement":
        """Prepares the layer for its tensors, or raises `ValueError`."""
        output = operators[-1].outputs[0]
        scales = graph.quantization(input), graph.quantization(output)
        if scales[0] and scales[1]:
            layer = formula.words((scales[0], scales[1]))
        elif not any(scales):
            layer = formula.words(None)
        else:
            raise ValueError(f"no layer goes from {graph.dtype(input)} to {graph.dtype(output)}")
        return Replacement(graph, name, input, formula, layer, operators, curve)

    @property
    def output(self) -> int:
        return int(self.operators[-1].outputs[0])

    @property
    def clamp(self) -> str:
        """The last operator, if that is a RELU, and else what it had fused into it."""
        last = self.operators[-1]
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
        if self.needed_clamp != "RELU":
            return self.layer
        output = self.graph.quantization(self.output)
        return with_relu(self.layer, output.zero_point if output else 0)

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
            return Replacement.of(graph, self.name, self.input, self.formula, operators, self.curve)
        except ValueError:
            return self


@dataclass(frozen=True)
class Match:
    """Norms that share their statistics share a curve, and are replaced together."""

    replacements: list[Replacement]
    unneeded: set[Operator]
