"""The nodes from one tensor to another, as a function in float64."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import SymInt, Tensor
from torch.fx import Node
from torch.fx.node import map_aggregate

from .._formulas.kinds import Reals
from ._graph import Constants, arguments, example, kind

# For each norm that is one operator: the values of a group, from the operator's arguments.
_GROUP_LENS: dict[str, Callable[[dict[str, Any]], int]] = {
    "layer_norm": lambda it: math.prod(it["normalized_shape"]),
    "native_layer_norm": lambda it: math.prod(it["normalized_shape"]),
    "rms_norm": lambda it: math.prod(it["normalized_shape"]),
    "group_norm": lambda it: it["input"][0].numel() // it["num_groups"],
    "native_group_norm": lambda it: it["input"][0].numel() // it["group"],
    "instance_norm": lambda it: it["input"][0, 0].numel(),
}
WHOLE_NORMS = tuple(_GROUP_LENS)
# Each of these takes the root of a sum of its own.
SUMMED_ROOTS = ("linalg_vector_norm", "norm", "std")
_FLOAT32_EPS = torch.finfo(torch.float32).eps


class Unfit(Exception):
    """The reason to leave something that looks like a norm."""


@dataclass(frozen=True, eq=False)
class Chain:
    """`nodes` are in the graph's order, and read only `source`, constants and lengths."""

    source: Node
    nodes: list[Node]
    curve: Node
    constants: Constants
    is_resized: bool = False
    """Each dynamic axis then has another length than in the example."""

    @property
    def result(self) -> Node:
        return self.nodes[-1]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(self._length, example(self.source).shape))

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __call__(self, probe: Reals) -> Reals:
        inputs = probe.reshape(-1, self.size)
        results = (self._values(x, self.nodes)[self.result] for x in inputs)
        return np.concatenate([it.numpy().ravel() for it in results])

    def argument(self, probe: Reals) -> Reals:
        """What its root or its curve is given."""
        # A curve that works in place would overwrite its argument.
        is_summed = kind(self.curve) in SUMMED_ROOTS
        values = self._values(probe, self.nodes[: self.nodes.index(self.curve) + is_summed])
        given = self._arguments(self.curve, values)
        x = next(iter(given.values()))
        if is_summed:
            x = values[self.curve] ** 2
        elif group_len := _GROUP_LENS.get(kind(self.curve)):
            # The probes that this is asked for have a mean of 0.
            x = (x.reshape(-1, group_len(given)) ** 2).mean(1) + given["eps"]
        return np.asarray(x.numpy()).ravel()

    def _values(self, probe: Reals, nodes: list[Node]) -> dict[Node, Any]:
        values = {self.source: torch.tensor(probe).reshape(self.shape)}
        for node in nodes:
            if kind(node) == "getitem":
                values[node] = values[node.args[0]][node.args[1]]
                continue
            # A probe need not have the strides that a view asks for.
            function = torch.ops.aten.reshape if kind(node) == "view" else node.target
            try:
                values[node] = _call(function, node, self._arguments(node, values))
            except (RuntimeError, IndexError) as error:
                raise Unfit(f"its `{node.name}` does not run on test rows") from error
        for node, value in values.items():
            if node not in self.nodes and isinstance(value, Tensor) and value._version:
                raise Unfit(f"it changes `{node.name}` in place")
        return values

    def _arguments(self, node: Node, values: dict[Node, Any]) -> dict[str, Any]:
        def widened(it: Any) -> Any:
            if not isinstance(it, Node):
                is_device = isinstance(it, torch.device)
                return torch.float64 if it is torch.float32 else "cpu" if is_device else it
            if it not in values and it in self.constants:
                values[it] = _in_float64(self.constants.value(it))
            return values[it] if it in values else self._length(example(it))

        given = {name: map_aggregate(it, widened) for name, it in arguments(node).items()}
        # Without an eps, `rms_norm` takes that of its input's type.
        if kind(node) == "rms_norm" and given["eps"] is None:
            given["eps"] = _FLOAT32_EPS
        return given

    def _length(self, length: int | SymInt) -> int:
        if not isinstance(length, SymInt):
            return length
        formula, known = length.node.expr, length.node.shape_env.backed_var_to_val
        # A length that the data decide has no example. Two symbols never grow by the same.
        order = sorted(length.node.shape_env.var_to_range, key=str)
        values = {
            it: known.get(it, 3) + self.is_resized * (1 + order.index(it))
            for it in formula.free_symbols
        }
        return int(formula.subs(values))


def is_dynamic(length: int | SymInt) -> bool:
    return isinstance(length, SymInt) and bool(length.node.expr.free_symbols)


def _in_float64(constant: Any) -> Any:
    """A copy, so that a probe cannot change the model."""
    if not isinstance(constant, Tensor):
        return constant
    return constant.to("cpu", torch.float64 if constant.is_floating_point() else None).clone()


def _call(function: Any, node: Node, given: dict[str, Any]) -> Any:
    by_name = {it.name for it in node.target._schema.arguments if it.kwarg_only}
    positional = [value for name, value in given.items() if name not in by_name]
    return function(*positional, **{name: given[name] for name in by_name & node.kwargs.keys()})
