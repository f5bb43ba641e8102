"""The chains around a root or a curve that could be a layer."""

from collections.abc import Iterator

import torch
from torch import SymInt, Tensor
from torch.fx import Node

from ._chain import SUMMED_ROOTS, WHOLE_NORMS, Chain
from ._graph import Constants, arguments, example, kind, readers

ODD_CURVES = ("tanh", "erf")
GATES = ("gelu", "silu", "sigmoid")
# These are smooth, so a chain of them that gives a layer's results on random rows is that layer.
_ARITHMETIC = (
    *("add", "sub", "rsub", "mul", "div", "true_divide", "neg", "reciprocal", "pow", "square"),
    *("addcmul", "mean", "sum", "var", "var_mean", "getitem"),
    *("to", "_to_copy", "type_as", "clone", "contiguous", "alias", "detach"),
)
_MOVES = (
    *("view", "_unsafe_view", "reshape", "view_as", "reshape_as", "flatten", "unflatten"),
    *("permute", "transpose", "movedim", "squeeze", "unsqueeze", "expand", "expand_as"),
)
FLOORS = ("clamp_min", "clamp")
# No norm has so many nodes on one side of its curve.
_REACH = 32


def is_root(node: Node) -> bool:
    if kind(node) == "pow":
        return node.args[1] in (0.5, -0.5)
    return kind(node) in ("rsqrt", "sqrt", *SUMMED_ROOTS, *WHOLE_NORMS)


def is_float32(node: Node) -> bool:
    value = example(node)
    first = value[0] if isinstance(value, tuple | list) and value else value
    return isinstance(first, Tensor) and first.dtype == torch.float32


class Region:
    """The nodes that could join one curve."""

    def __init__(self, curve: Node, constants: Constants) -> None:
        self._curve, self._constants = curve, constants

    def variables(self, node: Node) -> list[Node]:
        """Its inputs that are neither constants nor lengths."""
        inputs = (it for it in node.all_input_nodes if it not in self._constants)
        return [it for it in inputs if not isinstance(example(it), int | SymInt)]

    def chains(self) -> list[Chain]:
        """Each ends in a tensor of its source's shape. The longest are first."""
        found = [chain for source in self._sources() for chain in self._chains_from(source)]
        return sorted(found, key=lambda chain: -len(chain.nodes))

    def _joins(self, node: Node) -> bool:
        if node is self._curve or (kind(node) in _MOVES and is_float32(node)):
            return True
        # A length may give a shape, but never a factor.
        has_length = any(isinstance(example(it), SymInt) for it in node.all_input_nodes)
        if has_length or is_root(node) or not is_float32(node):
            return False
        if kind(node) in FLOORS:
            # Probes could miss any other clamp than the floor of an L2 norm.
            is_at_root = node.args[0] is self._curve or self._curve in node.users
            return is_at_root and is_root(self._curve) and arguments(node).get("max") is None
        return kind(node) in _ARITHMETIC and not node.kwargs.get("rounding_mode")

    def _sources(self) -> Iterator[Node]:
        """The tensors on which alone the curve's argument depends, nearest first."""
        frontier = set(self.variables(self._curve))
        for _ in range(_REACH):
            latest = max(frontier, default=None)
            if latest is None:
                return
            if len(frontier) == 1 and isinstance(example(latest), Tensor) and is_float32(latest):
                yield latest
            if not self._joins(latest):
                return
            frontier = frontier - {latest} | set(self.variables(latest))

    def _chains_from(self, source: Node) -> Iterator[Chain]:
        # For each tensor that follows from the source alone, the nodes that it takes.
        needs: dict[Node, set[Node]] = {source: set()}
        pending = set(readers(source))
        while pending and len(needs) < 2 * _REACH:
            pending.remove(node := min(pending))
            inputs = self.variables(node)
            if self._joins(node) and all(it in needs for it in inputs):
                needs[node] = {node}.union(*(needs[it] for it in inputs))
                pending.update(readers(node))
        for result, nodes in needs.items():
            if self._curve in nodes and _shape(result) == _shape(source):
                yield Chain(source, sorted(nodes), self._curve, self._constants)


def _shape(node: Node) -> list[str] | None:
    """As text, since comparing dynamic lengths would tie them to the example's."""
    value = example(node)
    return list(map(str, value.shape)) if isinstance(value, Tensor) else None
