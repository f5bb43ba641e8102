"""What the nodes of an exported module hold, and which of them write in place."""

import operator
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor
from torch.fx import GraphModule, Node
from torch.fx.node import map_arg

# These return their input's memory, though no schema says so.
_PASSING = ("getitem", "type_as", "dropout", "feature_dropout", "alpha_dropout")
QUANTIZE, DEQUANTIZE = "quantize_per_tensor", "dequantize_per_tensor"


def kind(node: Node) -> str:
    """Its operator's name, without the overload and the mark of a form that works in place."""
    if node.target is operator.getitem:
        return "getitem"
    schema = getattr(node.target, "_schema", None)
    space, _, name = schema.name.partition("::") if schema else ("", "", "")
    return name.removesuffix("_") if space in ("aten", "quantized_decomposed") else ""


def arguments(node: Node) -> dict[str, Any]:
    """All of its operator's, by name."""
    schema = node.target._schema.arguments
    given = dict(zip((it.name for it in schema), node.args, strict=False))
    return {it.name: it.default_value for it in schema} | given | dict(node.kwargs)


def example(node: Node) -> Any:
    """The fake value that export gave it. A rounding keeps that of the floats before it."""
    while "val" not in node.meta and kind(node) in (QUANTIZE, DEQUANTIZE):
        node = node.args[0]
    return node.meta.get("val")


def name_of(node: Node) -> str:
    """That of the innermost module that it comes from, or else its own."""
    paths = [path for path, _ in (node.meta.get("nn_module_stack") or {}).values()]
    return str(paths[-1] if paths and paths[-1] else node.name)


def attribute(node: Node) -> Any:
    """What a `get_attr` node names."""
    return operator.attrgetter(node.target)(node.graph.owning_module)


def is_idle(node: Node) -> bool:
    """It only asserts a type, or picks a result that nothing reads."""
    return kind(node) in ("_assert_tensor_metadata", "getitem") and not node.users


def readers(node: Node) -> list[Node]:
    return [user for user in node.users if not is_idle(user)]


def inner_nodes(node: Node) -> Iterator[Node]:
    """Those of the branches or the body that it runs."""
    for each in node.all_input_nodes:
        if each.op == "get_attr" and isinstance(body := attribute(each), GraphModule):
            for inner in body.graph.nodes:
                yield from (inner, *inner_nodes(inner))


def written(node: Node) -> list[Node]:
    """The inputs that it may change in place."""
    schema = getattr(node.target, "_schema", None)
    if schema is None:
        return list(node.all_input_nodes) if any(map(written, inner_nodes(node))) else []
    found: list[Node] = []
    for each in schema.arguments:
        if each.alias_info and each.alias_info.is_write:
            map_arg(arguments(node)[each.name], found.append)
    return found


def may_be_view(node: Node) -> bool:
    """Whether it may share the memory of its first input."""
    schema = getattr(node.target, "_schema", None)
    return kind(node) in _PASSING or bool(schema and any(it.alias_info for it in schema.returns))


class Constants:
    """The nodes that have the same value in every run."""

    def __init__(self, module: GraphModule) -> None:
        changed = [each for node in module.graph.nodes for each in written(node)]
        for node in changed:
            changed += node.all_input_nodes[:1] if may_be_view(node) else []
        # Two nodes may name one tensor.
        state = {id(attribute(node)) for node in changed if node.op == "get_attr"}
        self._nodes: set[Node] = set()
        varying = set(changed)
        for node in module.graph.nodes:
            if node.op == "get_attr":
                is_fixed = isinstance(value := attribute(node), Tensor) and id(value) not in state
            else:
                is_random = torch.Tag.nondeterministic_seeded in getattr(node.target, "tags", ())
                is_fixed = bool(kind(node)) and not is_random and not written(node)
            if is_fixed and node not in varying and self._nodes.issuperset(node.all_input_nodes):
                self._nodes.add(node)

    def __contains__(self, node: Node) -> bool:
        return node in self._nodes

    def value(self, node: Node) -> Any:
        """In the model's own types."""
        if node.op == "get_attr":
            return attribute(node).detach()
        return node.target(*map_arg(node.args, self.value), **map_arg(node.kwargs, self.value))
