"""The operators around a root or a `tanh` that could make up a layer."""

from collections import Counter
from collections.abc import Collection

from ._graph import Graph
from ._operators import CLAMPS, GATES, curves, is_a_floor, is_constant, is_known, operands
from ._schema import Operator

# The longest chain that a converter is known to write has 17 operators.
_REACH = 48
# These compute shapes or fill them, and have no other effect.
_SHAPE_ARITHMETIC = (
    "SHAPE",
    "STRIDED_SLICE",
    "PACK",
    "CONCATENATION",
    "GATHER",
    "REDUCE_PROD",
    "RESHAPE",
    "FILL",
)


def variables(graph: Graph, operator: Operator) -> set[int]:
    return {each for each in operands(graph, operator) if not is_constant(graph, each)}


class Surroundings:
    """The operators that could join one curve. Its regions share the answers.

    The tensors that are `given` count as constants.
    """

    def __init__(self, graph: Graph, curve: Operator, given: Collection[int] = ()) -> None:
        self.graph, self.curve, self.given = graph, curve, given
        self._inputs: dict[Operator, set[int]] = {}

    def inputs(self, operator: Operator) -> set[int]:
        """Its variables, or none if it cannot join."""
        if operator not in self._inputs:
            graph = self.graph
            can_join = is_known(graph, operator) and not curves(graph, operator)
            joins = operator is self.curve or can_join
            self._inputs[operator] = (
                variables(graph, operator).difference(self.given) if joins else set()
            )
        return self._inputs[operator]

    def sources(self) -> list[int]:
        """The tensors on which alone the curve's argument depends, nearest first."""
        graph, frontier = self.graph, self.inputs(self.curve)
        found: list[int] = []
        for _ in range(_REACH):
            if len(frontier) == 1:
                (tensor,) = frontier
                steps = graph.quantized.get(tensor, -1)
                if steps not in found and graph.unrounded(steps) == tensor:
                    found.append(steps)
                found.append(tensor)
            writers = [graph.writer[each] for each in frontier if each in graph.writer]
            latest = max(writers, key=graph.position.__getitem__, default=None)
            if latest is None or not self.inputs(latest):
                break
            frontier = frontier - set(latest.outputs) | self.inputs(latest)
        return found


class Region:
    """All that follows a curve and is computed from one tensor and constants, with no other curve.

    It grows from the curve, since the tensor may have any number of other readers.
    """

    def __init__(self, around: Surroundings, source: int) -> None:
        self.graph, self.curve, self.source = around.graph, around.curve, source
        self._around = around
        # For each tensor, the operators that it takes, or nothing if it is outside.
        self._needs: dict[int, set[Operator] | None] = {source: set()}
        if (floats := self.graph.unrounded(source)) is not None:
            self._needs[floats] = set()
        reached, pending = dict[int, int](), [self.curve]
        for operator in pending:
            tensor = operator.outputs[0] if around.inputs(operator) else source
            if tensor not in reached and (needs := self._needs_of(tensor, _REACH)):
                reached[tensor] = len(needs)
                pending.extend(self.graph.readers[tensor])
        size = self.graph.size(source)
        # All that follows the curve, each tensor after those that it is made from.
        self.reached = sorted(reached, key=reached.__getitem__)
        # Those that could be a layer's output.
        self.results = [it for it in self.reached if self.graph.size(it) == size]

    def holds(self, tensor: int) -> bool:
        return tensor in self._around.given or self._needs_of(tensor, _REACH) is not None

    def _needs_of(self, tensor: int, depth: int) -> set[Operator] | None:
        if tensor not in self._needs:
            # A damaged graph may come back to this tensor.
            self._needs[tensor] = None
            writer = self.graph.writer.get(tensor)
            if depth and writer and self._admits(writer, depth):
                earlier = [self._needs[each] or set() for each in self._around.inputs(writer)]
                self._needs[tensor] = {writer}.union(*earlier)
        return self._needs[tensor]

    def _admits(self, operator: Operator, depth: int) -> bool:
        graph, inputs = self.graph, self._around.inputs(operator)
        for each in inputs:
            needs = self._needs_of(each, depth - 1)
            if needs is None or len(needs) >= _REACH:
                return False
        # Probes could miss a clamp that only rare results reach, so none may follow the curve.
        after = [graph.writer[each] for each in inputs if self.follows_curve(each)]
        is_clamped = any(graph.activation(writer) != "NONE" for writer in after)
        clamps = graph.kind(operator) in CLAMPS and not is_a_floor(graph, operator, self.source)
        return bool(inputs) and not (is_clamped or (after and clamps))

    def follows_curve(self, tensor: int) -> bool:
        return self.curve in (self._needs[tensor] or ())

    def operators(self, tensor: int) -> list[Operator]:
        return self.graph.in_order(self._needs[tensor] or ())


def unneeded(graph: Graph, inputs: list[int], results: list[int]) -> set[Operator]:
    """The operators that can go once each of `results` is made straight from `inputs`."""
    pending = [graph.writer[each] for each in results]
    gone, released = set(pending), Counter[int]()

    def is_unread(tensor: int) -> bool:
        is_needed = tensor in inputs or tensor in graph.outputs
        return not is_needed and 0 < released[tensor] == len(graph.readers[tensor])

    for operator in pending:
        released.update(set(operator.inputs))
        for writer in filter(None, map(graph.writer.get, operator.inputs)):
            if (
                writer not in gone
                and all(map(is_unread, writer.outputs))
                and (is_known(graph, writer) or graph.kind(writer) in (*_SHAPE_ARITHMETIC, *GATES))
            ):
                gone.add(writer)
                pending.append(writer)
    return gone
